//! The best guess, and whole games.

use minesweeper_core::generate::{FirstClick, Guessing, Recipe};
use minesweeper_core::rules::{Level, Position};
use minesweeper_core::solve::{HintKind, Reason, autoplay};
use proptest::prelude::*;

use super::brute;
use super::positions::{hint, recipe, small_views, view};
use crate::support::seeded;

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn with_few_layouts_left_the_guess_wins_as_many_as_any(view in small_views(9)) {
        let (covered, layouts) = (brute::covered(&view), brute::layouts(&view));
        let hint = hint(&view, &covered, Position::default());
        if let Some(guess) = hint.filter(|hint| hint.kind == HintKind::Guess) {
            let wins = |at| brute::wins(&view, &layouts, &covered, at);
            prop_assert_eq!(Some(wins(guess.at)), covered.iter().map(|&at| wins(at)).max());
        }
    }
}

#[test]
fn a_coin_toss_that_nothing_can_settle_is_taken_before_safer_tiles() {
    let view = view(&format!("../11/00/11{}", "/..".repeat(40)), 6);
    let hint = hint(&view, &[], Position::new(30, 0)).unwrap();
    assert_eq!((hint.reason, hint.risk), (Reason::CoinToss, 0.5));
}

#[test]
fn an_even_chance_that_a_later_number_can_settle_is_no_coin_toss() {
    let hint = hint(&view(".1......", 2), &[], Position::default()).unwrap();
    assert_eq!(hint.reason, Reason::Guess);
}

#[test]
fn autoplay_wins_every_no_guess_board() {
    assert!((0..50).all(|seed| autoplay(recipe(
        Level::Expert.spec(),
        seed,
        Guessing::Never(None)
    ))));
}

#[test]
fn autoplay_wins_most_beginner_games_and_always_the_same_ones() {
    let play = |seed| {
        let recipe = recipe(Level::Beginner.spec(), seed, Guessing::Allowed);
        autoplay(Recipe { first_click: FirstClick::Safe, ..recipe })
    };
    let lost = || (0..1000).filter(|&seed| !play(seed)).collect::<Vec<_>>();
    let first = lost();
    assert!((60..110).contains(&first.len()), "lost {}", first.len());
    assert_eq!(first, lost());
}
