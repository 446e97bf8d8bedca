//! A decoded picture.

use crate::rules::{Position, Size};

/// The most pixels that a picture may have. An 8K screen has 33 million.
pub const MAX_PIXELS: u64 = 40_000_000;

/// A decoded picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// The number of columns of pixels.
    pub width: u32,
    /// The number of rows of pixels.
    pub height: u32,
    /// Four bytes a pixel, in reading order: red, green, blue and an alpha that is not
    /// premultiplied. What is transparent is read as if it lay on grey.
    pub rgba: Vec<u8>,
}

/// A rectangle of a picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    /// The distance from the picture's left edge.
    pub left: f32,
    /// The distance from the picture's top edge.
    pub top: f32,
    /// The extent to the right.
    pub width: f32,
    /// The extent downward.
    pub height: f32,
}

impl Area {
    /// Where a tile lies, if this area holds a grid of that size.
    pub(super) fn tile(self, size: Size, at: Position) -> Self {
        let width = self.width / f32::from(size.width());
        let height = self.height / f32::from(size.height());
        let left = self.left + width * f32::from(at.col);
        let top = self.top + height * f32::from(at.row);
        Self { left, top, width, height }
    }
}
