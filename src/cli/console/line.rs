//! The lines that a player types.

use std::io::{self, BufRead, Read};

use encoding_rs::UTF_8;
use minesweeper_core::rules::{Action, Mark, Size};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::cli::input::cannot_read;
use crate::cli::tile::RowCol;
use crate::launch::values::quoted;
use crate::text::{Language, Phrase, ascii_forms, msg};

/// The longest line that is read. The rest of a longer one is never held in memory.
const MAX_LINE_BYTES: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TypedLine {
    Play(Action),
    Hint,
    Help,
    Quit,
}

/// The next line, in lower-case ASCII forms and trimmed, or `None` at the end of input.
pub(super) fn read() -> Result<Option<String>, Phrase> {
    let mut stdin = io::stdin().lock();
    let mut bytes = Vec::new();
    let failed = |error| cannot_read(&error);
    let length = (&mut stdin).take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).map_err(failed)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        stdin.skip_until(b'\n').map_err(failed)?;
        // What was kept must not pass for a whole command.
        bytes.extend("…".bytes());
    }
    let line = UTF_8.decode_with_bom_removal(&bytes).0;
    Ok((length > 0).then(|| plain(&line)))
}

/// Like `read`, on a terminal: with a prompt, a shell's editing keys, and the earlier lines.
pub(super) fn edit(editor: &mut Option<DefaultEditor>) -> Result<Option<String>, Phrase> {
    let failed = |error| cannot_read(&io::Error::other(error));
    let editor = match editor {
        Some(editor) => editor,
        None => {
            let config = Config::builder().auto_add_history(true).build();
            editor.insert(DefaultEditor::with_config(config).map_err(failed)?)
        }
    };
    match editor.readline("> ") {
        Ok(line) => Ok(Some(plain(&line))),
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(error) => Err(failed(error)),
    }
}

fn plain(line: &str) -> String {
    ascii_forms(line).trim().to_lowercase()
}

pub(super) fn parse(line: &str, size: Size, language: &Language) -> Result<TypedLine, Phrase> {
    let word_length = line.find(|c: char| !c.is_alphabetic() && c != '?').unwrap_or(line.len());
    let (word, rest) = line.split_at(word_length);
    let tile = || tile(rest)?.on(size);
    let mark = |mark| Ok(TypedLine::Play(Action::ToggleMark(tile()?, mark)));
    let is_word_for = |english: &str| {
        let words = language.say(&msg!(format!("console-word-{english}"))).to_lowercase();
        line == english || words.split_whitespace().any(|word| word == line)
    };
    match (word, rest) {
        ("", "") => Err(msg!("console-empty-line")),
        ("", _) => Ok(TypedLine::Play(Action::Open(tile()?))),
        ("m", _) => mark(Mark::Mine),
        ("?", _) => mark(Mark::Question),
        ("f", _) => mark(Mark::Flag),
        _ if is_word_for("hint") => Ok(TypedLine::Hint),
        _ if is_word_for("help") => Ok(TypedLine::Help),
        _ if line == "q" || is_word_for("quit") => Ok(TypedLine::Quit),
        _ => Err(msg!("console-unknown-command", text = quoted(line))),
    }
}

fn tile(text: &str) -> Result<RowCol, Phrase> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let number =
        |word: &str| word.parse().map_err(|_| msg!("console-not-a-number", text = quoted(word)));
    match words.map(number).collect::<Result<Vec<u64>, _>>()?[..] {
        [row, col] => Ok(RowCol { row, col }),
        ref numbers => Err(msg!("console-two-numbers", found = numbers.len())),
    }
}
