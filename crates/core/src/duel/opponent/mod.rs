//! The game's own side. Each strength rates the free tiles in its own way, and plays the best.

mod draws;
mod easy;
mod hard;

use super::{Sight, Strength};
use crate::generate::{Seed, SeededRng};
use crate::rules::Position;
use crate::solve::{AsyncJob, Chance, Meter, Odds, forward_job};

/// The most steps that counting the layouts may take. Past it, the odds are estimates.
const COUNTING_STEPS: u64 = 150_000;
/// About how many steps a hard move takes. Progress is measured against it.
const USUAL_STEPS: u64 = 50_000;
/// Ratings that are closer than this differ only by rounding.
const TIE: f64 = 1e-9;

/// The job of choosing a move for the side whose turn it is.
///
/// Unless the duel is over, it gives a tile that is neither open nor claimed. The same sight and
/// seed give the same tile.
pub struct MoveSearch(AsyncJob<Position>);

impl MoveSearch {
    /// Starts the search. `seed` may be the duel's own: the search keeps only a digest of it.
    pub fn new(sight: Sight, strength: Strength, seed: Seed) -> Self {
        let mut dice = dice_for(&sight, seed);
        Self(AsyncJob::new(USUAL_STEPS, |meter| async move {
            let ratings = rate(&sight, strength, &mut dice, &meter).await;
            best(&ratings, &mut dice).unwrap_or_default()
        }))
    }
}

forward_job!(MoveSearch, Position);

/// A tile, and how good a move it seems. Only ratings of one list can be compared.
struct Rating {
    at: Position,
    worth: f64,
}

/// Makes the dice for one move. Seeded with `seed` itself, they would roll the places of the mines.
fn dice_for(sight: &Sight, seed: Seed) -> SeededRng {
    let mut digest = crc32fast::Hasher::new();
    digest.update(&seed.get().to_le_bytes());
    digest.update(&(sight.free_tiles().count() as u32).to_le_bytes());
    SeededRng::new(Seed::new(digest.finalize().into()))
}

async fn rate(
    sight: &Sight,
    strength: Strength,
    dice: &mut SeededRng,
    meter: &Meter,
) -> Vec<Rating> {
    if strength == Strength::Easy {
        return easy::rate(sight, dice, meter).await;
    }
    let survey = sight.survey(COUNTING_STEPS, meter).await;
    // A certain mine keeps the turn and tells nobody anything, so there is nothing to weigh.
    let has_certain_mine =
        sight.free_tiles().any(|at| survey.odds.chance(at) == Some(Chance::Mine));
    if strength == Strength::Hard && !has_certain_mine {
        return hard::rate(sight, survey, dice, meter).await;
    }
    sight.free_tiles().map(|at| Rating { at, worth: mine_chance(&survey.odds, at) }).collect()
}

/// Picks at random among the best tiles.
fn best(ratings: &[Rating], dice: &mut SeededRng) -> Option<Position> {
    let most = ratings.iter().map(|rating| rating.worth).reduce(f64::max)?;
    let tied = Vec::from_iter(ratings.iter().filter(|rating| rating.worth >= most - TIE));
    Some(tied[dice.below(tied.len())].at)
}

/// The chance of a mine on a tile: 0 if it is open, and 1 if it is claimed.
fn mine_chance(odds: &Odds, at: Position) -> f64 {
    odds.chance(at).map_or(0.0, Chance::probability)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::duel::{Duel, Field, Side, Terms};
    use crate::work::{Budget, Job};

    /// A duel in which every other inner number is open, which leaves many layouts.
    fn strewn(seed: u64) -> Duel {
        let seed = Seed::new(seed);
        let mut duel =
            Duel::new(Terms { field: Field::Standard, opponent: None, starter: Side::First, seed });
        let layout = duel.layout().clone();
        let is_inner = |at: &Position| layout.size().neighbors(*at).count() == 8;
        for at in layout.size().positions().filter(is_inner) {
            if (at.row + at.col) % 2 == 0 && !layout.is_mine(at) && layout.neighbors(at) > 0 {
                duel.play(at);
            }
        }
        duel
    }

    /// Has no exact odds, and no plain mine that would spare an opponent the weighing.
    fn is_tangled(duel: &Duel) -> bool {
        let sight = duel.sight();
        let odds = Meter::run(async |meter| sight.survey(COUNTING_STEPS, meter).await.odds);
        !odds.is_exact() && sight.free_tiles().all(|at| odds.chance(at) != Some(Chance::Mine))
    }

    #[test]
    fn a_position_too_tangled_to_count_gets_good_moves_in_bounded_steps() {
        let tangled = (0..1_000).map(strewn).find(is_tangled).expect("a tangled position");
        for strength in [Strength::Medium, Strength::Hard] {
            let mut duel = tangled.clone();
            let mut found = 0;
            for _ in 0..10 {
                let reply = duel.reply(strength).advance(&mut Budget::steps(1_000_000));
                let played = duel.play(reply.expect("a move in time")).expect("a legal move");
                found += u32::from(played.found_mine);
            }
            // Blind moves would find two or three.
            assert!(found >= 6, "{strength:?} found {found}");
        }
    }
}
