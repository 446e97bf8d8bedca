//! Times the game's real systems, with no GPU, from Expert to a million tiles.
//!
//! Each board runs in a process of its own, so that peak memory is that board's alone.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use minesweeper::{Headless, Mark, Mine, Neighbors, Position, Revealed};
use minesweeper_core::formats::write_evf;
use minesweeper_core::generate::{Recipe, Seed};
use minesweeper_core::history::{Journal, PastGame};
use minesweeper_core::replay::{GameId, Record, TimedAction};
use minesweeper_core::rules::{self, BoardSpec, Level, MineAmount, Shape, ShapeKind};

const SCENARIO: &str = "MINESWEEPER_SCENARIO";
/// A flood is spread over frames, which a display lets through at this rate.
const REFRESH: Duration = Duration::from_micros(16_667);

fn main() {
    match env::var(SCENARIO).as_deref() {
        Ok("expert") => expert(),
        Ok("restarts") => restarts(),
        Ok("bare") => bare_spawn(),
        Ok("history") => [10, 50_000].into_iter().for_each(history),
        Ok("collection") => collection(5000),
        Ok("hex") => huge(1000, Shape { kind: ShapeKind::Hex, wraps: false }),
        Ok(side) => huge(side.parse().expect("a board's side"), Shape::PLAIN),
        Err(_) => {
            for scenario in
                ["expert", "316", "1000", "hex", "bare", "restarts", "history", "collection"]
            {
                let run =
                    Command::new(env::current_exe().unwrap()).env(SCENARIO, scenario).status();
                assert!(run.unwrap().success());
            }
        }
    }
}

struct Bench {
    game: Headless,
    data: tempfile::TempDir,
}

#[derive(Default)]
struct Frame {
    /// `PreUpdate` and `Update`, which hold the game's systems and a few of Bevy's.
    ours: Duration,
    whole: Duration,
}

impl Bench {
    fn new() -> Self {
        let data = tempfile::TempDir::new().unwrap();
        Self { game: Headless::new(data.path()), data }
    }

    fn start(&mut self, spec: BoardSpec, seed: u64) {
        self.game.start(Recipe::new(spec, Seed::new(seed)));
    }

    /// Runs Bevy's main schedules one by one, as `App::update` does.
    fn frame(&mut self) -> Frame {
        let world = self.game.world_mut();
        let mut frame = Frame::default();
        for label in world.resource::<MainScheduleOrder>().labels.clone() {
            let began = Instant::now();
            world.try_run_schedule(label).ok();
            frame.whole += began.elapsed();
            if label == PreUpdate.intern() || label == Update.intern() {
                frame.ours += began.elapsed();
            }
        }
        world.clear_trackers();
        frame
    }

    fn idle_frame(&mut self) -> Duration {
        median((0..500).map(|_| self.frame().whole).collect())
    }

    /// Wins an Expert game one click at a time, and gives the frame of each click but the first.
    fn win_expert(&mut self) -> Vec<Frame> {
        self.game.click(MouseButton::Left, Level::Expert.spec().size().center());
        self.game.settle();
        let mut clicks = Vec::new();
        while let Some(at) = self.covered_safe_tile() {
            self.game.click(MouseButton::Left, at);
            clicks.push(self.frame());
            self.game.settle();
        }
        clicks
    }

    fn covered_safe_tile(&mut self) -> Option<rules::Position> {
        let mut tiles = self.game.world_mut().query::<(&Position, &Mine, &Revealed)>();
        tiles
            .iter(self.game.world())
            .find(|(_, mine, open)| !mine.0 && !open.0)
            .map(|tile| tile.0.0)
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// A line of `/proc/self/status`, in megabytes.
fn memory(field: &str) -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse::<f64>().ok());
    kilobytes
        .map_or("not measured".into(), |kilobytes| format!("{:.1} MB", kilobytes * 1024.0 / 1e6))
}

fn expert() {
    let mut bench = Bench::new();
    let spec = Level::Expert.spec();
    bench.start(spec, 7);
    println!("Expert: idle frame {:.2?}", bench.idle_frame());
    let clicks = bench.win_expert();
    let [ours, whole] = [|frame: &Frame| frame.ours, |frame: &Frame| frame.whole]
        .map(|part| median(clicks.iter().map(part).collect()));
    println!(
        "Expert: a click's frame {whole:.2?}, of which ours {ours:.2?} (median of {})",
        clicks.len()
    );
    println!("Expert: peak memory {}", memory("VmHWM:"));
}

fn huge(side: u64, shape: Shape) {
    let mut bench = Bench::new();
    let spec = BoardSpec::new(side, side, MineAmount::Count(1)).unwrap().nearest_with_shape(shape);
    let name = if shape == Shape::PLAIN {
        spec.size().to_string()
    } else {
        format!("{} {shape}", spec.size())
    };
    let began = Instant::now();
    bench.start(spec, 7);
    println!("{name}: new game ready in {:.2?}", began.elapsed());
    println!("{name}: idle frame {:.2?}", bench.idle_frame());

    bench.game.click(MouseButton::Left, spec.size().center());
    let mut frames = Vec::new();
    let mut panned = 0;
    while bench.game.page() != "result" {
        let before = bench.game.pixel_of(default());
        let unit = MouseScrollUnit::Pixel;
        let phase = TouchPhase::Moved;
        bench.game.send(|window| MouseWheel { unit, x: 0.0, y: 12.0, window, phase });
        frames.push(bench.frame());
        panned += usize::from(bench.game.pixel_of(default()) != before);
    }
    let work: Duration = frames.iter().map(|frame| frame.whole).sum();
    let shown: Duration = frames.iter().map(|frame| frame.whole.max(REFRESH)).sum();
    let worst = frames.iter().map(|frame| frame.whole).max().unwrap();
    let ours = frames.iter().map(|frame| frame.ours).max().unwrap();
    println!(
        "{name}: flood {work:.2?} of work, {shown:.2?} at 60 Hz; worst frame {worst:.2?}, ours {ours:.2?}; panned in {panned} of {} frames",
        frames.len()
    );
    bench.game.settle();
    println!("{name}: peak memory {}", memory("VmHWM:"));
}

/// What Bevy alone takes for the same entities.
fn bare_spawn() {
    let mut world = World::new();
    let began = Instant::now();
    let tile = (Position(default()), Mine(false), Neighbors(0), Revealed(false), Mark(default()));
    world.spawn_batch(std::iter::repeat_n(tile, 1_000_000));
    println!(
        "bare spawn of 1,000,000 tiles: {:.2?}, peak memory {}",
        began.elapsed(),
        memory("VmHWM:")
    );
}

fn restarts() {
    let mut bench = Bench::new();
    let spec = Level::Expert.spec();
    for restart in 1..=1100 {
        bench.start(spec, restart);
        if restart % 500 == 100 {
            let world = bench.game.world();
            let entities = world.entities().count_spawned();
            let images = world.resource::<Assets<Image>>().len();
            println!(
                "after {restart} restarts: {entities} entities, {images} images, {}",
                memory("VmRSS:")
            );
        }
        bench.game.click(MouseButton::Left, spec.size().center());
        bench.frame();
    }
}

/// From launch to the records screen, with `games` wins in the journal and a replay file for each.
fn history(games: u64) {
    let mut bench = Bench::new();
    let spec = Level::Expert.spec();
    bench.start(spec, 7);
    bench.win_expert();
    let Bench { game, data } = bench;
    drop(game);

    let journal = data.path().join("history.journal");
    let replays = data.path().join("replays");
    let won = Journal::decode(&fs::read(&journal).unwrap()).games[0];
    let replay = data.path().join("won.game");
    fs::rename(replays.join(format!("{:016x}.game", won.id.0)), &replay).unwrap();
    let mut entries = Vec::new();
    for nth in 0..games {
        entries.extend(
            PastGame {
                id: GameId(nth),
                first_id: None,
                unix_time: nth,
                played_at: None,
                is_settled: false,
                ..won
            }
            .entry(),
        );
        fs::hard_link(&replay, replays.join(format!("{nth:016x}.game"))).unwrap();
    }
    fs::write(&journal, entries).unwrap();

    let launch = |_| {
        let began = Instant::now();
        let mut game = Headless::new(data.path());
        let is_total = |text: &String| text.replace(',', "") == format!("Won: {games}/{games}");
        while !game.texts().iter().any(is_total) {
            assert!(began.elapsed().as_secs() < 60, "Records does not show the wins");
            game.press_control("Records");
            game.update();
        }
        began.elapsed()
    };
    let time = median((0..9).map(launch).collect());
    println!("{games} games stored: launch to the records screen in {time:.2?}");
}

/// Brings in a folder of Expert wins, and then the same folder again.
fn collection(games: u32) {
    /// Arbiter notes the pointer a hundred times a second, and an Expert game may take a minute.
    const MOVES_OF_THE_POINTER: u32 = 6000;
    let mut bench = Bench::new();
    bench.start(Level::Expert.spec(), 7);
    bench.win_expert();
    let Bench { game, data } = bench;
    drop(game);
    let replay = fs::read_dir(data.path().join("replays")).unwrap().next().unwrap().unwrap();
    let mut won = Record::decode(&fs::read(replay.path()).unwrap()).unwrap();
    let is_press = |it: &TimedAction| {
        matches!(it.action, rules::Action::Mouse(rules::MouseEvent::LeftDown, _))
    };
    let place = won.actions.iter().rposition(is_press).unwrap();
    let time = won.actions[place].time;
    let pointer = |nth: u32| {
        let point = rules::Point::center_of(rules::Position::new(0, (nth % 30) as u16));
        TimedAction { time, action: rules::Action::Mouse(rules::MouseEvent::Move, point) }
    };
    won.actions.splice(place..place, (0..MOVES_OF_THE_POINTER).map(pointer));
    let folder = data.path().join("Arbiter");
    fs::create_dir(&folder).unwrap();
    for nth in 0..games {
        won.clock.0 += 10;
        won.actions.last_mut().unwrap().time = won.clock;
        fs::write(folder.join(format!("{nth}.evf")), write_evf(&won, None).unwrap()).unwrap();
    }
    let mut game = Headless::new(data.path());
    game.settle();
    for (added, known) in [(games, 0), (0, games)] {
        let began = Instant::now();
        let dropped =
            FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: folder.clone() };
        game.world_mut().write_message(dropped);
        let report = format!("{added}. Already there: {known}.");
        while !game.texts().iter().any(|text| text.replace(',', "").ends_with(&report)) {
            assert!(began.elapsed().as_secs() < 600, "the collection does not come in");
            game.update();
            std::thread::sleep(REFRESH);
        }
        println!("a collection of {games} replays, {added} of them new: {:.1?}", began.elapsed());
    }
}
