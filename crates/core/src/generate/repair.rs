//! Moves single mines wherever the solver is stuck, until it gets through.

use super::random::Dice;
use super::trial::Trial;
use crate::rules::BoardSpec;
use crate::solve::{Spot, State};

/// How often a tile is drawn before another kind of tile is settled for.
const DRAWS: usize = 32;

/// One repair in so many goes the other way, lest the same wall be built and broken for ever.
const CONTRARY: usize = 6;

/// The repairs of one attempt at a board.
pub(super) struct Repairs<'a> {
    spec: BoardSpec,
    /// Every tile that may hold a mine.
    free: &'a [Spot],
    /// Every unknown tile that may hold a mine, among some that are no longer unknown.
    unknown: Vec<Spot>,
}

impl<'a> Repairs<'a> {
    pub(super) fn new(spec: BoardSpec, free: &'a [Spot]) -> Self {
        Self { spec, free, unknown: free.to_vec() }
    }

    /// Moves one mine to or from the place where `trial` is stuck, if the draws find a way.
    pub(super) fn make_one(&mut self, trial: &mut Trial, dice: &mut Dice) {
        let Some(tile) = self.beside_clue(trial, dice).or_else(|| self.in_wall(trial, dice)) else {
            return;
        };
        let opposite = |other: &Spot| trial.is_mine(*other) != trial.is_mine(tile);
        // Moving a mine among unknown tiles undoes the least of what is already proven.
        let unknown = (0..DRAWS).map_while(|_| self.draw_unknown(trial, dice));
        let mut partner = unknown.filter(|&other| !are_near(trial, tile, other)).find(opposite);
        if partner.is_none() {
            partner = (0..DRAWS).map(|_| self.free[dice.below(self.free.len())]).find(opposite);
        }
        if let Some(partner) = partner {
            trial.swap([tile, partner]);
        }
    }

    /// An unknown tile beside a random clue. It is mostly a mine while the unknown tiles lack
    /// their share of the mines, and mostly safe otherwise, which keeps the density even.
    fn beside_clue(&self, trial: &mut Trial, dice: &mut Dice) -> Option<Spot> {
        let mut clues = std::mem::take(&mut trial.field.clues);
        let clue = draw(&mut clues, |clue| trial.field[clue].is_clue(), dice);
        trial.field.clues = clues;
        let share = i64::from(self.spec.mines()) * i64::from(trial.field.unknown_count());
        let sparse = trial.field.mines_left() * (self.free.len() as i64) < share;
        let remove = sparse != (dice.below(CONTRARY) == 0);
        let around = trial.field.unknown_around(clue?);
        let tiles: Vec<_> = around.filter(|&tile| trial.is_mine(tile) == remove).collect();
        Some(tiles[dice.below(tiles.len())])
    }

    /// One of the proven mines that wall off the unknown tiles.
    fn in_wall(&mut self, trial: &Trial, dice: &mut Dice) -> Option<Spot> {
        let around = trial.field.neighbors(self.draw_unknown(trial, dice)?);
        Some(around[dice.below(around.len())]).filter(|&it| trial.field[it].state == State::Mine)
    }

    fn draw_unknown(&mut self, trial: &Trial, dice: &mut Dice) -> Option<Spot> {
        draw(&mut self.unknown, |tile| trial.field[tile].state == State::Unknown, dice)
    }
}

/// A random one of the `tiles` that still counts. The others are dropped once they get in the way.
fn draw(tiles: &mut Vec<Spot>, counts: impl Fn(Spot) -> bool, dice: &mut Dice) -> Option<Spot> {
    while !tiles.is_empty() {
        let found = (0..DRAWS).map(|_| tiles[dice.below(tiles.len())]).find(|&tile| counts(tile));
        if found.is_some() {
            return found;
        }
        tiles.retain(|&tile| counts(tile));
    }
    None
}

/// Whether one number could touch both tiles, so that a swap might tell it nothing.
fn are_near(trial: &Trial, tile: Spot, other: Spot) -> bool {
    let (tile, other) = (trial.field.position(tile), trial.field.position(other));
    tile.row.abs_diff(other.row) <= 2 && tile.col.abs_diff(other.col) <= 2
}
