//! Boards and positions as text, one row a line. `docs/reference/files.md` has the grammar.

mod alphabet;
mod blocks;
mod ending;
mod grid;
mod heading;
mod line;
mod numbering;
mod rows;
mod shape_line;
mod sheet;
mod signs;
mod spaces;

pub(super) use self::ending::ALWAYS_PARSED;
pub use self::shape_line::write_shape_line;

use std::borrow::Cow;

use self::alphabet::Alphabet;
use self::grid::TextGrid;
use self::line::SizeLine;
use super::{Document, Doubt, Overrides, ReadError, TextError};
use crate::rules::{Layout, Position, Shape, View};

/// This limit bounds the memory that a file of tiny grids takes.
pub(super) const MAX_GRIDS: usize = 100_000;

/// How many grids a text may hold.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    One,
    All,
}

impl Wanted {
    /// Whether a grid that starts on `line` may follow so many `earlier` ones.
    pub(super) fn admit(self, earlier: usize, line: usize) -> Result<(), ReadError> {
        match (self, earlier) {
            (Self::One, 1..) => Err(Doubt::SecondGrid.on(line)),
            (_, MAX_GRIDS..) => Err(Doubt::TooManyGrids { max: MAX_GRIDS }.on(line)),
            _ => Ok(()),
        }
    }
}

/// A position as its file gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkedView {
    /// The open numbers and the total of mines.
    pub view: View,
    /// The tiles with a flag or a mine mark, which are opinions and so no part of the view.
    pub marked: Vec<Position>,
}

impl MarkedView {
    /// The position with this view and these marked tiles.
    pub fn new(view: View, marked: Vec<Position>) -> Self {
        Self { view, marked }
    }

    /// Each tile's number and whether it is marked, in reading order.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (Option<u8>, bool)> {
        let size = self.view.size();
        let mut is_marked = vec![false; size.tiles()];
        for &at in self.marked.iter().filter(|&&at| size.contains(at)) {
            is_marked[size.index(at)] = true;
        }
        self.view.clues().iter().copied().zip(is_marked)
    }
}

/// The position under its [shape](write_shape_line) and a `WxHxN` header, with `.` for a covered
/// tile and `F` for a marked one. With no total the header is `WxH`.
pub fn write_position(position: &MarkedView) -> String {
    let size = position.view.size();
    let total = position.view.total().map(|mines| format!("x{mines}")).unwrap_or_default();
    let mut text = format!("{}{size}{total}\n", write_shape_line(size.shape()));
    for (at, tile) in size.positions().zip(position.tiles()) {
        text.push(match tile {
            (Some(clue), _) => char::from(b'0' + clue.min(8)),
            (None, true) => 'F',
            (None, false) => '.',
        });
        text.extend((at.col + 1 == size.width()).then_some('\n'));
    }
    text
}

/// The board as lines of `*` for a mine and `.` for a safe tile, under its
/// [shape](write_shape_line).
pub fn write_text(layout: &Layout) -> String {
    let mut text = write_shape_line(layout.size().shape());
    text.extend(layout.rows().map(|row| row + "\n"));
    text
}

pub(super) fn read_boards(text: Option<&str>, wanted: Wanted) -> Result<Vec<Document>, ReadError> {
    read_grids(text, Alphabet::Board, wanted, Overrides::default(), board)
}

pub(super) fn read_positions(
    text: Option<&str>,
    overrides: Overrides,
) -> Result<Vec<MarkedView>, ReadError> {
    position_grids(text, overrides)?
        .into_iter()
        .map(|grid| position(grid, overrides.mines))
        .collect()
}

/// The positions in a text, with their signs [settled](signs::settle).
fn position_grids(text: Option<&str>, overrides: Overrides) -> Result<Vec<TextGrid>, ReadError> {
    let read = |text: Option<&str>| {
        read_grids(text, Alphabet::Position, Wanted::All, overrides, |grid| {
            let mines = overrides.mines.or(grid.header.and_then(|header| header.mines));
            signs::settle(grid, mines)
        })
    };
    let as_written = read(text);
    let is_sound = |read: &Result<Vec<TextGrid>, _>| {
        read.as_ref().is_ok_and(|grids| grids.iter().all(signs::can_be_position))
    };
    let Some(text) = text.filter(|text| text.len() <= ALWAYS_PARSED && !is_sound(&as_written))
    else {
        return as_written;
    };
    let stated = text.rsplit(['\n', '\r']).find_map(|line| shape_line::read(line)?.ok());
    let has_hexagons = overrides.shape(stated.unwrap_or(Shape::PLAIN)).has_hexagons();
    for mut text in
        [Some(text.to_owned()), spaces::as_tiles(text, has_hexagons)].into_iter().flatten()
    {
        let unused = Vec::from_iter(signs::SPARE.chars().filter(|&sign| !text.contains(sign)));
        let mut again = read(Some(&text));
        for spare in unused {
            match again {
                // A letter by itself is more likely a slip than somebody's sign.
                Err(ReadError::Text(TextError::NotAPositionTile { character, .. }))
                    if !Alphabet::is_any_tile(character)
                        && (!character.is_ascii_alphanumeric()
                            || count_sign(&text, character) > 1) =>
                {
                    text = replace_sign(&text, character, spare);
                    again = read(Some(&text));
                }
                _ => break,
            }
        }
        if is_sound(&again) || is_sign_in_doubt(&again) {
            return again;
        }
    }
    as_written
}

/// How often a text has a character. The letters of a shape's name are no signs.
fn count_sign(text: &str, sign: char) -> usize {
    let others = shape_line::among(text).filter(|&(_, names_shape)| !names_shape);
    others.map(|(line, _)| line.matches(sign).count()).sum()
}

/// The text with one sign in place of another, and the names of its shapes as they were.
fn replace_sign(text: &str, sign: char, spare: char) -> String {
    let spare = spare.to_string();
    let replaced = |(line, names_shape): (&str, bool)| {
        if names_shape { line.to_owned() } else { line.replace(sign, &spare) }
    };
    shape_line::among(text).map(replaced).collect()
}

fn is_sign_in_doubt<T>(read: &Result<T, ReadError>) -> bool {
    matches!(read, Err(ReadError::Unclear { doubt: Doubt::Sign, .. }))
}

/// Whether a text that is no board, because of `as_board`, is meant as positions.
///
/// The two share some tiles, so a board with no mines or a wrong count may read as one by chance.
pub(super) fn is_position(text: &str, as_board: &ReadError) -> bool {
    let is_meant = |grid: &TextGrid| {
        let open = grid.tiles.iter().filter(|tile| tile.is_ascii_digit()).count();
        let has_total = grid.header.is_some_and(|header| header.mines.is_some());
        let is_under_way = (1..grid.tiles.len()).contains(&open);
        is_under_way
            || match as_board {
                ReadError::Text(TextError::HeaderMines { .. }) => false,
                ReadError::Text(TextError::NoMines) => has_total,
                _ => has_total || (open == 0 && grid.size.height() > 1),
            }
    };
    let grids = position_grids(Some(text), Overrides::default());
    is_sign_in_doubt(&grids) || grids.is_ok_and(|grids| grids.iter().any(is_meant))
}

/// Whether a board in the text shows a number that does not count the mines around it.
pub(super) fn has_wrong_numbers(text: &str) -> bool {
    let has_one =
        |grid: TextGrid| Ok(mine_digit(&grid.tiles).is_none() && grid.has_wrong_numbers());
    read_grids(Some(text), Alphabet::Board, Wanted::All, Overrides::default(), has_one)
        .is_ok_and(|grids| grids.contains(&true))
}

/// Finds and converts the grids in a text, of which there is at least one.
fn read_grids<T>(
    text: Option<&str>,
    alphabet: Alphabet,
    wanted: Wanted,
    overrides: Overrides,
    convert: impl Fn(TextGrid) -> Result<T, ReadError>,
) -> Result<Vec<T>, ReadError> {
    let nothing = || match alphabet {
        Alphabet::Board => ReadError::Unrecognized,
        Alphabet::Position => TextError::NoPosition.into(),
    };
    let text = text.filter(|text| ending::is_worth_parsing(text)).ok_or_else(nothing)?;
    // A word processor joins three dots into one character.
    let text =
        if text.contains('…') { Cow::Owned(text.replace('…', "...")) } else { text.into() };
    let mut read = Vec::new();
    for block in blocks::blocks(&text, alphabet) {
        let block = block?;
        wanted.admit(read.len(), block.first_line())?;
        read.push(convert(TextGrid::find(&block, alphabet, overrides)?.ok_or_else(nothing)?)?);
    }
    Ok(read)
}

fn board(grid: TextGrid) -> Result<Document, ReadError> {
    let mines: Vec<bool> = match mine_digit(&grid.tiles) {
        Some(digit) => grid.tiles.iter().map(|&tile| tile == digit).collect(),
        None => {
            // No tile has nine neighbours.
            if let Some(index) = grid.tiles.iter().position(|&tile| tile == b'9') {
                let at = grid.size.position(index);
                let line = grid.lines[usize::from(at.row)];
                let col = usize::from(at.col) + 1;
                return Err(TextError::NotABoardTile { line, col, character: '9' }.into());
            }
            grid.tiles.iter().map(|&tile| Alphabet::Board.is_mine(tile.into())).collect()
        }
    };
    if !mines.contains(&true) {
        return Err(TextError::NoMines.into());
    }
    let layout = Layout::new(grid.size, mines)?;
    let found = layout.spec().mines();
    let is_vouched_for = grid.header.is_some_and(|header| header.mines == Some(found));
    let has_clues = mine_digit(&grid.tiles).is_none();
    match grid.header {
        _ if has_clues
            && !is_vouched_for
            && grid.has_wrong_numbers()
            && signs::can_be_position(&grid) =>
        {
            Err(ReadError::Position)
        }
        Some(SizeLine { line, mines: Some(stated), .. }) if stated != found => {
            Err(TextError::HeaderMines { line, stated, found }.into())
        }
        _ => Ok(Document::Board { layout, start: None }),
    }
}

/// In a grid of only `0` and one other digit, that digit is the mine.
fn mine_digit(tiles: &[u8]) -> Option<u8> {
    let mut others = tiles.iter().filter(|&&tile| tile != b'0');
    let digit = others.next().filter(|tile| tile.is_ascii_digit())?;
    others.all(|tile| tile == digit).then_some(*digit)
}

fn position(grid: TextGrid, mines: Option<u32>) -> Result<MarkedView, ReadError> {
    let stated = grid.header.and_then(|header| header.mines);
    let mines = mines.or(stated).ok_or(TextError::NoMineTotal)?;
    let clue = |&tile: &u8| tile.is_ascii_digit().then(|| tile - b'0');
    let view = View::new(grid.size, mines, grid.tiles.iter().map(clue).collect());
    let is_marked = |&at: &Position| grid.tiles[grid.size.index(at)] == b'f';
    Ok(MarkedView { view, marked: grid.size.positions().filter(is_marked).collect() })
}
