//! The rules, generators, solver and file formats of Minesweeper, with no engine and no I/O.
//!
//! A module imports only from those after it: [`screenshot`], [`versus`], [`formats`], [`duel`],
//! [`puzzle`], [`learn`], [`history`], [`replay`], [`generate`], [`solve`], [`rules`], [`work`].
//!
//! ```
//! use minesweeper_core::generate::{FirstClick, Seed, random_layout};
//! use minesweeper_core::rules::{Action, Game, Level, Options, Status};
//!
//! let spec = Level::Beginner.spec();
//! let start = spec.size().center();
//! let layout = random_layout(spec, Seed::new(7), FirstClick::Opening, start);
//! let mut game = Game::on(&layout, Options::default());
//! game.act(Action::Open(start));
//! assert_eq!(game.status(), Status::Playing);
//! ```

#![warn(missing_docs)]

pub mod duel;
pub mod formats;
pub mod generate;
pub mod history;
pub mod learn;
pub mod puzzle;
pub mod replay;
pub mod rules;
pub mod screenshot;
pub mod solve;
pub mod versus;
pub mod work;
