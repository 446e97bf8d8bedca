//! Where the mines are.

use std::sync::Arc;

use super::{BoardSpec, MineAmount, Position, Size, SpecError};

/// The mines of a playable board. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    spec: BoardSpec,
    mines: Arc<[bool]>,
}

impl Layout {
    /// Takes one value for each tile, in reading order.
    ///
    /// # Panics
    /// If `mines` is not as long as `size` has tiles.
    pub fn new(size: Size, mines: Vec<bool>) -> Result<Self, SpecError> {
        assert_eq!(mines.len(), size.tiles(), "one value for each tile");
        let count = MineAmount::Count(mines.iter().filter(|&&mine| mine).count() as u64);
        let spec = BoardSpec::new(size.width().into(), size.height().into(), count)?;
        Ok(Self { spec, mines: mines.into() })
    }

    #[inline]
    pub fn spec(&self) -> BoardSpec {
        self.spec
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.spec.size()
    }

    /// One value for each tile, in reading order.
    #[inline]
    pub fn mines(&self) -> &[bool] {
        &self.mines
    }

    #[inline]
    pub fn is_mine(&self, tile: Position) -> bool {
        self.mines[self.size().index(tile)]
    }

    /// How many of the tiles around `tile` are mines.
    pub fn neighbors(&self, tile: Position) -> u8 {
        self.size().neighbors(tile).filter(|&near| self.is_mine(near)).count() as u8
    }

    /// The rows from the top, with `*` for a mine and `.` for a safe tile.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        self.mines
            .chunks(self.size().width().into())
            .map(|row| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect())
    }
}
