//! Reads the position in a screenshot of any Minesweeper with square tiles.
//!
//! A [`ScreenshotSearch`] takes three steps, a folder each. `grid` finds where the tiles lie.
//! `tiles` describes each one, and groups those that look alike. `naming` says what each look
//! means, by its shape and by the rules. No step knows any program's colours.
//!
//! `docs/reference/screenshots.md` has the method, its limits and its measured accuracy.

mod candidate;
mod grid;
mod levels;
mod naming;
mod picture;
mod pixels;
mod reading;
mod search;
mod seen;
mod tiles;

pub use crate::rules::Cut;
pub use pixels::{Area, MAX_PIXELS, Pixels};
pub use reading::Reading;
pub use search::{ScreenshotSearch, Unreadable};
pub use seen::Seen;
