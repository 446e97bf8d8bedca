//! Puzzle codes: a puzzle's bytes as one number in base 62, alone, in a link or among words.

use num_bigint::BigUint;

use super::{Found, PuzzleError, PuzzleFault, TextLine, lines};
use crate::formats::base62::{self, Version};
use crate::formats::characters::{all_lines, is_invisible};
use crate::puzzle::Puzzle;
use crate::replay::frame::{Reader, Writer};
use crate::rules::Shape;

const PREFIX: &str = "MSZ";
const PARAMETERS: [&str; 3] = ["?puzzle=", "&puzzle=", "#puzzle="];
/// No code has this many digits. The longest is for 40x40 cells with every line and area.
const MAX_DIGITS: usize = 16_000;
/// Mail and terminals break a long code into no more lines than this.
const MAX_PIECES: usize = 400;
/// No longer text is searched for codes, since the time to read one grows faster than its length.
const MAX_TEXT_BYTES: usize = 256 << 10;
/// The number's highest byte, which keeps the zeros below it.
const END: u8 = 1;

/// The puzzle as letters and digits, with its title, its author and its note.
pub fn puzzle_code(puzzle: &Puzzle) -> String {
    let mut out = Writer::default();
    puzzle.write(&mut out);
    out.byte(END);
    // The bytes hold the shape, so that every code is of version 1.
    let number = BigUint::from_bytes_le(&out.into_bytes());
    format!("{PREFIX}{}", base62::write(Version::Plain, number, Shape::PLAIN))
}

/// Whether a text has a code or a link to a puzzle, sound or not.
pub(super) fn is_in(text: &str) -> bool {
    let text = text.replace(is_invisible, "");
    words(&text).any(|word| version(word.text).is_some()) || link_in(&text).is_some()
}

/// The text without the lines that continue a sound code.
pub(super) fn without_tails(text: &str) -> String {
    let text = text.replace(is_invisible, "");
    let mut words = words(&text);
    let mut tails = Vec::new();
    while let Some(first) = words.find(|word| version(word.text).is_some()) {
        let mut last = first.number;
        if read_from(first, words.by_ref().inspect(|word| last = word.number)).is_none() {
            break;
        }
        tails.extend(first.number + 1..=last);
    }
    let kept = all_lines(&text).filter(|(number, _)| tails.binary_search(number).is_err());
    kept.flat_map(|(_, line)| [line, "\n"]).collect()
}

/// Reads every code. A link that is shown twice, as in Markdown, is one puzzle.
pub(super) fn read(text: &str, found: &mut Found) -> Result<(), PuzzleError> {
    if text.len() > MAX_TEXT_BYTES && is_in(text) {
        return Err(PuzzleFault::TooLong { max_bytes: MAX_TEXT_BYTES }.into());
    }
    let text = text.replace(is_invisible, "");
    let mut words = words(&text);
    while let Some(first) = words.next() {
        let puzzle = match version(first.text) {
            None => continue,
            Some(b'1') => read_from(first, &mut words),
            Some(_) => return Err(PuzzleFault::Newer.on(first.number)),
        };
        let puzzle = puzzle.ok_or(PuzzleFault::MistypedCode.on(first.number))?;
        if found.0.last() != Some(&puzzle) {
            found.add(puzzle).map_err(|fault| fault.on(first.number))?;
        }
    }
    match link_in(&text) {
        Some(line) if found.0.is_empty() => Err(PuzzleFault::MistypedCode.on(line.number)),
        _ => Ok(()),
    }
}

fn link_in(text: &str) -> Option<TextLine<'_>> {
    lines(text).find(|line| PARAMETERS.iter().any(|parameter| line.text.contains(parameter)))
}

/// Each run of letters and digits, with the number of its line.
fn words(text: &str) -> impl Iterator<Item = TextLine<'_>> {
    lines(text).flat_map(|TextLine { number, text }| {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric());
        words.filter(|word| !word.is_empty()).map(move |text| TextLine { number, text })
    })
}

/// The digit after the prefix, if a word is meant as a code.
fn version(word: &str) -> Option<u8> {
    let (prefix, rest) = word.split_at_checked(PREFIX.len())?;
    let digit = rest.bytes().next().filter(|digit| matches!(digit, b'1'..=b'9'));
    digit.filter(|_| prefix.eq_ignore_ascii_case(PREFIX))
}

/// Reads a code that may be broken over lines, adding words until its check digits say it is whole.
fn read_from<'a>(first: TextLine, following: impl Iterator<Item = TextLine<'a>>) -> Option<Puzzle> {
    let mut digits = first.text[PREFIX.len() + 1..].to_owned();
    let mut following = following.take(MAX_PIECES);
    loop {
        match base62::read(Version::Plain, &digits, MAX_DIGITS).and_then(|(it, _)| decode(&it)) {
            None => digits.push_str(following.next()?.text),
            puzzle => return puzzle,
        }
    }
}

fn decode(number: &BigUint) -> Option<Puzzle> {
    let bytes = number.to_bytes_le();
    let mut input = Reader::unframed(bytes.strip_suffix(&[END])?);
    Puzzle::read(&mut input).ok().filter(|_| input.is_at_end())
}
