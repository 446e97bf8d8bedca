//! Tells the rows of a grid from the title, underline and header above them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::line::{Header, Line};
use crate::formats::{ReadError, TextError};
use crate::rules::Size;

/// The tallest grid, and as much again for what stands above it.
const MAX_LINES: usize = 2 * Size::MAX_SIDE as usize;

pub(super) struct Alphabet {
    /// Is given letters in lower case.
    pub(super) is_tile: fn(char) -> bool,
    /// The error for a character that is not a tile, given its line and column.
    pub(super) complaint: fn(usize, usize, char) -> TextError,
}

pub(super) struct TextGrid {
    pub(super) size: Size,
    /// The characters in reading order, in lower case.
    pub(super) tiles: Vec<u8>,
    pub(super) header: Option<Header>,
    /// The line that each row is on.
    lines: Vec<usize>,
}

impl TextGrid {
    /// The grid in `text`, or `None` if nothing there looks like one.
    pub(super) fn find(text: &str, alphabet: &Alphabet) -> Result<Option<Self>, ReadError> {
        let mut unread = Line::all(text, alphabet.is_tile);
        let lines: Vec<Line> = unread.by_ref().take(MAX_LINES).collect();
        let Some(width) = usual_width(&lines) else {
            return Ok(None);
        };
        let (header, rows) = split_heading(&lines, width);
        // A number in a page of prose is no reason to call the page a faulty grid.
        if 2 * rows.iter().filter(|row| looks_like_row(row, width)).count() < rows.len().max(1) {
            return Ok(None);
        }
        if unread.next().is_some() {
            return Err(TextError::TooManyRows.into());
        }
        let size = Size::new(width as u64, rows.len() as u64)?;
        let mut tiles = Vec::with_capacity(size.tiles());
        for row in rows {
            check_row(*row, width, alphabet)?;
            tiles.extend(row.cells().map(|tile| tile.to_ascii_lowercase() as u8));
        }
        if let Some(Header { line, width, height, .. }) = header
            && Size::new(width.into(), height.into()) != Ok(size)
        {
            return Err(TextError::HeaderSize { line, width, height, found: size }.into());
        }
        Ok(Some(Self { size, tiles, header, lines: rows.iter().map(|row| row.number).collect() }))
    }

    /// The error for the character at `index` in [`TextGrid::tiles`].
    pub(super) fn complain_of(&self, index: usize, alphabet: &Alphabet) -> TextError {
        let at = self.size.position(index);
        let (line, col) = (self.lines[usize::from(at.row)], usize::from(at.col) + 1);
        (alphabet.complaint)(line, col, self.tiles[index].into())
    }
}

/// The width that most rows have. Lines with no typo settle a tie, and then the earliest does.
fn usual_width(lines: &[Line]) -> Option<usize> {
    let mut votes = BTreeMap::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.is_mostly_tiles()) {
        let is_row = line.rule().is_none() && line.header().is_none();
        let (clean_rows, rows, _) = votes.entry(line.width).or_insert((0, 0, Reverse(index)));
        *clean_rows += usize::from(is_row && line.strays == 0);
        *rows += usize::from(is_row || line.rule().is_some());
    }
    votes.into_iter().max_by_key(|&(_, votes)| votes).map(|(width, _)| width)
}

/// Whether a line is a row, perhaps a faulty one. A row taken for a title would vanish unseen.
fn looks_like_row(line: &Line, width: usize) -> bool {
    let tiles = line.width - line.strays;
    match line.strays {
        0 => true,
        1 if line.width == width || tiles == width => true,
        _ if line.width == width => line.is_mostly_tiles(),
        _ => tiles + 1 >= width && line.has_fields(width),
    }
}

/// Splits the lines into the header, if one is above the grid, and the rows.
fn split_heading<'a>(lines: &'a [Line<'a>], width: usize) -> (Option<Header>, &'a [Line<'a>]) {
    let mut header = None;
    for (index, line) in lines.iter().enumerate() {
        let below = &lines[index + 1..];
        // With no title above it, `---` over a board that uses `-` may be a row that is a tile short.
        let is_slip =
            |rule| index == 0 && line.width.abs_diff(width) == 1 && is_used_as_tile(rule, below);
        let is_underline = line.width != width && line.rule().is_some_and(|rule| !is_slip(rule));
        // `1x2x1` can be a row of a board too. It is one if it says nothing true of the grid.
        let is_row = |stated: &Header| {
            (line.width, line.strays) == (width, 0)
                && stated.width as usize != width
                && stated.height as usize != below.len()
        };
        if let Some(stated) = line.header().filter(|stated| header.is_none() && !is_row(stated)) {
            header = Some(stated);
        } else if !is_underline && looks_like_row(line, width) {
            return (header, &lines[index..]);
        }
    }
    (header, &[])
}

fn is_used_as_tile(character: char, lines: &[Line]) -> bool {
    let mut rows = lines.iter().filter(|line| line.strays == 0 && line.rule().is_none());
    rows.any(|row| row.cells().any(|cell| cell == character))
}

fn check_row(row: Line, width: usize, alphabet: &Alphabet) -> Result<(), TextError> {
    let is_stray = |&(_, cell): &(usize, char)| !(alphabet.is_tile)(cell.to_ascii_lowercase());
    match (1..).zip(row.cells()).find(is_stray) {
        Some((col, stray)) => Err((alphabet.complaint)(row.number, col, stray)),
        None if row.width == width => Ok(()),
        None => Err(TextError::Ragged { line: row.number, found: row.width, expected: width }),
    }
}
