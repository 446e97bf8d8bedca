//! Works out what a position proves, and the odds of the tiles that it leaves open to doubt.
//!
//! The `solver` tries one clue, then two, and counts layouts only when those are stuck. `analysis`
//! applies it to one position, and `running_analysis` to a game as it is played.

mod analysis;
mod certain;
mod certainties;
mod conflict;
mod fitting;
mod forced;
mod odds;
mod one_or_two_clues;
mod running_analysis;
mod sample;
mod solver;
mod sums;
mod survey;

pub use analysis::Analysis;
pub use certainties::{Certainties, CertaintySearch};
pub use conflict::Conflict;
pub use odds::Odds;

pub(crate) use analysis::odds;
pub(crate) use certain::certain_tiles;
pub(crate) use conflict::clash_among;
pub(crate) use fitting::fitting_mines;
pub(crate) use running_analysis::RunningAnalysis;
pub(crate) use sample::random_fit;
pub(crate) use solver::{Reach, Solver};
pub(crate) use survey::Survey;

pub(super) use analysis::{MOST_ANALYSIS_STEPS, UnsettledOdds};
