//! Takes a tile apart into its surface and its ink.

use super::glyph::Glyph;
use super::surface::{RIM, Surface};
use super::{Patch, SIDE};
use crate::screenshot::picture::{Color, Picture};
use crate::screenshot::pixels::Area;

/// Every glyph has ink at least so many points from the tile's edge.
const MIDDLE: usize = 7;
/// Ink that differs from its surface by fewer levels than this is noise.
const FAINTEST_INK: f32 = 24.0;
/// Ink of so many levels is ink whatever else is true of it.
const BOLD_INK: f32 = 55.0;
/// The shares of the boldest ink's contrast at which a point starts to count as ink, joins its
/// neighbours into one glyph, and counts in full.
const TRACE: f32 = 0.22;
const JOINED: f32 = 0.4;
const SOLID: f32 = 0.85;

/// What one tile, or the mean of several, looks like.
#[derive(Clone)]
pub(crate) struct Appearance {
    pub(crate) surface: Surface,
    /// How the glyph's colour differs from the surface's.
    pub(crate) ink: Color,
    pub(crate) glyph: Option<Glyph>,
}

impl Appearance {
    pub(super) fn of(picture: &Picture, tile: Area) -> Self {
        let mut patch = resample(picture, tile);
        let surface = Surface::of(&patch);
        let mut middle = Middle::of(&patch, surface.color);
        let brightness = middle.boldest.brightness();
        if middle.boldest.length() < BOLD_INK && middle.boldest.length() > 1.5 * brightness.abs() {
            // Ink as bright as its surface shows only by its hue.
            for point in patch.as_flattened_mut() {
                *point = surface.color.plus(point.minus(surface.color).more_vivid(), 1.0);
            }
            middle = Middle::of(&patch, surface.color);
        }
        let Middle { boldest, faintest } = middle;
        // A broad bevel is mistaken for the surface, and the even face within it then for ink.
        let evenness = if boldest.length() < BOLD_INK { faintest } else { 0.0 };
        if boldest.length() - evenness < FAINTEST_INK {
            return Self { surface, ink: boldest, glyph: None };
        }
        let cover = ink_cover(&patch, surface.color, boldest);
        let (mut sum, mut weight) = (Color::default(), 0.0);
        for (point, cover) in patch.as_flattened().iter().zip(cover.as_flattened()) {
            sum = sum.plus(point.minus(surface.color), cover * cover);
            weight += cover * cover;
        }
        let ink = Color::default().plus(sum, 1.0 / weight);
        Self { surface, ink, glyph: Some(Glyph::of(&cover)) }
    }

    /// How much the colours of two glyphs differ, as a share of the bolder one's contrast.
    pub(crate) fn ink_difference(&self, other: &Self) -> f32 {
        self.ink.minus(other.ink).length() / self.ink.length().max(other.ink.length())
    }

    /// Moves a `share` of the way to another appearance.
    pub(super) fn blend(&mut self, other: &Self, share: f32) {
        self.surface.blend(&other.surface, share);
        self.ink = self.ink.plus(other.ink.minus(self.ink), share);
        if let (Some(own), Some(other)) = (&mut self.glyph, &other.glyph) {
            own.blend(other, share);
        }
    }
}

/// How the points in the middle of a tile differ from its surface.
struct Middle {
    boldest: Color,
    /// The least contrast of any.
    faintest: f32,
}

impl Middle {
    fn of(patch: &Patch<Color>, surface: Color) -> Self {
        let mut middle = Self { boldest: Color::default(), faintest: f32::INFINITY };
        for row in &patch[MIDDLE..SIDE - MIDDLE] {
            for point in &row[MIDDLE..SIDE - MIDDLE] {
                let ink = point.minus(surface);
                middle.faintest = middle.faintest.min(ink.length());
                if ink.dot(ink) > middle.boldest.dot(middle.boldest) {
                    middle.boldest = ink;
                }
            }
        }
        middle
    }
}

fn resample(picture: &Picture, tile: Area) -> Patch<Color> {
    // A large tile has more pixels than the patch has points, and no thin stroke may slip between.
    let samples = if tile.width > 1.6 * SIDE as f32 { 2 } else { 1 };
    let place = |sample: usize| (sample as f32 + 0.5) / (SIDE * samples) as f32;
    let mut patch = Patch::<Color>::default();
    for row in 0..SIDE * samples {
        for col in 0..SIDE * samples {
            let color = picture
                .color(tile.left + tile.width * place(col), tile.top + tile.height * place(row));
            let point = &mut patch[row / samples][col / samples];
            *point = point.plus(color, 1.0 / (samples * samples) as f32);
        }
    }
    patch
}

/// How much of each point is ink, from 0 to 1. Only ink that is joined to the middle counts, which
/// leaves out bevels and lines.
fn ink_cover(patch: &Patch<Color>, surface: Color, boldest: Color) -> Patch<f32> {
    let contrast = boldest.length();
    let mut cover = Patch::<f32>::default();
    let mut is_met = Patch::<bool>::default();
    let middle = MIDDLE..SIDE - MIDDLE;
    let mut waiting = Vec::new();
    for row in middle.clone() {
        waiting.extend(middle.clone().map(|col| (row, col)));
    }
    while let Some((row, col)) = waiting.pop() {
        let is_inside = row.min(col) >= RIM && row.max(col) < SIDE - RIM;
        if !is_inside || std::mem::replace(&mut is_met[row][col], true) {
            continue;
        }
        // What differs the other way from the surface is a highlight, or the ringing of an edge.
        let ink = patch[row][col].minus(surface);
        let share = if ink.dot(boldest) > 0.0 { ink.length() / contrast } else { 0.0 };
        cover[row][col] = ((share - TRACE) / (SOLID - TRACE)).clamp(0.0, 1.0);
        if share > JOINED {
            waiting.extend([(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]);
        }
    }
    cover
}
