//! The rush: three minutes of small positions, each of which takes one move.

mod door;
mod misses;
mod page;
mod run;
mod summary;

use minesweeper_core::generate::Seed;
use minesweeper_core::versus::{Contest, RushScore};

use crate::basics::*;
use crate::features::versus::Ledger;

const RUSH: Screen = Screen::Added { name: "rush", takes_moves: true };
/// The name of the tab on the Versus page.
const TAB: &str = "rush";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((door::plugin, misses::plugin, page::plugin, run::plugin, summary::plugin));
}

/// The first try at each rush.
fn scores(ledger: &Ledger) -> impl Iterator<Item = RushScore> {
    ledger.all().filter_map(|kept| match kept.contest {
        Contest::Rush(score) => Some(score),
        _ => None,
    })
}

/// The player's score on these positions, if they have played them.
fn score_on(seed: Seed, ledger: &Ledger) -> Option<u16> {
    scores(ledger).find(|kept| kept.seed == seed).map(|kept| kept.score)
}

fn points(score: u16) -> Phrase {
    msg!("rush-points", count = score)
}
