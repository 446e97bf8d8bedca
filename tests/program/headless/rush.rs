//! The rush: its answers, its clock, its end and its link.

use minesweeper_core::rules::View;
use minesweeper_core::solve::{Analysis, Chance};
use minesweeper_core::work::Job;

use super::*;

impl Session {
    fn rushing() -> Self {
        let mut session = Self::set_up("player_name = 'Ada'");
        session.go(&["Versus", "Rush", "Daily rush"]);
        session.until_page("rush");
        session
    }

    /// Reveals a tile that is certainly safe, or else one that is safe only by luck or is a mine.
    fn answer(&mut self, is_right: bool) {
        let grid = self.grid();
        let mines = grid.tiles().iter().filter(|tile| tile.mine).count() as u32;
        let odds = Analysis::new(View::of(&grid, mines)).finish().unwrap();
        let covered = grid.size().positions().filter(|&at| grid.tile(at).can_open());
        let fitting = covered.filter(|&at| (odds.chance(at) == Some(Chance::Safe)) == is_right);
        let at = fitting.min_by_key(|&at| grid.tile(at).mine).unwrap();
        self.click(MouseButton::Left, at);
        self.settle();
    }

    fn seconds_left(&mut self) -> u32 {
        let numbers = self.texts().into_iter().filter_map(|text| text.parse().ok());
        numbers.max().unwrap()
    }
}

#[test]
fn right_answers_add_time_and_a_lucky_guess_costs_it_and_becomes_a_drill() {
    let mut session = Session::rushing();
    (0..5).for_each(|_| session.answer(true));
    assert!(session.shows("5 in a row! +5 s"));
    let before = session.seconds_left();
    assert!((181..=185).contains(&before), "{before}");
    session.answer(false);
    assert!((10..=11).contains(&(before - session.seconds_left())));

    session.wait(Duration::from_secs(180));
    session.until_page("rush-summary");
    assert!(session.shows("5 solved") && session.shows("Your best yet!"));
    session.go(&["1. ", "Why?"]);
    session.until_shown("1/");
    session.go(&["Back", "Back", "Back", "Learn", "Practice"]);
    session.until("the drill", |session| session.says("Due now: 1"));
}

#[test]
fn a_double_click_answers_one_position_and_no_hint_is_given() {
    let mut session = Session::rushing();
    let at = session.covered(true)[0];
    for _ in 0..2 {
        session.click(MouseButton::Left, at);
        (0..4).for_each(|_| session.update());
    }
    session.settle();
    assert!((169..=170).contains(&session.seconds_left()));
    let texts = session.texts().len();
    session.press(&[KeyCode::KeyT]);
    assert!(session.sprites("Highlight").is_empty() && session.texts().len() == texts);
}

#[test]
fn a_link_gives_a_friend_the_same_positions_and_only_a_first_try_counts() {
    let mut ada = Session::rushing();
    let first = ada.grid();
    (0..2).for_each(|_| ada.answer(true));
    ada.go(&["End the rush", "Challenge"]);
    let code = ada.code("MSR");

    let mut bo = Session::set_up("player_name = 'Bo'");
    bo.drop_file("link.txt", format!("https://example.org/#rush={code}"));
    bo.until_shown("Ada: 2 solved");
    bo.activate("Start");
    bo.until_page("rush");
    assert_eq!(bo.grid(), first);
    bo.answer(true);
    let mut bo = bo.restarted();
    bo.go(&["Versus", "Rush", "Daily rush"]);
    bo.until_page("rush");
    (0..3).for_each(|_| bo.answer(true));
    bo.activate("End the rush");
    assert!(bo.shows("your first score of 1 stands"));

    bo.activate("Challenge");
    ada.drop_file("link.txt", bo.code("MSR"));
    ada.until_shown("You win with 2. Bo had 1.");
}
