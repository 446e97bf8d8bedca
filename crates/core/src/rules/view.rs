//! A board as its player sees it.

use super::{Board, Position, Size};

/// The open numbers and the total of mines. It holds no mine and no mark, so a solver that is
/// given one can neither peek nor trust a flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    size: Size,
    mines: u32,
    clues: Vec<Option<u8>>,
}

impl View {
    /// Takes, in reading order, each open tile's number and `None` for each covered one.
    ///
    /// # Panics
    /// If `clues` is not as long as `size` has tiles.
    pub fn new(size: Size, mines: u32, clues: Vec<Option<u8>>) -> Self {
        assert_eq!(clues.len(), size.tiles(), "one value for each tile");
        Self { size, mines, clues }
    }

    pub fn of(board: &impl Board, mines: u32) -> Self {
        let clue = |at| {
            let tile = board.tile(at);
            (tile.revealed && !tile.mine).then_some(tile.neighbors)
        };
        Self::new(board.size(), mines, board.size().positions().map(clue).collect())
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn mines(&self) -> u32 {
        self.mines
    }

    #[inline]
    pub fn clue(&self, at: Position) -> Option<u8> {
        self.clues[self.size.index(at)]
    }

    /// One value for each tile, in reading order.
    #[inline]
    pub fn clues(&self) -> &[Option<u8>] {
        &self.clues
    }
}
