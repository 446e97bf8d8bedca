//! The straight edge between one tile and the next.

use std::ops::Range;

use super::lines::Lines;
use super::scan::{Scan, changes, edge_span};
use crate::screenshot::picture::quantile;

/// A seam must show in each of so many parts of its length.
const PARTS: usize = 3;
/// How far from its line a seam may lie, in tiles.
const REACH: f32 = 0.17;
/// The faintest seam, in levels of brightness.
const FAINTEST: f32 = 0.9;
/// The number of values in a seam's cross-section.
const SAMPLES: usize = 6;
/// Two seams are alike if they differ by less than this share of their contrast.
const ALIKE: f32 = 0.6;

/// An edge that runs along one of a grid's lines.
pub(super) struct Seam {
    /// The change of brightness at the edge, where it is least.
    pub(super) strength: f32,
    brightness: f32,
    /// The cross-section, less the mean brightness.
    section: [f32; SAMPLES],
}

impl Seam {
    /// The seam that runs along one of `lines` for all of `stretch`, if there is one.
    pub(super) fn find(scan: Scan, lines: Lines, line: usize, stretch: Range<f32>) -> Option<Self> {
        let center = lines.at(line as f32);
        let along = (center - 0.5 * lines.pitch) as i32..(center + 0.5 * lines.pitch) as i32;
        let center = center - along.start as f32;
        let part = |part: usize| {
            stretch.start + (stretch.end - stretch.start) * part as f32 / PARTS as f32
        };
        let mut brightness = vec![0.0; along.len()];
        let mut shared = Vec::new();
        for index in 0..PARTS {
            let means = scan.means(along.clone(), part(index)..part(index + 1));
            let own = changes(&means, edge_span(lines.pitch));
            if index == 0 {
                shared.clone_from(&own);
            }
            for at in 0..means.len() {
                brightness[at] += means[at] / PARTS as f32;
                // The least change of all the parts, if they agree on its direction.
                shared[at] = own[at].max(shared[at].min(0.0)).min(shared[at].max(0.0));
            }
        }
        let reach = REACH * lines.pitch;
        let mut strength: f32 = 0.0;
        for (at, change) in shared.iter_mut().enumerate() {
            *change = change.abs();
            if (at as f32 - center).abs() <= reach {
                strength = strength.max(*change);
            }
        }
        // A gradient changes as much everywhere.
        let stands_out = strength >= FAINTEST + 2.0 * quantile(&mut shared, 0.3);
        stands_out.then(|| Self::new(strength, &brightness, center - reach, 2.0 * reach))
    }

    fn new(strength: f32, brightness: &[f32], start: f32, width: f32) -> Self {
        let width = width / SAMPLES as f32;
        let mut section = [0.0; SAMPLES];
        for (sample, mean) in section.iter_mut().enumerate() {
            let start = start + sample as f32 * width;
            for (at, level) in
                brightness.iter().enumerate().skip(start as usize).take(width as usize + 2)
            {
                let overlap = (start + width).min(at as f32 + 1.0) - start.max(at as f32);
                *mean += level * overlap.max(0.0) / width;
            }
        }
        let brightness = section.iter().sum::<f32>() / SAMPLES as f32;
        Self { strength, brightness, section: section.map(|level| level - brightness) }
    }

    /// Whether two seams could lie between the same kinds of tile.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let brighter = self.brightness - other.brightness;
        let (mut difference, mut contrast) = (brighter * brighter, 2.0);
        for (own, other) in self.section.iter().zip(other.section) {
            difference += (own - other) * (own - other);
            contrast += (own * own + other * other) / 2.0;
        }
        difference < ALIKE * ALIKE * contrast
    }
}
