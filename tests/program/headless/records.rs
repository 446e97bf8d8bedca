//! The records screen, and an import.

use minesweeper::StartGame;
use minesweeper_core::formats::share_code;
use minesweeper_core::generate::Grade;

use super::*;

impl Session {
    fn import_version_1(&mut self) {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/storage/tests/fixtures/v1.zip");
        let window = Entity::PLACEHOLDER;
        let path_buf = path.into();
        self.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    }

    /// To a screen reader.
    pub(super) fn says(&mut self, words: &str) -> bool {
        let mut nodes = self.world_mut().query::<&bevy::a11y::AccessibilityNode>();
        nodes.iter(self.world()).any(|node| node.value().or(node.label()) == Some(words))
    }

    fn count_shown(&mut self, start: &str) -> usize {
        self.texts().iter().filter(|text| text.starts_with(start)).count()
    }
}

#[test]
fn the_history_comes_in_pages_from_new_to_old_and_opens_a_replay() {
    let mut session = Session::at_menu();
    let mut boards = Vec::new();
    for seed in 0..8 {
        session.start(recipe(Level::Beginner.spec(), seed));
        session.act(Action::Open(START));
        session.settle();
        // Only the first is won.
        session.covered(seed > 0).into_iter().for_each(|at| session.act(Action::Open(at)));
        session.settle();
        boards.push(session.grid());
    }
    ["Menu", "Records", "Beginner"].into_iter().for_each(|name| session.activate(name));
    session.until_shown("1/8");
    assert_eq!((session.count_shown("Lost at"), session.count_shown("Won in")), (6, 0));
    assert!(!session.press_control("Previous page"));
    session.activate("Next page");
    session.until_shown("2 of 2");
    assert_eq!((session.count_shown("Lost at"), session.count_shown("Won in")), (1, 1));
    assert!(!session.press_control("Next page"));

    session.activate("Won in");
    session.until("the replay", |session| session.page() == "replay");
    session.settle();
    assert_eq!(session.grid(), boards[0]);
    session.activate("Back");
    session.until_shown("2 of 2");
    session.activate("Time");
    assert_eq!((session.count_shown("Lost at"), session.count_shown("Won in")), (5, 1));
    session.activate("Share");
    let code = share_code(
        &random_layout(Level::Beginner.spec(), Seed::new(0), FirstClick::Opening, START),
        Some(START),
    );
    assert_eq!(Some(session.code("MSW")), code);
    session.go(&["Back", "Date"]);
    session.activate("Lost");
    session.activate("Next page");
    assert_eq!((session.count_shown("Lost at"), session.count_shown("Won in")), (1, 0));
    session.activate("Abandoned");
    assert!(session.shows("No such games.") && session.shows("1 of 1"));
    session.activate("Back");
    assert_eq!(session.page(), "records");
}

#[test]
fn a_page_number_does_not_outlive_its_list() {
    let mut session = Session::at_menu();
    let lose = |session: &mut Session, level: Level| {
        session.start(recipe(level.spec(), 7));
        session.act(Action::Open(START));
        session.settle();
        session.lose();
    };
    (0..7).for_each(|_| lose(&mut session, Level::Beginner));
    ["Menu", "Records", "Beginner", "Next page", "Back", "Back"]
        .into_iter()
        .for_each(|name| session.activate(name));
    lose(&mut session, Level::Intermediate);
    session.go(&["Menu", "Records", "Intermediate"]);
    assert!(session.shows("1 of 1") && session.shows("Lost at"));
}

#[test]
fn a_win_says_where_it_ranks_and_a_seed_s_sets_nothing() {
    let mut session = Session::at_menu();
    let mut win_in = |milliseconds, is_seeded| {
        let board = recipe(Level::Beginner.spec(), 7);
        match is_seeded {
            true => _ = session.world_mut().write_message(StartGame::FromRecipe(board)),
            false => session.start(board),
        }
        session.settle();
        session.act(Action::Open(START));
        session.update();
        session.wait(Duration::from_millis(milliseconds));
        session.win();
        session.texts().join("\n")
    };
    for (milliseconds, is_seeded, said) in [
        (3000, false, ["New best time!", "first time on record", "Today: 1 game, 1 win"]),
        (0, true, ["You won!", "Beginner · Seeded", "Play again"]),
        (0, false, ["New best time!", "s faster than your old best", "2 games, 2 wins"]),
        (6000, false, ["You won!", "3rd best, +", "3 games, 3 wins"]),
    ] {
        let shown = win_in(milliseconds, is_seeded);
        assert!(said.iter().all(|words| shown.contains(words)), "{said:?}: {shown}");
    }
    ["Menu", "Records", "Beginner"].into_iter().for_each(|name| session.activate(name));
    assert!(session.shows("3/3") && session.shows("Seeded") && session.shows("Median"));
    assert!(session.control("No. 3").is_some() && session.control("No. 4").is_none());
}

#[test]
fn a_restart_abandons_the_game_and_ends_a_streak_if_that_was_well_under_way() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.win();
    for (is_well_under_way, streak, won) in
        [(false, "Streak: 1", "1/1"), (true, "Streak: 0", "1/2")]
    {
        session.start(recipe(Level::Beginner.spec(), 7));
        session.act(Action::Open(START));
        session.settle();
        let safe = session.covered(false);
        let grid = session.grid();
        let numbers = safe.into_iter().filter(|&at| grid.tile(at).neighbors > 0);
        let numbers: Vec<_> = numbers.skip(1).filter(|_| is_well_under_way).collect();
        numbers.into_iter().for_each(|at| session.act(Action::Open(at)));
        session.settle();
        assert_eq!(session.page(), "playing");
        session.press(&[KeyCode::F2]);
        session.activate("Menu");
        assert!(!session.shows("Continue"));
        session.go(&["Records", "Beginner"]);
        assert!(session.shows("Abandoned at") && session.shows("Barely begun"));
        assert!(session.says(streak) && session.shows(won), "{:?}", session.texts());
        session.go(&["Back", "Back"]);
    }
}

#[test]
fn a_board_keeps_its_grade_through_continue_review_and_undo() {
    let mut session = Session::at_menu();
    session.start(Recipe { guessing: Guessing::Never(None), ..recipe(Level::Expert.spec(), 7) });
    session.act(Action::Open(START));
    session.settle();
    let name = session.texts().into_iter().find(|text| text.contains("No guessing · ")).unwrap();
    let mut session = session.restarted();
    session.resume("Continue");
    assert!(session.shows(&name));
    session.lose();
    for steps in [&["Review", "Back"][..], &["Undo"]] {
        steps.iter().for_each(|name| session.activate(name));
        assert!(session.shows(&name), "{steps:?}");
    }
}

#[test]
fn an_import_s_settings_are_taken_only_when_the_player_says_so() {
    let mut session = Session::at_menu();
    for (answer, is_muted) in [("Keep mine", false), ("Replace mine", true)] {
        session.import_version_1();
        session.activate(answer);
        session = session.restarted();
        let stored = std::fs::read_to_string(session.data.path().join("settings.toml"));
        assert_eq!(stored.unwrap_or_default().contains("muted = true"), is_muted);
    }
}

#[test]
fn an_import_in_mid_game_adds_its_games_and_leaves_the_board_alone() {
    let (mut session, _) = Session::opened(Level::Expert);
    let before = session.grid();
    session.import_version_1();
    session.until_shown("Imported, with 2 new games");
    session.settle();
    assert_eq!((session.shows("Mute"), session.page()), (true, "import-settings"));
    session.resume("Keep mine");
    assert_eq!((session.grid(), session.page()), (before, "playing"));

    let safe = session.covered(false)[0];
    session.act(Action::Open(safe));
    session.settle();
    let played_on = session.grid();
    let mut session = session.restarted();
    ["Games in progress", "Continue: Expert"].into_iter().for_each(|name| session.activate(name));
    assert_eq!(session.grid(), played_on);
}

#[test]
fn replays_are_deleted_only_after_a_question_and_their_games_stay() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.lose();
    let replays = session.data.path().join("replays");
    ["Menu", "Records", "Free up space"].into_iter().for_each(|name| session.activate(name));
    for (answer, left) in [("Cancel", 1), ("Delete", 0)] {
        ["Lost and abandoned games", answer].into_iter().for_each(|name| session.activate(name));
        assert_eq!(std::fs::read_dir(&replays).unwrap().count(), left);
    }
    assert!(session.shows("Replays deleted: 1.") && !session.press_control("Lost and abandoned"));
    session.go(&["Back", "Beginner"]);
    assert!(session.shows("Lost at"));
}

#[test]
fn a_grade_and_a_first_click_have_their_own_tables_and_three_levels_their_sum() {
    let mut session = Session::at_menu();
    let graded = |grade| Recipe {
        guessing: Guessing::Never(Some(grade)),
        ..recipe(Level::Beginner.spec(), 7)
    };
    let safe = Recipe { first_click: FirstClick::Safe, ..recipe(Level::Beginner.spec(), 7) };
    let levels = Level::ALL[..3].iter().map(|level| recipe(level.spec(), 7));
    for board in [graded(Grade::Hard), graded(Grade::Easy), safe].into_iter().chain(levels) {
        session.start(board);
        session.act(Action::Open(START));
        session.until("the mines", |session| !session.covered(true).is_empty());
        session.settle();
        session.win();
        session.until_shown("Your first time on record here.");
    }
    session.go(&["Menu", "Records"]);
    for heading in ["Ordinary", "No opening", "No guessing · Easy", "No guessing · Hard"] {
        assert_eq!(session.count_shown(heading), 1, "{heading}");
    }
    assert_eq!(session.count_shown("Beginner + Intermediate + Expert"), 1);
}

#[test]
fn a_folder_and_then_its_zip_make_one_collection_apart_from_the_players_own_games() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.win();
    let replay = |seconds: u32| {
        let click = |time: u32, x: u32| format!("{time}.00 lc ({x} 8)\n{time}.00 lr ({x} 8)\n");
        let head = "Width: 3\nHeight: 2\nMines: 2\nBoard:\n0*0\n0*0\nEvents:\n";
        let below = |time: u32, x: u32| click(time, x).replace(" 8)", " 24)");
        [head, &click(0, 8), &click(0, 40), &below(0, 8), &below(seconds, 40)].concat()
    };
    let files = [
        ("a.rawvf", replay(4)),
        ("B.RAWVF", replay(3)),
        ("twin.rawvf", replay(4)),
        ("bad.avf", "?".into()),
    ];
    let folder = session.data.path().join("Arbiter");
    std::fs::create_dir_all(folder.join("2020")).unwrap();
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in &files {
        std::fs::write(folder.join("2020").join(name), text).unwrap();
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    session.activate("Menu");
    let dropped = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: folder };
    session.world_mut().write_message(dropped);
    session.until_shown("in Records: 2. Already there: 1.");
    session.until_shown("were left out: 1.");
    session.drop_file("all.zip", zip.finish().unwrap().into_inner());
    session.until_shown("in Records: 0. Already there: 3.");

    let mut session = session.restarted();
    session.activate("Records");
    assert!(session.shows("Collection") && session.shows("Won: 2/2") && session.shows("Won: 1/1"));
    session.go(&["3×2", "No. 1: 3.000 s"]);
    assert_eq!(session.page(), "replay");
}
