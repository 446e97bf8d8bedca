//! Groups the tiles that look alike. The mean of a group is far clearer than any one tile.

use super::appearance::Appearance;
use crate::rules::Size;
use crate::screenshot::grid::Side;
use crate::screenshot::picture::{Picture, quantile};
use crate::screenshot::pixels::Area;
use crate::solve::Meter;

/// A grid with more looks than this is no board.
const MOST_LOOKS: usize = 250;
/// Ink with less than this share of the usual bold contrast is only a texture of the surface.
const TEXTURE: f32 = 0.23;
/// How near two tiles must be to be of one look: in surface, and in the shape and colour of ink.
const SAME_SURFACE: f32 = 7.0;
const SAME_SURFACE_UNDER_INK: f32 = 18.0;
const SAME_SHAPE: f32 = 0.94;
const SAME_INK: f32 = 0.25;

/// A surface is foreign to a board if it is so many levels from all of the board's own.
const FOREIGN: f32 = 10.0;
/// A last line of covered, flagged and lit tiles has fewer foreign looks than this.
const FEWEST_FOREIGN: usize = 4;

/// Tiles that look alike.
pub(crate) struct Look {
    pub(crate) mean: Appearance,
    pub(crate) tiles: usize,
}

impl Look {
    /// Whether so few tiles have the look that it may be an accident.
    pub(crate) fn is_rare(&self) -> bool {
        self.tiles <= 2
    }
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

    /// How much the surfaces of two looks differ, in levels of brightness.
    pub(crate) fn distance(&self, first: usize, second: usize) -> f32 {
        self.all[first].mean.surface.distance(&self.all[second].mean.surface)
    }

    /// How many tiles are of the looks that are `wanted`.
    pub(crate) fn count(&self, wanted: &dyn Fn(usize) -> bool) -> usize {
        (0..self.all.len()).filter(|&look| wanted(look)).map(|look| self.all[look].tiles).sum()
    }

    /// The distance from a look's surface to the nearest of those that are `wanted`.
    pub(crate) fn nearest(&self, look: usize, wanted: &dyn Fn(usize) -> bool) -> f32 {
        let distance = |other| self.distance(look, other);
        (0..self.all.len())
            .filter(|&other| wanted(other))
            .map(distance)
            .fold(f32::INFINITY, f32::min)
    }

    /// Whether the outermost line of a side is a medley of surfaces that are found nowhere else,
    /// as a row of counters and buttons is.
    pub(crate) fn has_foreign_line(&self, side: Side) -> bool {
        let mut is_inside = vec![false; self.all.len()];
        let mut line = 0;
        for (tile, &look) in self.of_tile.iter().enumerate() {
            let is_outermost = side.holds(self.size, self.size.position(tile));
            is_inside[look] |= !is_outermost;
            line += usize::from(is_outermost);
        }
        // Rims are left out, since a frame bleeds into those of the outermost tiles.
        let is_foreign = |&look: &usize| {
            let color = self.all[look].mean.surface.color;
            let is_near = |other: &Look| other.mean.surface.color.minus(color).length() < FOREIGN;
            !self.all.iter().zip(&is_inside).any(|(other, &is_inside)| is_inside && is_near(other))
        };
        let foreign = (0..self.all.len()).filter(is_foreign).count();
        foreign >= FEWEST_FOREIGN.max(line / 4)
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
