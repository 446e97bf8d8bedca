//! Hints, results, saves, themes and what a screen reader is told.

use std::fs;

use bevy::a11y::AccessibilityNode;
use bevy::window::FileDragAndDrop;
use minesweeper_core::rules::{Action, MineAmount, Status};

use super::*;

impl Session {
    pub(super) fn announced(&mut self) -> String {
        let mut nodes = self.world_mut().query::<&AccessibilityNode>();
        nodes
            .iter(self.world())
            .find(|node| node.live().is_some())
            .unwrap()
            .value()
            .unwrap()
            .to_owned()
    }

    fn background(&self) -> [u8; 3] {
        self.world().resource::<ClearColor>().to_srgba().to_u8_array_no_alpha()
    }
}

#[test]
fn the_cursor_and_each_move_are_announced() {
    let mut session = Session::at_menu();
    session.start(recipe(Level::Beginner.spec(), 7));
    session.press(&[KeyCode::ArrowUp]);
    assert_eq!(session.announced(), "Row 4, column 5: covered.");
    session.press(&[KeyCode::KeyF]);
    assert_eq!(session.announced(), "Row 4, column 5: flag. Mines left: 9.");
}

#[test]
fn a_win_sets_a_record_unless_it_had_a_hint() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.press(&[KeyCode::KeyT]);
    session.until_shown("1/4");
    session.press(&[KeyCode::KeyT; 3]);
    session.until_shown("it is safe");
    session.win();
    session.until_shown("Beginner · Assisted");
    session.activate("Play again");
    session.click(MouseButton::Left, START);
    session.settle();
    session.win();
    session.until_shown("New best time!");

    let mut session = session.restarted();
    session.go(&["Records", "Beginner"]);
    session.until_shown("1/1");
    assert_eq!(session.texts().iter().filter(|text| text.starts_with("Won in")).count(), 2);
}

#[test]
fn a_loss_is_explained_reviewed_and_undone() {
    let (mut session, _) = Session::opened(Level::Beginner);
    let before = session.grid();
    let mine = session.covered(true)[0];
    session.click(MouseButton::Left, mine);
    session.until_shown("The ringed tile was safe.");
    let lost = session.grid();
    session.activate("Review");
    assert_eq!(session.page(), "replay");
    session.activate("Previous move");
    assert_eq!(session.grid(), before);
    session.activate("Back");
    assert_eq!((session.grid(), session.page()), (lost, "result"));
    session.activate("Undo");
    assert_eq!((session.grid(), session.referee().status()), (before, Status::Playing));
    session.until_shown("Undone");
}

#[test]
fn retry_keeps_the_mines_and_nothing_else() {
    let (mut session, layout) = Session::opened(Level::Beginner);
    let mines = session.covered(true);
    session.click(MouseButton::Right, mines[0]);
    session.click(MouseButton::Left, mines[1]);
    session.activate("Retry");
    assert_eq!((session.grid(), session.referee().mines_left()), (Grid::laid(&layout), 10));
}

#[test]
fn a_game_is_continued_after_a_restart() {
    let (mut session, _) = Session::opened(Level::Expert);
    let mine = session.covered(true)[0];
    session.click(MouseButton::Right, mine);
    session.settle();
    let before = session.grid();
    let mut session = session.restarted();
    session.resume("Continue: Expert");
    assert_eq!((session.grid(), session.referee().mines_left()), (before, 98));
}

#[test]
fn an_impossible_no_guess_board_gives_way_to_an_ordinary_one() {
    let mut session = Session::at_menu();
    let spec = BoardSpec::new(2, 2, MineAmount::Count(2)).unwrap();
    session.start(Recipe { guessing: Guessing::Never(None), ..recipe(spec, 1) });
    session.click(MouseButton::Left, Position::new(0, 0));
    session.click(MouseButton::Left, Position::new(1, 1));
    session.until_shown("No board found");
    session.settle();
    session.activate("Play an ordinary board");
    assert!(!session.grid().tile(Position::new(1, 1)).revealed, "a click made blind is dropped");
    assert!(session.grid().tile(Position::new(0, 0)).revealed);
    assert!(!session.texts().iter().any(|text| text.contains("No guessing")));
    session.press(&[KeyCode::F2]);
    assert!(session.shows("No guessing"), "the next game is as it was asked for");
}

#[test]
fn a_theme_reloads_when_saved_and_a_broken_one_keeps_the_last_good() {
    let session = Session::at_menu();
    let manifest = session.data.path().join("themes/mine/theme.toml");
    let save = |color: &str| {
        fs::write(
            &manifest,
            format!("version = 1\nname = 'Mine'\n[colors]\nbackground = '{color}'"),
        )
        .unwrap()
    };
    fs::create_dir_all(manifest.parent().unwrap()).unwrap();
    save("#010203");
    let mut session = session.restarted();
    ["Settings", "Theme", "Mine"].into_iter().for_each(|name| session.activate(name));
    session.until("the theme", |session| session.background() == [1, 2, 3]);
    save("plaid");
    session.until_shown("line 4");
    assert_eq!(session.background(), [1, 2, 3]);
    save("#040506");
    session.until("the mended theme", |session| session.background() == [4, 5, 6]);
}

#[test]
fn a_dropped_board_is_played_as_it_is_and_a_bad_one_is_named() {
    let mut session = Session::at_menu();
    let mut drop_file = |name: &str, text: &str, expected: &str| {
        let path_buf = session.data.path().join(name);
        fs::write(&path_buf, text).unwrap();
        session
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        session.until_shown(expected);
    };
    drop_file("ragged.txt", "*...\n....\n...\n", "ragged.txt");
    drop_file("board.txt", "*..\r\n..*\r\n", "Imported");
    assert_eq!(session.covered(true), [Position::new(0, 0), Position::new(1, 2)]);
}

#[test]
fn the_daily_is_resumed_until_it_ends_and_is_a_retry_after() {
    let mut session = Session::at_menu();
    session.activate("Daily");
    session.until("the daily's mines", |session| !session.covered(true).is_empty());
    session.press(&[KeyCode::Space]);
    let begun = session.grid();
    assert_eq!(session.referee().status(), Status::Playing);
    ["Menu", "Daily"].into_iter().for_each(|name| session.activate(name));
    assert_eq!(session.grid(), begun);

    let mine = session.covered(true)[0];
    session.act(Action::Open(mine));
    session.settle();
    let mut session = session.restarted();
    session.go(&["Records", "Daily"]);
    session.until_shown("Lost at");
    session.go(&["Back", "Back", "Daily", "Retry"]);
    session.press(&[KeyCode::Space]);
    session.until_shown("Retried");
}

#[test]
fn a_hint_is_put_away_behind_a_dialog_and_returns_after() {
    let (mut session, _) = Session::opened(Level::Expert);
    session.press(&[KeyCode::KeyT]);
    session.until_shown("1/4");
    session.press(&[KeyCode::Escape]);
    session.until_shown("Paused");
    assert!(!session.texts().contains(&"1/4".to_owned()));
    session.activate("Resume");
    session.until_shown("1/4");
}

#[test]
fn keys_for_the_board_do_nothing_behind_a_panel() {
    let (mut session, _) = Session::opened(Level::Beginner);
    let before = session.grid();
    ["Pause", "Settings"].into_iter().for_each(|name| session.activate(name));
    session.press(&[KeyCode::KeyO, KeyCode::KeyT, KeyCode::KeyF, KeyCode::F2]);
    ["Back", "Resume"].into_iter().for_each(|name| session.activate(name));
    assert_eq!(session.grid(), before);
    assert!(session.texts().contains(&"Beginner".to_owned()), "neither assisted nor advised");
}
