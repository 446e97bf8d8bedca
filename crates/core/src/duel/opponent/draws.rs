//! Layouts drawn at random, kept so that "in how many of these is that a mine?" is quick to answer.

use std::array;

use crate::rules::{Position, Shape, Size};
use crate::solve::Meter;

/// The most layouts that [`Draws`] holds.
pub(super) const MOST_DRAWS: usize = 512;

/// Some of the drawn layouts, as a bit for each.
#[derive(Clone, Copy, Default)]
pub(super) struct DrawSet([u64; MOST_DRAWS / 64]);

impl DrawSet {
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The layouts that are in both sets.
    pub(super) fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn or(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn without(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn set(&mut self, draw: usize, is_in: bool) {
        self.0[draw / 64] |= u64::from(is_in) << (draw % 64);
    }
}

/// For each tile, the drawn layouts that have a mine on it.
pub(super) struct Draws {
    size: Size,
    all: DrawSet,
    mined: Vec<DrawSet>,
}

impl Draws {
    /// Takes up to [`MOST_DRAWS`] layouts, each with a value for every tile in reading order.
    pub(super) async fn of(size: Size, layouts: &[Vec<bool>], meter: &Meter) -> Self {
        let mut all = DrawSet::default();
        let mut mined = vec![all; size.tiles()];
        for (draw, mines) in layouts.iter().enumerate() {
            all.set(draw, true);
            mined.iter_mut().zip(mines).for_each(|(tile, &is_mine)| tile.set(draw, is_mine));
            meter.spend(size.tiles() / 64).await;
        }
        Self { size, all, mined }
    }

    /// The layouts with a mine at `at`.
    pub(super) fn mined(&self, at: Position) -> DrawSet {
        self.mined[self.size.index(at)]
    }

    /// The layouts in which `at` is safe, by the number that it shows.
    pub(super) fn by_number(&self, at: Position) -> [DrawSet; Shape::SIDES + 1] {
        let mut showing = [DrawSet::default(); Shape::SIDES + 1];
        showing[0] = self.all.without(self.mined(at));
        for near in self.size.neighbors(at) {
            // The layouts with a mine on this neighbour each move up by one number.
            let mut rising = DrawSet::default();
            for layouts in &mut showing {
                let leaving = layouts.and(self.mined(near));
                *layouts = layouts.without(leaving).or(rising);
                rising = leaving;
            }
        }
        showing
    }
}
