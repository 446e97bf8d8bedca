//! Watching a game: playing, scrubbing, and taking over.

use minesweeper_core::replay::{Origin, Record, TimedAction};
use minesweeper_core::rules::{Action, Status};

use super::*;

impl Session {
    /// At the end of the replay of a lost game, with the board after each of its three moves.
    pub(super) fn reviewing() -> (Self, [Grid; 3]) {
        let (mut session, _) = Self::opened(Level::Intermediate);
        let first = session.grid();
        let [second, third] = [false, true].map(|mine| {
            session.wait(Duration::from_millis(200));
            let at = session.covered(mine)[0];
            session.act(Action::Open(at));
            session.settle();
            session.grid()
        });
        session.activate("Review");
        (session, [first, second, third])
    }

    fn scrub_to(&mut self, share: f32) {
        let line = self.control("Timeline").unwrap().inflate(-0.1);
        self.click_at(line.min + line.size() * vec2(share, 0.5));
        self.settle();
    }
}

#[test]
fn a_replay_is_scrubbed_and_stepped_both_ways_and_plays_on_from_there() {
    let (mut session, [first, second, third]) = Session::reviewing();
    assert_eq!((session.grid(), session.page()), (third.clone(), "replay"));
    session.scrub_to(0.0);
    assert_eq!((session.grid(), session.referee().status()), (first.clone(), Status::Playing));
    session.activate("Next move");
    assert_eq!(session.grid(), second);
    session.scrub_to(0.999);
    assert_eq!(session.grid(), second);
    session.activate("Previous move");
    assert_eq!(session.grid(), first);
    let play = session.controls().into_iter().find(|(name, _)| name == "Play").unwrap().1;
    session.click_at(play.center());
    session.settle();
    assert_eq!((session.grid(), session.referee().status()), (third, Status::Lost));
    session.activate("Back");
    session.until_shown("The ringed tile was safe.");
}

#[test]
fn a_replay_takes_no_move() {
    let (mut session, [first, ..]) = Session::reviewing();
    session.scrub_to(0.0);
    let safe = session.covered(false);
    session.click(MouseButton::Left, safe[0]);
    session.act(Action::Open(safe[1]));
    session.settle();
    assert_eq!(session.grid(), first);
}

#[test]
fn play_from_here_takes_over_at_that_move_and_sets_no_record() {
    let (mut session, [first, ..]) = Session::reviewing();
    session.scrub_to(0.0);
    session.activate("Play from here");
    assert_eq!((session.grid(), session.page()), (first, "playing"));
    session.covered(false).into_iter().for_each(|at| session.act(Action::Open(at)));
    session.until_shown("Intermediate · Undone");
    session.settle();
    assert_eq!((session.referee().status(), session.page()), (Status::Won, "result"));
    assert!(!session.texts().contains(&"New best time!".to_owned()));
}

#[test]
fn a_phone_shows_whose_replay_it_is() {
    let (mut session, layout) = Session::opened(Level::Beginner);
    session.resize(360, 640);
    let mut record = Record::new(layout.spec(), Origin::Imported, default());
    record.layout = Some(layout);
    record.player = Some("王嘉宁".into());
    record.actions.push(TimedAction { time: default(), action: Action::Open(START) });
    session.drop_file("theirs.game", record.encode());
    session.until_shown("王嘉宁");
    assert_eq!(session.page(), "replay-question");
    session.activate("Watch");
    assert!(session.page() == "replay" && session.shows("王嘉宁"));
}
