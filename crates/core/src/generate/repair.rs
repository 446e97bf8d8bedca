//! Moves single mines wherever the solver is stuck, until it gets through.

use super::random::Dice;
use super::trial::Trial;
use crate::rules::BoardSpec;
use crate::solve::{Spot, State};

/// How often a tile is drawn before another kind of tile is settled for.
const DRAWS: usize = 32;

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

    /// An unknown tile beside a random clue. It is a mine if the unknown tiles have less than
    /// their share of the mines, and otherwise safe, so the density stays even across the board.
    fn beside_clue(&self, trial: &mut Trial, dice: &mut Dice) -> Option<Spot> {
        let clue = loop {
            let field = &mut trial.field;
            let drawn = (!field.clues.is_empty()).then(|| dice.below(field.clues.len()))?;
            if field[field.clues[drawn]].is_clue() {
                break field.clues[drawn];
            }
            field.clues.swap_remove(drawn);
        };
        let share = i64::from(self.spec.mines()) * i64::from(trial.field.unknown_count());
        let sparse = trial.field.mines_left() * (self.free.len() as i64) < share;
        let around = trial.field.unknown_around(clue);
        let tiles: Vec<_> = around.filter(|&tile| trial.is_mine(tile) == sparse).collect();
        Some(tiles[dice.below(tiles.len())])
    }

    /// One of the proven mines that wall off the unknown tiles.
    fn in_wall(&mut self, trial: &Trial, dice: &mut Dice) -> Option<Spot> {
        let around = trial.field.neighbors(self.draw_unknown(trial, dice)?);
        Some(around[dice.below(around.len())]).filter(|&it| trial.field[it].state == State::Mine)
    }

    fn draw_unknown(&mut self, trial: &Trial, dice: &mut Dice) -> Option<Spot> {
        while !self.unknown.is_empty() {
            let drawn = dice.below(self.unknown.len());
            if trial.is_unknown(self.unknown[drawn]) {
                return Some(self.unknown[drawn]);
            }
            self.unknown.swap_remove(drawn);
        }
        None
    }
}

/// Whether one number could touch both tiles, so that a swap might tell it nothing.
fn are_near(trial: &Trial, tile: Spot, other: Spot) -> bool {
    let (tile, other) = (trial.field.position(tile), trial.field.position(other));
    tile.row.abs_diff(other.row) <= 2 && tile.col.abs_diff(other.col) <= 2
}
