//! Everything that decides a generated board, but for the first click.

use std::fmt;

use crate::rules::BoardSpec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub spec: BoardSpec,
    pub seed: Seed,
    pub first_click: FirstClick,
    pub guessing: Guessing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A seed from 64 random bits. It stays below 2^53, which JavaScript holds exactly.
    pub const fn from_entropy(bits: u64) -> Self {
        Self(bits >> 11)
    }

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

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum FirstClick {
    /// The tile and its neighbours are clear, if the mines leave room for that.
    #[default]
    Opening,
    /// The tile alone is clear.
    Safe,
}

/// Whether a board may force a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Guessing {
    #[default]
    Allowed,
    /// Logic always finds a safe tile. The grade, if given, is the one that the board must have.
    Never(Option<Grade>),
}

/// The hardest step that a no-guess board needs.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// One clue at a time.
    Easy,
    /// Two clues together.
    Medium,
    /// More clues, or the mine count.
    Hard,
}

impl Grade {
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
