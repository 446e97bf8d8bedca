//! The chance of a mine under every covered tile.

use super::odds::Odds;
use super::solver::{Reach, Solver};
use crate::rules::View;
use crate::solve::async_job::{AsyncJob, Meter, forward_job};
use crate::solve::contradiction::Contradiction;
use crate::solve::count::{BoardCounts, Chance, Chances, LayoutCount, Unsolved, estimate};
use crate::solve::known_board::KnownBoard;
use crate::solve::known_tile::TileState;
use crate::solve::rect::BoardRect;

/// About how many steps the most tangled position takes. Progress is measured against it.
pub(crate) const MOST_ANALYSIS_STEPS: u64 = 20_000_000;

/// The job of working out the [`Odds`] of a position: exactly within a fixed budget, and by
/// estimate past it. With no total, only the tiles that the numbers prove have a chance.
pub struct Analysis(AsyncJob<Result<Odds, Contradiction>>);

impl Analysis {
    /// Starts an analysis of what the player sees in `view`.
    pub fn new(view: View) -> Self {
        Self(AsyncJob::new(MOST_ANALYSIS_STEPS, |meter| async move { odds(&view, &meter).await }))
    }
}

forward_job!(Analysis, Result<Odds, Contradiction>);

/// Does the work of an [`Analysis`] as part of another job.
pub(crate) async fn odds(view: &View, meter: &Meter) -> Result<Odds, Contradiction> {
    let mut board = KnownBoard::of(view, meter).await;
    let mut solver = Solver::new(meter);
    let unsettled = if view.total().is_some() {
        solver.analyze(&mut board).await?
    } else {
        solver.exhaust(&mut board, Reach::Region).await?;
        UnsettledOdds { chances: Chances { frontier: Vec::new(), interior: None }, layouts: None }
    };
    Ok(unsettled.odds(view, &board, meter).await)
}

/// The chances of the tiles that a board has not settled.
pub(crate) struct UnsettledOdds {
    pub(crate) chances: Chances,
    /// How many layouts fit, unless the chances are estimates.
    pub(crate) layouts: Option<LayoutCount>,
}

impl Solver<'_> {
    /// Settles what is quick to prove, and counts the layouts of the rest.
    pub(crate) async fn settle_and_count(
        &mut self,
        board: &mut KnownBoard,
    ) -> Result<BoardCounts, Unsolved> {
        self.exhaust(board, Reach::TwoClues).await?;
        let counts = self.count(board).await;
        if let Err(Unsolved::OverBudget) = counts {
            // What the regions settle one by one may leave little enough to count.
            let unknown = board.unknown_count();
            self.exhaust(board, Reach::Region).await?;
            if board.unknown_count() < unknown {
                return self.count(board).await;
            }
        }
        counts
    }

    /// Settles what is quick to prove, and gives the chances of the rest: counted if the budget
    /// allows, and otherwise estimated.
    pub(crate) async fn analyze(
        &mut self,
        board: &mut KnownBoard,
    ) -> Result<UnsettledOdds, Contradiction> {
        let counts = self.settle_and_count(board).await;
        self.weigh(board, counts).await
    }

    /// Gives the chances of `board` from what [`Self::settle_and_count`] made of it.
    pub(crate) async fn weigh(
        &self,
        board: &KnownBoard,
        counts: Result<BoardCounts, Unsolved>,
    ) -> Result<UnsettledOdds, Contradiction> {
        match counts {
            Ok(counts) => {
                let layouts = Some(counts.layouts);
                Ok(UnsettledOdds { chances: counts.chances(self.meter).await, layouts })
            }
            Err(Unsolved::Impossible(contradiction)) => Err(contradiction),
            Err(Unsolved::OverBudget) => {
                Ok(UnsettledOdds { chances: estimate(board, self.meter).await?, layouts: None })
            }
        }
    }
}

impl UnsettledOdds {
    /// Joins these chances with what `board` has settled, to give the odds of every covered tile.
    pub(crate) async fn odds(&self, view: &View, board: &KnownBoard, meter: &Meter) -> Odds {
        let size = view.size();
        let mut chances = Vec::with_capacity(size.tiles());
        for row in BoardRect::whole(size).rows() {
            chances.extend(row.map(|at| match board[board.id(at)].state {
                TileState::Unknown => self.chances.interior,
                TileState::Mine => Some(Chance::Mine),
                TileState::Safe => Some(Chance::Safe),
                TileState::Open | TileState::Outside => None,
            }));
            meter.spend(usize::from(size.width()) / 12).await;
        }
        for &(tile, chance) in &self.chances.frontier {
            chances[size.index(board.position(tile))] = Some(chance);
        }
        Odds { size, chances, exact: self.layouts.is_some() }
    }
}
