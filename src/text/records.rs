//! Words for stored games, their modes and their review.

use minesweeper_core::formats::ReplayMode;
use minesweeper_core::history::Mode;
use minesweeper_core::replay::{DecodeError, Verdict};

use super::{Describe, Phrase, msg};

impl Describe for Mode {
    fn describe(&self) -> Phrase {
        match self {
            Self::Classic => msg!("mode-classic"),
            Self::NoGuess => msg!("no-guess"),
            Self::Daily => msg!("mode-daily"),
        }
    }
}

impl Describe for ReplayMode {
    fn describe(&self) -> Phrase {
        msg!(format!("replay-mode-{}", self.name().replace('_', "-")))
    }
}

impl Describe for DecodeError {
    fn describe(&self) -> Phrase {
        match *self {
            Self::Damaged => msg!("record-damaged"),
            Self::Newer { version } => msg!("record-newer", version = version),
        }
    }
}

impl Describe for Verdict {
    fn describe(&self) -> Phrase {
        match self {
            Self::Proven => msg!("verdict-proven"),
            Self::ForcedGuess => msg!("verdict-forced-guess"),
            Self::NeedlessGuess => msg!("verdict-needless-guess"),
            Self::Blunder => msg!("verdict-blunder"),
        }
    }
}
