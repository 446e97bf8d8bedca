//! Which games have their times compared with each other.

use crate::generate::{FirstClick, Grade, GuessRules, Guessing};
use crate::replay::{Origin, Record};
use crate::rules::BoardSpec;

/// How a game's board was dealt, as far as its records care.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    /// The board may force a guess.
    Classic,
    /// Logic alone clears the board.
    NoGuess,
    /// The board is that of a day.
    Daily,
}

impl Mode {
    /// The mode of a game whose board came from `origin`.
    pub fn of(origin: Origin) -> Self {
        match origin {
            Origin::Daily(_) => Self::Daily,
            Origin::Generated(recipe) if recipe.guessing != Guessing::Allowed => Self::NoGuess,
            Origin::Generated(_) | Origin::Imported => Self::Classic,
        }
    }
}

/// A kind of game whose times can be compared. Each category has records of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Category {
    /// The size and the shape of the board, and its number of mines.
    pub spec: BoardSpec,
    /// How the board was dealt.
    pub mode: Mode,
    /// The rules by which mines moved when the player guessed.
    pub rules: GuessRules,
    /// The grade that a board with no guess turned out to have, whichever was asked for.
    pub grade: Option<Grade>,
    /// What the first click was sure of. A board that was not dealt for its click has the default.
    pub first_click: FirstClick,
    /// The games are replays of other programs, which were brought in together.
    pub is_collected: bool,
}

impl Category {
    /// The category that a game belongs to.
    pub fn of(record: &Record) -> Self {
        Self {
            spec: record.spec,
            mode: Mode::of(record.origin),
            rules: record.rules(),
            grade: grade_of(record),
            first_click: record.origin.recipe().map(|it| it.first_click).unwrap_or_default(),
            is_collected: record.is_collected,
        }
    }
}

/// A record of version 1 says only which grade was asked for.
pub(super) fn grade_of(record: &Record) -> Option<Grade> {
    match record.origin.recipe().map(|recipe| recipe.guessing) {
        Some(Guessing::Never(asked)) => record.grade.or(asked),
        _ => record.grade,
    }
}
