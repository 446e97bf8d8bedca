//! A picture read along one of its two directions, so that rows and columns share their code.

use std::ops::Range;

use crate::screenshot::picture::Picture;

/// A picture read from left to right, or from top to bottom.
#[derive(Clone, Copy)]
pub(super) struct Scan<'a> {
    picture: &'a Picture,
    is_downward: bool,
}

impl<'a> Scan<'a> {
    /// The scan that crosses the columns, and the one that crosses the rows.
    pub(super) fn both(picture: &'a Picture) -> [Self; 2] {
        [false, true].map(|is_downward| Self { picture, is_downward })
    }

    /// The picture's pixels in the direction of the scan.
    pub(super) fn length(self) -> usize {
        if self.is_downward { self.picture.height } else { self.picture.width }
    }

    /// The picture's pixels at a right angle to the scan.
    pub(super) fn breadth(self) -> usize {
        if self.is_downward { self.picture.width } else { self.picture.height }
    }

    /// The mean brightness of the strip `across` at each pixel of `along`. Beyond the picture, its
    /// outermost pixels go on.
    pub(super) fn means(self, along: Range<i32>, across: Range<f32>) -> Vec<f32> {
        let first = ((across.start + 0.5) as usize).min(self.breadth() - 1);
        let end = ((across.end + 0.5) as usize).clamp(first + 1, self.breadth());
        // A few lines of pixels stand for a broad strip.
        let step = 1 + (end - first) / 9;
        let lines = (end - first).div_ceil(step);
        let width = self.picture.width;
        let (forward, sideways) = if self.is_downward { (width, 1) } else { (1, width) };
        let last = self.length() - 1;
        let mean = |at: i32| {
            let start = (at.max(0) as usize).min(last) * forward + first * sideways;
            let level = |line| u32::from(self.picture.brightness(start + line * step * sideways));
            (0..lines).map(level).sum::<u32>() as f32 / lines as f32
        };
        along.map(mean).collect()
    }
}

/// By how much the brightness changes over the `span` pixels around the start of each pixel.
pub(super) fn changes(means: &[f32], span: usize) -> Vec<f32> {
    let last = means.len().saturating_sub(1);
    let change =
        |at: usize| means[last.min(at + span / 2)] - means[at.saturating_sub(span.div_ceil(2))];
    (0..means.len()).map(change).collect()
}

/// The pixels over which an edge of a tile of this size is measured. An enlarged edge is soft.
pub(super) fn edge_span(pitch: f32) -> usize {
    1 + (pitch / 28.0) as usize
}
