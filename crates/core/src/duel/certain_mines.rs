//! The mines that were there for the taking.

use super::Sight;
use crate::rules::Position;
use crate::solve::{AsyncJob, Chance, forward_job};

/// The most steps that the count may take. A replay can wait longer than an opponent may.
const COUNTING_STEPS: u64 = 20_000_000;

/// The job of listing the unclaimed mines that a [`Sight`] proves, in reading order.
///
/// Where the position is too tangled to count, it lists those that one or two numbers prove.
pub struct CertainMines(AsyncJob<Vec<Position>>);

impl CertainMines {
    /// Starts the search.
    pub fn new(sight: Sight) -> Self {
        Self(AsyncJob::new(COUNTING_STEPS, |meter| async move {
            let odds = sight.survey(COUNTING_STEPS, &meter).await.odds;
            sight.free_tiles().filter(|&at| odds.chance(at) == Some(Chance::Mine)).collect()
        }))
    }
}

forward_job!(CertainMines, Vec<Position>);
