//! A decoded picture.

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
