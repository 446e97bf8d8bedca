//! Words for stored games, their modes and their review.

use minesweeper_core::history::Mode;
use minesweeper_core::replay::DecodeError;

use super::{Describe, Message, msg};

impl Describe for Mode {
    fn describe(&self) -> Message {
        match self {
            Self::Classic => msg!("mode-classic"),
            Self::NoGuess => msg!("mode-no-guess"),
            Self::Daily => msg!("mode-daily"),
        }
    }
}

impl Describe for DecodeError {
    fn describe(&self) -> Message {
        match *self {
            Self::Damaged => msg!("record-damaged"),
            Self::Newer { version } => msg!("record-newer", version = version),
        }
    }
}
