//! Goes to each screen as a player would, and reads it there in every language.

use std::collections::BTreeSet;

use bevy::window::WindowResized;
use minesweeper_core::formats::{self, RushDare};
use minesweeper_core::generate::{Guessing, Recipe, Seed};
use minesweeper_core::replay::{Millis, Origin, Record, TimedAction};
use minesweeper_core::rules::{Action, BoardSpec, Level, MineAmount, Position};
use tempfile::TempDir;

use super::text_faults;
use crate::basics::*;
use crate::game::tiles::{Mine, Revealed};
use crate::headless::Headless;
use crate::launch::Destination;
use crate::preferences::EditPreferences;
use crate::settings::Settings;
use crate::storage::Reply;
use crate::text::Languages;

const PHONE: Vec2 = vec2(360.0, 640.0);

#[derive(Deref, DerefMut)]
struct Tour {
    #[deref]
    game: Headless,
    pages: BTreeSet<String>,
    faults: BTreeSet<String>,
    _data: TempDir,
}

impl Tour {
    fn new() -> Self {
        let data = TempDir::new().unwrap();
        let mut game = Headless::new(data.path());
        let world = game.world_mut();
        let (window, mut size) = world.query::<(Entity, &mut Window)>().single_mut(world).unwrap();
        size.resolution.set(PHONE.x, PHONE.y);
        let resized = WindowResized { window, width: PHONE.x, height: PHONE.y };
        world.write_message(resized.clone());
        game.send(|_| resized);
        game.world_mut().trigger(EditPreferences::new(|now| {
            now.reduced_motion = true;
            now.live_measures = true;
            now.choose_language(Some("en".into()));
        }));
        game.settle();
        Self { game, pages: default(), faults: default(), _data: data }
    }

    fn until(&mut self, what: &str, is_so: impl Fn(&mut Headless) -> bool) {
        let give_up = Instant::now() + Duration::from_secs(60);
        while !is_so(self) {
            assert!(Instant::now() < give_up, "never came: {what}; showing {:?}", self.texts());
            self.update();
        }
        self.settle();
    }

    /// Presses controls by their English names.
    fn go(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.until(name, |game| game.press_control(name)));
    }

    /// Presses controls, and reads the screen after each.
    fn visit(&mut self, names: &[&str]) {
        for name in names {
            self.go(&[name]);
            self.read();
        }
    }

    fn read_when_shown(&mut self, words: &str) {
        self.until(words, |game| game.texts().iter().any(|text| text.contains(words)));
        self.read();
    }

    fn read(&mut self) {
        let page = self.page().to_owned();
        let mut tags = Vec::from_iter(Languages::default().tags().iter().map(ToString::to_string));
        tags.sort_by_key(|tag| tag == "en");
        for tag in tags {
            let chosen = Some(tag.clone());
            let choose = EditPreferences::new(move |now| now.choose_language(chosen.clone()));
            self.world_mut().trigger(choose);
            self.settle();
            let faults = text_faults::find(self.world_mut(), PHONE);
            self.faults.extend(faults.iter().map(|fault| format!("{tag}, {page}: {fault}")));
        }
        self.pages.insert(page);
    }

    fn begin(&mut self, spec: BoardSpec, guessing: Guessing) {
        self.start(Recipe { guessing, ..Recipe::new(spec, Seed::new(7)) });
        let center = spec.size().center();
        self.act(Action::Open(center));
        self.settle();
    }

    /// Opens every covered tile that is a mine, or every one that is not.
    fn open_all(&mut self, mines: bool) {
        let world = self.world_mut();
        let mut tiles = world.query::<(&crate::Position, &Mine, &Revealed)>();
        let wanted = tiles.iter(world).filter(|(_, mine, open)| mine.0 == mines && !open.0);
        let wanted: Vec<Position> = wanted.map(|(at, ..)| at.0).collect();
        wanted.into_iter().for_each(|at| self.act(Action::Open(at)));
        self.settle();
    }

    fn finish(self, pages: &str) {
        assert!(self.faults.is_empty(), "{}", Vec::from_iter(self.faults).join("\n"));
        assert_eq!(Vec::from_iter(self.pages).join(" "), pages);
    }
}

#[test]
fn the_menu_and_its_panels_fit() {
    let mut tour = Tour::new();
    tour.read();
    tour.go(&["Rules", "Knight", "Wrapped", "No guessing", "Medium"]);
    tour.visit(&["Strict", "Back", "Custom", "Choose the 3BV"]);
    tour.go(&["Back", "Learn"]);
    tour.visit(&["How to play"]);
    tour.go(&["Back"]);
    for panel in ["Analyse", "Records", "Past days", "Settings"] {
        tour.go(&["Back"]);
        tour.visit(&[panel]);
    }
    tour.visit(&["Board", "Sound", "Speed play", "Rules", "Comforts", "Controls", "Keys"]);
    tour.go(&["Back"]);
    for panel in ["Language", "Theme"] {
        tour.visit(&[panel]);
        tour.go(&["Back"]);
    }
    tour.go(&["Theme", "Duplicate and edit"]);
    tour.read_when_shown("Hue");
    tour.visit(&["Pictures", "Sounds", "Share", "Back", "Remove Dark copy"]);
    tour.finish(
        "analyse calendar custom editor help keys languages menu records rules settings themes",
    );
}

#[test]
fn a_game_and_what_follows_it_fit() {
    let mut tour = Tour::new();
    tour.begin(Level::Intermediate.spec(), Guessing::Allowed);
    tour.visit(&["Odds", "Hint", "Next step", "Next step", "Pause"]);
    tour.go(&["Resume"]);
    tour.open_all(true);
    tour.read_when_shown("The ringed tile was safe");
    tour.visit(&["Why?"]);
    tour.go(&["Back"]);
    for panel in ["Share", "More"] {
        tour.visit(&[panel]);
        tour.go(&["Back"]);
    }
    tour.visit(&["Review", "Replay tools", "Analyse this moment", "Position"]);
    tour.finish("analysis measures pause playing position replay replay-tools result share");
}

#[test]
fn saved_games_and_records_fit() {
    let mut tour = Tour::new();
    for _ in 0..2 {
        tour.begin(Level::Intermediate.spec(), Guessing::Never(None));
        tour.open_all(false);
        tour.read_when_shown("Play again");
    }
    tour.go(&["Menu", "Daily"]);
    tour.read_when_shown("Start from the ringed tile");
    tour.press_key(KeyCode::Space);
    tour.settle();
    tour.open_all(false);
    tour.read_when_shown("Next board in");
    tour.begin(Level::Intermediate.spec(), Guessing::Allowed);
    tour.visit(&["Menu", "Games in progress", "Give up: "]);
    tour.go(&["Cancel", "Back"]);
    tour.visit(&["Records", "Intermediate", "Trends", "History", "Back", "Patterns", "Boards"]);
    tour.world_mut().trigger(Reply::Full(true));
    tour.visit(&["Free up space"]);
    tour.world_mut().trigger(Reply::ReplayCounts([12_345, 50_000]));
    tour.visit(&["All but your bests"]);
    tour.go(&["Cancel", "Back"]);
    tour.visit(&["Back"]);
    tour.begin(BoardSpec::new(2, 2, MineAmount::Count(2)).unwrap(), Guessing::Never(None));
    tour.read_when_shown("No board found");
    tour.finish("board-records menu no-board playing records result saves storage");
}

#[test]
fn an_import_a_notice_and_a_failure_fit() {
    let mut tour = Tour::new();
    let theirs = Settings { muted: true, swap_buttons: true, question_marks: true, ..default() };
    tour.world_mut().trigger(Reply::SettingsOffered(theirs));
    tour.read_when_shown("Replace mine");
    tour.go(&["Keep mine"]);
    tour.world_mut().trigger(Reply::LanguageInTheWay { file_name: "it.ftl".into(), bytes: vec![] });
    tour.read_when_shown("You have another it.ftl");
    tour.go(&["Cancel"]);
    tour.world_mut().trigger(Reply::Progress(Some((msg!("storage-deleting"), 43))));
    tour.world_mut().trigger(Reply::OutOfRoom(msg!("storage-may-not-last")));
    tour.read_when_shown("A browser may forget");
    tour.world_mut().trigger(Notice::Trouble(msg!("file-unrecognized")));
    tour.read_when_shown("This is not a share code");
    tour.world_mut().resource_mut::<NextState<Screen>>().set(Screen::LoadFailed);
    tour.read_when_shown("could not load");
    tour.finish("import-settings load-failed menu replace-language");
}

#[test]
fn lessons_fit() {
    let mut tour = Tour::new();
    tour.visit(&["Learn", "Practice", "Reduced 1-2-2-1", "Hint"]);
    tour.go(&["Back", "Course"]);
    tour.visit(&["Your first minute", "Skip", "Skip"]);
    tour.go(&["Back"]);
    tour.visit(&["Make a chord count"]);
    tour.go(&["Back", "Back", "Rules", "Hexagons", "Back"]);
    tour.visit(&["Beginner", "Learn it in a minute"]);
    tour.finish("learn lesson playing");
}

#[test]
fn duels_and_the_rush_fit() {
    let mut tour = Tour::new();
    tour.visit(&["Versus", "Two players", "Start the duel"]);
    let world = tour.world_mut();
    let mut tiles = world.query::<(&crate::Position, &Mine)>();
    let mines = Vec::from_iter(tiles.iter(world).filter(|(_, mine)| mine.0).map(|(at, _)| at.0));
    mines.into_iter().for_each(|at| tour.act(Action::Open(at)));
    tour.read_when_shown("Circles win!");
    tour.visit(&["Review"]);
    tour.go(&["Back"]);
    tour.visit(&["Back", "Rush", "Daily rush"]);
    tour.open_all(true);
    tour.visit(&["End the rush", "1. ", "Why?"]);
    tour.go(&["Back"]);
    tour.visit(&["Challenge", "Leave it out"]);
    let dare = RushDare { seed: Seed::new(7), score: 21, player: "Ada".into() };
    tour.world_mut().trigger(Destination::Rush(dare));
    tour.read_when_shown("Ada: 21 solved");
    tour.finish("dare duel rush rush-dare rush-miss rush-summary versus your-name");
}

#[test]
fn challenges_fit() {
    let mut tour = Tour::new();
    let layout =
        formats::read(b"*........\n".repeat(9).as_slice()).unwrap().content.layout().cloned();
    let blank = Record::new(layout.as_ref().unwrap().spec(), Origin::Imported, default());
    let timed =
        |col, ms| TimedAction { time: Millis(ms), action: Action::Open(Position::new(0, col)) };
    let actions = vec![timed(1, 0), timed(8, 41_200)];
    let mut game = Record { layout, actions, player: Some("Maximiliane".into()), ..blank };
    game.aids.assisted = true;
    tour.world_mut().trigger(Destination::Challenge(game.clone().into()));
    tour.read_when_shown("Maximiliane: 41.2 s");
    tour.go(&["Start"]);
    tour.open_all(false);
    tour.read_when_shown("You win by");
    tour.world_mut().trigger(Destination::Challenge(game.into()));
    tour.read_when_shown("Their replay");
    tour.visit(&["Their replay"]);
    tour.visit(&["Back", "Versus"]);
    tour.finish("comparison menu playing replay-question result versus");
}

#[test]
fn a_screenshots_reading_fits() {
    let mut tour = Tour::new();
    let picture = include_bytes!("../../crates/core/tests/core/fixtures/screenshots/beginner.png");
    tour.world_mut().trigger(Destination::of_bytes(picture).unwrap());
    tour.read_when_shown("Find a safe tile");
    tour.act(Action::Open(Position::new(3, 1)));
    tour.read_when_shown("What does this tile show?");
    tour.go(&["Paint: flag", "Find a safe tile"]);
    tour.read_when_shown("Yes: this tile is safe");
    tour.finish("analysis screenshot");
}

#[test]
fn puzzles_and_the_pencil_fit() {
    let mut tour = Tour::new();
    tour.visit(&[
        "Puzzles",
        "4. Areas",
        "Puzzle 12",
        "Hint",
        "Skip to the last step",
        "This puzzle",
    ]);
    tour.go(&["Back", "Back"]);
    tour.visit(&["Endless", "Yours", "New puzzle", "Line →", "This puzzle", "More: Width"]);
    tour.go(&["Back"]);
    tour.visit(&["Back", "Delete: "]);
    tour.go(&["Cancel", "Back"]);
    tour.begin(Level::Intermediate.spec(), Guessing::Allowed);
    tour.visit(&["Pause", "Pencil on the board", "Put the pencil down"]);
    let pages =
        "delete-puzzle pause playing puzzle puzzle-editor puzzle-options puzzle-properties puzzles";
    tour.finish(pages);
}
