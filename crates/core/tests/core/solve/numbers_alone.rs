//! With no total, the solver says just what the numbers prove.

use minesweeper_core::rules::{Cut, Position, View};
use minesweeper_core::solve::{
    Analysis, Certainties, CertaintySearch, Contradiction, HintKind, HintSearch,
};
use minesweeper_core::work::Job;
use proptest::prelude::*;

use super::brute;
use super::positions::{in_turns, shaped_views, small_views, view};
use crate::support::{cuts, seeded};

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_numbers_alone_prove_what_every_fitting_layout_shares(
        view in prop_oneof![small_views(12), shaped_views(12)],
        cut in prop_oneof![Just(Cut::NONE), cuts()],
    ) {
        check(view.with_total(None).with_cut(cut))?;
    }
}

fn check(view: View) -> Result<(), TestCaseError> {
    let layouts = brute::fitting(&view, &brute::open(&view), false);
    let with_risk = |risk| {
        let named = brute::covered(&view).into_iter().filter(|&at| !view.is_padding(at));
        named.filter(|&at| brute::risk(&view, &layouts, at) == risk).collect()
    };
    let certain = Certainties { safe: with_risk(0.0), mines: with_risk(1.0) };
    prop_assert_eq!(in_turns(CertaintySearch::new(view.clone()), 5).0, Ok(certain.clone()));

    let odds = Analysis::new(view.clone()).finish().unwrap();
    for at in brute::covered(&view) {
        let is_certain = matches!(brute::risk(&view, &layouts, at), 0.0 | 1.0);
        prop_assert_eq!(odds.chance(at).is_some(), is_certain);
    }

    let search = HintSearch::with_walk(view.clone(), Vec::new(), Position::default());
    let Some(hint) = search.finish().unwrap() else {
        prop_assert_eq!(certain, Certainties::default());
        return Ok(());
    };
    let (kind, tiles) = match certain.safe.is_empty() {
        true => (HintKind::Mine, certain.mines),
        false => (HintKind::Safe, certain.safe),
    };
    prop_assert_eq!(hint.kind, kind);
    prop_assert!(tiles.contains(&hint.at));
    prop_assert!(!hint.uses_mine_count && hint.guess.is_none() && !hint.walk.steps.is_empty());
    let by_its_clues = brute::fitting(&view, &hint.clues, false);
    prop_assert_eq!(brute::risk(&view, &by_its_clues, hint.at), hint.risk);
    Ok(())
}

#[test]
fn a_tile_that_needs_the_total_is_not_proven_without_it() {
    let counted = view(".1...", 1);
    let prove = |view| HintSearch::of_tile(view, Position::new(0, 4), HintKind::Safe).finish();
    assert!(prove(counted.clone()).unwrap().unwrap().uses_mine_count);
    assert_eq!(prove(counted.clone().with_total(None)), Ok(None));
    assert_eq!(CertaintySearch::new(counted).finish(), Ok(Certainties::default()));
}

#[test]
fn numbers_that_cannot_fit_are_a_contradiction() {
    let view = view("0.1", 0).with_total(None);
    assert!(matches!(CertaintySearch::new(view.clone()).finish(), Err(Contradiction::Number(_))));
    assert!(HintSearch::new(view, Vec::new(), Position::default()).finish().is_err());
}
