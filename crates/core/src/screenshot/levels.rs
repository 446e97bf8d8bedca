//! The sizes that imply a total of mines.

use crate::rules::Size;

/// The total of mines in the common programs' levels of this size. The last of each is Google's.
pub(super) fn standard_total(size: Size) -> Option<u32> {
    match (size.width().max(size.height()), size.width().min(size.height())) {
        (8, 8) | (9, 9) | (10, 8) => Some(10),
        (16, 16) | (18, 14) => Some(40),
        (30, 16) | (24, 20) => Some(99),
        _ => None,
    }
}
