//! Why a board, a position or a replay cannot be read or written.

use minesweeper_core::formats::{Damage, Doubt, MAX_FILE_BYTES, ReadError, TextError, Unwritable};
use minesweeper_core::rules::Size;

use super::{Describe, Phrase, msg};

impl Describe for ReadError {
    fn describe(&self) -> Phrase {
        match *self {
            Self::Empty => msg!("file-empty"),
            Self::TooLong => msg!("file-too-long", limit = MAX_FILE_BYTES >> 20),
            Self::Unrecognized => msg!("file-unrecognized"),
            Self::Damaged(format, ref damage) => {
                let format = format.name().to_uppercase();
                msg!("file-damaged", format = format, cause = damage.describe())
            }
            Self::MistypedCode => msg!("code-mistyped"),
            Self::NewerCode => msg!("code-newer"),
            Self::Record(error) => error.describe(),
            Self::Text(error) => error.describe(),
            Self::Spec(ref error) => error.describe(),
            Self::Picture => msg!("file-picture"),
            Self::Position => msg!("file-is-position"),
            Self::Board => msg!("file-is-board"),
            Self::Replay => msg!("file-is-replay"),
            Self::FinishedGame => msg!("file-is-finished-game"),
            Self::LinkWithoutBoard => msg!("link-without-board"),
            Self::SeedOnly => msg!("tatham-seed-only"),
            Self::OtherPuzzle => msg!("tatham-other-puzzle"),
            Self::Unclear { line, doubt } => match doubt {
                Doubt::RuledLine => msg!("grid-ruled-line"),
                Doubt::ColumnNumbers => msg!("grid-column-numbers"),
                Doubt::RowNumbers => msg!("grid-row-numbers"),
                Doubt::EmptyCell => msg!("grid-empty-cell"),
                Doubt::CrowdedCell => msg!("grid-crowded-cell"),
                Doubt::Sign => msg!("grid-sign"),
                Doubt::Gap => msg!("grid-gap"),
                Doubt::SecondGrid => msg!("grid-second"),
                Doubt::TooManyGrids { max } => msg!("grid-too-many", max = max),
                _ => msg!("file-line"),
            }
            .with("line", line),
        }
    }
}

impl Describe for Damage {
    fn describe(&self) -> Phrase {
        match *self {
            Self::Truncated => msg!("file-truncated"),
            Self::Version(version) => msg!("file-version", version = version),
            Self::OtherRules => msg!("file-other-rules"),
            Self::Mines => msg!("file-mines"),
            Self::Event(code) => msg!("file-event", code = code),
            Self::TooManyEvents { max } => msg!("file-too-many-events", max = max),
            Self::Field(field) => msg!("file-field", field = field),
            Self::Line(line) => msg!("file-line", line = line),
            Self::Spec(ref error) => error.describe(),
        }
    }
}

impl Describe for TextError {
    fn describe(&self) -> Phrase {
        let stray = |id, line: usize, col: usize, character: char| {
            msg!(id, line = line, col = col, character = character.to_string())
        };
        match *self {
            Self::Ragged { line, found, expected } => {
                msg!("grid-ragged", line = line, found = found, expected = expected)
            }
            Self::NotABoardTile { line, col, character } => {
                stray("grid-not-a-board-tile", line, col, character)
            }
            Self::NotAPositionTile { line, col, character } => {
                stray("grid-not-a-position-tile", line, col, character)
            }
            Self::HeaderSize { line, width, height, found } => {
                let stated = format!("{width}x{height}");
                msg!("grid-header-size", line = line, stated = stated, found = found.to_string())
            }
            Self::HeaderMines { line, stated, found } => {
                msg!("grid-header-mines", line = line, stated = stated, found = found)
            }
            Self::ShapeLine { line } => msg!("grid-shape-line", line = line),
            Self::TooManyRows => msg!("grid-too-many-rows", max = Size::MAX_SIDE),
            Self::NoMines => msg!("grid-no-mines"),
            Self::NoPosition => msg!("grid-no-position"),
            Self::NoMineTotal => msg!("grid-no-mine-total"),
        }
    }
}

impl Describe for Unwritable {
    fn describe(&self) -> Phrase {
        match self {
            Self::NotStarted => msg!("unwritable-not-started"),
            Self::TooLarge(size) => msg!("unwritable-too-large", size = size.to_string()),
            Self::TooLargeForMbf(size) => msg!("file-too-large-for-mbf", size = size.to_string()),
            Self::Shape(format, shape) => {
                let format = format.name().to_uppercase();
                msg!(
                    "unwritable-shape",
                    format = format,
                    shape = shape.describe(),
                    name = shape.to_string()
                )
            }
            Self::TooLargeForChallenge(size) => {
                msg!("challenge-too-large", size = size.to_string())
            }
            Self::NotEnded => msg!("challenge-not-ended"),
            _ => msg!("unwritable-too-long"),
        }
    }
}
