//! A position in which some mines have been found: its odds, and layouts that fit it.

use super::odds::Odds;
use super::solver::{Reach, Solver};
use crate::rules::{Position, View};
use crate::solve::async_job::{AsyncJob, Meter};
use crate::solve::contradiction::Contradiction;
use crate::solve::count::{Dice, Unsolved};
use crate::solve::known_board::KnownBoard;
use crate::solve::known_tile::TileState;

/// A position with its odds.
pub(crate) struct Survey {
    pub(crate) odds: Odds,
    /// The position, with what one or two clues prove settled.
    board: KnownBoard,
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
        // The count is a job of its own, so that it can be dropped half way.
        let mut copy = board.clone();
        let count =
            AsyncJob::new(
                most_steps,
                |meter| async move { Solver::new(&meter).count(&mut copy).await },
            );
        let counts = meter.finish(count, meter.spent().saturating_add(most_steps)).await;
        let unsettled = solver.weigh(&board, counts.unwrap_or(Err(Unsolved::OverBudget))).await?;
        Ok(Self { odds: unsettled.odds(view, &board, meter).await, board })
    }

    /// Draws `wanted` layouts that fit, each as likely as any other, or as many as `most_steps`
    /// allow. Each says of every tile whether it is a mine. There are none if the odds are
    /// estimates.
    pub(crate) async fn draw(
        &mut self,
        wanted: usize,
        most_steps: u64,
        dice: &mut impl Dice,
        meter: &Meter,
    ) -> Vec<Vec<bool>> {
        let mut layouts = Vec::new();
        let deadline = meter.spent() + most_steps;
        // Working out the odds used the first count up.
        if self.odds.is_exact()
            && let Ok(counts) = Solver::new(meter).count(&mut self.board).await
        {
            let tiles = Vec::from_iter(self.odds.size().positions().map(|at| self.board.id(at)));
            while layouts.len() < wanted && meter.spent() < deadline {
                let mut board = self.board.clone();
                counts.lay_at_random(&mut board, dice, meter).await;
                layouts.push(tiles.iter().map(|&it| board[it].state == TileState::Mine).collect());
                meter.spend(tiles.len() / 16).await;
            }
        }
        layouts
    }
}
