//! Finds surfaces that must be covered, with no idea of what a covered tile looks like.
//!
//! The plainest digits show what an open surface is like. Around each of them, the tiles that are
//! least like that must be covered, as many as the digit counts.

use crate::screenshot::levels::standard_total;
use crate::screenshot::picture::quantile;
use crate::screenshot::tiles::Looks;

/// So many plain digits show that a grid is a board. At a level's size, one does.
const FEWEST_DIGITS: usize = 3;
/// Covered tiles and numbers differ by at least so many levels. In a table of digits they do not.
const LEAST_GAP: f32 = 6.0;
/// A tile beside a number is covered if it is this far from open, beside the nearest that must be.
const AS_FAR: f32 = 0.8;
/// A surface within this share of the gap from the digits' is never needed as a covered one.
const AS_OPEN: f32 = 0.25;

/// What the plain digits need of the tiles around them.
pub(super) struct Needs {
    /// The typical distance of a covered surface from the digits'.
    pub(super) gap: f32,
    /// How far each look's surface is from the digits'.
    pub(super) from_digits: Vec<f32>,
    /// For each look, whether most of the digits beside its family need that to be covered.
    pub(super) is_needed: Vec<bool>,
}

impl Needs {
    /// Asks each tile that plainly shows one of `digits`. A grid that needs nothing is no board.
    pub(super) fn of(looks: &Looks, families: &[usize], digits: &[Option<u8>]) -> Option<Self> {
        let from_digits = distances_from_digits(looks, digits);
        let mut gaps = Vec::new();
        let mut votes = vec![0; digits.len()];
        for (tile, &look) in looks.of_tile.iter().enumerate() {
            let Some(digit) = digits[look] else { continue };
            let room = looks.around(tile);
            let Some(spare) = room.len().checked_sub(digit.into()) else { continue };
            let mut distances = Vec::from_iter(room.iter().map(|&near| from_digits[near]));
            let gap = quantile(&mut distances, (spare as f32 + 0.5) / room.len() as f32);
            gaps.push(gap);
            for near in room {
                votes[families[near]] += if from_digits[near] >= AS_FAR * gap { 1 } else { -1 };
            }
        }
        let gap = quantile(&mut gaps, 0.5);
        let is_needed = |look: usize| {
            votes[families[look]] > 0 && from_digits[look] > AS_OPEN * gap && digits[look] < Some(2)
        };
        let is_needed = Vec::from_iter((0..digits.len()).map(is_needed));
        let fewest = if standard_total(looks.size).is_some() { 1 } else { FEWEST_DIGITS };
        let is_board = gaps.len() >= fewest && gap >= LEAST_GAP && is_needed.contains(&true);
        is_board.then_some(Self { gap, from_digits, is_needed })
    }
}

/// How far each look's surface is from the nearer of the plain digits'. A flag can pass for a 1,
/// so the very nearest would not do, and higher digits are preferred.
fn distances_from_digits(looks: &Looks, digits: &[Option<u8>]) -> Vec<f32> {
    let mut samples = looks.of_tile.clone();
    let higher = samples.iter().filter(|&&look| digits[look] > Some(1)).count();
    let lowest = if higher >= FEWEST_DIGITS { 2 } else { 1 };
    samples.retain(|&look| digits[look] >= Some(lowest));
    let samples = samples.iter().step_by(1 + samples.len() / 64);
    let distance = |look| {
        quantile(
            &mut Vec::from_iter(samples.clone().map(|&digit| looks.distance(look, digit))),
            0.35,
        )
    };
    (0..digits.len()).map(distance).collect()
}
