//! The sides on which only part of a board is known.

use super::{Position, Size};

/// The sides where a board runs, or may run, on beyond what was seen of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cut {
    /// Whether there may be more rows above.
    pub top: bool,
    /// Whether there may be more columns to the right.
    pub right: bool,
    /// Whether there may be more rows below.
    pub bottom: bool,
    /// Whether there may be more columns to the left.
    pub left: bool,
}

impl Cut {
    /// A board that is seen whole.
    pub const NONE: Self = Self { top: false, right: false, bottom: false, left: false };

    /// Whether any side is cut.
    pub fn any(self) -> bool {
        self != Self::NONE
    }

    /// Whether a tile lies in the outermost line of a cut side of a board of this size.
    pub(super) fn covers(self, size: Size, at: Position) -> bool {
        (self.top && at.row == 0)
            || (self.right && at.col + 1 == size.width())
            || (self.bottom && at.row + 1 == size.height())
            || (self.left && at.col == 0)
    }
}
