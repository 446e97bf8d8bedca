//! What can be known from the tiles that a player sees.

mod analysis;
mod area;
mod cell;
mod coin_toss;
mod count;
mod deduce;
mod diagram;
mod endgame;
mod estimate;
mod field;
mod guess;
mod hint;
mod layouts;
mod look_ahead;
mod odds;
mod order;
mod paths;
mod patterns;
mod play;
mod proof;
mod reason;
mod region;
mod shortest;
mod task;
mod ways;

pub use analysis::Analysis;
pub use hint::{Hint, HintKind, HintSearch};
pub use odds::{Chance, Contradiction, Odds};
pub use reason::Reason;

pub(crate) use cell::{Spot, State};
pub(crate) use deduce::{Reach, Solver};
pub(crate) use field::Field;
pub(crate) use play::solver_wins;
pub(crate) use task::{Meter, Task};
