//! The records screen, and an import.

use minesweeper_core::rules::Action;

use super::*;

impl Session {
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
        if seed == 0 {
            // The history is ordered by the second in which a game began.
            std::thread::sleep(std::time::Duration::from_secs(1));
        }
    }
    ["Menu", "Records"].into_iter().for_each(|name| session.activate(name));
    session.until_shown("1/8");
    assert_eq!((session.count_shown("Lost at"), session.count_shown("Won in")), (6, 0));
    assert!(!session.press_control("Newer games"));
    session.activate("Older games");
    session.until_shown("2 of 2");
    assert_eq!((session.count_shown("Lost at"), session.count_shown("Won in")), (1, 1));
    assert!(!session.press_control("Older games"));

    session.activate("Won in");
    session.until("the replay", |session| session.page() == "replay");
    session.settle();
    assert_eq!(session.grid(), boards[0]);
    session.activate("Back");
    session.until_shown("2 of 2");
}

#[test]
fn an_import_in_mid_game_adds_its_games_and_leaves_the_board_alone() {
    let (mut session, _) = Session::opened(Level::Expert);
    let before = session.grid();
    let path_buf = concat!(env!("CARGO_MANIFEST_DIR"), "/src/storage/tests/fixtures/v1.zip").into();
    let window = Entity::PLACEHOLDER;
    session.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    session.until_shown("Imported, with 2 new games");
    session.settle();
    assert_eq!((session.grid(), session.page()), (before, "playing"));

    let safe = session.covered(false)[0];
    session.act(Action::Open(safe));
    session.settle();
    let played_on = session.grid();
    let mut session = session.restarted();
    session.activate("Continue: Expert");
    assert_eq!(session.grid(), played_on);
}
