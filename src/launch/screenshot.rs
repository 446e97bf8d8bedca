//! A picture that may show a board, and its pixels.

use std::sync::Arc;

use minesweeper_core::screenshot::{MAX_PIXELS, Pixels, Unreadable};

use crate::platform::{self, BadPicture, PictureLimit};
use crate::text::{Describe, Phrase, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Screenshot {
    File(Arc<[u8]>),
    Pasted(Arc<Pixels>),
}

impl Screenshot {
    /// Decodes the picture. In a browser, call it within `with_media`.
    pub(crate) fn pixels(&self) -> Result<Pixels, Phrase> {
        let bytes = match self {
            Self::Pasted(pixels) => return Ok(Pixels::clone(pixels)),
            Self::File(bytes) => bytes,
        };
        match platform::decode_picture(bytes, PictureLimit { side: u32::MAX, pixels: MAX_PIXELS }) {
            Ok(image) => {
                Ok(Pixels { width: image.width(), height: image.height(), rgba: image.into_raw() })
            }
            Err(BadPicture::TooLarge(_)) => Err(Unreadable::TooLarge.describe()),
            Err(BadPicture::Damaged) => Err(msg!("picture-damaged")),
        }
    }
}

impl Describe for Unreadable {
    fn describe(&self) -> Phrase {
        match self {
            Self::TooLarge => msg!("picture-too-large", millions = MAX_PIXELS / 1_000_000),
            Self::NoBoard => msg!("picture-no-board"),
            Self::Finished => msg!("picture-finished"),
        }
    }
}
