//! A duel: two sides hunt for the mines of one board, and the first to find most of them wins.
//!
//! A [`Duel`] holds the mines and the moves. The game's own side, a [`MoveSearch`], is given only
//! a [`Sight`], which is what a player sees.
//!
//! ```
//! use minesweeper_core::duel::{Duel, Field, Side, Strength, Terms};
//! use minesweeper_core::generate::Seed;
//! use minesweeper_core::work::Job;
//!
//! let terms =
//!     Terms { field: Field::Small, opponent: None, starter: Side::First, seed: Seed::new(7) };
//! let mut duel = Duel::new(terms);
//! while duel.winner().is_none() {
//!     let at = duel.reply(Strength::Medium).finish();
//!     duel.play(at);
//! }
//! assert_eq!(duel.winner().map(|side| duel.score(side)), Some(Field::Small.goal()));
//! ```

mod certain_mines;
mod encoding;
mod game;
mod opponent;
mod sight;
mod terms;

pub use crate::replay::DecodeError;
pub use certain_mines::CertainMines;
pub use encoding::is_duel;
pub use game::{Duel, Played};
pub use opponent::MoveSearch;
pub use sight::Sight;
pub use terms::{Field, Side, Strength, Terms};
