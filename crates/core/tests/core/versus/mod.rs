//! Challenges, the rush, and what is kept of them.

mod challenges;
mod kept;
mod rush;

use minesweeper_core::generate::{FirstClick, Seed, random_layout};
use minesweeper_core::replay::{Millis, Origin, Record, TimedAction};
use minesweeper_core::rules::{Action, Board, BoardSpec, Level, Options};

/// A game won by revealing every safe tile on its own, the least orderly way there is. `gap` gives
/// the milliseconds before each click after the first.
fn won_on(spec: BoardSpec, seed: u64, gap: impl Fn(usize) -> u32) -> Record {
    let size = spec.size();
    let layout = random_layout(spec, Seed::new(seed), FirstClick::Opening, size.center());
    let blank = Record::new(spec, Origin::Imported, Options::default());
    let mut record = Record { layout: Some(layout.clone()), ..blank };
    let mut game = record.opening_game();
    let mut tiles = Vec::from_iter(size.positions().filter(|&at| !layout.is_mine(at)));
    // Zeros come last, so that no flood saves a click.
    tiles.sort_by_key(|&at| (layout.neighbors(at) == 0, size.index(at) * 7919 % 503));
    for at in [size.center()].into_iter().chain(tiles) {
        if !game.grid().tile(at).revealed {
            let wait = if record.actions.is_empty() { 0 } else { gap(record.actions.len()) };
            record.clock = Millis(record.clock.0 + wait);
            record.actions.push(TimedAction { time: record.clock, action: Action::Open(at) });
            game.act(Action::Open(at));
        }
    }
    record
}

fn won(player: &str, seed: u64, gap: u32) -> Record {
    Record { player: Some(player.into()), ..won_on(Level::Beginner.spec(), seed, |_| gap) }
}
