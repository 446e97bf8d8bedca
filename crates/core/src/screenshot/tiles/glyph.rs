//! The shape of a glyph, whatever its place, size, colour and weight.

use super::{Patch, SIDE};

const COLUMNS: usize = 5;
const ROWS: usize = 7;
const DIRECTIONS: usize = 8;
/// How many standard deviations of the ink lie between its middle and the outermost zones.
const REACH: f32 = 1.8;
/// A glyph is taken to be at least this wide for its height, so that a bar stays a bar.
const NARROWEST: f32 = 0.45;

/// How much of a glyph's outline faces each way, in each zone of the glyph.
#[derive(Clone)]
pub(crate) struct Glyph {
    /// A vector of length 1.
    outline: Vec<f32>,
    /// The spread of the ink across, for its spread downward.
    pub(crate) width: f32,
}

impl Glyph {
    /// Describes the ink that covers so much of each point.
    pub(super) fn of(cover: &Patch<f32>) -> Self {
        let across = Spread::of(cover, |_, col| col);
        let down = Spread::of(cover, |row, _| row);
        let half_width = REACH * across.deviation.max(NARROWEST * down.deviation);
        let half_height = REACH * down.deviation;
        let mut outline = vec![0.0; ROWS * COLUMNS * DIRECTIONS];
        for row in 1..SIDE - 1 {
            for col in 1..SIDE - 1 {
                // The slope is that of the glyph once it is stretched to a standard shape.
                let right =
                    (cover[row][col + 1] - cover[row][col - 1]) * half_width / COLUMNS as f32;
                let lower = (cover[row + 1][col] - cover[row - 1][col]) * half_height / ROWS as f32;
                if right == 0.0 && lower == 0.0 {
                    continue;
                }
                for (zone_row, row_share) in zones((row as f32 - down.mean) / half_height, ROWS) {
                    for (zone_col, col_share) in
                        zones((col as f32 - across.mean) / half_width, COLUMNS)
                    {
                        for (direction, amount) in directions(right, lower) {
                            let zone = zone_row * COLUMNS + zone_col;
                            outline[zone * DIRECTIONS + direction] +=
                                amount * row_share * col_share;
                        }
                    }
                }
            }
        }
        // The root keeps one long stroke from outweighing the small ones that tell digits apart.
        outline.iter_mut().for_each(|amount| *amount = amount.sqrt());
        let mut glyph = Self { outline, width: across.deviation / down.deviation };
        glyph.normalize();
        glyph
    }

    /// From 0 for shapes with nothing in common, to 1 for the same shape.
    pub(crate) fn likeness(&self, other: &Self) -> f32 {
        self.outline.iter().zip(&other.outline).map(|(a, b)| a * b).sum()
    }

    /// Moves a `share` of the way to another glyph.
    pub(super) fn blend(&mut self, other: &Self, share: f32) {
        for (own, other) in self.outline.iter_mut().zip(&other.outline) {
            *own += (other - *own) * share;
        }
        self.width += (other.width - self.width) * share;
        self.normalize();
    }

    fn normalize(&mut self) {
        let length = self.likeness(self).sqrt().max(f32::MIN_POSITIVE);
        self.outline.iter_mut().for_each(|amount| *amount /= length);
    }
}

/// Where the ink lies along one axis, in points.
struct Spread {
    mean: f32,
    deviation: f32,
}

impl Spread {
    fn of(cover: &Patch<f32>, place: fn(usize, usize) -> usize) -> Self {
        let (mut total, mut sum, mut squares) = (f32::MIN_POSITIVE, 0.0, 0.0);
        for (index, cover) in cover.as_flattened().iter().enumerate() {
            let place = place(index / SIDE, index % SIDE) as f32;
            total += cover;
            sum += cover * place;
            squares += cover * place * place;
        }
        let mean = sum / total;
        Self { mean, deviation: (squares / total - mean * mean).max(0.25).sqrt() }
    }
}

/// The two of `count` zones that share a place from -1 to 1, each with its share.
fn zones(place: f32, count: usize) -> [(usize, f32); 2] {
    let place = (place.clamp(-1.0, 0.999) + 1.0) / 2.0 * (count - 1) as f32;
    let (zone, past) = (place as usize, place - (place as usize) as f32);
    [(zone, 1.0 - past), (zone + 1, past)]
}

/// A slope as amounts of the straight and the diagonal direction that it lies between.
fn directions(right: f32, lower: f32) -> [(usize, f32); 2] {
    let (is_left, is_up) = (usize::from(right < 0.0), usize::from(lower < 0.0));
    let (right, lower) = (right.abs(), lower.abs());
    let straight = if right > lower { is_left } else { 2 + is_up };
    let diagonal = 4 + 2 * is_up + is_left;
    [(straight, (right - lower).abs()), (diagonal, right.min(lower) * std::f32::consts::SQRT_2)]
}
