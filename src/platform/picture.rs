//! Decodes a picture with the `image` crate: any that we take on the desktop, PNG and BMP on the web.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder as _, ImageError, ImageReader, RgbaImage};

pub(crate) enum BadPicture {
    Damaged,
    /// The picture is too large, with its width and height.
    TooLarge((u32, u32)),
}

/// The largest picture that is decoded.
#[derive(Clone, Copy)]
pub(crate) struct PictureLimit {
    pub(crate) side: u32,
    pub(crate) pixels: u64,
}

impl From<ImageError> for BadPicture {
    fn from(_: ImageError) -> Self {
        Self::Damaged
    }
}

/// Decodes a picture and turns it upright. Of an animation it gives the first frame.
#[cfg_attr(
    target_arch = "wasm32",
    allow(unused_mut, reason = "a browser turns photographs itself")
)]
pub(crate) fn decode_picture(bytes: &[u8], limit: PictureLimit) -> Result<RgbaImage, BadPicture> {
    let format = image::guess_format(bytes)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > limit.side || u64::from(width) * u64::from(height) > limit.pixels {
        return Err(BadPicture::TooLarge((width, height)));
    }
    // A camera stores a photograph as its sensor lay, with a note of which way is up.
    #[cfg(not(target_arch = "wasm32"))]
    let orientation = decoder.orientation();
    let mut picture = DynamicImage::from_decoder(decoder)?;
    #[cfg(not(target_arch = "wasm32"))]
    orientation.into_iter().for_each(|orientation| picture.apply_orientation(orientation));
    Ok(picture.into_rgba8())
}
