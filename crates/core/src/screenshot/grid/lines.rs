//! Fits the evenly spaced lines between tiles, to a fraction of a pixel.

use super::scan::{Scan, changes, edge_span};
use super::side::Side;
use crate::screenshot::picture::quantile;
use crate::solve::Meter;

/// Each tile is scanned in so many strips. A glyph misses some of them, and a line misses few.
const STRIPS: usize = 8;
/// How far from a line, in tiles, the edges of a gap or a bevel are taken as part of it.
const LINE_REACH: f32 = 0.22;
/// Lines are placed to one part in so many of a tile.
const FINENESS: i32 = 48;

/// The lines around a run of columns, or of rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lines {
    /// Where the first tile starts, in pixels.
    pub(super) first: f32,
    /// The pixels from one line to the next.
    pub(super) pitch: f32,
    pub(super) tiles: usize,
}

impl Lines {
    /// A few tiles around a place, not yet in step with the picture.
    pub(super) fn around(center: f32, pitch: f32) -> Self {
        Self { first: center - 2.0 * pitch, pitch, tiles: 4 }
    }

    /// The place that is so many tiles from the first line.
    pub(super) fn at(self, tiles: f32) -> f32 {
        self.first + tiles * self.pitch
    }

    pub(super) fn length(self) -> f32 {
        self.tiles as f32 * self.pitch
    }

    /// Where the grid ends at a side.
    pub(super) fn edge(self, side: Side) -> f32 {
        self.at(if side.is_start { 0.0 } else { self.tiles as f32 })
    }

    /// The lines with one tile more at a side, or one fewer if `growth` is -1.
    pub(super) fn grown(self, side: Side, growth: isize) -> Self {
        let first = if side.is_start { self.at(-growth as f32) } else { self.first };
        Self { first, tiles: self.tiles.saturating_add_signed(growth), ..self }
    }

    /// Shifts and stretches the lines onto the picture's, within the tiles `across` them. Lines
    /// that are `rough` may be half a tile out.
    pub(super) async fn fitted(
        self,
        scan: Scan<'_>,
        across: Self,
        rough: bool,
        meter: &Meter,
    ) -> Self {
        let start = self.at(-1.0) as i32;
        let evidence = self.evidence(start, scan, across, meter).await;
        let evidence_at = |place: f32| {
            let place = place - start as f32;
            let level = |index| evidence.get(index).copied().unwrap_or(0.0);
            let share = place - (place as usize) as f32;
            level(place as usize) * (1.0 - share) + level(place as usize + 1) * share
        };
        // A frame would pull the outermost lines outward, so they count only while there are few.
        let skipped = usize::from(self.tiles > 5);
        let step = self.pitch / FINENESS as f32;
        let most_shift = FINENESS / if rough { 2 } else { 6 };
        let most_stretch = FINENESS / if rough { 10 } else { 5 };
        let (mut best, mut best_sum) = (self, 0.0);
        for shift in -most_shift..most_shift + 1 {
            for stretch in -most_stretch..most_stretch + 1 {
                let first = self.first + (shift - stretch) as f32 * step;
                let pitch = self.pitch + 2.0 * stretch as f32 * step / self.tiles as f32;
                let tried = Self { first, pitch, ..self };
                let lines = skipped..self.tiles + 1 - skipped;
                let sum: f32 = lines.map(|line| evidence_at(tried.at(line as f32))).sum();
                if sum > best_sum {
                    (best, best_sum) = (tried, sum);
                }
            }
            meter.spend(self.tiles).await;
        }
        best
    }

    /// For each pixel from `start` on, how much speaks for a line where it starts.
    async fn evidence(self, start: i32, scan: Scan<'_>, across: Self, meter: &Meter) -> Vec<f32> {
        let along = start..self.at(self.tiles as f32 + 1.0) as i32;
        let mut strips = vec![[0.0; STRIPS]; along.len()];
        for strip in 0..across.tiles * STRIPS {
            let side = |strip| across.at(strip as f32 / STRIPS as f32);
            let means = scan.means(along.clone(), side(strip)..side(strip + 1));
            let changes = changes(&means, edge_span(self.pitch));
            for (sums, change) in strips.iter_mut().zip(changes) {
                sums[strip % STRIPS] += change.abs().sqrt();
            }
            meter.spend(along.len() / 10).await;
        }
        let reach = LINE_REACH * self.pitch;
        // A change over an even span is centred on the middle of its pixel.
        let lag = if edge_span(self.pitch).is_multiple_of(2) { 0.5 } else { 0.0 };
        let mut evidence = vec![0.0; along.len()];
        for (at, sums) in strips.iter_mut().enumerate() {
            let strength = quantile(sums, 0.0) + sums[1] + sums[2];
            for near in
                at.saturating_sub(reach as usize + 1)..evidence.len().min(at + reach as usize + 2)
            {
                let distance = (near as f32 - at as f32 - lag) / reach;
                evidence[near] += strength * (1.0 - distance * distance).max(0.0);
            }
            meter.spend(2).await;
        }
        evidence
    }
}
