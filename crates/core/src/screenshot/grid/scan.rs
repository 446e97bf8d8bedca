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

    /// For each pixel of `along`, by how much the mean brightness of the strip `across` changes
    /// over the `span` pixels around its start. Beyond the picture nothing changes.
    pub(super) fn changes(self, along: Range<i32>, across: Range<f32>, span: i32) -> Vec<f32> {
        let first = ((across.start + 0.5) as usize).min(self.breadth() - 1);
        let end = ((across.end + 0.5) as usize).clamp(first + 1, self.breadth());
        // A few lines of pixels stand for a broad strip.
        let step = 1 + (end - first) / 9;
        let share = 1.0 / (end - first).div_ceil(step) as f32;
        let start = along.start - (span + 1) / 2;
        let mut means = vec![0.0; along.len() + span as usize];
        for (at, mean) in (start..).zip(&mut means) {
            let at = (at.max(0) as usize).min(self.length() - 1);
            let mut sum = 0;
            let mut line = first;
            while line < end {
                let (x, y) = if self.is_downward { (line, at) } else { (at, line) };
                sum += u32::from(self.picture.brightness(x, y));
                line += step;
            }
            *mean = sum as f32 * share;
        }
        for at in 0..along.len() {
            means[at] = means[at + span as usize] - means[at];
        }
        means.truncate(along.len());
        means
    }
}

/// The pixels over which an edge of a tile of this size is measured. An enlarged edge is soft.
pub(super) fn edge_span(pitch: f32) -> i32 {
    1 + (pitch / 28.0) as i32
}
