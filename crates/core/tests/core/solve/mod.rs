//! The solver and the no-guess generator, held against brute force.

mod analysis;
pub(crate) mod brute;
mod drawn;
mod explanations;
mod grades;
mod guess_rules;
mod guesses;
mod hints;
mod no_guess;
mod numbers_alone;
mod patterns;
pub(crate) mod positions;
mod walks;
