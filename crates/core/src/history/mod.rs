//! Finished games, and the records that follow from them.

mod games;
mod journal;
mod stats;
mod summary;

pub use games::History;
pub use journal::Journal;
pub use stats::Stats;
pub use summary::{Category, Mode, Summary};
