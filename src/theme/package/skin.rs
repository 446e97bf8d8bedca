//! Cuts a Minesweeper X skin into sprites.

use std::io::Cursor;

use image::{ImageReader, RgbaImage, imageops};

use super::color::Rgb;
use super::parts::{Part, Strip};
use super::{Art, media};
use crate::text::Phrase;

/// The theme that supplies what a skin lacks.
pub(super) const PARENT: &str = "classic";

// Lengths are those of the original layout, in which a tile is 16 pixels.
const TILE: u32 = 16;
const TILES_ACROSS: u32 = 9;
const HEIGHT: u32 = 122;
/// The rows of pixels that lie between the parts, all told.
const GAPS: u32 = 9;
const BACKGROUND_AT: (u32, u32) = (70, 82);
const SECOND_ROW: [Art; 7] = [
    Art::Covered,
    Art::Pressed,
    Art::Mine,
    Art::Flag,
    Art::WrongFlag,
    Art::Exploded,
    Art::Question,
];
/// Each strip's top edge and its cells' size. One pixel parts a cell from the next.
const STRIPS: [(Strip, u32, (u32, u32)); 2] =
    [(Strip::Digits, 33, (11, 21)), (Strip::Faces, 55, (26, 26))];
/// The part of the counter's panel on which its middle digit stands, with a pixel all round.
const DIGIT_GROUND_AT: (u32, u32) = (42, 83);
const DIGIT_GROUND: (u32, u32) = (13, 23);

pub(super) struct Skin {
    pub(super) pictures: Vec<(Part, RgbaImage)>,
    pub(super) background: Rgb,
}

fn has_a_skins_shape((width, height): (u32, u32)) -> bool {
    let side = u64::from(width / TILES_ACROSS);
    let usual_height = (u64::from(HEIGHT) * side + u64::from(TILE / 2)) / u64::from(TILE);
    side >= u64::from(TILE / 2) && usual_height.abs_diff(height.into()) <= side
}

/// Whether a PNG or a BMP is a skin. Its header rules out most screenshots, which are slow to decode.
pub(super) fn is_skin(bytes: &[u8]) -> bool {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok();
    let size = reader.and_then(|reader| reader.into_dimensions().ok());
    size.is_some_and(has_a_skins_shape) && Skin::read(bytes).is_ok()
}

impl Skin {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        let sheet = media::picture(bytes)?;
        let side = sheet.width() / TILES_ACROSS;
        let scale = |length: u32| (length * side + TILE / 2) / TILE;
        let fits = has_a_skins_shape(sheet.dimensions());
        if !(fits && (has_a_skins_size(&sheet, side) || has_numbered_tiles(&sheet, side))) {
            return Err(media::sized("theme-not-a-skin", sheet.dimensions()));
        }
        let cut = |x, y, (width, height)| {
            imageops::crop_imm(&sheet, scale(x), scale(y), scale(width), scale(height)).to_image()
        };

        let first_row = [Art::Open].into_iter().chain((1..=8).map(Art::Number));
        let places = first_row.zip(0..).map(|(sprite, column)| (sprite, column, 0));
        let places =
            places.chain(SECOND_ROW.into_iter().zip(0..).map(|(s, column)| (s, column, 1)));
        let tiles = places.map(|(sprite, column, row)| {
            (Part::Sprite(sprite), media::shrunk(cut(column * TILE, row * TILE, (TILE, TILE)), 1))
        });
        let strips = STRIPS.map(|(strip, top, (width, height))| {
            let is_digits = strip == Strip::Digits;
            let (pitch, depth) = if is_digits { DIGIT_GROUND } else { (width, height) };
            let margin = i64::from(scale((pitch - width) / 2));
            let mut joined = RgbaImage::new(scale(pitch) * strip.cells(), scale(depth));
            for index in 0..strip.cells() {
                let left = i64::from(index * scale(pitch));
                if is_digits {
                    let ground = cut(DIGIT_GROUND_AT.0, DIGIT_GROUND_AT.1, DIGIT_GROUND);
                    imageops::replace(&mut joined, &ground, left, 0);
                }
                let cell = cut(index * (width + 1), top, (width, height));
                imageops::replace(&mut joined, &cell, left + margin, margin);
            }
            (Part::Strip(strip), media::shrunk(joined, strip.cells()))
        });

        let [red, green, blue, _] = sheet[(scale(BACKGROUND_AT.0), scale(BACKGROUND_AT.1))].0;
        Ok(Self { pictures: tiles.chain(strips).collect(), background: Rgb([red, green, blue]) })
    }
}

/// Whether a picture has the size of a skin. Viennasweeper's skins grow without their gaps, and so
/// are less tall than an enlarged picture.
fn has_a_skins_size(sheet: &RgbaImage, side: u32) -> bool {
    let (width, height) = sheet.dimensions();
    let is_about = |expected: u32| height.abs_diff(expected) <= 3;
    width == TILES_ACROSS * TILE
        || is_about(width * HEIGHT / (TILES_ACROSS * TILE))
        || (width == TILES_ACROSS * side && is_about((HEIGHT - GAPS) * side / TILE + GAPS))
}

/// Whether the first row is nine different tiles with the same edges, as a photograph's is not.
fn has_numbered_tiles(sheet: &RgbaImage, side: u32) -> bool {
    let tile = |column| imageops::crop_imm(sheet, column * side, 0, side, side).to_image();
    let tiles: Vec<RgbaImage> = (0..TILES_ACROSS).map(tile).collect();
    let edges = || (0..side).flat_map(|along| [(along, 0), (0, along)]);
    tiles.iter().enumerate().all(|(index, tile)| {
        !tiles[..index].contains(tile) && edges().all(|at| tile[at] == tiles[0][at])
    })
}
