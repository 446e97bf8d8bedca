//! Reads one grid, and says how much it is like a board.

use super::grid::{Beyond, Side, TileGrid};
use super::levels::{is_short_of_level, standard_total};
use super::naming::{NamedBoard, Naming, name};
use super::picture::Picture;
use super::reading::Reading;
use super::seen::Seen;
use super::tiles::{Alphabet, Looks};
use crate::rules::Cut;
use crate::solve::Meter;

/// The most lines that are trimmed off a grid for being no tiles.
const MOST_TRIMS: usize = 4;
/// A line is trimmed if its share of doubts is this much above that of the other tiles.
const DOUBTED_LINE: f32 = 0.55;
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
        let mut trims_left = MOST_TRIMS;
        loop {
            let looks = Looks::of(picture, grid.area, grid.size, meter).await?;
            let foreign = Side::ALL.into_iter().find(|&side| looks.has_foreign_line(side));
            let mut spare = grid.half_hidden.or(foreign);
            if spare.is_none() || trims_left == 0 {
                let Naming { digits, board } = name(&looks, alphabet, meter).await?;
                let Some(mut board) = board else {
                    return Some(Self { reading: None, merit: digits as f32 });
                };
                settle_with_cut(&mut board, grid.beyond, meter).await;
                spare = Side::ALL
                    .into_iter()
                    .find(|&side| has_doubted_line(&board, side, grid.past(side)));
                if spare.is_none() || trims_left == 0 {
                    return Self::of(Reading { area: grid.area, board }, digits);
                }
            }
            grid = grid.trimmed(spare?, picture, meter).await?;
            trims_left -= 1;
        }
    }

    /// Weighs a reading in which so many tiles plainly show a digit.
    fn of(reading: Reading, digits: usize) -> Option<Self> {
        let board = &reading.board;
        let glyphs =
            board.tiles_where(&|at| !matches!(board.seen(at), Seen::Covered | Seen::BLANK));
        let doubted = glyphs.iter().filter(|&&at| board.is_doubted(at)).count() as f32;
        // Of two grids with the same digits, one that is seen to end is the whole of the other.
        let merit = digits as f32 - doubted - if board.cut.any() { 0.5 } else { 0.0 };
        // A scrap that is mostly in doubt gives no reason to trust the rest of it.
        // With no glyph, only its size spoke for it, and a cut makes that an accident.
        let is_unsure = glyphs.is_empty() || 2 * reading.doubts().len() > board.size.tiles();
        let is_scrap = board.cut.any() && is_unsure;
        (doubted <= MOST_DOUBTED * glyphs.len() as f32 && !is_scrap)
            .then_some(Self { reading: Some(reading), merit })
    }
}

/// Whether the outermost line of a side is far more in doubt than the rest, as one is that is
/// partly hidden, or that is only wallpaper.
fn has_doubted_line(board: &NamedBoard, side: Side, beyond: Beyond) -> bool {
    let doubted_share = |is_outermost| {
        let tiles = board.tiles_where(&|at| side.holds(board.size, at) == is_outermost);
        tiles.iter().filter(|&&at| board.is_doubted(at)).count() as f32 / tiles.len() as f32
    };
    // Where no frame ends the grid, a doubtful line with no glyph is as well left out as read.
    let has_glyph =
        |at| side.holds(board.size, at) && !matches!(board.seen(at), Seen::Covered | Seen::BLANK);
    let is_idle = beyond != Beyond::Frame && board.tiles_where(&has_glyph).is_empty();
    doubted_share(true) > if is_idle { 0.0 } else { doubted_share(false) + DOUBTED_LINE }
}

/// Decides which sides are cut, and applies the rules.
async fn settle_with_cut(board: &mut NamedBoard, beyond: [Beyond; 4], meter: &Meter) {
    let is_standard = standard_total(board.size).is_some();
    // Where two sides are unclear, the seams may be too faint to show that the others end.
    let is_faint = beyond.iter().filter(|&&it| it == Beyond::Unclear).count() > 1;
    let seen = beyond.map(|beyond| is_faint || beyond != Beyond::Frame);
    let mut choices = vec![seen];
    if is_standard {
        // A level's size settles what is unclear, and a picture that ends with such a grid all
        // round was cropped to its board. That stands unless a number on the edge says otherwise.
        let is_cropped = beyond == [Beyond::Nothing; 4];
        choices.insert(
            0,
            beyond.map(|it| !is_cropped && matches!(it, Beyond::Tiles | Beyond::Nothing)),
        );
    } else {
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
            break;
        }
    }
    // A window with no edge to be seen may hide what a level lacks, at either end.
    let (width, height, mut cut) = (board.size.width(), board.size.height(), board.cut);
    if !is_standard && !cut.any() {
        (cut.left, cut.top) = (is_short_of_level(width, height), is_short_of_level(height, width));
        (cut.right, cut.bottom) = (cut.left, cut.top);
    }
    if cut != board.cut {
        board.cut = cut;
        board.settle(meter).await;
    }
}
