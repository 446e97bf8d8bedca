//! Boards, positions and other programs' replays, recognised by their content.
//!
//! ```
//! use minesweeper_core::formats::{self, Format};
//!
//! let (format, board) = formats::read(b"*..\n...\n..*\n")?;
//! assert_eq!(format, Format::Text);
//!
//! let code = formats::share_code(board.layout().unwrap(), None).unwrap();
//! assert_eq!(formats::read(code.as_bytes())?, (Format::ShareCode, board));
//! # Ok::<(), formats::ReadError>(())
//! ```

mod avf;
mod cursor;
mod encoding;
mod error;
mod evf;
mod mbf;
mod rawvf;
mod recorder;
mod rmv;
mod share;
mod text;

pub use encoding::decode_file;
pub use error::{Damage, ReadError, TextError};
pub use mbf::{TooLargeForMbf, write_mbf};
pub use share::share_code;
pub use text::{MarkedView, write_text};

use crate::replay::{Record, is_record};
use crate::rules::{Layout, Position};

/// The longest file that is read. Callers need load no more than one byte past it.
pub const MAX_FILE_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// This game's own record.
    Record,
    Rmv,
    /// Also known as ABF.
    Mbf,
    Rawvf,
    Avf,
    Evf,
    /// A share code, or a link that carries one.
    ShareCode,
    Text,
}

impl Format {
    /// The format's name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Record => "record",
            Self::Rmv => "rmv",
            Self::Mbf => "mbf",
            Self::Rawvf => "rawvf",
            Self::Avf => "avf",
            Self::Evf => "evf",
            Self::ShareCode => "code",
            Self::Text => "text",
        }
    }
}

/// What a file or a code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    Board { layout: Layout, start: Option<Position> },
    Replay(Record),
}

impl Document {
    /// The mines. Only a game that was saved before its first reveal has none.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Board { layout, .. } => Some(layout),
            Self::Replay(record) => record.layout.as_ref(),
        }
    }

    /// The tile that the board is meant to be started from.
    pub fn start(&self) -> Option<Position> {
        match self {
            Self::Board { start, .. } => *start,
            Self::Replay(record) => record.start,
        }
    }
}

/// Answers [`ReadError::Unrecognized`] for bytes that are not in its format.
type Reader = fn(&[u8]) -> Result<Document, ReadError>;

const READERS: [(Format, Reader); 7] = [
    (Format::Rmv, rmv::read),
    (Format::Mbf, mbf::read),
    (Format::Rawvf, rawvf::read),
    (Format::Avf, avf::read),
    (Format::Evf, evf::read),
    (Format::ShareCode, share::read),
    (Format::Text, text::read_board),
];

/// Reads a board or a replay in any format.
///
/// Most formats have no signature, so one may look like another. The first that reads the whole
/// file wins; failing that, the first that recognised it says what is wrong.
pub fn read(bytes: &[u8]) -> Result<(Format, Document), ReadError> {
    check_length(bytes)?;
    if is_record(bytes) {
        return Ok((Format::Record, Document::Replay(Record::decode(bytes)?)));
    }
    let mut complaint = ReadError::Unrecognized;
    for (format, reader) in READERS {
        match reader(bytes) {
            Ok(document) => return Ok((format, document)),
            Err(error) if complaint == ReadError::Unrecognized => complaint = error,
            Err(_) => {}
        }
    }
    Err(complaint)
}

/// Reads a text position. A total of `mines` overrides the one in a `WxHxN` header.
///
/// Whether any layout fits the clues is for the solver to say.
pub fn read_position(bytes: &[u8], mines: Option<u32>) -> Result<MarkedView, ReadError> {
    check_length(bytes)?;
    text::read_position(bytes, mines)
}

fn check_length(bytes: &[u8]) -> Result<(), ReadError> {
    match bytes.len() {
        0 => Err(ReadError::Empty),
        1..=MAX_FILE_BYTES => Ok(()),
        _ => Err(ReadError::TooLong),
    }
}
