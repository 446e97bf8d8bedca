//! Measures, ranges of 3BV, quick restarts, and what a replay shows.

use minesweeper_core::rules::{Measures, Status, zini};

use super::*;

impl Session {
    fn highlights(&mut self) -> usize {
        self.sprites("Highlight").len()
    }
}

impl Session {
    /// Settling on the replay would watch all of it, frame by frame.
    fn race_last_game(&mut self) {
        self.until("Review", |session| session.press_control("Review"));
        self.until("the replay", |session| session.page() == "replay");
        ["Replay tools", "Race its ghost"].into_iter().for_each(|name| self.activate(name));
    }
}

#[test]
fn live_measures_tell_nothing_of_the_mines_until_no_record_can_be_set() {
    let mut session = Session::set_up("live_measures = true");
    session.start(recipe(Level::Beginner.spec(), 7));
    let place = session.board_place();
    session.click(MouseButton::Left, START);
    session.until_shown("Clicks/s");
    session.settle();
    assert!(!session.shows("3BV") && !session.shows("Efficiency") && !session.shows("ZiNi"));
    session.press(&[KeyCode::KeyT]);
    session.until_shown("1/21");
    session.win();
    session.until_shown("21/21");
    assert_eq!(session.board_place(), place);
}

#[test]
fn more_on_the_result_explains_each_measure_and_leads_to_practice() {
    let (mut session, layout) = Session::opened(Level::Beginner);
    session.win();
    session.activate("More");
    session.until_shown("About the fewest clicks");
    let texts = session.texts();
    assert!(
        texts.contains(&zini(&layout).unwrap().to_string()) && texts.contains(&"Yes".to_owned())
    );
    ["Practise boards like this", "Play"].into_iter().for_each(|name| session.activate(name));
    for _ in 0..3 {
        session.act(Action::Open(START));
        session.settle();
        assert!((19..=23).contains(&Measures::of(&session.grid()).three_bv));
        session.win();
        session.until_shown("Beginner · Chosen 3BV");
        assert!(!session.shows("best time"));
        session.press(&[KeyCode::F2]);
    }
}

#[test]
fn a_range_that_is_out_of_reach_names_one_that_is_not() {
    let form = "[custom]\nchoose_three_bv = true\nleast_three_bv = '1'\nmost_three_bv = '2'";
    let mut session = Session::set_up(form);
    ["Custom", "Play"].into_iter().for_each(|name| session.activate(name));
    session.act(Action::Open(START));
    session.until_shown("Within reach is ");
    session.activate("Play an ordinary board");
    assert_eq!(session.referee().status(), Status::Playing);
    assert!(session.shows("24×16") && !session.shows("Chosen 3BV") && !session.shows("Retried"));
    session.press(&[KeyCode::F2]);
    assert!(session.shows("Chosen 3BV"));
}

#[test]
fn records_have_bests_for_no_flags_speed_and_efficiency() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.wait(Duration::from_millis(20));
    session.win();
    ["Menu", "Records", "Beginner"].into_iter().for_each(|name| session.activate(name));
    assert!(
        session.control("Best efficiency: ").is_some() && session.control("Best 3BV/s: ").is_some()
    );
    session.activate("Best with no flags");
    session.until("its replay", |session| session.page() == "replay");
}

#[test]
fn one_key_restarts_from_anywhere_in_the_next_frame_and_in_the_same_place() {
    let (mut session, _) = Session::opened(Level::Expert);
    let place = session.board_place();
    for way in [&[][..], &["More"], &["Share"], &["Review"], &["Menu", "Records"]] {
        session.lose();
        way.iter().for_each(|name| session.activate(name));
        session.strike(KeyCode::F2, Key::F2);
        session.update();
        assert_eq!((session.page(), session.referee().status()), ("playing", Status::Ready));
        if way.is_empty() {
            assert_eq!(session.board_place(), place);
        }
        session.settle();
        assert_eq!(session.board_place(), place, "{way:?}");
        session.act(Action::Open(START));
        session.settle();
    }
}

#[test]
fn a_loss_can_restart_at_once_and_is_still_kept() {
    let mut session = Session::set_up("restart_on_loss = true");
    session.start(recipe(Level::Beginner.spec(), 7));
    session.act(Action::Open(START));
    session.settle();
    let mine = session.covered(true)[0];
    session.act(Action::Open(mine));
    for _ in 0..2 {
        session.update();
        assert_eq!(session.page(), "playing");
    }
    assert_eq!(session.referee().status(), Status::Ready);
    ["Menu", "Records", "Beginner"].into_iter().for_each(|name| session.activate(name));
    assert!(session.shows("Lost at") && !session.shows("Abandoned at"));
}

#[test]
fn a_replay_names_its_hesitations_and_shows_wasted_clicks_when_asked() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.click(MouseButton::Left, START);
    session.wait(Duration::from_millis(400));
    session.click(MouseButton::Right, Position::new(2, 5));
    session.settle();
    session.win();
    session.activate("Review");
    let plain = session.highlights();
    session.activate("Replay tools");
    session.until_shown("s on: One number");
    ["Wasted clicks", "Back"].into_iter().for_each(|name| session.activate(name));
    let marked = session.sprites("Highlight");
    assert!(marked.len() > plain);
    let tile = session.tile_rect(START);
    assert!(
        marked
            .iter()
            .any(|(rect, _)| rect.center().distance(tile.center()) < 1.0
                && rect.size() == tile.size())
    );
    for speed in ["2×", "4×", "8×", "0.25×"] {
        session.activate("Speed");
        assert!(session.shows(speed));
    }
}

#[test]
fn a_race_shows_the_ghosts_pointer_and_the_lead_and_sets_no_record() {
    let (mut session, _) = Session::opened(Level::Beginner);
    let opening = session.grid();
    session.wait(Duration::from_secs(8));
    session.win();
    session.race_last_game();
    assert!(session.grid().tiles().iter().all(|tile| !tile.revealed));
    session.click(MouseButton::Left, START);
    session.until("the ghost", |session| session.highlights() == 2);
    assert_eq!(session.grid(), opening);
    session.covered(false).into_iter().for_each(|at| session.act(Action::Open(at)));
    session.until_shown("You beat the ghost by");
    assert!(
        session.shows("Ahead by")
            && session.shows("Beginner · Race")
            && !session.shows("best time")
    );
    session.press(&[KeyCode::F2]);
    session.until_shown("Start from the ringed tile.");
    session.until_shown("Ahead by");
}

#[test]
fn a_race_that_is_continued_after_a_restart_has_its_ghost() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.wait(Duration::from_secs(60));
    session.win();
    session.race_last_game();
    session.click(MouseButton::Left, START);
    session.settle();
    let mut session = session.restarted();
    session.resume("Continue");
    session.win();
    assert!(session.shows("You beat the ghost by 60."), "{:?}", session.texts());
    assert_eq!(std::fs::read_dir(session.data.path().join("ghosts")).unwrap().count(), 0);
}
