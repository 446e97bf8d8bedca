//! Chooses the tile to risk when none is safe.

use super::analysis::Findings;
use super::area::{Area, distance};
use super::coin_toss::coin_toss;
use super::count::Chances;
use super::endgame::best_endgame_move;
use super::{Chance, Field, Reason, Solver, Spot, State};
use crate::rules::Position;

/// How many of the tiles that touch no clue are weighed.
const INTERIOR_CANDIDATES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub(super) tile: Spot,
    pub(super) risk: f64,
}

impl Solver<'_> {
    /// The tile with the best chance of a win, unless every unknown tile is a mine.
    pub(super) async fn best_guess(
        &mut self,
        field: &mut Field,
        findings: &Findings,
        near: Position,
    ) -> Option<(Candidate, Reason)> {
        let chances = &findings.chances;
        for &(tile, chance) in &chances.frontier {
            if chance == Chance::Mine {
                field.settle(tile, true);
            }
        }
        let candidates = self.candidates(field, chances, near).await;
        let safest = *candidates.first()?;
        let Some(layouts) = findings.layouts.filter(|_| !Area::is_huge(field.size())) else {
            return Some((safest, Reason::Guess));
        };
        if let Some(toss) = coin_toss(field, &candidates) {
            // Where both sides may be safe, the odds are better than a coin's.
            let even = (toss.risk - 0.5).abs() < 1e-9;
            return Some((toss, if even { Reason::CoinToss } else { Reason::Guess }));
        }
        let best = match best_endgame_move(field, layouts, self.meter).await {
            Some(tile) => Candidate { tile, risk: chances.of(tile)?.probability() },
            None => self.look_ahead(field, layouts, &candidates).await.unwrap_or(safest),
        };
        Some((best, Reason::Guess))
    }

    /// The tiles that touch a clue and the likeliest zeros among the rest, the safest first.
    async fn candidates(&self, field: &Field, chances: &Chances, near: Position) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        let mut frontier_risks = vec![None; field.span()];
        for &(tile, chance) in &chances.frontier {
            if let Chance::Risk(risk) = chance {
                candidates.push(Candidate { tile, risk });
                frontier_risks[tile.index()] = Some(risk as f32);
            }
            self.meter.spend(1).await;
        }
        let how_far = |tile| distance(near, field.position(tile));
        if let Some(Chance::Risk(risk)) = chances.interior {
            let mut likeliest = Vec::new();
            for tile in field.unknown_tiles().filter(|it| frontier_risks[it.index()].is_none()) {
                let around = field.neighbors(tile).into_iter();
                let unknown = around.filter(|&it| field[it].state == State::Unknown);
                // A likely mine next door is no bad thing: the number will tell about it.
                let risk_at = |it: Spot| frontier_risks[it.index()].unwrap_or(1.0).min(risk as f32);
                let clear: f32 = unknown.map(|it| 1.0 - risk_at(it)).product();
                let place = likeliest.partition_point(|&(better, _)| better >= clear);
                likeliest.insert(place, (clear, tile));
                likeliest.truncate(INTERIOR_CANDIDATES);
                self.meter.spend(1).await;
            }
            candidates.extend(likeliest.into_iter().map(|(_, tile)| Candidate { tile, risk }));
        }
        // Positive floats sort as their bits do.
        candidates.sort_by_cached_key(|it| (it.risk.to_bits(), how_far(it.tile)));
        candidates
    }
}
