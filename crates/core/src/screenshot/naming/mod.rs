//! Says what each look means.
//!
//! `plain` tells covered tiles from blank ones, and `glyphs` gives each other look the names that
//! its shape allows. `fitting` then keeps the names that make a possible position.

mod fitting;
mod glyphs;
mod meaning;
mod plain;

pub(super) use fitting::NamedBoard;

use super::search::Unreadable;
use super::seen::Seen;
use super::tiles::{Alphabet, Looks};
use crate::solve::Meter;
use glyphs::Shape;
use meaning::Meaning;
use plain::Surfaces;

/// Looks of one name are offered for correction together, if their glyphs are this much alike.
const KINDRED_SHAPE: f32 = 0.85;
const KINDRED_INK: f32 = 0.4;

/// Names the looks by how they appear. The rules have yet to be [applied](NamedBoard::settle).
pub(super) async fn name(
    looks: &Looks,
    alphabet: &Alphabet,
    meter: &Meter,
) -> Result<NamedBoard, Unreadable> {
    let mut shapes = Vec::new();
    for look in &looks.all {
        shapes.push(look.mean.glyph.as_ref().map(|glyph| Shape::of(glyph, alphabet)));
        meter.spend(if look.mean.glyph.is_some() { 500 } else { 1 }).await;
    }
    let surfaces = Surfaces::of(looks, &shapes, meter).await.ok_or(Unreadable::NoBoard)?;
    let mut meanings = Vec::new();
    let mut shows_mines = false;
    for (index, shape) in shapes.iter().enumerate() {
        let openness = surfaces.openness[index];
        shows_mines |= shape.as_ref().is_some_and(|shape| shape.is_open_mine(openness));
        meanings.push(match shape {
            Some(shape) => shape.meaning(openness),
            None => surfaces.meaning(index, looks),
        });
    }
    glyphs::weigh_colors(looks, &mut meanings);
    let mut board = NamedBoard::new(looks.size, gather_kindred(looks, &meanings), meanings);
    board.set_stray_blanks_apart();
    board.shows_mines = shows_mines;
    meter.spend(looks.of_tile.len() * 2).await;
    Ok(board)
}

/// For each tile, the first look that is plainly the same thing as its own. A checkerboard, a
/// gradient or a fraction of a pixel splits what a person takes for one look.
fn gather_kindred(looks: &Looks, meanings: &[Meaning]) -> Vec<usize> {
    let are_kindred = |first: usize, second: usize| {
        let (one, other) = (&looks.all[first].mean, &looks.all[second].mean);
        let are_alike = match (&one.glyph, &other.glyph) {
            (Some(glyph), Some(twin)) => {
                glyph.likeness(twin) > KINDRED_SHAPE && one.ink_difference(other) < KINDRED_INK
            }
            (None, None) => meanings[first].is_clear(),
            _ => false,
        };
        let verdict =
            |look: usize| -> (Seen, bool) { (meanings[look].best(), meanings[look].is_clear()) };
        are_alike && verdict(first) == verdict(second)
    };
    let mut heads: Vec<usize> = Vec::new();
    for look in 0..meanings.len() {
        let kin = (0..look).find(|&earlier| are_kindred(earlier, look));
        heads.push(kin.map_or(look, |kin| heads[kin]));
    }
    looks.of_tile.iter().map(|&look| heads[look]).collect()
}
