//! Says what each look means.
//!
//! `surfaces` tells covered tiles from blank ones, from the `needs` of the digits and the
//! `families` of plain looks. `glyphs` gives each other look the names that its shape allows, and
//! `oddities` sets apart what seems hidden. `fitting` keeps the names that make a possible
//! position.

mod board;
mod families;
mod fitting;
mod glyphs;
mod meaning;
mod needs;
mod oddities;
mod surfaces;

pub(super) use board::NamedBoard;

use super::levels::standard_total;
use super::seen::Seen;
use super::tiles::{Alphabet, Looks};
use crate::solve::Meter;
use glyphs::Shape;
use meaning::Meaning;
use surfaces::Surfaces;

/// Looks of one name are offered for correction together, if their glyphs are this much alike.
const KINDRED_SHAPE: f32 = 0.85;
const KINDRED_INK: f32 = 0.4;
/// A grid is no board unless this share of its glyphs are plain digits.
const PLAIN_DIGITS: f32 = 0.3;
/// The tiles of a new game differ by fewer levels than this, gradient and all.
const UNTOUCHED: f32 = 130.0;
/// A lost game shows at least so many mines. Fewer are only doubted.
const FEWEST_MINES: usize = 3;

/// What a grid is taken for, by how it appears.
pub(super) struct Naming {
    /// How many tiles plainly show a digit.
    pub(super) digits: usize,
    /// The board, which has yet to be [settled](NamedBoard::settle). A lost game has none.
    pub(super) board: Option<NamedBoard>,
}

/// Names the looks by how they appear, unless they are no board's.
pub(super) async fn name(looks: &Looks, alphabet: &Alphabet, meter: &Meter) -> Option<Naming> {
    let mut shapes = Vec::new();
    for look in &looks.all {
        shapes.push(look.mean.glyph.as_ref().map(|glyph| Shape::of(glyph, alphabet)));
        meter.spend(if look.mean.glyph.is_some() { 500 } else { 1 }).await;
    }
    let is_digit = |look: usize| shapes[look].as_ref().and_then(Shape::plain_digit).is_some();
    let digits = looks.count(&is_digit);
    let glyphs = looks.count(&|look| shapes[look].is_some());
    if glyphs == 0 {
        return is_untouched(looks)
            .then(|| Naming { digits, board: Some(NamedBoard::covered(looks.size)) });
    } else if (digits as f32) < PLAIN_DIGITS * glyphs as f32 {
        return None;
    } else if open_mines(looks, &shapes) >= FEWEST_MINES {
        return Some(Naming { digits, board: None });
    }
    let surfaces = Surfaces::of(looks, &shapes, meter).await?;
    let meaning = |(look, shape): (usize, &Option<Shape>)| match shape {
        Some(_) if surfaces.is_foreign[look] => Meaning::perhaps(Seen::Flag),
        Some(shape) => shape.meaning(surfaces.openness[look]),
        None => surfaces.meaning(look, looks),
    };
    let mut meanings = Vec::from_iter(shapes.iter().enumerate().map(meaning));
    glyphs::weigh_colors(looks, &mut meanings);
    glyphs::doubt_odd_flags(looks, &mut meanings);
    let mut board = NamedBoard::new(looks.size, gather_kindred(looks, &meanings), &meanings);
    board.set_apart(&oddities::hidden_tiles(&board, looks, &meanings));
    board.set_apart(&oddities::stray_blanks(&board));
    meter.spend(looks.of_tile.len() * 2).await;
    Some(Naming { digits, board: Some(board) })
}

/// Whether a grid with no glyph is a game before its first click. Only its size can say so, and a
/// chessboard has the size of a level too.
fn is_untouched(looks: &Looks) -> bool {
    let is_even = (0..looks.all.len()).all(|look| looks.distance(0, look) < UNTOUCHED);
    is_even && standard_total(looks.size).is_some() && looks.size.tiles() > 64
}

/// How many mines lie uncovered. A mine on a covered tile may be only a mark.
fn open_mines(looks: &Looks, shapes: &[Option<Shape>]) -> usize {
    // A flag can pass for a 1.
    let is_digit = &|look: usize| shapes[look].as_ref().and_then(Shape::plain_digit) > Some(1);
    looks.count(&|look| {
        let to_digit = looks.nearest(look, is_digit);
        let is_covered = |other: usize| {
            shapes[other].is_none() && looks.nearest(other, is_digit) > to_digit / 2.0
        };
        shapes[look].as_ref().is_some_and(Shape::is_mine)
            && looks.nearest(look, &is_covered) > to_digit / 3.0
    })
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
