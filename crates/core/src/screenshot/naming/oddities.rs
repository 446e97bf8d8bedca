//! Finds the tiles that their looks cannot be trusted for, by where they lie.

use super::board::NamedBoard;
use super::meaning::Meaning;
use crate::rules::Position;
use crate::screenshot::seen::Seen;
use crate::screenshot::tiles::Looks;

/// Hidden tiles are taken for one rectangle if it has at most so many times as many tiles.
const SPARSEST: usize = 3;

/// The tiles under something that lies over the board: a patch of strange looks, and the rare looks
/// around it, which may be partly hidden.
pub(super) fn hidden_tiles(
    board: &NamedBoard,
    looks: &Looks,
    meanings: &[Meaning],
) -> Vec<Position> {
    let look = |at| looks.of_tile[looks.size.index(at)];
    let is_rare = |at| looks.all[look(at)].is_rare();
    // A strange glyph that is common is the program's own.
    let is_odd = |at| {
        meanings[look(at)].is_strange() && (is_rare(at) || looks.all[look(at)].mean.glyph.is_none())
    };
    let is_in_patch = |at| {
        is_odd(at) && board.count_around(at, &|near| is_odd(near) && look(near) != look(at)) > 0
    };
    let hidden = board
        .tiles_where(&|at| (is_rare(at) || is_odd(at)) && board.count_around(at, &is_in_patch) > 0);
    // A window is a rectangle, and some of its letters pass for digits or flags.
    let (mut first, mut last) = (Position::new(u16::MAX, u16::MAX), Position::default());
    for at in &hidden {
        first = Position::new(first.row.min(at.row), first.col.min(at.col));
        last = Position::new(last.row.max(at.row), last.col.max(at.col));
    }
    let around = board.tiles_where(&|at| {
        (first.row..=last.row).contains(&at.row) && (first.col..=last.col).contains(&at.col)
    });
    if around.len() <= SPARSEST * hidden.len() { around } else { hidden }
}

/// The blank tiles that lie among covered ones. Such a tile is most likely held down by the
/// pointer, or shows a digit too faint to see.
pub(super) fn stray_blanks(board: &NamedBoard) -> Vec<Position> {
    let count = |at, name| {
        board.count_around(at, &|near| board.seen(near) == name && !board.is_doubted(near))
    };
    board.tiles_where(&|at| {
        board.seen(at) == Seen::BLANK && count(at, Seen::Covered) > count(at, Seen::BLANK)
    })
}
