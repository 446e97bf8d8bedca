//! What a tile shows.

use super::{Mark, Status, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Covered,
    Open(u8),
    Flag,
    MineMark,
    Question,
    /// The mine that lost the game.
    Exploded,
    /// A mine that nobody marked, after a loss.
    Mine,
    /// A blocking mark on a safe tile, after a loss.
    WrongMark,
}

impl Face {
    #[inline]
    pub const fn of(tile: Tile, status: Status) -> Self {
        match (status, tile.mine, tile.mark) {
            (_, true, _) if tile.revealed => Self::Exploded,
            _ if tile.revealed => Self::Open(tile.neighbors),
            (Status::Lost, false, Mark::Flag | Mark::Mine) => Self::WrongMark,
            (Status::Lost, true, Mark::None | Mark::Question) => Self::Mine,
            (Status::Won, true, Mark::None | Mark::Question) | (_, _, Mark::Flag) => Self::Flag,
            (_, _, Mark::Mine) => Self::MineMark,
            (_, _, Mark::Question) => Self::Question,
            (_, _, Mark::None) => Self::Covered,
        }
    }

    /// The character that stands for this face in text and JSON.
    pub const fn symbol(self) -> char {
        match self {
            Self::Covered => '.',
            Self::Open(mines) => (b'0' + mines) as char,
            Self::Flag => 'F',
            Self::MineMark => 'M',
            Self::Question => '?',
            Self::Exploded => 'X',
            Self::Mine => '*',
            Self::WrongMark => '!',
        }
    }
}
