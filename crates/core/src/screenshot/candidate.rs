//! Reads one grid, and says how much it is like a board.

use super::grid::{Beyond, Side, TileGrid};
use super::levels::standard_total;
use super::naming::{NamedBoard, Naming, name};
use super::picture::Picture;
use super::reading::Reading;
use super::seen::Seen;
use super::tiles::{Alphabet, Looks};
use crate::rules::Cut;
use crate::solve::Meter;

/// The most lines that are trimmed off a grid for being no tiles.
const MOST_TRIMS: usize = 3;
/// A grid is no board if more than this share of its numbers and flags are in doubt.
const MOST_DOUBTED: f32 = 0.6;

/// A grid that may be the board of the picture.
pub(super) struct Candidate {
    /// What was read. A lost game has no reading.
    pub(super) reading: Option<Reading>,
    /// Of several candidates, the one with the most merit is the board.
    pub(super) merit: f32,
}

impl Candidate {
    /// Reads the tiles of a grid, if they are a board's.
    pub(super) async fn read(
        grid: &TileGrid,
        picture: &Picture,
        alphabet: &Alphabet,
        meter: &Meter,
    ) -> Option<Self> {
        let mut grid = grid.clone();
        let mut trims = 0;
        let looks = loop {
            let looks = Looks::of(picture, grid.area, grid.size, meter).await?;
            let foreign = Side::ALL.into_iter().find(|&side| looks.has_foreign_line(side));
            let Some(side) = foreign.filter(|_| trims < MOST_TRIMS) else { break looks };
            grid = grid.trimmed(side, picture, meter).await?;
            trims += 1;
        };
        let Naming { digits, board } = name(&looks, alphabet, meter).await?;
        let Some(mut board) = board else {
            return Some(Self { reading: None, merit: digits as f32 });
        };
        settle_with_cut(&mut board, grid.beyond, meter).await;
        let glyphs =
            board.tiles_where(&|at| !matches!(board.seen(at), Seen::Covered | Seen::BLANK));
        let doubted = glyphs.iter().filter(|&&at| board.is_doubted(at)).count() as f32;
        if doubted > MOST_DOUBTED * glyphs.len() as f32 {
            return None;
        }
        // Of two grids with the same digits, one that is seen to end is the whole of the other.
        let merit = digits as f32 - doubted - if board.cut.any() { 0.5 } else { 0.0 };
        Some(Self { reading: Some(Reading { area: grid.area, board }), merit })
    }
}

/// Decides which sides are cut, and applies the rules.
async fn settle_with_cut(board: &mut NamedBoard, beyond: [Beyond; 4], meter: &Meter) {
    let is_standard = standard_total(board.size).is_some();
    let seen = beyond.map(|beyond| match beyond {
        Beyond::Frame => false,
        Beyond::Overlay => !is_standard,
        Beyond::Tiles | Beyond::Nothing => true,
    });
    let mut choices = vec![seen];
    if is_standard && beyond == [Beyond::Nothing; 4] {
        // A picture that ends with the tiles all round, at a level's size, was cropped to its
        // board, unless a number on its edge says otherwise.
        choices.insert(0, [false; 4]);
    } else if !is_standard {
        // Another window can pass for a frame, until a number needs a mine that lies under it.
        for side in (0..4).filter(|&side| !seen[side]) {
            choices.push(std::array::from_fn(|other| seen[other] || other == side));
        }
    }
    // If none of them fits the rules, what was seen stands.
    choices.push(seen);
    for [top, right, bottom, left] in choices {
        board.cut = Cut { top, right, bottom, left };
        if board.settle(meter).await {
            return;
        }
    }
}
