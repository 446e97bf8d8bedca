//! Saves, the history and replays while storage works.

use super::Request::*;
use super::mock::Mock;
use super::*;

#[test]
fn the_newest_save_that_was_not_given_up_is_continued() {
    let store = Mock::default();
    let saves = [2, 3, 1].map(|nth| SaveGame(begun(nth)));
    let first = run(&store, saves.into_iter().chain([ForgetGame(GameId(3))]));
    assert_eq!(first.opened(), (Settings::default(), None));
    assert_eq!(run(&store, []).opened().1, Some(begun(2)));
}

#[test]
fn of_queued_saves_only_the_newest_is_written() {
    let store = Mock::default();
    let at = |time| Record { clock: Millis(time), ..begun(1) };
    let settings = |volume_percent| Settings { volume_percent, ..Settings::default() };
    run(&store, (0..50).flat_map(|n| [SaveGame(at(n.into())), SaveSettings(settings(n))]));
    assert_eq!(store.changes.get(), 2);
    assert_eq!(run(&store, []).opened(), (settings(49), Some(at(49))));
}

#[test]
fn a_finished_game_leaves_a_summary_and_a_replay_and_no_save() {
    let store = Mock::default();
    run(&store, [SaveGame(begun(1))]);
    assert_eq!(run(&store, [Finish(won(1)), Finish(won(1))]).games(), [1]);
    assert_eq!(store.keys(), ["history.journal", "replays/0000000000000001.game"]);

    let next = run(&store, [LoadReplay(GameId(1)), LoadReplay(GameId(2))]);
    assert!(next.has_replay(won(1)));
    assert_eq!((next.games(), next.notices()), (vec![1], vec!["storage-no-replay"]));
}

#[test]
fn a_kill_at_any_step_of_finishing_leaves_the_save_or_the_finished_game() {
    for steps in 0..=5 {
        let store = Mock::default();
        run(&store, [SaveGame(begun(1))]);
        store.changes_left.set(Some(steps));
        run(&store, [Finish(won(1))]);
        store.changes_left.set(None);

        let next = run(&store, [LoadReplay(GameId(1))]);
        if steps == 0 {
            assert_eq!((next.opened().1, next.games()), (Some(begun(1)), vec![]));
        } else {
            assert_eq!((next.opened().1, next.games()), (None, vec![1]));
            assert!(next.has_replay(won(1)));
            assert_eq!(store.keys(), [keys::JOURNAL, &replay_key(1)]);
        }
    }
}

#[test]
fn two_copies_that_finish_the_same_save_keep_both_games() {
    let store = Mock::default();
    let other_copy = || drop(run(&store, [Finish(lost(1))]));
    run_after(&store, other_copy, [Finish(won(1))]);

    let next = run(&store, [LoadReplay(GameId(1))]);
    let outcomes: Vec<_> =
        next.history().games().iter().map(|g| (g.won, g.sets_records())).collect();
    assert_eq!(outcomes, [(false, true), (true, false)]);
    assert!(next.has_replay(lost(1)) && store.get(&replay_key(2)).is_some());
}
