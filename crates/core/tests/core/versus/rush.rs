//! The rush's clock, its positions and its code.

use std::collections::BTreeSet;
use std::time::Duration;

use minesweeper_core::formats::{MarkedView, ReadError, RushDare, position_code};
use minesweeper_core::generate::Day;
use minesweeper_core::solve::Pattern;
use minesweeper_core::versus::Rush;
use minesweeper_core::work::Job;

use super::*;

#[test]
fn five_right_in_a_row_add_time_and_a_miss_costs_ten_seconds() {
    let mut rush = Rush::new(Seed::new(1));
    let mut allowed = |answers: &str| {
        answers.chars().for_each(|answer| _ = rush.answer(answer == '+'));
        (rush.score(), rush.time_allowed())
    };
    let seconds = Duration::from_secs;
    assert_eq!(allowed("++++"), (4, seconds(180)));
    assert_eq!(allowed("-++++"), (8, seconds(170)));
    assert_eq!(allowed("+"), (9, seconds(175)));
    assert_eq!(allowed(&"-".repeat(30)), (9, seconds(0)));
}

#[test]
fn positions_go_from_one_number_up_to_suppositions_and_never_repeat() {
    let day = Day(20_819);
    let rushes = [day, Day(day.0 + 1)].map(|day| Rush::new(Rush::daily_seed(day)));
    assert_eq!((rushes[0].day(), Rush::new(Seed::new(7)).day()), (Some(day), None));
    let mut seen = BTreeSet::new();
    for rush in rushes {
        let puzzles = Vec::from_iter((0..30).map(|index| rush.position(index).finish()));
        let patterns = Vec::from_iter(puzzles.iter().map(|it| it.hint.walk.pattern.unwrap()));
        assert_eq!(patterns[..4], [Pattern::OneNumber; 4]);
        assert!(patterns[22..].contains(&Pattern::Suppose), "{patterns:?}");
        assert!(puzzles.into_iter().all(|it| seen.insert(it.view.clues().to_vec())));
    }
}

/// A friend's link names only the seed.
#[test]
fn a_seed_s_positions_and_a_code_of_version_1_stay_as_they_are() {
    let code_of = |index| {
        let view = Rush::new(Seed::new(7)).position(index).finish().view;
        position_code(&MarkedView::new(view, Vec::new())).unwrap()
    };
    assert_eq!(
        [0, 5, 12, 18, 25].map(code_of).join(" "),
        "MSP1E8bowWKHTBsOEMyc1EptvBr0FSr MSP13inHUJDoajZOR9Fs9Q36mr MSP14M6wooJooU1mUhssGrJEEsJm2KuDsD \
         MSP18iiHUWIWVAI2z06yP6ns4fBMeU8M3yoOQ5UB2wNCa9zGS MSP1CeDnnXSjRWmvv315j4kquToZw"
    );
    let dare = RushDare { seed: Seed::new(7), score: 21, player: "Ada".into() };
    assert_eq!(dare.code(), "MSR1hxMcxgxnJ2VDqRS");
}

#[test]
fn a_dare_reads_back_from_a_link_and_is_refused_if_cut() {
    for (seed, score, player) in [(0, 0, ""), (u64::MAX, u16::MAX, "王 <i>")] {
        let dare = RushDare { seed: Seed::new(seed), score, player: player.into() };
        let link = format!("Try it: https://example.org/#rush={}", dare.code());
        assert_eq!(
            (RushDare::read(&link), RushDare::read(&dare.code())),
            (Ok(dare.clone()), Ok(dare))
        );
        assert_eq!(RushDare::read(&link[..link.len() - 1]), Err(ReadError::MistypedCode));
    }
    assert_eq!(RushDare::read("The MSR1 register"), Err(ReadError::Unrecognized));
}
