//! The sizes that imply a total of mines.

use crate::rules::Size;

/// A size that lacks no more lines than this of a level's is seldom chosen.
const FEW_LINES: u16 = 3;

/// The total of mines in the common programs' levels of this size. The last of each is Google's.
pub(super) fn standard_total(size: Size) -> Option<u32> {
    total(size.width(), size.height())
}

/// Whether a few more `lines` of this `length` would make a level.
pub(super) fn is_short_of_level(lines: u16, length: u16) -> bool {
    (1..=FEW_LINES).any(|more| total(lines + more, length).is_some())
}

fn total(width: u16, height: u16) -> Option<u32> {
    match (width.max(height), width.min(height)) {
        (8, 8) | (9, 9) | (10, 8) => Some(10),
        (16, 16) | (18, 14) => Some(40),
        (30, 16) | (24, 20) => Some(99),
        _ => None,
    }
}
