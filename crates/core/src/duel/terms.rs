//! What is agreed before a duel: the board, the sides, and who starts.

use crate::generate::Seed;
use crate::rules::{BoardSpec, MineAmount};

/// One of the two who play. Against the game, the player is `First`, whoever starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The player, or the first of two.
    First,
    /// The game, or the second player.
    Second,
}

impl Side {
    /// Both sides, in the order of their [indexes](Self::index).
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The side that this one plays against.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The side's place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How well the game plays its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strength {
    /// Reads one number at a time, and overlooks some.
    Easy,
    /// Takes the likeliest mine.
    Medium,
    /// Also weighs what a miss gives away.
    Hard,
}

impl Strength {
    /// Every strength, from the weakest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The name in lower case, as the command line takes it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// The board of a duel. Its mines are odd in number, so no duel is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// 8x8 with 13 mines, which suits a child.
    Small,
    /// 16x16 with 51 mines.
    Standard,
}

impl Field {
    /// Every field, from the smallest.
    pub const ALL: [Self; 2] = [Self::Small, Self::Standard];

    /// The size and the number of mines.
    pub fn spec(self) -> BoardSpec {
        let (side, mines) = match self {
            Self::Small => (8, 13),
            Self::Standard => (16, 51),
        };
        BoardSpec::new(side, side, MineAmount::Count(mines)).expect("both fields are playable")
    }

    /// How many mines win: more than half.
    pub fn goal(self) -> u32 {
        self.spec().mines() / 2 + 1
    }
}

/// All that a duel starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    /// The board.
    pub field: Field,
    /// How well the game plays [`Side::Second`], or `None` for two players.
    pub opponent: Option<Strength>,
    /// Who moves first.
    pub starter: Side,
    /// What the mines, and the game's choices, follow from.
    pub seed: Seed,
}
