//! Laying mines. The same recipe and first click give the same board everywhere, for ever.

mod daily;
mod generation;
mod grading;
mod guess_rules;
mod harden;
mod no_guess;
mod random;
mod ranged;
mod recipe;
mod repair;
mod three_bv_range;
mod trial;

pub use daily::{Day, daily};
pub use generation::{DealError, Generated, Generation, Method, NoGuess, autoplay};
pub use guess_rules::{GuessCheck, GuessRules, MineShift};
pub use random::random_layout;
pub(crate) use random::{SeededRng, unspared_layout};
pub use recipe::{FirstClick, Generator, Grade, Guessing, Recipe, Seed};
pub use three_bv_range::ThreeBvRange;
