//! The integration tests of core, linked as one binary.

mod csv;
mod duel;
mod formats;
mod history;
mod layers;
mod learn;
mod measures;
mod puzzle;
mod random_boards;
mod ranged_boards;
mod records;
mod replay;
mod rules;
mod screenshot;
mod shapes;
mod solve;
mod support;
mod versus;
