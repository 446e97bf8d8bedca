//! What can be known from the tiles that a player sees.
//!
//! [`Analysis`] gives the odds of every covered tile, [`HintSearch`] the next move and its proof,
//! and [`Conflict`] the numbers that make a position impossible. [`CertaintySearch`] lists what
//! the numbers prove with no total.
//!
//! Each folder imports only from those after it: `explain`, `guess`, `deduce`, `count`. The files
//! beside them are what all four share: the solver's picture of a board, and its way to pause.

mod async_job;
mod contradiction;
mod count;
mod deduce;
mod explain;
mod guess;
mod known_board;
mod known_tile;
mod links;
mod rect;

pub use contradiction::Contradiction;
pub use count::Chance;
pub use deduce::{Analysis, Certainties, CertaintySearch, Conflict, Odds};
pub use explain::{
    Argument, Group, Held, Hint, HintKind, HintSearch, Need, Pattern, Reason, Step, StepKind, Walk,
};
pub use guess::{Guess, Merit};

pub(crate) use async_job::{AsyncJob, Meter, forward_job};
pub(crate) use count::{Dice, Unsolved};
pub(crate) use deduce::{
    Reach, RunningAnalysis, Solver, Survey, certain_tiles, clash_among, fitting_mines, odds,
    random_fit,
};
pub(crate) use explain::{explain, explain_tile, simplest_pattern};
pub(crate) use guess::solver_wins;
pub(crate) use known_board::KnownBoard;
pub(crate) use known_tile::{TileId, TileState};
