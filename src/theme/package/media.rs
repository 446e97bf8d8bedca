//! Proves at load that pictures, sounds and fonts decode, so that none fails during a game.

use std::sync::Arc;
use std::time::Duration;

use image::{RgbaImage, imageops};
use skrifa::instance::Size;
use skrifa::outline::pen::NullPen;
use skrifa::raw::TableProvider as _;
use skrifa::{FontRef, MetadataProvider as _};

use super::kind;
use super::parts::{Art, Scenery, Sound, Strip};
use super::resample::resample;
use crate::platform::{self, BadPicture, PictureLimit};
use crate::text::{Phrase, msg};

const MAX_PICTURE_SIDE: u32 = 8192;
/// Larger sprites and cells are shrunk to this, as no tile is drawn much larger.
const KEPT_SIDE: u32 = 256;
/// The side of the largest picture that is kept. Every GPU takes a texture this large.
const LARGEST_TEXTURE: u32 = 2048;
const MOST_CELLS: u32 = 16;
const LONGEST_SOUND: Duration = Duration::from_secs(10);
/// A frame's picture is this many times as wide as its border.
pub(crate) const FRAME_BORDERS_ACROSS: u32 = 8;

pub(super) fn picture(bytes: &[u8]) -> Result<RgbaImage, Phrase> {
    kind::check(bytes, kind::PICTURES, "theme-other-picture")?;
    match platform::decode_picture(bytes, PictureLimit { side: MAX_PICTURE_SIDE, pixels: u64::MAX })
    {
        Ok(picture) if !picture.is_empty() => Ok(picture),
        Err(BadPicture::TooLarge(size)) => {
            Err(sized("theme-huge-picture", size).with("max", MAX_PICTURE_SIDE))
        }
        _ => Err(msg!("theme-bad-picture")),
    }
}

/// Checks that a sound plays, and is not too long. Music may be of any length.
pub(super) fn sound(bytes: Vec<u8>, sound: Sound) -> Result<Arc<[u8]>, Phrase> {
    kind::check(&bytes, kind::SOUNDS, "theme-other-sound")?;
    let file = Arc::from(bytes);
    match platform::lasts_longer(&file, LONGEST_SOUND) {
        None => Err(msg!("theme-bad-sound")),
        Some(true) if sound != Sound::Music => {
            Err(msg!("theme-long-sound", max = LONGEST_SOUND.as_secs()))
        }
        Some(_) => Ok(file),
    }
}

/// A message about a picture's size.
pub(super) fn sized(id: &'static str, (width, height): (u32, u32)) -> Phrase {
    msg!(id, width = width, height = height)
}

/// Makes a picture square. One that is not square keeps its proportions: a whole tile is cut from
/// its middle, and a number or a mark stands in the middle of a clear square.
pub(super) fn sprite(picture: RgbaImage, art: Art) -> RgbaImage {
    let (width, height) = picture.dimensions();
    if art.base().is_none() {
        let side = width.min(height);
        let middle =
            imageops::crop_imm(&picture, (width - side) / 2, (height - side) / 2, side, side);
        return shrunk(middle.to_image(), 1);
    }
    let picture = shrunk(picture, 1);
    let side = picture.width().max(picture.height());
    let [left, top] = [picture.width(), picture.height()].map(|length| (side - length) / 2);
    let mut square = RgbaImage::new(side, side);
    imageops::replace(&mut square, &picture, left.into(), top.into());
    square
}

pub(super) fn strip(picture: RgbaImage, strip: Strip) -> Result<RgbaImage, Phrase> {
    if !picture.width().is_multiple_of(strip.cells()) {
        return Err(sized("theme-uneven-strip", picture.dimensions()).with("cells", strip.cells()));
    }
    Ok(shrunk(picture, strip.cells()))
}

pub(super) fn sequence(picture: RgbaImage) -> Result<RgbaImage, Phrase> {
    let cells = picture.width() / picture.height();
    if !picture.width().is_multiple_of(picture.height()) || cells > MOST_CELLS {
        return Err(sized("theme-uneven-sequence", picture.dimensions()).with("max", MOST_CELLS));
    }
    Ok(shrunk_to(KEPT_SIDE.min(LARGEST_TEXTURE / cells), picture, cells))
}

pub(super) fn scenery(picture: RgbaImage, scenery: Scenery) -> RgbaImage {
    match scenery {
        Scenery::Background => shrunk_to(LARGEST_TEXTURE, picture, 1),
        // A frame's edges are what counts, so it is stretched.
        Scenery::Frame if picture.width() != picture.height() => {
            let side = picture.width().max(picture.height()).min(KEPT_SIDE);
            resample(&picture, side, side)
        }
        Scenery::Frame | Scenery::Logo => shrunk(picture, 1),
    }
}

pub(super) fn shrunk(picture: RgbaImage, cells: u32) -> RgbaImage {
    shrunk_to(KEPT_SIDE, picture, cells)
}

fn shrunk_to(side: u32, picture: RgbaImage, cells: u32) -> RgbaImage {
    let width = picture.width() / cells;
    let height = picture.height();
    let longest = width.max(height);
    if longest <= side {
        return picture;
    }
    let scale = |length: u32| (length * side / longest).max(1);
    resample(&picture, scale(width) * cells, scale(height))
}

pub(super) fn font(bytes: Vec<u8>) -> Result<Vec<u8>, Phrase> {
    let draws = |font: FontRef| {
        let charmap = font.charmap();
        let outlines = font.outline_glyphs();
        let mut glyphs = (' '..='~').filter_map(|c| charmap.map(c)).peekable();
        font.hmtx().is_ok()
            && font.head().is_ok_and(|head| head.units_per_em() > 0)
            && glyphs.peek().is_some()
            && glyphs.all(|glyph| {
                let outline = outlines.get(glyph);
                outline.is_some_and(|outline| outline.draw(Size::unscaled(), &mut NullPen).is_ok())
            })
    };
    let usable = FontRef::from_index(&bytes, 0).is_ok_and(draws);
    if usable { Ok(bytes) } else { Err(msg!("theme-bad-font")) }
}

/// Whether the font has a glyph for every visible character of the text.
pub(crate) fn font_covers(font: &[u8], text: &str) -> bool {
    FontRef::from_index(font, 0).is_ok_and(|font| {
        let charmap = font.charmap();
        text.chars().all(|c| c.is_whitespace() || c.is_control() || charmap.map(c).is_some())
    })
}
