//! Past games, and the records that follow from them.

mod category;
mod csv;
mod daily;
mod games;
mod journal;
mod overview;
mod past_game;
mod records;

pub use category::{Category, Mode};
pub use csv::write_csv;
pub use daily::DayOutcome;
pub use games::History;
pub use journal::Journal;
pub use overview::{BoardSummary, Table};
pub use past_game::PastGame;
pub use records::{Records, Standing, Tally};
