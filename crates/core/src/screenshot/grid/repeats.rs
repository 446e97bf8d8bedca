//! Finds the places where edges repeat at one distance, both across and down.

use super::scan::{Scan, changes};
use crate::screenshot::picture::Picture;
use crate::solve::Meter;

/// Edges are summed over bands of so many pixels, in which noise cancels and lines do not.
const BAND: usize = 8;
/// The sides of the squares that are searched. Each finds periods of an eighth to a quarter of it.
const WINDOWS: [usize; 4] = [80, 160, 320, 640];
/// The correlation that a window must have with itself, a period on, in both directions.
const LEAST_CORRELATION: f32 = 0.3;
/// A period is only a multiple of the true one if a fraction of it correlates this well beside it.
const MULTIPLE: f32 = 0.75;
/// Edges that vary less than this count for less. They may be the blocks of a JPEG.
const CLEAR_VARIATION: f32 = 6.0;

/// A place that may be in a grid.
pub(crate) struct Repeat {
    /// The x and the y of the place.
    pub(crate) center: [f32; 2],
    /// The side of a tile, to the nearest pixel.
    pub(crate) period: f32,
    pub(crate) strength: f32,
}

impl Repeat {
    /// Whether two places have about the same period.
    pub(crate) fn is_in_step_with(&self, other: &Self) -> bool {
        (self.period / other.period - 1.0).abs() < 0.12
    }

    /// Whether two places are in step, and so near that they show the same thing.
    pub(crate) fn is_beside(&self, other: &Self) -> bool {
        let is_near = |way: usize| (self.center[way] - other.center[way]).abs() < 2.5 * self.period;
        self.is_in_step_with(other) && is_near(0) && is_near(1)
    }
}

/// Searches the whole picture, in overlapping windows of each size.
pub(crate) async fn repeats(picture: &Picture, meter: &Meter) -> Vec<Repeat> {
    let [across, down] = Scan::both(picture);
    let (across, down) = (Edges::of(across, meter).await, Edges::of(down, meter).await);
    let mut found = Vec::new();
    for window in WINDOWS {
        let (width, height) = (window.min(picture.width), window.min(picture.height));
        if 2 * width.min(height) < window {
            break;
        }
        for top in starts(picture.height, height) {
            for left in starts(picture.width, width) {
                let profiles = [
                    across.profile(left, width, top, height),
                    down.profile(top, height, left, width),
                ];
                let center = [(left + width / 2) as f32, (top + height / 2) as f32];
                found.extend(repeat_in(&profiles, window, center));
                meter.spend(window * window / 200).await;
            }
        }
    }
    found
}

/// Where windows start along a side of the picture. They overlap by half or more.
fn starts(length: usize, window: usize) -> impl Iterator<Item = usize> {
    let steps = (2 * (length - window)).div_ceil(window);
    (0..steps + 1).map(move |step| (length - window) * step / steps.max(1))
}

fn repeat_in(profiles: &[Profile; 2], window: usize, center: [f32; 2]) -> Option<Repeat> {
    let variation = profiles[0].variance.min(profiles[1].variance).sqrt();
    if variation < 0.2 {
        return None;
    }
    let both = |lag| profiles[0].correlation(lag).min(profiles[1].correlation(lag));
    let (mut period, mut best) = (0, LEAST_CORRELATION);
    for lag in window / 8 + 1..window / 4 + 2 {
        let correlation = both(lag);
        if correlation > best {
            (period, best) = (lag, correlation);
        }
    }
    let repeats_sooner =
        |parts| both(period / parts).max(both(period / parts + 1)) > MULTIPLE * best;
    if period == 0
        || [2, 3, 5].into_iter().any(|parts| period >= 6 * parts && repeats_sooner(parts))
    {
        return None;
    }
    let strength = best * variation.min(CLEAR_VARIATION);
    Some(Repeat { center, period: period as f32, strength })
}

/// How strong an edge each band has at each pixel of a scan.
struct Edges {
    length: usize,
    strengths: Vec<u8>,
}

impl Edges {
    async fn of(scan: Scan<'_>, meter: &Meter) -> Self {
        let length = scan.length();
        let mut strengths = Vec::with_capacity(length * (scan.breadth() / BAND));
        for band in 0..scan.breadth() / BAND {
            let across = (band * BAND) as f32..((band + 1) * BAND) as f32;
            let changes = changes(&scan.means(0..length as i32, across), 1);
            // The root lets a faint line count beside a bold digit.
            strengths.extend(changes.iter().map(|change| (8.0 * change.abs().sqrt()) as u8));
            meter.spend(length / 8).await;
        }
        Self { length, strengths }
    }

    /// The edges along `length` pixels from `start`, over the `breadth` pixels from `side`.
    fn profile(&self, start: usize, length: usize, side: usize, breadth: usize) -> Profile {
        let bands = side / BAND..(side + breadth) / BAND;
        let mut sums = vec![0.0; length];
        for band in bands.clone() {
            let strengths = &self.strengths[band * self.length + start..][..length];
            sums.iter_mut().zip(strengths).for_each(|(sum, &it)| *sum += f32::from(it));
        }
        // A narrow mean forgives a period that is no whole number. Less a wide one, it leaves
        // peaks.
        let narrow = running_mean(&running_mean(&sums, 1), length / 200);
        let wide = running_mean(&sums, length / 12);
        let scale = 1.0 / bands.len() as f32;
        let values = Vec::from_iter(narrow.iter().zip(wide).map(|(it, wide)| (it - wide) * scale));
        Profile { variance: mean_product(&values, &values), values }
    }
}

/// The strength of the edges along a window, less their local mean.
struct Profile {
    values: Vec<f32>,
    variance: f32,
}

impl Profile {
    fn correlation(&self, lag: usize) -> f32 {
        mean_product(&self.values[lag..], &self.values) / self.variance
    }
}

fn mean_product(shorter: &[f32], other: &[f32]) -> f32 {
    shorter.iter().zip(other).map(|(a, b)| a * b).sum::<f32>() / shorter.len() as f32
}

/// The mean of the values within `reach` of each.
fn running_mean(values: &[f32], reach: usize) -> Vec<f32> {
    let mut totals = vec![0.0; values.len() + 1];
    for (at, value) in values.iter().enumerate() {
        totals[at + 1] = totals[at] + value;
    }
    let mean = |at: usize| {
        let (first, end) = (at.saturating_sub(reach), values.len().min(at + reach + 1));
        (totals[end] - totals[first]) / (end - first) as f32
    };
    (0..values.len()).map(mean).collect()
}
