//! The tiles: their entities, picking, the flood fill, and how they are drawn.

mod atlas;
mod effects;
mod highlights;
mod odds;
pub(crate) mod overview;
pub(crate) mod picking;
pub(crate) mod reveal;
mod sprites;
pub(crate) mod tiles;
pub(crate) mod view;

use bevy::prelude::*;

use crate::flow::{Phase, has_board};

pub(super) fn plugin(app: &mut App) {
    let drawing = (Drawing::View, Drawing::Atlas, Drawing::Sprites).chain();
    app.configure_sets(Update, drawing.in_set(Phase::Present).run_if(has_board));
    app.add_plugins((
        atlas::plugin,
        effects::plugin,
        highlights::plugin,
        odds::plugin,
        overview::plugin,
        picking::plugin,
        reveal::plugin,
        sprites::plugin,
        tiles::plugin,
        view::plugin,
    ));
}

/// The board's part of [`Phase::Present`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Drawing {
    View,
    Atlas,
    Sprites,
}

/// What is drawn over what, from the back.
#[derive(Clone, Copy)]
enum Depth {
    Tiles,
    Covers,
    Odds,
    OddsText,
    Highlights,
    Particles,
}

impl Depth {
    fn z(self) -> f32 {
        f32::from(self as u8)
    }
}

/// Another game has been put on the tiles.
#[derive(Event)]
pub(crate) struct NewBoard;
