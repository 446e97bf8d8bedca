//! The values of options, read the same way from a flag and from a URL.

use std::str::FromStr;

use jiff::civil::Date;
use minesweeper_core::generate::{FirstClick, Generator, Grade, Seed, ThreeBvRange};
use minesweeper_core::replay::Day;
use minesweeper_core::rules::{Level, MineAmount, ShapeKind, SpecError};

use crate::text::{Conjunction, Describe, Languages, Phrase, ascii_forms, msg};

/// A value that is one of a few words.
pub(crate) trait Choice: Copy + 'static {
    const ALL: &[Self];

    fn word(self) -> &'static str;

    fn parse(text: &str) -> Result<Self, Phrase> {
        let typed = ascii_forms(text);
        let is_typed = |choice: &Self| choice.word().eq_ignore_ascii_case(typed.trim());
        let words = Self::ALL.iter().map(|choice| choice.word());
        Self::ALL.iter().copied().find(is_typed).ok_or_else(|| not_one_of(text, words))
    }
}

impl Choice for Level {
    const ALL: &[Self] = &Self::ALL;

    fn word(self) -> &'static str {
        self.name()
    }
}

impl Choice for ShapeKind {
    const ALL: &[Self] = &Self::ALL;

    fn word(self) -> &'static str {
        self.name()
    }
}

impl Choice for Grade {
    const ALL: &[Self] = &Self::ALL;

    fn word(self) -> &'static str {
        self.name()
    }
}

impl Choice for FirstClick {
    const ALL: &[Self] = &[Self::Opening, Self::Safe];

    fn word(self) -> &'static str {
        self.name()
    }
}

pub(crate) fn not_one_of(text: &str, words: impl IntoIterator<Item: ToString>) -> Phrase {
    msg!("option-not-one-of", text = quoted(text), choices = Phrase::list(words, Conjunction::Or))
}

pub(crate) fn language(text: &str, languages: &Languages) -> Result<String, Phrase> {
    let wish = languages.matching(text).map(|_| text.to_owned());
    wish.ok_or_else(|| not_one_of(text, languages.tags()))
}

/// Reads `WIDTHxHEIGHT`.
pub(crate) fn size(text: &str) -> Result<(u64, u64), Phrase> {
    pair(text, &['x', 'X', '*']).ok_or_else(|| msg!("option-not-a-size", text = quoted(text)))
}

pub(crate) fn mines(text: &str) -> Result<MineAmount, Phrase> {
    ascii_forms(text).parse().map_err(|_| SpecError::NotAMineAmount(quoted(text)).describe())
}

pub(crate) fn seed(text: &str) -> Result<Seed, Phrase> {
    let refusal = || msg!("option-not-a-number", text = quoted(text), min = 0, max = u64::MAX);
    number(text).map(Seed::new).ok_or_else(refusal)
}

/// Reads `MIN..MAX`, or one number for both.
pub(crate) fn three_bv(text: &str) -> Result<ThreeBvRange, Phrase> {
    let typed = ascii_forms(text);
    let (least, most) = typed.split_once("..").unwrap_or((&typed, &typed));
    let range =
        number(least).zip(number(most)).and_then(|(least, most)| ThreeBvRange::new(least, most));
    range.ok_or_else(|| msg!("option-not-a-range", text = quoted(text)))
}

/// Reads `YYYY-MM-DD`.
pub(crate) fn day(text: &str) -> Result<Day, Phrase> {
    let date = ascii_forms(text).trim().parse().ok();
    date.and_then(day_of).ok_or_else(|| msg!("option-not-a-date", text = quoted(text)))
}

/// The day of a date, or `None` before 1970.
pub(crate) fn day_of(date: Date) -> Option<Day> {
    (date.duration_since(Date::constant(1970, 1, 1)).as_hours() / 24).try_into().ok().map(Day)
}

pub(crate) fn generator(text: &str) -> Result<Generator, Phrase> {
    let newest = Generator::NEWEST.number();
    number(text)
        .and_then(Generator::numbered)
        .ok_or_else(|| msg!("option-generator", text = quoted(text), newest = newest))
}

pub(crate) fn number<T: FromStr>(text: &str) -> Option<T> {
    ascii_forms(text).trim().parse().ok()
}

/// Two numbers with one of `separators` between them.
pub(crate) fn pair(text: &str, separators: &[char]) -> Option<(u64, u64)> {
    let text = ascii_forms(text);
    let (first, second) = text.split_once(separators)?;
    Some((number(first)?, number(second)?))
}

/// As much of what a player typed as is worth showing back.
pub(crate) fn quoted(text: &str) -> String {
    const MAX_CHARS: usize = 40;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
