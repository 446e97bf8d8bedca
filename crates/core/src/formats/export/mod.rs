//! Writes a game in the community's replay formats.

mod evf;
mod mouse_script;
mod rawvf;

pub use evf::write_evf;
pub use rawvf::write_rawvf;

use super::{Format, ReplayMode};
use crate::generate::{FirstClick, Guessing};
use crate::replay::{GameId, Origin, Record};
use crate::rules::{Shape, Size};

const PROGRAM: &str = concat!("Minesweeper (Bevy) ", env!("CARGO_PKG_VERSION"));

/// Why a board or a game cannot be written in another program's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unwritable {
    /// No tile has been opened yet.
    #[error("no tile has been opened yet")]
    NotStarted,
    /// The board has this size, which EVF cannot hold.
    #[error("EVF holds boards up to 255x255, not {0}")]
    TooLarge(Size),
    /// The board has this size, and MBF has one byte for each side.
    #[error("MBF holds boards up to 255x255, not {0}")]
    TooLargeForMbf(Size),
    /// The format holds only plain squares, and the board has this other shape.
    #[error("{name} holds only squares that do not wrap, not {1}", name = .0.name())]
    Shape(Format, Shape),
    /// The game has too many events to be read back.
    #[error("the game has too many events to be read back")]
    TooLong,
    /// The board has this size, which a challenge cannot hold.
    #[error("a challenge holds boards up to 100x100, not {0}")]
    TooLargeForChallenge(Size),
    /// The game was not played to its end, or ended at its first click.
    #[error("a challenge needs a game that was played to its end")]
    NotEnded,
}

/// Refuses a board whose shape the format has no way to tell.
pub(super) fn require_plain(format: Format, size: Size) -> Result<(), Unwritable> {
    match size.shape() {
        Shape::PLAIN => Ok(()),
        other => Err(Unwritable::Shape(format, other)),
    }
}

/// The nearest of the community's modes. `recorded_in` is that of another program's replay.
///
/// Their readers call any won game official, so only its mode can own up to help.
fn mode(record: &Record, recorded_in: Option<ReplayMode>) -> ReplayMode {
    let is_given_board = record.origin == Origin::Imported && !is_converted(record);
    match record.origin {
        _ if record.aids.assisted || record.aids.undone => ReplayMode::Cheat,
        _ if record.aids.foreknown.is_some() || is_given_board => ReplayMode::KnownBoard,
        Origin::Imported => recorded_in.unwrap_or(ReplayMode::Standard),
        Origin::Daily(_) => ReplayMode::NoGuess,
        Origin::Generated(recipe) => {
            if recipe.guessing != Guessing::Allowed || recipe.rules.can_move_mines() {
                ReplayMode::NoGuess
            } else if recipe.first_click == FirstClick::Opening {
                ReplayMode::Windows7
            } else {
                ReplayMode::Standard
            }
        }
    }
}

/// Whether a record was read from another program's replay. A game played here has an id.
fn is_converted(record: &Record) -> bool {
    record.origin == Origin::Imported && record.id == GameId::default()
}

/// The player's name without control characters, which would end its field early.
fn player(record: &Record) -> String {
    record.player.as_deref().unwrap_or_default().replace(char::is_control, "")
}
