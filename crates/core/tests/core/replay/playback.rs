//! Watching a record, and going back in one.

use minesweeper_core::replay::{Millis, Playback, Record};
use minesweeper_core::rules::{Action, MouseEvent, Point, Position, Pressing, Status};
use proptest::prelude::*;

use super::samples::{any_record, flag, open, played};
use crate::support::seeded;

fn cut(record: &Record, actions: usize) -> Record {
    Record { actions: record.actions[..actions].to_vec(), ..record.clone() }
}

#[test]
fn steps_pass_over_actions_that_change_nothing() {
    let actions = [open(0, 1), open(0, 1), flag(0, 0), Action::LetGo, open(2, 2), Action::LetGo];
    let mut playback = Playback::new(played("*../.../...", actions));
    let mut stops = |step: fn(&mut Playback)| {
        [(); 4].map(|()| {
            step(&mut playback);
            (playback.actions_played(), playback.time().0)
        })
    };
    assert_eq!(stops(Playback::step_forward), [(1, 0), (3, 2000), (5, 4000), (6, 5000)]);
    assert_eq!(stops(Playback::step_back), [(3, 2000), (1, 0), (0, 0), (0, 0)]);
}

#[test]
fn a_long_game_is_the_same_from_either_side_of_a_checkpoint() {
    let marks = (0..13_000).map(|turn| flag(turn % 3, turn % 7 % 3));
    let record = played("*../.../...", [open(0, 1)].into_iter().chain(marks));
    let mut playback = Playback::new(record.clone());
    for action in [13_001, 8193, 8192, 8191, 0, 4097, 12_500, 1, 4095] {
        playback.seek_before(action);
        assert_eq!(playback.game(), &cut(&record, action).play());
    }
}

#[test]
fn undo_takes_back_the_fatal_click_and_its_held_button() {
    let click = |event| Action::Mouse(event, Point::center_of(Position::new(0, 0)));
    let actions = [open(0, 1), click(MouseEvent::LeftDown), click(MouseEvent::LeftUp), open(2, 2)];
    let lost = played("*../.../...", actions);
    assert_eq!(lost.play().status(), Status::Lost);

    let undone = lost.before_last_move();
    assert_eq!(undone.play().rows().collect::<Vec<_>>(), [".1.", "...", "..."]);
    assert_eq!(undone.play().referee().pressing(), Pressing::Nothing);
    assert_eq!((undone.clock, undone.aids.undone), (Millis(1000), true));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn seeking_in_any_order_shows_the_game_at_that_time(
        record in any_record(),
        times in proptest::collection::vec((0..40_000u32).prop_map(Millis), 8),
    ) {
        let mut playback = Playback::new(record.clone());
        for time in times {
            playback.seek(time);
            let due = record.actions.iter().filter(|timed| timed.time <= time).count();
            prop_assert_eq!(playback.game(), &cut(&record, due).play());
            prop_assert_eq!(playback.time(), time.min(record.clock));
            let rewound = record.rewound(due).play();
            prop_assert_eq!(rewound.grid(), playback.game().grid());
        }
    }
}
