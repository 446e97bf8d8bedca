//! The schedule of drills, and the journal that keeps it.

use minesweeper_core::learn::{Drill, Entry, LearningJournal, PatternTally, Progress, Study};
use minesweeper_core::replay::{GameId, Millis};
use minesweeper_core::solve::Pattern;
use minesweeper_core::work::Job;
use proptest::prelude::*;

use crate::replay::samples::{framed, open, played};
use crate::support::seeded;

/// The bytes of [`entries`]. Players have files like it, so it never changes.
const FIXTURE: &[u8] = include_bytes!("../fixtures/v1.learning");
const MAGIC: &[u8] = b"\x89MSL";

/// The one that the fixture holds.
fn drill() -> Drill {
    let drill_in = |entry| if let Entry::Drill(_, drill) = entry { Some(drill) } else { None };
    LearningJournal::decode(FIXTURE).entries.into_iter().find_map(drill_in).unwrap()
}

fn studied(game: u64, pattern: Pattern, met: u32, missed: u32, millis: u64) -> Entry {
    let mut tally = PatternTally::default();
    tally.met = met;
    tally.missed = missed;
    tally.millis = millis;
    Entry::Studied(GameId(game), [(pattern, tally)].into())
}

fn answered(drill: &Drill, seconds: u64, is_right: bool) -> Entry {
    Entry::Answered { drill: drill.id(), seconds, is_right }
}

fn entries() -> Vec<Entry> {
    let drill = drill();
    let done = Entry::LessonDone("flags".into());
    let answer = answered(&drill, 2000, true);
    vec![done, studied(300, Pattern::OneTwoOne, 3, 1, 4000), Entry::Drill(1000, drill), answer]
}

fn progress(entries: &[Entry]) -> Progress {
    let mut progress = Progress::default();
    entries.iter().for_each(|entry| _ = progress.add(entry));
    progress
}

/// The first second at which a drill is due.
fn next_due(progress: &Progress) -> Option<u64> {
    let mut early = 0;
    let mut late = u64::from(u32::MAX);
    progress.due(late).first()?;
    while early < late {
        let middle = early.midpoint(late);
        if progress.due(middle).is_empty() { early = middle + 1 } else { late = middle }
    }
    Some(late)
}

#[test]
fn a_drill_comes_back_ever_later_until_it_is_known() {
    let drill = drill();
    let mut progress = progress(&[Entry::Drill(0, drill.clone())]);
    let mut now = 0;
    let mut hours = vec![];
    for _ in 0..5 {
        assert_eq!(progress.drill_counts(now).due, 1);
        progress.add(&answered(&drill, now, true));
        if let Some(due) = next_due(&progress) {
            assert_eq!(progress.drill_counts(now).waiting, 1);
            hours.push((due - std::mem::replace(&mut now, due)) / 3600);
        }
    }
    assert_eq!((hours, progress.drill_counts(u64::MAX).known), (vec![20, 68, 164, 500], 1));
}

#[test]
fn a_wrong_answer_starts_over_and_an_early_right_one_is_not_counted() {
    let drill = drill();
    let mut progress = progress(&entries());
    let mut answer = |seconds, is_right| {
        progress.add(&answered(&drill, seconds, is_right));
        next_due(&progress).unwrap()
    };
    assert_eq!(answer(3000, true), 2000 + 20 * 3600);
    assert_eq!(answer(100_000, true), 100_000 + 68 * 3600);
    assert_eq!(answer(100_001, false), 100_601);
    assert_eq!(answer(100_601, true), 100_601 + 20 * 3600);
}

#[test]
fn drills_that_are_coming_back_go_before_the_newest() {
    let blunder_on =
        |board| Study::new(played(board, [open(2, 0), open(0, 2)])).finish().drills.remove(0);
    let boards = ["*.*.*/...../.....", "*.*.*/...../...../.....", "*.*.*/...../...../...../....."];
    let drills = boards.map(blunder_on);
    let mut entries =
        Vec::from_iter((0..).zip(drills.clone()).map(|(at, it)| Entry::Drill(at, it)));
    entries.push(answered(&drills[0], 5, false));
    assert_eq!(progress(&entries).due(9999), [0, 2, 1].map(|index| &drills[index]));
}

#[test]
fn the_weakest_pattern_is_the_one_missed_by_habit() {
    use Pattern::{Corner, Hole};
    assert_eq!(Progress::default().weakest(), None);
    let habit = progress(&[studied(1, Corner, 10, 5, 0), studied(2, Hole, 1, 1, 0)]);
    assert_eq!(habit.weakest(), Some(Corner));
    let slow = [
        studied(1, Corner, 1, 0, 900),
        studied(2, Corner, 1, 0, 300),
        studied(3, Hole, 9, 0, 4500),
    ];
    assert_eq!(progress(&slow).patterns()[&Corner].mean_time(), Some(Millis(600)));
    assert_eq!(progress(&slow).weakest(), None);
    for (met, missed) in [(855, 1), (855, 3), (2, 2)] {
        assert_eq!(progress(&[studied(1, Corner, met, missed, 0)]).weakest(), None);
    }
}

#[test]
fn the_format_of_the_journal_stays_as_it_is() {
    assert_eq!(Vec::from_iter(entries().iter().flat_map(Entry::encode)), FIXTURE);
    let journal = LearningJournal::decode(FIXTURE);
    assert_eq!((journal.entries, journal.damage, journal.has_newer), (entries(), vec![], false));
    let progress = progress(&entries());
    assert!(progress.has_done("flags") && progress.has_studied(GameId(300)));
    assert!(!progress.has_done("chords") && !progress.has_studied(GameId(301)));
}

#[test]
fn damage_costs_only_the_entry_that_it_hits() {
    let mut start = 0;
    for (index, entry) in entries().iter().enumerate() {
        let end = start + entry.encode().len();
        let mut others = entries();
        others.remove(index);
        for byte in start..end {
            let mut bytes = FIXTURE.to_vec();
            bytes[byte] ^= 0x11;
            let journal = LearningJournal::decode(&bytes);
            assert_eq!((&journal.entries, &journal.damage[..]), (&others, &bytes[start..end]));
            let cut = [&FIXTURE[..byte], &FIXTURE[end..]].concat();
            assert_eq!(LearningJournal::decode(&cut).entries, others);
        }
        start = end;
    }
}

#[test]
fn what_a_newer_release_wrote_is_passed_over() {
    let journal = LearningJournal::decode(&[&framed(MAGIC, 3, b"new")[..], FIXTURE].concat());
    assert_eq!((journal.entries, journal.damage, journal.has_newer), (entries(), vec![], true));
    let unknown_pattern = framed(MAGIC, 1, b"\x01\x07\x02\x01x\x01\x01\x01\x04hole\x02\x01\x09");
    assert_eq!(
        LearningJournal::decode(&unknown_pattern).entries,
        [studied(7, Pattern::Hole, 2, 1, 9)]
    );
}

fn history() -> Vec<Entry> {
    let drill = drill();
    [entries(), vec![answered(&drill, 9000, false), Entry::Drill(5, drill)]].concat()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn journals_merge_by_union_in_any_order(mixed in Just([history(), entries()].concat()).prop_shuffle()) {
        let mut merged = progress(&mixed);
        prop_assert_eq!(&merged, &progress(&history()));
        prop_assert!(mixed.iter().all(|entry| !merged.add(entry)));
    }

    #[test]
    fn a_drill_of_any_tiles_is_playable_or_has_no_exercise(tiles in any::<[u8; 3]>(), near in 0..12u8) {
        let bytes = framed(MAGIC, 1, &[&[2, 0, 4, 3, 1, near][..], &tiles].concat());
        let Entry::Drill(_, drill) = &LearningJournal::decode(&bytes).entries[0] else { panic!() };
        if let Some(exercise) = drill.exercise() {
            let game = exercise.record(Default::default()).play();
            prop_assert_eq!(game.view(), exercise.view());
            prop_assert!(exercise.left_on(game.grid()) > 0 && !game.status().is_over());
        }
    }
}
