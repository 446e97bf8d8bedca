//! The real window, under real mouse events.

mod driver;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use driver::{Desktop, face};
use minesweeper_core::replay::{GameId, Millis, Origin, Record, TimedAction};
use minesweeper_core::rules::{Action, Board, Game, Layout, Level, Options, Position, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

#[test]
fn from_the_menu_to_a_win_and_then_a_loss() {
    let desktop = Desktop::new();
    let start = Position::new(7, 7);
    let mut window = desktop.launch(&[]);
    window.press("level-intermediate");
    window.until_page("playing");
    window.at_tile(start, "click 1");
    let layout = window.saved_layout();
    let mut expected = Game::on(&layout, Options::default());
    expected.act(Action::Open(start));
    window.until("the opening", |shown| {
        shown["board"]["tiles"] == json!(expected.rows().collect::<Vec<_>>())
    });

    let mine = layout.size().positions().find(|&at| layout.is_mine(at)).unwrap();
    window.at_tile(mine, "click 3");
    window.until("a flag", |shown| {
        face(shown, mine) == Some('F') && shown["board"]["mines_left"] == 39
    });
    for at in layout.size().positions().filter(|&at| !layout.is_mine(at)) {
        if !expected.grid().tile(at).revealed {
            expected.act(Action::Open(at));
            window.at_tile(at, "click 1");
        }
    }
    window.until_text("New best time!");

    window.press("retry");
    window.until_page("playing");
    window.at_tile(start, "click 1");
    window.until("the opening", |shown| face(shown, start) == Some('0'));
    window.at_tile(mine, "click 1");
    assert_eq!(face(window.until_page("result"), mine), Some('X'));
    window.until_text("You hit a mine");
    window.press("menu");
    window.until_page("menu");
}

/// `MINESWEEPER_KILLS=200` makes a soak test of it.
#[test]
fn a_kill_at_any_moment_loses_at_most_the_last_second() {
    let kills = std::env::var("MINESWEEPER_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let desktop = Desktop::new();
    let size = Level::Expert.spec().size();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut window = desktop.launch(&["--level", "expert", "--seed", "7"]);
    window.until_page("playing");
    window.at_tile(size.center(), "click 1");
    window.saved_layout();
    let shown = window.until("the opening", |shown| face(shown, size.center()) == Some('0'));
    let covered: Vec<_> = size.positions().filter(|&at| face(shown, at) == Some('.')).collect();

    for kill in 0..kills {
        let mut states = vec![(Instant::now(), window.until("a board", |_| true)["board"].clone())];
        for _ in 0..rng.random_range(1..5) {
            let at = covered[rng.random_range(0..covered.len())];
            let before = face(window.until("a board", |_| true), at);
            window.at_tile(at, "click 3");
            let board = window.until("a mark", |shown| face(shown, at) != before)["board"].clone();
            states.push((Instant::now(), board));
        }
        // Often at once, while the save is being written; sometimes after it is due.
        thread::sleep(Duration::from_secs_f64(rng.random::<f64>().powi(5) * 1.5));
        let killed = Instant::now();
        drop(window);

        window = desktop.launch(&[]);
        window.press("continue-game");
        window.press("resume");
        let resumed = &window.until_page("playing")["board"];
        let due =
            states.iter().rposition(|(at, _)| killed - *at > Duration::from_secs(1)).unwrap_or(0);
        assert!(
            states[due..].iter().any(|(_, board)| board["tiles"] == resumed["tiles"]),
            "kill {kill}"
        );
        assert!(
            resumed["seconds"].as_u64().unwrap() + 1 >= states[due].1["seconds"].as_u64().unwrap(),
            "kill {kill}"
        );
    }
}

#[test]
fn with_no_sound_card_nothing_is_printed_unless_a_log_is_asked_for() {
    let desktop = Desktop::new();
    let folder = tempfile::TempDir::new().unwrap();
    let [sound_setup, stderr] = ["alsa.conf", "stderr"].map(|name| folder.path().join(name));
    fs::write(&sound_setup, "pcm.default { type hw card Missing }").unwrap();
    let printed_in_a_game = |log: Option<&str>| {
        let mut window = desktop.launch_with(&["--level", "expert", "--seed", "7"], |command| {
            command.env("ALSA_CONFIG_PATH", &sound_setup).env_remove("XDG_RUNTIME_DIR");
            command.env_remove("RUST_LOG").envs(log.map(|level| ("RUST_LOG", level)));
            command.stderr(fs::File::create(&stderr).unwrap());
        });
        let start = Position::new(7, 7);
        window.until_page("playing");
        window.at_tile(start, "click 1");
        window.until("the opening", |shown| face(shown, start) == Some('0'));
        fs::read_to_string(&stderr).unwrap()
    };
    assert_eq!(printed_in_a_game(None), "");
    assert!(printed_in_a_game(Some("error")).contains("ALSA"));
}

#[test]
fn the_daily_flag_opens_the_daily() {
    Desktop::new().launch(&["--daily"]).until_text("Start from the ringed tile.");
}

#[test]
fn a_past_game_keeps_its_hour_in_summer_and_in_winter() {
    let desktop = Desktop::new();
    let layout = Layout::new(Size::new(2, 2).unwrap(), vec![true, false, false, false]).unwrap();
    fs::create_dir(desktop.path("replays")).unwrap();
    // Noon in Greenwich on 15 January and 15 July 2026.
    for (id, unix_time) in [(1, 1_768_478_400), (2, 1_784_116_800)] {
        let blank = Record::new(layout.spec(), Origin::Imported, Options::default());
        let lose = TimedAction { time: Millis(0), action: Action::Open(Position::new(0, 0)) };
        let id = GameId(id);
        let layout = Some(layout.clone());
        let actions = vec![lose];
        let file = desktop.path(&format!("replays/{:016x}.game", id.0));
        fs::write(file, Record { id, unix_time, layout, actions, ..blank }.encode()).unwrap();
    }
    let mut window = desktop.launch_with(&[], |program| {
        program.env("TZ", "CET-1CEST,M3.5.0,M10.5.0/3");
    });
    window.until_page("menu");
    window.press("records");
    window.press("board-0-0");
    ["Jan 15, 2026, 1:00\u{202f}PM · Imported", "Jul 15, 2026, 2:00\u{202f}PM · Imported"]
        .into_iter()
        .for_each(|at| window.until_text(at));
}

#[test]
fn with_no_display_it_points_to_the_console() {
    let data = tempfile::TempDir::new().unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    program.args(["--lang", "en", "--data-dir"]).arg(data.path());
    let output = program.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        said.contains("minesweeper console") && said.contains("DISPLAY") && !said.contains("panic"),
        "{said}"
    );
}

#[test]
fn a_theme_on_the_command_line_is_installed() {
    let desktop = Desktop::new();
    let zip = desktop.path("sunset.zip");
    let mut pack = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    pack.args(["theme", "pack", "classic", "--data-dir"]).arg(desktop.path("")).arg("--out");
    assert!(pack.arg(&zip).output().unwrap().status.success());
    desktop.launch(&[zip.to_str().unwrap()]).until("the theme", |shown| {
        let settings = fs::read_to_string(desktop.path("settings.toml")).unwrap_or_default();
        shown["theme"] == "sunset" && settings.contains("sunset")
    });
    fs::remove_file(zip).unwrap();
    assert_eq!(desktop.launch(&[]).until_page("menu")["theme"], "sunset");
}

#[test]
fn an_export_on_the_command_line_is_imported() {
    let export = concat!(env!("CARGO_MANIFEST_DIR"), "/src/storage/tests/fixtures/v1.zip");
    Desktop::new()
        .launch(&[export])
        .until("the import", |shown| shown["text"].to_string().contains("with 2 new games"));
}

#[test]
fn the_window_opens_as_it_was_left() {
    let desktop = Desktop::new();
    let on_window =
        |command: &str| desktop.xdotool(&format!("search --class minesweeper {command}"));
    let mut window = desktop.launch(&[]);
    window.until_page("menu");
    on_window("windowsize 900 600 windowmove 120 70");
    let give_up = Instant::now() + Duration::from_secs(60);
    while !fs::read_to_string(desktop.path("settings.toml"))
        .is_ok_and(|it| it.contains("[120, 70]"))
    {
        assert!(Instant::now() < give_up, "the place was never stored");
        thread::sleep(Duration::from_millis(20));
    }
    drop(window);
    let mut window = desktop.launch(&[]);
    window.until_page("menu");
    let place = on_window("getwindowgeometry --shell");
    assert!(place.contains("X=120\nY=70\nWIDTH=900\nHEIGHT=600"), "{place}");
    drop(window);

    fs::write(desktop.path("settings.toml"), "[window]\nsize = [900, 600]\ncorner = [5000, 0]")
        .unwrap();
    let mut window = desktop.launch(&[]);
    window.until_page("menu");
    let place = on_window("getwindowgeometry --shell");
    assert!(place.contains("X=190\nY=100\n"), "{place}");
}

#[test]
fn without_vulkan_the_window_draws_by_opengl_and_without_either_it_says_so() {
    let desktop = Desktop::new();
    let folder = tempfile::TempDir::new().unwrap();
    let no_driver = folder.path().join("none.json");
    let mut window = desktop.launch_with(&["--level", "expert", "--seed", "7"], |command| {
        command.env("VK_DRIVER_FILES", &no_driver).env("VK_ICD_FILENAMES", &no_driver);
    });
    let start = Position::new(7, 7);
    window.until_page("playing");
    window.at_tile(start, "click 1");
    window.until("the opening", |shown| face(shown, start) == Some('0'));

    let stderr = folder.path().join("stderr");
    let _window = desktop.launch_with(&[], |command| {
        command.env("VK_DRIVER_FILES", &no_driver).env("VK_ICD_FILENAMES", &no_driver);
        command.env("__EGL_VENDOR_LIBRARY_FILENAMES", &no_driver);
        command.stderr(fs::File::create(&stderr).unwrap());
    });
    let give_up = std::time::Instant::now() + std::time::Duration::from_secs(60);
    while !fs::read_to_string(&stderr).unwrap().contains("no graphics driver") {
        assert!(std::time::Instant::now() < give_up, "{:?}", fs::read_to_string(&stderr));
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
