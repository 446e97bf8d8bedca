//! Records: their bytes, their playback and their review.

mod encoding;
mod playback;
mod review;
pub(crate) mod samples;
