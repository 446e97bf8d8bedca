//! Duels: for two at one screen, against the game, saved, and gone through afterwards.

use minesweeper_core::rules::Mark as Marking;

use super::*;

impl Session {
    fn duelling(opponent: &str) -> Self {
        let mut session = Self::at_menu();
        session.go(&["Versus", opponent, "8×8", "Start the duel"]);
        session
    }

    /// The tiles that can be chosen, and hold a mine or not.
    fn free(&mut self, mine: bool) -> Vec<Position> {
        let grid = self.grid();
        self.covered(mine).into_iter().filter(|&at| grid.tile(at).mark == Marking::None).collect()
    }

    fn choose(&mut self, mine: bool) {
        let grid = self.grid();
        // A number opens alone, and so leaves the test more safe tiles to choose.
        let at = self.free(mine).into_iter().max_by_key(|&at| grid.tile(at).neighbors).unwrap();
        self.click(MouseButton::Left, at);
        self.settle();
    }
}

#[test]
fn a_mine_keeps_the_turn_a_safe_tile_passes_it_and_seven_win_on_the_small_board() {
    let mut session = Session::duelling("Two players");
    session.choose(true);
    assert!(session.shows("Circles to play"));
    session.choose(false);
    assert!(session.shows("Diamonds to play"));
    let before = session.grid();

    let mut session = session.restarted();
    session.go(&["Versus", "Diamonds to play"]);
    assert_eq!(session.grid(), before);
    (0..7).for_each(|_| session.choose(true));
    assert!(session.shows("Diamonds win!"));
    session.choose(true);
    assert_eq!(session.free(true).len(), 5);

    session.go(&["Back", "Back", "Records"]);
    assert!(!session.data.path().join("history.journal").exists());
    assert!(!session.data.path().join("learning.journal").exists());
}

#[test]
fn the_game_takes_its_turn_at_a_pace_and_no_press_plays_for_it() {
    let mut session = Session::duelling("Medium");
    session.choose(false);
    let waiting = session.grid();
    session.choose(true);
    session.press(&[KeyCode::KeyH]);
    assert!(session.shows("The game’s turn") && session.grid() == waiting);
    session.wait(Duration::from_secs(1));
    session.settle();
    let untouched = |session: &mut Session| session.free(true).len() + session.free(false).len();
    assert!(session.grid() != waiting && session.free(true).len() >= 12);
    while session.shows("The game’s turn") {
        let before = untouched(&mut session);
        session.wait(Duration::from_secs(1));
        session.settle();
        assert!(untouched(&mut session) < before);
    }
}

#[test]
fn the_replay_rings_the_certain_mines_that_were_passed_over() {
    let mut session = Session::duelling("Two players");
    // With every safe tile open but the last, some mine is certain.
    while !session.free(false).is_empty() {
        session.choose(false);
    }
    (0..7).for_each(|_| session.choose(true));
    let end = session.grid();
    session.activate("Review");
    assert!(session.grid().tiles().iter().all(|tile| !tile.revealed));
    session.activate("Next move that passed over a mine");
    assert!(session.shows("certain mine"));
    session.activate("Back");
    assert!(session.grid() == end && session.shows("win!"));
}
