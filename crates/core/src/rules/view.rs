//! A board as its player sees it.

use super::{Board, Cut, Position, Size};

/// The open numbers and the total of mines. It holds no mine and no mark, so a solver that is
/// given one can neither peek nor trust a flag.
///
/// The total may be [unknown](Self::with_total), and the board [cut](Self::with_cut). The solver
/// then gives what the numbers alone prove: no guess, and no odds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    size: Size,
    total: Option<u32>,
    cut: Cut,
    clues: Vec<Option<u8>>,
}

impl View {
    /// Makes a view from each open tile's number, and `None` for each covered one, in reading
    /// order.
    ///
    /// # Panics
    /// If `clues` is not as long as `size` has tiles.
    pub fn new(size: Size, mines: u32, clues: Vec<Option<u8>>) -> Self {
        assert_eq!(clues.len(), size.tiles(), "one value for each tile");
        Self { size, total: Some(mines), cut: Cut::NONE, clues }
    }

    /// What a player sees of a board that has so many mines in all.
    pub fn of(board: &impl Board, mines: u32) -> Self {
        let clue = |at| {
            let tile = board.tile(at);
            (tile.revealed && !tile.mine).then_some(tile.neighbors)
        };
        Self::new(board.size(), mines, board.size().positions().map(clue).collect())
    }

    /// The same numbers with another total, or with none. A view that is cut never has one.
    pub fn with_total(self, total: Option<u32>) -> Self {
        Self { total: total.filter(|_| !self.cut.any()), ..self }
    }

    /// The same numbers, as part of a board that may go on at these sides. The outermost line of
    /// each is [padding](Self::is_padding). A cut drops the total, since any number of mines may
    /// lie out of sight.
    pub fn with_cut(self, cut: Cut) -> Self {
        let total = self.total;
        Self { cut, ..self }.with_total(total)
    }

    /// The board's columns and rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The total of mines on the board, or 0 if it has no [`Self::total`].
    #[inline]
    pub fn mines(&self) -> u32 {
        self.total.unwrap_or(0)
    }

    /// The total of mines on the board, if it is known.
    #[inline]
    pub fn total(&self) -> Option<u32> {
        self.total
    }

    /// The sides where the board may go on.
    pub fn cut(&self) -> Cut {
        self.cut
    }

    /// Whether a tile only stands for whatever lies beyond a cut. It may hold a mine, and it may
    /// not exist, so no hint is about it.
    pub fn is_padding(&self, at: Position) -> bool {
        self.cut.covers(self.size, at)
    }

    /// The number on a tile, if the tile is open.
    #[inline]
    pub fn clue(&self, at: Position) -> Option<u8> {
        self.clues[self.size.index(at)]
    }

    /// The [clue](Self::clue) of each tile, in reading order.
    #[inline]
    pub fn clues(&self) -> &[Option<u8>] {
        &self.clues
    }
}
