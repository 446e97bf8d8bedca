//! The odds of a position in which some mines have been found, within a limit of steps.

use super::analysis::UnsettledOdds;
use super::odds::Odds;
use super::solver::{Reach, Solver};
use crate::rules::{Position, View};
use crate::solve::async_job::{AsyncJob, Meter};
use crate::solve::contradiction::Contradiction;
use crate::solve::count::Unsolved;
use crate::solve::known_board::KnownBoard;

/// A position with its odds.
pub(crate) struct Survey {
    pub(crate) odds: Odds,
}

impl Survey {
    /// Weighs `view`, given that the covered tiles in `found` are mines. A count that needs more
    /// than `most_steps` is given up for estimates.
    pub(crate) async fn of(
        view: &View,
        found: &[Position],
        most_steps: u64,
        meter: &Meter,
    ) -> Result<Self, Contradiction> {
        let mut board = KnownBoard::of(view, meter).await;
        found.iter().for_each(|&at| board.settle(board.id(at), true));
        let mut solver = Solver::new(meter);
        solver.exhaust(&mut board, Reach::TwoClues).await?;
        board.tidy_clues();
        let mut copy = board.clone();
        let count =
            AsyncJob::new(
                most_steps,
                |meter| async move { Solver::new(&meter).count(&mut copy).await },
            );
        let counts = meter.finish(count, meter.spent().saturating_add(most_steps)).await;
        let unsettled: UnsettledOdds =
            solver.weigh(&board, counts.unwrap_or(Err(Unsolved::OverBudget))).await?;
        Ok(Self { odds: unsettled.odds(view, &board, meter).await })
    }
}
