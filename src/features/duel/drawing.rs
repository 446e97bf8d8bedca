//! Each side's mines in its own shape and colour, and the last moves.

use minesweeper_core::duel::Side;

use super::Standing;
use super::review::Review;
use crate::ui::prelude::*;
use crate::view::{Highlights, Marker, Underlay};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_duel.in_set(Underlay::Board));
}

/// How a side is told from the other.
pub(super) struct Emblem {
    pub(super) icon: Icon,
    marker: Marker,
    /// The marker's width, in tiles. A diamond needs more to look as large as a disc.
    size: f32,
    pub(super) role: ColorRole,
}

pub(super) fn emblem(side: Side) -> Emblem {
    match side {
        Side::First => {
            Emblem { icon: Icon::DISC, marker: Marker::Disc, size: 0.86, role: ColorRole::Accent }
        }
        Side::Second => Emblem {
            icon: Icon::DIAMOND,
            marker: Marker::Diamond,
            size: 1.0,
            role: ColorRole::Warning,
        },
    }
}

fn draw_duel(game: Single<(&Standing, Has<Review>)>, mut highlights: Highlights) {
    let (duel, is_replay) = *game;
    let ground = highlights.theme.color(ColorRole::Panel);
    for at in duel.layout().size().positions().filter(|&at| duel.layout().is_mine(at)) {
        if let Some(Emblem { marker, size, role, .. }) = duel.owner(at).map(emblem) {
            highlights.draw(at, Marker::Tile, ground);
            highlights.put(at, marker, size, highlights.theme.color(role));
            highlights.put(at, Marker::Mine, 0.9, ground);
        } else if duel.winner().is_some() {
            highlights.mark(at, Marker::Mine, ColorRole::Text);
        }
    }
    for side in Side::ALL.into_iter().filter(|_| !is_replay) {
        if let Some(at) = duel.last_move(side) {
            highlights.put(at, Marker::Frame, 1.15, highlights.theme.color(emblem(side).role));
        }
    }
}
