//! Chooses the tile to risk when none is safe.

use super::analysis::Findings;
use super::area::distance;
use super::{Chance, Field, Reason, Solver, Spot};
use crate::rules::Position;

pub(super) struct Guess {
    pub(super) tile: Spot,
    pub(super) risk: f64,
    pub(super) reason: Reason,
}

impl Solver<'_> {
    pub(super) async fn best_guess(
        &mut self,
        field: &Field,
        findings: &Findings,
        near: Position,
    ) -> Option<Guess> {
        let inner = |&tile: &Spot| field.neighbors(tile).iter().all(|&it| !field[it].is_clue());
        let interior = field.unknown_tiles().filter(inner);
        let interior = interior.min_by_key(|&tile| distance(near, field.position(tile)));
        let tiles = findings.chances.frontier.iter().copied();
        let (tile, chance) = tiles
            .chain(interior.zip(findings.chances.interior))
            .filter(|(_, chance)| *chance != Chance::Mine)
            .min_by(|a, b| a.1.probability().total_cmp(&b.1.probability()))?;
        Some(Guess { tile, risk: chance.probability(), reason: Reason::Guess })
    }
}
