//! A loaded theme: complete, and proven to decode.

use std::collections::HashMap;
use std::sync::Arc;

use image::RgbaImage;

use super::resample::{over, resample};
use super::{Art, Colors, Sound};
use crate::text::{Phrase, msg};

/// The shape of buttons and panels, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    pub(crate) corner_radius: u8,
    pub(crate) border_width: u8,
    pub(crate) bevel: bool,
}

#[derive(Clone)]
pub(crate) struct Theme {
    /// What the catalog knows it by.
    pub(super) name: String,
    /// The themes that it extends, from the nearest to the base.
    pub(crate) ancestors: Vec<String>,
    /// What its author calls it.
    pub(crate) title: String,
    pub(crate) colors: Colors,
    pub(crate) style: Style,
    pub(crate) font: Option<Vec<u8>>,
    /// Five cells: smiling, surprised, dead, won, pressed.
    pub(crate) faces: Option<RgbaImage>,
    /// Eleven cells: 0 to 9, minus.
    pub(crate) digits: Option<RgbaImage>,
    /// In the order of [`Art::ALL`].
    pub(super) sprites: Vec<RgbaImage>,
    pub(super) sounds: HashMap<Sound, Arc<[u8]>>,
}

impl Theme {
    /// The title, in the player's language where there is a translation.
    pub(crate) fn label(&self) -> Phrase {
        let translated = msg!(format!("theme-name-{}", self.name));
        if translated.exists() { translated } else { Phrase::verbatim(&self.title) }
    }

    /// The sprite as its author drew it, at most 256 pixels a side.
    pub(crate) fn sprite(&self, sprite: Art) -> &RgbaImage {
        &self.sprites[sprite.index()]
    }

    /// The sprite alone, `side` pixels across.
    pub(crate) fn layer(&self, sprite: Art, side: u32) -> RgbaImage {
        resample(self.sprite(sprite), side, side)
    }

    /// The sprite over the tile that it belongs on, `side` pixels across.
    pub(crate) fn tile(&self, sprite: Art, side: u32) -> RgbaImage {
        let layer = self.layer(sprite, side);
        let Some(base) = sprite.base() else { return layer };
        let mut tile = self.layer(base, side);
        for (below, &above) in tile.pixels_mut().zip(layer.pixels()) {
            *below = over(above, *below);
        }
        tile
    }

    /// An Ogg Vorbis or WAV file, unless the theme is silent there.
    pub(crate) fn sound(&self, sound: Sound) -> Option<&Arc<[u8]>> {
        self.sounds.get(&sound)
    }
}
