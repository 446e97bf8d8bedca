//! Has the browser decode pictures and sounds, which costs the download nothing.
//!
//! It answers later, and reading a theme cannot wait. So a file that is asked about for the first
//! time counts as damaged, and [`with_media`] does the work again when the answers are in.

use std::hash::{DefaultHasher, Hash as _, Hasher as _};
use std::sync::Arc;
use std::time::Duration;

use image::RgbaImage;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::vorbis::playable;
use crate::platform::{BadPicture, PictureLimit, picture};

#[wasm_bindgen(raw_module = "./media.js")]
extern "C" {
    #[wasm_bindgen(js_name = pictureOf)]
    fn picture_of(key: &str, bytes: &[u8], most_side: u32, most_pixels: f64) -> Option<Picture>;
    #[wasm_bindgen(js_name = secondsOf)]
    fn seconds_of(key: &str, bytes: &[u8]) -> Option<f64>;
    /// What has been asked for since the last call and is not yet answered, if anything.
    #[wasm_bindgen(js_name = takeAwaited)]
    fn take_awaited() -> Option<js_sys::Promise>;
    #[wasm_bindgen(js_name = beginReading)]
    fn begin_reading();
    #[wasm_bindgen(js_name = endReading)]
    fn end_reading();

    type Picture;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Picture) -> u32;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Picture) -> u32;
    /// The picture's pixels, or `None` if it is too large.
    #[wasm_bindgen(method, getter)]
    fn pixels(this: &Picture) -> Option<Vec<u8>>;
}

/// What the page knows a file by.
pub(super) fn key(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish().to_string()
}

pub(crate) fn decode_picture(bytes: &[u8], limit: PictureLimit) -> Result<RgbaImage, BadPicture> {
    if bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"BM") {
        return picture::decode_picture(bytes, limit);
    }
    let picture = picture_of(&key(bytes), bytes, limit.side, limit.pixels as f64)
        .ok_or(BadPicture::Damaged)?;
    let width = picture.width();
    let height = picture.height();
    let pixels = picture.pixels().ok_or(BadPicture::TooLarge((width, height)))?;
    RgbaImage::from_raw(width, height, pixels).ok_or(BadPicture::Damaged)
}

pub(crate) fn lasts_longer(file: &Arc<[u8]>, length: Duration) -> Option<bool> {
    let seconds = seconds_of(&key(file), &playable(file))?;
    Some(seconds > length.as_secs_f64())
}

pub(crate) async fn with_media<T>(work: impl Fn() -> T) -> T {
    begin_reading();
    loop {
        let done = work();
        let Some(awaited) = take_awaited() else {
            end_reading();
            return done;
        };
        JsFuture::from(awaited).await.ok();
    }
}
