//! The solver and the no-guess generator, held against brute force.

mod analysis;
mod brute;
mod guesses;
mod hints;
mod no_guess;
mod positions;
