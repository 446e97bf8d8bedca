//! Everything that decides a generated board, but for the first click.

use std::fmt;

use super::{DealError, GuessRules, ThreeBvRange};
use crate::rules::BoardSpec;

/// Everything that decides where a generated game's mines lie, but for the player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// The size of the board and its number of mines.
    pub spec: BoardSpec,
    /// The seed of every random choice.
    pub seed: Seed,
    /// How much around the first click is kept free of mines.
    pub first_click: FirstClick,
    /// Whether the board may force a guess.
    pub guessing: Guessing,
    /// The rules by which mines move when the player guesses. They do not change the board dealt.
    pub rules: GuessRules,
    /// The range that the board's 3BV must lie in, if there is one.
    pub three_bv: Option<ThreeBvRange>,
    /// The version that deals and grades the board.
    pub generator: Generator,
}

impl Recipe {
    /// The recipe of an ordinary board, with an opening at the first click and classic rules.
    pub const fn new(spec: BoardSpec, seed: Seed) -> Self {
        Self {
            spec,
            seed,
            first_click: FirstClick::Opening,
            guessing: Guessing::Allowed,
            rules: GuessRules::CLASSIC,
            three_bv: None,
            generator: Generator::NEWEST,
        }
    }

    /// The recipe of game `index` in a series that starts with this one.
    pub const fn nth(self, index: u64) -> Self {
        Self { seed: self.seed.nth(index), ..self }
    }

    /// This recipe without the demand that a search for its board could not meet.
    pub(crate) const fn fallback(self, error: DealError) -> Self {
        match error {
            DealError::NoBoardFound => Self { guessing: Guessing::Allowed, ..self },
            DealError::OutOfReach(_) => Self { three_bv: None, ..self },
        }
    }
}

/// A version of the generator. Each keeps its boards for ever, so a better one is added beside it.
///
/// The versions give the same board where no grade is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Generator {
    /// Grades a board by its hardest step.
    V1 = 1,
    /// Grades a board by how often it needs more than two clues together.
    V2 = 2,
}

impl Generator {
    /// Every version, from the oldest.
    pub const ALL: [Self; 2] = [Self::V1, Self::V2];
    /// The version that deals a board unless another is asked for.
    pub const NEWEST: Self = Self::V2;

    /// The version's number in flags, URLs and files.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// The version that has this [number](Self::number).
    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|generator| generator.number() == number)
    }
}

/// The number from which all of a game's random choices follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// The seed with this number.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A seed from 64 random bits. It stays below 2^53, which JavaScript holds exactly.
    pub const fn from_entropy(bits: u64) -> Self {
        Self(bits >> 11)
    }

    /// The seed's number.
    pub const fn get(self) -> u64 {
        self.0
    }

    /// The seed of board `index` in a series that starts with this one.
    pub const fn nth(self, index: u64) -> Self {
        Self(self.0.wrapping_add(index))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How much of the board a first click is sure to find free of mines.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum FirstClick {
    /// The tile and its neighbours are clear, if the mines leave room for that.
    #[default]
    Opening,
    /// The tile alone is clear.
    Safe,
}

impl FirstClick {
    /// The rule's name in flags, URLs and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Safe => "safe",
        }
    }
}

/// Whether a board may force a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Guessing {
    /// The mines lie at random, so a guess may be needed.
    #[default]
    Allowed,
    /// Logic always finds a safe tile. The grade, if given, is the one that the board must have.
    Never(Option<Grade>),
}

/// How much thought a no-guess board takes.
///
/// A *deep moment* is one at which no clue, no two clues, and no total that leaves only mines or
/// only safe tiles tells anything. [`Generator::V1`] goes by the hardest step instead: one clue,
/// two, or anything more, which includes any use of the total.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The board needs only one clue at a time, and such a total.
    Easy,
    /// The board needs two clues together, or has too few deep moments to be hard.
    Medium,
    /// The board has a deep moment: at least two past 100 tiles, and three past 300.
    Hard,
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The grade's name in flags, URLs and files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}
