//! Challenges, rushes and duels: between machines.

use minesweeper_core::generate::Seed;
use minesweeper_core::replay::Moment;
use minesweeper_core::versus::{Contest, Kept, RushScore};

use super::mock::Mock;
use super::*;

fn rush(seed: u64, at: u64, score: u16) -> Kept {
    let contest = Contest::Rush(RushScore { seed: Seed::new(seed), score });
    Kept { at: Moment::from_seconds(at), contest }
}

#[test]
fn an_import_brings_contests_once_and_a_first_try_stands() {
    let [here, there] = [(); 2].map(|()| Mock::default());
    let keep = Request::KeepContest;
    let export = run(&there, [keep(rush(1, 20, 30)), keep(rush(2, 30, 5)), Request::Export]);
    let export = export.exported();
    run(&here, [keep(rush(1, 10, 3)), import(&export), import(&export)]);
    let mut replies = run(&here, [Request::LoadContests]).0.into_iter();
    let stored =
        replies.find_map(|it| if let Reply::Contests(all) = it { Some(all) } else { None });
    let mut stored = stored.unwrap();
    stored.sort_by_key(|kept| kept.at);
    assert_eq!(stored, [rush(1, 10, 3), rush(2, 30, 5)]);
}
