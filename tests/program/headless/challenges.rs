//! Challenges between two players, each with data of their own.

use minesweeper_core::formats::challenge_code;
use minesweeper_core::replay::{Millis, Origin, Record, TimedAction};
use minesweeper_core::rules::Status;

use super::*;

impl Session {
    /// Wins after so many seconds.
    fn win_after(&mut self, seconds: u64) {
        self.wait(Duration::from_secs(seconds));
        self.win();
        self.until_page("result");
    }

    /// Presses the button that sends the result, and gives the challenge's code.
    fn challenge(&mut self, button: &str) -> String {
        self.activate(button);
        self.code("MSC")
    }

    fn take_up(&mut self, code: &str) {
        self.drop_file("message.txt", format!("Beat it! https://example.org/#challenge={code}"));
        self.settle();
    }
}

/// Ada at the page of a challenge that took her 40 seconds, and its code.
fn ada() -> (Session, String) {
    let mut ada = Session::set_up("player_name = 'Ada'");
    ada.start(recipe(Level::Beginner.spec(), 7));
    ada.act(Action::Open(START));
    ada.settle();
    ada.win_after(40);
    let code = ada.challenge("Challenge");
    (ada, code)
}

#[test]
fn a_challenge_goes_there_and_back_and_both_keep_the_score() {
    let (mut ada, code) = ada();
    let mut bo = Session::set_up("player_name = 'Bo'");
    bo.take_up(&code);
    bo.until_shown("Ada: 40.");
    assert_eq!(bo.referee().status(), Status::Ready);
    assert!(bo.grid().tiles().iter().all(|tile| !tile.revealed));
    bo.activate("Start");
    bo.win_after(50);
    assert!(bo.shows("Ada wins by 10.") && !bo.shows("You won"), "{:?}", bo.texts());
    let gap_in =
        |text: &String| text.strip_prefix('+')?.get(..3)?.trim_end_matches('.').parse().ok();
    let gaps = Vec::from_iter(bo.texts().iter().filter_map(gap_in));
    assert!(gaps.iter().any(|gap: &f32| (9.5..11.0).contains(gap)), "{gaps:?}");

    ada.take_up(&bo.challenge("Send yours back"));
    ada.until_shown("You win by 10.");
    ada.activate("Back");
    assert!(ada.shows("Bo") && ada.shows("1 won · 0 lost"));
    let mut bo = bo.restarted();
    bo.go(&["Versus", "Challenges"]);
    assert!(bo.shows("Ada") && bo.shows("0 won · 1 lost"));
    bo.take_up(&code);
    bo.until_shown("Ada wins by 10.");
    assert_eq!(bo.page(), "comparison");
}

#[test]
fn the_rival_is_there_after_a_restart_and_a_review_and_an_undo_saves_no_score() {
    let (_, code) = ada();
    let mut bo = Session::set_up("player_name = 'Bo'");
    bo.take_up(&code);
    bo.activate("Start");
    let mut bo = bo.restarted();
    bo.resume("Continue");
    bo.until_shown("Ada");
    bo.lose();
    bo.until_shown("Ada wins: you hit a mine");
    bo.go(&["Review", "Back"]);
    bo.until_shown("Ada wins: you hit a mine");
    bo.activate("Undo");
    bo.win_after(1);
    assert!(bo.shows("Not scored"));
    let with_help = bo.challenge("Send yours back");
    bo.go(&["Back", "Menu", "Versus", "Challenges"]);
    assert!(bo.shows("0 won · 1 lost"));

    let mut cy = Session::at_menu();
    cy.take_up(&with_help);
    cy.until_shown("With help: Undone");
}

#[test]
fn the_name_is_asked_for_once_and_may_be_left_out() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.win_after(5);
    session.activate("Challenge");
    assert_eq!(session.page(), "your-name");
    let code = session.challenge("Leave it out");
    session.go(&["Back", "Challenge"]);
    assert_eq!(session.code("MSC"), code);

    session.take_up(&code);
    session.until_shown("This challenge is your own");
    let mut friend = Session::at_menu();
    friend.take_up(&code);
    friend.until_shown("Your friend: 5.");
}

#[test]
fn today_s_daily_as_a_challenge_is_the_friend_s_own_daily() {
    let mut ada = Session::at_menu();
    ada.activate("Daily");
    ada.press(&[KeyCode::Space]);
    let layout =
        Layout::new(ada.grid().size(), ada.grid().tiles().iter().map(|it| it.mine).collect());
    let layout = layout.unwrap();
    let start = minesweeper_core::generate::daily(today()).1;
    let safe = layout.size().positions().filter(|&at| !layout.is_mine(at));
    let timed =
        |(nth, at): (u32, _)| TimedAction { time: Millis(nth * 500), action: Action::Open(at) };
    let actions = (0..).zip([start].into_iter().chain(safe)).map(timed).collect();
    let blank = Record::new(layout.spec(), Origin::Imported, default());
    let game = Record { layout: Some(layout), actions, player: Some("Cy".into()), ..blank };
    let code = challenge_code(&game).unwrap();

    let mut bo = Session::at_menu();
    bo.take_up(&code);
    bo.activate("Start");
    bo.win_after(3);
    assert!(bo.shows("You win by") && bo.shows("Daily") && !bo.shows("Not scored"));

    ada.win_after(3);
    ada.take_up(&code);
    ada.until_page("comparison");
    assert!(ada.shows("You win by"));
}

#[test]
fn a_cut_link_is_refused_and_opens_no_board() {
    let (_, code) = ada();
    let mut bo = Session::at_menu();
    bo.take_up(&code[..code.len() - 3]);
    bo.until_shown("mistyped or incomplete");
    assert_eq!(bo.page(), "menu");
}

#[test]
fn an_opened_replay_can_be_raced_unseen_and_the_result_names_the_winner() {
    let (_, code) = ada();
    let opened = minesweeper_core::formats::read(code.as_bytes()).unwrap();
    let minesweeper_core::formats::Document::Replay(game) = opened.content else { unreachable!() };
    let mut bo = Session::at_menu();
    bo.drop_file("ada.game", game.encode());
    bo.activate("Race");
    assert!(bo.grid().tiles().iter().all(|tile| !tile.revealed));
    bo.act(Action::Open(START));
    // The ghost moves in every frame, so nothing settles until it has finished.
    bo.until("the first move", |bo| bo.referee().status() == Status::Playing);
    bo.win_after(55);
    assert!(bo.shows("The ghost wins by 1") && !bo.shows("You won"), "{:?}", bo.texts());

    bo.drop_file("ada.game", game.encode());
    bo.go(&["Watch", "Replay tools"]);
    assert_eq!(bo.challenge("Challenge"), code);
}

#[test]
fn a_board_that_was_only_shared_is_not_played_again_for_the_score() {
    let (mut bo, _) = Session::opened(Level::Beginner);
    bo.win_after(55);
    bo.go(&["Share", "Back"]);
    bo.take_up(&ada().1);
    bo.until_shown("Ada wins by 1");
}

#[test]
fn a_name_is_kept_only_once_it_is_confirmed() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.win_after(5);
    session.go(&["Challenge", "Your name"]);
    session.strike(KeyCode::KeyA, Key::Character("Ad".into()));
    session.go(&["Back", "Challenge"]);
    assert!(session.page() == "your-name" && !session.shows("Ad"));
    session.strike(KeyCode::KeyA, Key::Character("Ada".into()));
    session.press(&[KeyCode::Enter, KeyCode::Enter]);
    session.until_shown("Ada: 5.");
}
