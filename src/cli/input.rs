//! Reads what a `FILE` or `FILE|CODE` argument names.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use minesweeper_core::formats::{
    self, Document, Format, MAX_FILE_BYTES, Opened, ReadError, RushDare,
};
use minesweeper_core::puzzle::Puzzle;
use minesweeper_core::rules::Layout;

use crate::launch::Destination;
use crate::text::{Describe, Phrase, msg};

const STANDARD_INPUT: &str = "-";

/// A board or a replay from a file, from standard input, or from the argument itself.
pub(super) fn document(argument: &Path) -> Result<Opened<Document>, Phrase> {
    open(argument, formats::read)
}

/// What the window is to open for the argument.
pub(super) fn destination(argument: &Path) -> Result<Destination, Phrase> {
    let linked = || Destination::of_link_in(argument.to_str().filter(|_| !argument.exists())?);
    open_any(argument, Destination::of_bytes).or_else(|error| linked().ok_or(error))
}

/// The puzzles in a file, in standard input, or in the argument itself.
pub(super) fn puzzles(argument: &Path) -> Result<Vec<Puzzle>, Phrase> {
    open_any(argument, formats::read_puzzles)
}

/// Reads anything but a puzzle, whose rows might pass for a board or a position.
pub(super) fn open<T, E: Into<Phrase>>(
    argument: &Path,
    read: impl Fn(&[u8]) -> Result<T, E>,
) -> Result<T, Phrase> {
    open_any(argument, |bytes| -> Result<T, Phrase> {
        if formats::is_puzzle(bytes) {
            return Err(msg!("cli-is-puzzle"));
        }
        read(bytes).map_err(E::into)
    })
}

fn open_any<T, E: Into<Phrase>>(
    argument: &Path,
    read: impl Fn(&[u8]) -> Result<T, E>,
) -> Result<T, Phrase> {
    match as_content(argument) {
        Some(text) => read(text.as_bytes()).map_err(E::into),
        None => read(&bytes(argument)?).map_err(|error| in_file(argument, error.into())),
    }
}

/// The argument, if it names no file and is meant as a code, a link or a game's ID.
pub(super) fn as_content(argument: &Path) -> Option<&str> {
    let text = argument.to_str().filter(|_| !argument.exists())?;
    let is_link = ["code=", "#challenge=", "#rush="].iter().any(|key| text.contains(key));
    let could_be_code = argument.extension().is_none() || is_link;
    if could_be_code && RushDare::read(text) != Err(ReadError::Unrecognized) {
        return Some(text);
    }
    if formats::is_puzzle(text.as_bytes()) && (could_be_code || text.contains("puzzle=")) {
        return Some(text);
    }
    let is_content = match formats::read(text.as_bytes()) {
        Ok(opened) => opened.format != Format::Text,
        Err(ReadError::MistypedCode | ReadError::NewerCode) => could_be_code,
        Err(ReadError::Damaged(format, _)) => {
            matches!(format, Format::Tatham | Format::Link | Format::Discord | Format::Json)
        }
        Err(ReadError::Position) => could_be_code || text.contains(['?', '{']),
        Err(error) => matches!(
            error,
            ReadError::LinkWithoutBoard | ReadError::SeedOnly | ReadError::FinishedGame
        ),
    };
    is_content.then_some(text)
}

pub(super) fn layout(document: &Document) -> Result<&Layout, Phrase> {
    document.layout().ok_or_else(|| msg!("cli-no-mines-yet"))
}

pub(super) fn bytes(path: &Path) -> Result<Vec<u8>, Phrase> {
    // One byte past the limit is enough for the reader to refuse an endless stream.
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = if path == STANDARD_INPUT {
        read(&mut io::stdin())
    } else if path.metadata().is_ok_and(|file| file.len() > MAX_FILE_BYTES as u64) {
        return Err(in_file(path, ReadError::TooLong.describe()));
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    bytes.map_err(|error| in_file(path, cannot_read(&error)))
}

pub(super) fn cannot_read(error: &io::Error) -> Phrase {
    match error.kind() {
        ErrorKind::NotFound => msg!("cli-no-such-file"),
        ErrorKind::IsADirectory => msg!("cli-is-a-folder"),
        _ => msg!("cli-cannot-read", cause = error.to_string()),
    }
}

/// Puts the name of a file before what is wrong with it.
pub(super) fn in_file(path: &Path, cause: Phrase) -> Phrase {
    let file = match path == STANDARD_INPUT {
        true => msg!("cli-standard-input"),
        false => Phrase::verbatim(path.display()),
    };
    msg!("cli-in-file", file = file, cause = cause)
}
