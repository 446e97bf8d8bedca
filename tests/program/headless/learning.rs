//! The tutorial, lessons, practice and drills.

use minesweeper_core::rules::View;
use minesweeper_core::solve::{Analysis, Chance};
use minesweeper_core::work::Job;

use minesweeper_core::learn::{Entry, LearningJournal};

use super::*;

const LESSON: &str =
    "lesson: Walls <b>\nidea: 1-1\n\nopen: Find it.\n. . . . *\n* . . * .\n1 1 1 1 1\n0 0 0 0 0\n";

impl Session {
    /// The covered tiles with this chance of a mine, by what the player can see.
    pub(super) fn tiles_that_are(&mut self, is_it: impl Fn(Chance) -> bool) -> Vec<Position> {
        let view = View::of(&self.grid(), self.referee().spec().mines());
        let odds = Analysis::new(view).finish().unwrap();
        odds.size().positions().filter(|&at| odds.chance(at).is_some_and(&is_it)).collect()
    }

    fn open_safe_tile(&mut self) {
        let safe = self.tiles_that_are(|chance| chance == Chance::Safe)[0];
        self.click(MouseButton::Left, safe);
        self.settle();
    }

    /// Flags and reveals what is certain, until the lesson has ended.
    fn finish_lesson(&mut self) {
        while !self.shows("You have finished") && !self.shows("You know enough") {
            if self.press_control("Next") {
                self.settle();
            } else if !self.flag_a_mine() {
                self.open_safe_tile();
            }
        }
    }

    fn flag_a_mine(&mut self) -> bool {
        let mines = self.tiles_that_are(|chance| chance == Chance::Mine);
        let grid = self.grid();
        let unflagged = mines.into_iter().find(|&at| grid.tile(at).can_open());
        unflagged.into_iter().for_each(|at| self.click(MouseButton::Right, at));
        self.settle();
        unflagged.is_some()
    }

    /// Loses a Beginner game on a mine that the numbers prove, and gives the position before.
    fn blunder() -> (Self, Grid) {
        let (mut session, _) = Self::opened(Level::Beginner);
        let before = session.grid();
        let mine = session.tiles_that_are(|it| it == Chance::Mine)[0];
        session.act(Action::Open(mine));
        session.until_shown("You hit a mine");
        session.activate("Menu");
        (session, before)
    }
}

#[test]
fn a_first_visit_is_offered_the_tutorial_once_and_a_game_is_still_one_press_away() {
    let mut session = Session::at_menu();
    session.until_shown("New here?");
    session.press(&[KeyCode::Enter]);
    assert_eq!((session.page(), session.referee().spec()), ("playing", Level::Beginner.spec()));
    ["Menu", "No tutorial"].into_iter().for_each(|name| session.activate(name));
    let mut session = session.restarted();
    session.until_shown("Beginner");
    assert!(!session.shows("New here?"));
}

#[test]
fn the_tutorial_speaks_of_the_device_in_hand_and_ends_in_a_game() {
    let mut session = Session::on_phone(360, 640);
    session.activate("New here?");
    assert!(session.shows("Tap a tile to reveal it."));
    session.press(&[KeyCode::ArrowUp]);
    assert!(session.shows("reveal with Space / Enter."));
    session.click(MouseButton::Left, Position::new(0, 0));
    session.until_shown("Click a tile to reveal it.");
    session.finish_lesson();
    session.activate("Play");
    assert_eq!((session.page(), session.referee().spec()), ("playing", Level::Beginner.spec()));
    session.activate("Menu");
    assert!(!session.shows("New here?"));
}

#[test]
fn a_wrong_answer_is_shown_a_layout_that_fits_and_costs_nothing() {
    let mut session = Session::at_menu();
    session.drop_file("walls.txt", LESSON);
    session.until_shown("Walls <b>");
    session.settle();
    let before = session.grid();
    let place = session.board_place();
    let doubtful = Position::new(1, 1);
    assert!(!before.tile(doubtful).mine);
    session.click(MouseButton::Left, doubtful);
    session.until_shown("That tile may be a mine");
    session.settle();
    let ghosts = session.ghost_mines();
    assert!(ghosts.contains(&doubtful));
    for at in before.size().positions().filter(|&at| before.tile(at).revealed) {
        let around = before.size().neighbors(at).filter(|near| ghosts.contains(near)).count();
        assert_eq!(around, usize::from(before.tile(at).neighbors), "{at:?}");
    }
    session.click(MouseButton::Right, Position::new(1, 0));
    session.until_shown("need not be a mine");
    assert_eq!((session.grid(), session.board_place()), (before, place));
    session.click(MouseButton::Left, Position::new(1, 2));
    session.until_shown("That’s right.");
}

#[test]
fn the_manuals_lesson_can_be_played_to_its_end() {
    let (_, example) = include_str!("../../../docs/learning.md").split_once("```text\n").unwrap();
    let mut session = Session::at_menu();
    session.drop_file("walls.lesson", example.split_once("```").unwrap().0);
    session.activate("Next");
    session.until_shown("Reveal the tile past the 1.");
    session.open_safe_tile();
    assert!(session.shows("That’s right."));
}

#[test]
fn a_broken_lesson_is_refused_with_its_line() {
    let mut session = Session::at_menu();
    session.drop_file("walls.txt", LESSON.replace("1 1 1 1 1", "1 1 3 1 1"));
    session.until_shown("walls.txt: Line 7: The number in column 3");
    assert_eq!(session.page(), "menu");
}

#[test]
fn a_lesson_leaves_saves_and_records_alone_and_its_progress_is_kept() {
    let (mut session, _) = Session::opened(Level::Intermediate);
    let game = session.grid();
    ["Menu", "Learn", "Chord"].into_iter().for_each(|name| session.activate(name));
    session.finish_lesson();
    session.activate("Back");
    session.until_shown("1 of 32 lessons done");
    session.activate("Back");
    session.press(&[KeyCode::F2]);
    assert!(session.referee().spec().level().is_some(), "F2 repeats no lesson's board");

    let mut session = session.restarted();
    session.activate("Learn");
    session.until_shown("1 of 32 lessons done");
    ["Back", "Records"].into_iter().for_each(|name| session.activate(name));
    assert!(session.shows("Finish a game, and"));
    session.activate("Back");
    session.resume("Continue");
    assert_eq!(session.grid(), game);
}

#[test]
fn a_page_with_a_limit_of_clicks_ends_when_they_are_spent() {
    let mut session = Session::at_menu();
    ["Learn", "Make a chord count", "Next", "Next"].into_iter().for_each(|it| session.activate(it));
    let start = session.grid();
    (0..3).for_each(|_| session.open_safe_tile());
    session.until_shown("That was the last click.");
    session.activate("Retry");
    assert_eq!(session.grid(), start);
}

#[test]
fn practice_goes_on_with_new_positions_by_keyboard() {
    let mut session = Session::at_menu();
    ["Learn", "Practice", "1-2-1"].into_iter().for_each(|name| session.activate(name));
    let mut seen = Vec::new();
    for _ in 0..3 {
        session.until_shown("Reveal a tile that is certainly safe.");
        session.settle();
        assert!(!seen.contains(&session.grid()));
        seen.push(session.grid());
        session.open_safe_tile();
        assert!(session.shows("That’s right."));
        session.press(&[KeyCode::Enter]);
    }
}

#[test]
fn a_blunder_becomes_a_drill_which_then_waits() {
    let (mut session, before) = Session::blunder();
    ["Learn", "Practice", "Start the drills"].into_iter().for_each(|name| session.activate(name));
    assert!(session.shows("Find a safe tile.") && session.shows("1 due"));
    assert_eq!(session.grid(), before);
    session.open_safe_tile();
    assert!(session.shows("No more drills are due."));

    let mut session = session.restarted();
    ["Learn", "Practice"].into_iter().for_each(|name| session.activate(name));
    session.until("the drill", |session| session.says("For later: 1"));
    assert!(!session.press_control("Start the drills"));
}

#[test]
fn a_wrong_answer_to_a_drill_outlasts_a_restart() {
    let (mut session, _) = Session::blunder();
    ["Learn", "Practice", "Start the drills"].into_iter().for_each(|name| session.activate(name));
    session.lose();
    assert_eq!(session.page(), "lesson");
    let journal = session.data.path().join("learning.journal");
    let answers = || {
        let entries = LearningJournal::decode(&std::fs::read(&journal).unwrap()).entries;
        Vec::from_iter(entries.into_iter().filter_map(|entry| match entry {
            Entry::Answered { is_right, .. } => Some(is_right),
            _ => None,
        }))
    };
    assert_eq!(answers(), [false]);
    session.open_safe_tile();
    assert_eq!(answers(), [false]);
    let mut session = session.restarted();
    ["Learn", "Practice"].into_iter().for_each(|name| session.activate(name));
    assert!(session.says("For later: 1"));
}

#[test]
fn records_count_the_missed_pattern_and_offer_practice_in_it() {
    let (mut session, _) = Session::blunder();
    session.activate("Records");
    session.until("the count", |session| session.says("Met 1, missed 1, – s on average"));
    assert!(!session.shows("weakest"), "one miss is no habit");
    session.activate("One number");
    session.until_shown("Reveal a tile that is certainly safe.");
    session.activate("Back");
    assert_eq!(session.page(), "records");
}

#[test]
fn a_replay_from_a_file_gives_drills_too() {
    let (played, before) = Session::blunder();
    let replay = std::fs::read_dir(played.data.path().join("replays")).unwrap().next().unwrap();
    let mut session = Session::at_menu();
    session.drop_file("lost.game", std::fs::read(replay.unwrap().path()).unwrap());
    for name in ["Watch", "Back", "Learn", "Practice", "Start the drills"] {
        session.activate(name);
    }
    assert_eq!(session.grid(), before);
}
