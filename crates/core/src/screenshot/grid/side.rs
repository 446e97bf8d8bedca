//! The four sides of a grid.

use crate::rules::{Position, Size};

/// A side of a grid.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Side {
    /// 0 for a side that is a column, and 1 for one that is a row.
    pub(super) way: usize,
    /// Whether the side is the left or the top.
    pub(super) is_start: bool,
}

impl Side {
    /// The top, the right, the bottom and the left.
    pub(crate) const ALL: [Self; 4] = [
        Self { way: 1, is_start: true },
        Self { way: 0, is_start: false },
        Self { way: 1, is_start: false },
        Self { way: 0, is_start: true },
    ];

    /// Whether a tile lies in the outermost line of this side.
    pub(crate) fn holds(self, size: Size, at: Position) -> bool {
        let last = [size.width(), size.height()][self.way] - 1;
        [at.col, at.row][self.way] == if self.is_start { 0 } else { last }
    }

    /// The place of this side among [`Self::ALL`].
    pub(super) fn index(self) -> usize {
        [[1, 3], [2, 0]][self.way][usize::from(self.is_start)]
    }

    pub(super) fn opposite(self) -> Self {
        Self { is_start: !self.is_start, ..self }
    }

    /// The two sides that meet this one.
    pub(super) fn ends(self) -> [Self; 2] {
        [true, false].map(|is_start| Self { way: 1 - self.way, is_start })
    }

    /// Which way leads out of the grid here, in the picture's coordinates.
    pub(super) fn outward(self) -> f32 {
        if self.is_start { -1.0 } else { 1.0 }
    }
}
