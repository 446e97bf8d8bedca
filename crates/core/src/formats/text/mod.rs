//! Boards and positions as text, one row a line.

mod grid;
mod line;

use self::grid::{Alphabet, TextGrid};
use super::encoding::decode_file;
use super::{Document, ReadError, TextError};
use crate::rules::{Layout, Position, View};

const BOARD: Alphabet = Alphabet {
    is_tile: |tile| matches!(tile, '*' | 'x' | 'm' | '.' | 'o' | '-' | '_' | '0'..='9'),
    complaint: |line, col, character| TextError::NotABoardTile { line, col, character },
};

const POSITION: Alphabet = Alphabet {
    is_tile: |tile| matches!(tile, '.' | 'h' | '?' | '#' | 'f' | 'm' | '0'..='8'),
    complaint: |line, col, character| TextError::NotAPositionTile { line, col, character },
};

/// A position as its file gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedView {
    pub view: View,
    /// The tiles with a flag or a mine mark, which are opinions and so no part of the view.
    pub marked: Vec<Position>,
}

/// The board as lines of `*` for a mine and `.` for a safe tile.
pub fn write_text(layout: &Layout) -> String {
    layout.rows().map(|row| row + "\n").collect()
}

pub(super) fn read_board(bytes: &[u8]) -> Result<Document, ReadError> {
    let text = decode_file(bytes).ok_or(ReadError::Unrecognized)?;
    let grid = TextGrid::find(&text, &BOARD)?.ok_or(ReadError::Unrecognized)?;
    let mines: Vec<bool> = match mine_digit(&grid.tiles) {
        Some(digit) => grid.tiles.iter().map(|&tile| tile == digit).collect(),
        None => {
            // No tile has nine neighbours.
            if let Some(index) = grid.tiles.iter().position(|&tile| tile == b'9') {
                return Err(grid.complain_of(index, &BOARD).into());
            }
            grid.tiles.iter().map(|tile| b"*xm".contains(tile)).collect()
        }
    };
    if !mines.contains(&true) {
        return Err(TextError::NoMines.into());
    }
    let layout = Layout::new(grid.size, mines)?;
    let found = layout.spec().mines();
    match grid.header.filter(|header| header.mines != found) {
        Some(header) => {
            Err(TextError::HeaderMines { line: header.line, stated: header.mines, found }.into())
        }
        None => Ok(Document::Board { layout, start: None }),
    }
}

/// In a grid of only `0` and one other digit, that digit is the mine.
fn mine_digit(tiles: &[u8]) -> Option<u8> {
    let mut others = tiles.iter().filter(|&&tile| tile != b'0');
    let digit = others.next().filter(|tile| tile.is_ascii_digit())?;
    others.all(|tile| tile == digit).then_some(*digit)
}

pub(super) fn read_position(bytes: &[u8], mines: Option<u32>) -> Result<MarkedView, ReadError> {
    let text = decode_file(bytes).ok_or(TextError::NoPosition)?;
    let grid = TextGrid::find(&text, &POSITION)?.ok_or(TextError::NoPosition)?;
    let mines = mines.or(grid.header.map(|header| header.mines)).ok_or(TextError::NoMineTotal)?;
    let clue = |&tile: &u8| tile.is_ascii_digit().then(|| tile - b'0');
    let view = View::new(grid.size, mines, grid.tiles.iter().map(clue).collect());
    let is_marked = |&at: &Position| b"fm".contains(&grid.tiles[grid.size.index(at)]);
    Ok(MarkedView { view, marked: grid.size.positions().filter(is_marked).collect() })
}
