//! Groups the tiles that look alike. The mean of a group is far clearer than any one tile.

use super::appearance::Appearance;
use crate::rules::Size;
use crate::screenshot::picture::{Picture, quantile};
use crate::screenshot::pixels::Area;
use crate::solve::Meter;

/// A grid with more looks than this is no board.
const MOST_LOOKS: usize = 250;
/// Ink with less than this share of the usual bold contrast is only a texture of the surface.
const TEXTURE: f32 = 0.27;
/// How near two tiles must be to be of one look: in surface, and in the shape and colour of ink.
const SAME_SURFACE: f32 = 7.0;
const SAME_SURFACE_UNDER_INK: f32 = 18.0;
const SAME_SHAPE: f32 = 0.94;
const SAME_INK: f32 = 0.25;

/// Tiles that look alike.
pub(crate) struct Look {
    pub(crate) mean: Appearance,
    pub(crate) tiles: usize,
}

/// The looks of a grid.
pub(crate) struct Looks {
    pub(crate) size: Size,
    pub(crate) all: Vec<Look>,
    /// The index of each tile's look, in reading order.
    pub(crate) of_tile: Vec<usize>,
}

impl Looks {
    /// Groups the tiles of a grid, unless they are too varied to be a board's.
    pub(crate) async fn of(
        picture: &Picture,
        area: Area,
        size: Size,
        meter: &Meter,
    ) -> Option<Self> {
        let mut tiles = Vec::with_capacity(size.tiles());
        let mut contrasts = Vec::new();
        for index in 0..size.tiles() {
            let tile = Appearance::of(picture, area.tile(size, size.position(index)));
            contrasts.extend(tile.glyph.is_some().then(|| tile.ink.length()));
            tiles.push(tile);
            meter.spend(400).await;
        }
        let faintest = TEXTURE * quantile(&mut contrasts, 0.9);
        let mut looks = Self { size, all: Vec::new(), of_tile: Vec::new() };
        for mut tile in tiles {
            if tile.ink.length() < faintest {
                tile.glyph = None;
            }
            looks.add(tile);
            if looks.all.len() > MOST_LOOKS {
                return None;
            }
            meter.spend(looks.all.len()).await;
        }
        Some(looks)
    }

    /// The looks of the neighbours of the tile with this index.
    pub(crate) fn around(&self, tile: usize) -> Vec<usize> {
        let neighbors = self.size.neighbors(self.size.position(tile));
        neighbors.map(|near| self.of_tile[self.size.index(near)]).collect()
    }

    fn add(&mut self, tile: Appearance) {
        let (mut nearest, mut least) = (self.all.len(), 1.0);
        for (index, look) in self.all.iter().enumerate() {
            let difference = difference(&look.mean, &tile);
            if difference < least {
                (nearest, least) = (index, difference);
            }
        }
        self.of_tile.push(nearest);
        match self.all.get_mut(nearest) {
            Some(look) => {
                look.tiles += 1;
                look.mean.blend(&tile, 1.0 / look.tiles as f32);
            }
            None => self.all.push(Look { mean: tile, tiles: 1 }),
        }
    }
}

/// How much two tiles differ. Below 1 they are of one look.
fn difference(first: &Appearance, second: &Appearance) -> f32 {
    let surface = first.surface.distance(&second.surface);
    match (&first.glyph, &second.glyph) {
        (None, None) => surface / SAME_SURFACE,
        (Some(one), Some(other)) => ((1.0 - one.likeness(other)) / (1.0 - SAME_SHAPE))
            .max(surface / SAME_SURFACE_UNDER_INK)
            .max(first.ink_difference(second) / SAME_INK),
        _ => f32::INFINITY,
    }
}
