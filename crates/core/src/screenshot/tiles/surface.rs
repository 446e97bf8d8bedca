//! What a tile looks like apart from its glyph, which is what tells covered from open.

use super::{Patch, SIDE};
use crate::screenshot::picture::{Color, quantile};

/// How many points from the edge a bevel or a gap may reach.
pub(super) const RIM: usize = 3;
/// How many points at each end of a side are measured.
const END: usize = 4;

/// The colour of a tile, and the shading of its rim.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surface {
    pub(super) color: Color,
    /// How much brighter than that colour each side is.
    rim: [f32; 4],
    /// How much brighter the top is than the bottom.
    slope: f32,
}

impl Surface {
    pub(super) fn of(patch: &Patch<Color>) -> Self {
        let point = |side: usize, depth: usize, along: usize| {
            let depth = if side < 2 { depth } else { SIDE - 1 - depth };
            if side.is_multiple_of(2) { patch[depth][along] } else { patch[along][depth] }
        };
        let mut surface = Self::default();
        // The ring just inside the rim is the part that both a bevel and a glyph leave alone.
        for channel in 0..3 {
            let mut ring = Vec::with_capacity(4 * SIDE);
            for side in 0..4 {
                ring.extend(
                    (RIM + 1..SIDE - RIM - 1)
                        .map(|along| point(side, RIM + along % 2, along).0[channel]),
                );
            }
            surface.color.0[channel] = quantile(&mut ring, 0.5);
        }
        // A tall glyph reaches the middle of the rim, but not its ends.
        for along in RIM..RIM + END {
            for side in 0..4 {
                // The outermost points are mixed with the next tile.
                for depth in 1..RIM {
                    let first = point(side, depth, along).minus(surface.color).brightness();
                    let last =
                        point(side, depth, SIDE - 1 - along).minus(surface.color).brightness();
                    surface.rim[side] += (first + last) / (2 * END * (RIM - 1)) as f32;
                }
            }
            for side in [1, 3] {
                for depth in [RIM - 1, RIM] {
                    let fall =
                        point(side, depth, along).minus(point(side, depth, SIDE - 1 - along));
                    surface.slope += fall.brightness() / (4 * END) as f32;
                }
            }
        }
        surface
    }

    /// How much two surfaces differ, in levels of brightness.
    pub(crate) fn distance(&self, other: &Self) -> f32 {
        // Over a whole tile, compression spares hue too.
        let color = self.color.minus(other.color).more_vivid();
        let rim: f32 = self.rim.iter().zip(other.rim).map(|(a, b)| (a - b) * (a - b)).sum();
        let slope = self.slope - other.slope;
        (color.dot(color) + rim / 8.0 + slope * slope).sqrt()
    }

    /// Moves a `share` of the way to another surface.
    pub(super) fn blend(&mut self, other: &Self, share: f32) {
        self.color = self.color.plus(other.color.minus(self.color), share);
        self.slope += (other.slope - self.slope) * share;
        self.rim.iter_mut().zip(other.rim).for_each(|(own, other)| *own += (other - *own) * share);
    }
}
