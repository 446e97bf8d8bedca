//! One line of text, seen as tiles with everything between them left out.

use crate::formats::encoding::{is_invisible, numbered_lines};

/// What spreadsheets, tables and source code put around tiles.
const SEPARATORS: &str = ",;|\"'`{}[]，；、“”‘’\u{1a}";

/// A line that says `WIDTHxHEIGHTxMINES`.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) line: usize,
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) mines: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    text: &'a str,
    /// How many characters stand where tiles would.
    pub(super) width: usize,
    /// How many of those are not tiles.
    pub(super) strays: usize,
}

impl<'a> Line<'a> {
    /// The lines that hold anything. A closing brace ends one too, so a C array may be on one line.
    pub(super) fn all(text: &'a str, is_tile: fn(char) -> bool) -> impl Iterator<Item = Self> {
        numbered_lines(text)
            .flat_map(|(number, line)| array_rows(line).map(move |row| (number, row)))
            .map(move |(number, text)| Self::measure(number, text, is_tile))
            .filter(|line| line.width > 0)
    }

    fn measure(number: usize, text: &'a str, is_tile: fn(char) -> bool) -> Self {
        let mut line = Self { number, text, width: 0, strays: 0 };
        for cell in line.cells() {
            line.width += 1;
            line.strays += usize::from(!is_tile(cell.to_ascii_lowercase()));
        }
        line
    }

    pub(super) fn cells(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&c| !is_separator(c)).map(narrow)
    }

    /// Whether separators cut the line into `count` fields, most of them a single character: a row
    /// of a spreadsheet, even if some cell holds a word.
    pub(super) fn has_fields(self, count: usize) -> bool {
        let fields = self.text.split(is_separator).filter(|field| !field.is_empty());
        let single = fields.clone().filter(|field| field.chars().nth(1).is_none());
        fields.count() == count && 2 * single.count() > count
    }

    pub(super) fn is_mostly_tiles(self) -> bool {
        2 * self.strays < self.width
    }

    /// The character that the line repeats, if it could underline a title.
    pub(super) fn rule(self) -> Option<char> {
        let first = self.cells().next().filter(|first| "-_=~".contains(*first))?;
        self.cells().all(|cell| cell == first).then_some(first)
    }

    pub(super) fn header(self) -> Option<Header> {
        let number = |part: &str| {
            let digits = part.trim();
            digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))
        };
        let mut parts = self.text.trim_matches(is_separator).split(['x', 'X', '×']).map(number);
        let (width, height, mines) = (parts.next()??, parts.next()??, parts.next()??);
        parts.next().is_none().then_some(Header { line: self.number, width, height, mines })
    }
}

fn is_separator(character: char) -> bool {
    match character {
        '*' | '.' | '0'..='9' | 'A'..='Z' | 'a'..='z' => false,
        _ => character.is_whitespace() || is_invisible(character) || SEPARATORS.contains(character),
    }
}

/// The ASCII twin of a Chinese keyboard's full-width character.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        '。' => '.',
        _ => character,
    }
}

/// Splits source code into rows, without its declaration and its comment. Other lines stay whole.
fn array_rows(line: &str) -> impl Iterator<Item = &str> {
    let is_array = |text: &str| text.trim_start().starts_with(['{', '[']);
    let values = match line.split_once('=') {
        Some((_declaration, values)) if is_array(values) => values,
        _ => line,
    };
    let is_array = is_array(values);
    let values = values.split_once("//").filter(|_| is_array).map_or(values, |(code, _)| code);
    // In `[*][.][.]` the brackets are around tiles, not rows.
    let has_rows = is_array && values.contains(',');
    values.split(move |c| has_rows && matches!(c, '}' | ']'))
}
