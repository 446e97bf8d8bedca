//! Reads the position in a screenshot of any Minesweeper with square tiles.

mod pixels;
mod reading;
mod search;

pub use crate::rules::Cut;
pub use pixels::{Area, MAX_PIXELS, Pixels};
pub use reading::{Reading, Seen};
pub use search::{ScreenshotSearch, Unreadable};
