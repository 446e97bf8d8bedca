//! Describes each tile, and groups those that look alike.
//!
//! A tile is a `surface`, and perhaps a `glyph` on it. `strokes` has the glyphs that we know.

mod appearance;
mod glyph;
mod looks;
mod strokes;
mod surface;

pub(super) use glyph::Glyph;
pub(super) use looks::{Look, Looks};
pub(super) use strokes::{Alphabet, Likeness, Sign};

/// Every tile is resampled to so many points each way.
const SIDE: usize = 24;

/// A value for each point of a tile, by row and column.
type Patch<T> = [[T; SIDE]; SIDE];
