//! Ordinary boards: every layout that spares the first click is equally likely.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{FirstClick, Seed};
use crate::rules::{BoardSpec, Layout, Position};
use crate::solve::Dice;

/// Random numbers from a named generator's raw output, which no release of `rand` may change.
#[derive(Clone, Debug)]
pub(crate) struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    pub(crate) fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.get()))
    }

    /// A number below `bound`, each equally likely.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.roll(bound as u64) as usize
    }
}

impl Dice for SeededRng {
    /// Rolls without bias, by Lemire's method of multiplying and rejecting.
    #[inline]
    fn roll(&mut self, bound: u64) -> u64 {
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }
}

/// The indexes of the tiles that get no mine, in rising order.
pub(crate) fn spared_tiles(spec: BoardSpec, rule: FirstClick, start: Position) -> Vec<usize> {
    let size = spec.size();
    let mut spared: Vec<_> =
        size.neighbors(start).chain([start]).map(|at| size.index(at)).collect();
    if rule == FirstClick::Safe || size.tiles() - spared.len() < spec.mines() as usize {
        return vec![size.index(start)];
    }
    spared.sort_unstable();
    spared
}

/// Lays mines at random around a first click at `start`.
///
/// # Panics
/// If `start` is off the board.
pub fn random_layout(spec: BoardSpec, seed: Seed, rule: FirstClick, start: Position) -> Layout {
    assert!(spec.size().contains(start), "the first click must be on the board");
    layout_sparing(spec, seed, spared_tiles(spec, rule, start))
}

/// Lays mines at random on the whole board, so that the first click may meet one.
pub(crate) fn unspared_layout(spec: BoardSpec, seed: Seed) -> Layout {
    layout_sparing(spec, seed, Vec::new())
}

fn layout_sparing(spec: BoardSpec, seed: Seed, spared: Vec<usize>) -> Layout {
    let free = spec.size().tiles() - spared.len();
    let mut rng = SeededRng::new(seed);
    let mut mines = vec![false; free];
    // Floyd's sampling takes one draw a mine, however dense the board.
    for last in free - spec.mines() as usize..free {
        let drawn = rng.below(last + 1);
        let chosen = if mines[drawn] { last } else { drawn };
        mines[chosen] = true;
    }
    for index in spared {
        mines.insert(index, false);
    }
    Layout::new(spec.size(), mines).expect("the mines are as many as a valid spec asks for")
}
