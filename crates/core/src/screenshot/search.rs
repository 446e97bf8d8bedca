//! The job that leads from pixels to a reading.

use super::pixels::{MAX_PIXELS, Pixels};
use super::reading::Reading;
use crate::solve::{AsyncJob, forward_job};

/// Why a picture gives no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// The picture has more than [`MAX_PIXELS`].
    #[error("the picture has more than {} million pixels", MAX_PIXELS / 1_000_000)]
    TooLarge,
    /// Nothing in the picture looks like a board of square tiles.
    #[error("no board of square tiles was found in the picture")]
    NoBoard,
    /// The board shows its mines, so its game is over.
    #[error("the game in the picture is over: its mines are showing")]
    Finished,
}

/// The job of finding a board in a picture, and reading its tiles.
pub struct ScreenshotSearch(AsyncJob<Result<Reading, Unreadable>>);

impl ScreenshotSearch {
    /// Starts to read a picture. One whose bytes do not match its size has no board.
    pub fn new(pixels: Pixels) -> Self {
        Self(AsyncJob::new(1, |_| async move {
            let count = u64::from(pixels.width) * u64::from(pixels.height);
            Err(if count > MAX_PIXELS { Unreadable::TooLarge } else { Unreadable::NoBoard })
        }))
    }
}

forward_job!(ScreenshotSearch, Result<Reading, Unreadable>);
