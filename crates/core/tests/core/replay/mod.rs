//! Records: their bytes, their playback and their review.

mod encoding;
mod playback;
pub(crate) mod samples;
