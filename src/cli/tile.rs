//! Tiles as a user writes and reads them: a row and a column, each from 1.

use minesweeper_core::rules::{Position, Size};
use serde::Serialize;

use crate::launch::values::{pair, quoted};
use crate::text::{Phrase, msg};

/// A row and a column that may yet be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct RowCol {
    pub(super) row: u64,
    pub(super) col: u64,
}

impl RowCol {
    /// Reads `ROW,COL`.
    pub(super) fn parse(text: &str) -> Result<Self, Phrase> {
        let numbers = pair(text, &[',']).map(|(row, col)| Self { row, col });
        numbers.ok_or_else(|| msg!("option-not-a-tile", text = quoted(text)))
    }

    pub(super) fn on(self, size: Size) -> Result<Position, Phrase> {
        let index = |id, number: u64, max: u16| match u16::try_from(number) {
            Ok(number @ 1..) if number <= max => Ok(number - 1),
            _ => Err(msg!(id, number = number, max = max)),
        };
        let row = index("cli-no-such-row", self.row, size.height())?;
        Ok(Position::new(row, index("cli-no-such-column", self.col, size.width())?))
    }

    /// A message about this tile.
    pub(super) fn named_in(self, id: &'static str) -> Phrase {
        msg!(id, row = self.row, col = self.col)
    }
}

impl From<Position> for RowCol {
    fn from(tile: Position) -> Self {
        Self { row: u64::from(tile.row) + 1, col: u64::from(tile.col) + 1 }
    }
}
