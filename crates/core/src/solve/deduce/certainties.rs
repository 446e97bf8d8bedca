//! What the numbers prove with no help from the mine total.

use super::analysis::MOST_ANALYSIS_STEPS;
use super::certain::certain_tiles;
use super::solver::Reach;
use crate::rules::{Position, View};
use crate::solve::async_job::{AsyncJob, forward_job};
use crate::solve::contradiction::Contradiction;

/// The covered tiles that the numbers alone prove, in reading order. None is
/// [padding](View::is_padding).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Certainties {
    /// The tiles that have no mine in any layout that fits the numbers.
    pub safe: Vec<Position>,
    /// The tiles that have a mine in every such layout.
    pub mines: Vec<Position>,
}

/// The job of finding the [`Certainties`] of a position. It never uses the total, even if there is
/// one. A region that is too tangled to count gives only what one or two numbers prove.
pub struct CertaintySearch(AsyncJob<Result<Certainties, Contradiction>>);

impl CertaintySearch {
    /// Starts a search among the open numbers of `view`.
    pub fn new(view: View) -> Self {
        Self(AsyncJob::new(MOST_ANALYSIS_STEPS, |meter| async move {
            let mut found = Certainties::default();
            for (at, is_mine) in certain_tiles(&view, Reach::Region, &meter).await? {
                if !view.is_padding(at) {
                    if is_mine { &mut found.mines } else { &mut found.safe }.push(at);
                }
            }
            Ok(found)
        }))
    }
}

forward_job!(CertaintySearch, Result<Certainties, Contradiction>);
