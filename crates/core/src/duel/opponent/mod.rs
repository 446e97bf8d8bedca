//! The game's own side.

use super::{Sight, Strength};
use crate::generate::{Seed, SeededRng};
use crate::rules::Position;
use crate::solve::{AsyncJob, Chance, forward_job};

const COUNTING_STEPS: u64 = 300_000;

/// The job of choosing a move for the side whose turn it is.
///
/// It gives a tile that is neither open nor claimed. The same sight and seed give the same tile.
pub struct MoveSearch(AsyncJob<Position>);

impl MoveSearch {
    /// Starts the search. `seed` may be the duel's own: the search keeps only a digest of it.
    pub fn new(sight: Sight, _strength: Strength, seed: Seed) -> Self {
        let mut dice = dice_for(&sight, seed);
        Self(AsyncJob::new(COUNTING_STEPS, |meter| async move {
            let odds = sight.survey(COUNTING_STEPS, &meter).await.odds;
            let chance = |at| odds.chance(at).map_or(0.0, Chance::probability);
            let best = sight.free_tiles().map(chance).fold(0.0, f64::max);
            let tiles = Vec::from_iter(sight.free_tiles().filter(|&at| chance(at) == best));
            tiles[dice.below(tiles.len())]
        }))
    }
}

forward_job!(MoveSearch, Position);

/// Makes the dice for one move. Seeded with `seed` itself, they would roll the places of the mines.
fn dice_for(sight: &Sight, seed: Seed) -> SeededRng {
    let mut digest = crc32fast::Hasher::new();
    digest.update(&seed.get().to_le_bytes());
    digest.update(&(sight.free_tiles().count() as u32).to_le_bytes());
    SeededRng::new(Seed::new(digest.finalize().into()))
}
