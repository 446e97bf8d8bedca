//! Boards, positions and other programs' replays, recognised by their content.
//!
//! ```
//! use minesweeper_core::formats::{self, Format};
//!
//! let board = formats::read(b"*..\n...\n..*\n")?;
//! assert_eq!(board.format, Format::Text);
//!
//! let code = formats::share_code(board.content.layout().unwrap(), None).unwrap();
//! let shared = formats::read(code.as_bytes())?;
//! assert_eq!(shared.format, Format::ShareCode);
//! assert_eq!(shared.content, board.content);
//! # Ok::<(), formats::ReadError>(())
//! ```

mod avf;
mod base62;
mod characters;
mod collection;
mod cursor;
mod dare;
mod error;
mod evf;
mod export;
mod json;
mod mbf;
mod message;
mod mode;
mod mvf;
mod overrides;
mod pasted;
mod picture;
mod position_code;
mod puzzle;
mod rawvf;
mod recognize;
mod recorder;
mod rmv;
mod share;
mod text;

pub use characters::decode_file;
pub use collection::{collected, has_replay_extension};
pub use dare::{MAX_NAME_CHARS, RushDare, challenge_code, plain_name};
pub use error::{Damage, Doubt, ReadError, TextError};
pub use export::{Unwritable, write_evf, write_rawvf};
pub use mbf::write_mbf;
pub use mode::ReplayMode;
pub use overrides::Overrides;
pub use position_code::position_code;
pub use puzzle::{
    MAX_PUZZLE_BYTES, MAX_PUZZLES, PuzzleError, PuzzleFault, is_puzzle, puzzle_code, read_puzzles,
    write_puzzle,
};
pub use share::share_code;
pub use text::{MarkedView, write_position, write_shape_line, write_text};

use self::recognize::Input;
use self::text::Wanted;
use crate::replay::Record;
use crate::rules::{Layout, Position};

/// The longest file that is read. Callers need load no more than one byte past it.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// A way of writing down a board or a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// This game's own record.
    Record,
    /// A replay of Viennasweeper.
    Rmv,
    /// A board as a list of its mines, also known as ABF.
    Mbf,
    /// A replay in the community's text form.
    Rawvf,
    /// A replay of Minesweeper Arbiter.
    Avf,
    /// A replay of Metasweeper.
    Evf,
    /// A share code, or a link or a message that carries one.
    ShareCode,
    /// A grid of characters, one row a line.
    Text,
    /// A replay of Minesweeper Clone.
    Mvf,
    /// A game ID, a link or a save of Simon Tatham's Mines.
    Tatham,
    /// A link to PTTACGfans' ZiNi calculator, LlamaSweeper or JSMinesweeper.
    Link,
    /// A grid of spoilers, as posted on Discord.
    Discord,
    /// A board of Minegauler, in JSON.
    Minegauler,
    /// Lines that this game's commands print with `--json`.
    Json,
    /// A challenge code, or a link or a message that carries one.
    Challenge,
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
            Self::Mvf => "mvf",
            Self::Tatham => "tatham",
            Self::Link => "link",
            Self::Discord => "discord",
            Self::Minegauler => "minegauler",
            Self::Json => "json",
            Self::Challenge => "challenge",
        }
    }
}

/// What a file or a code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Document {
    /// A board that has not been played.
    Board {
        /// Where the mines are.
        layout: Layout,
        /// The tile that the board is meant to be started from.
        start: Option<Position>,
    },
    /// A game, whole or in part.
    Replay(Record),
}

impl Document {
    /// Where the mines are. Only a game that was saved before its first reveal has none.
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

/// A file that has been read. `T` is one [`Document`], or a list of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opened<T> {
    /// The format that the file is in.
    pub format: Format,
    /// What the file holds.
    pub content: T,
    /// The mode of another program's replay, unless it is one that we have no name for. A
    /// [`Record`] does not keep it.
    pub mode: Option<ReplayMode>,
}

/// What the reader of one format finds.
struct Item {
    document: Document,
    mode: Option<ReplayMode>,
}

impl From<Document> for Item {
    fn from(document: Document) -> Self {
        Self { document, mode: None }
    }
}

/// Reads the one board or replay in a file of any format.
pub fn read(bytes: &[u8]) -> Result<Opened<Document>, ReadError> {
    let Opened { format, mut content, mode } = read_documents(bytes, Wanted::One)?;
    let content = content.pop().expect("a file with nothing in it is an error");
    Ok(Opened { format, content, mode })
}

/// Reads a replay, or every board in a file. Only text, JSON and pastes can hold more than one.
pub fn read_all(bytes: &[u8]) -> Result<Opened<Vec<Document>>, ReadError> {
    read_documents(bytes, Wanted::All)
}

/// Reads every position in a text. A total of `mines` overrides the text's own.
///
/// Whether any layout fits the clues is for the solver to say.
pub fn read_positions(bytes: &[u8], mines: Option<u32>) -> Result<Vec<MarkedView>, ReadError> {
    read_positions_with(bytes, Overrides { mines, ..Overrides::default() })
}

/// Reads every position in a text, with what the caller knows in place of what the text says.
pub fn read_positions_with(
    bytes: &[u8],
    overrides: Overrides,
) -> Result<Vec<MarkedView>, ReadError> {
    let input = Input::new(bytes)?;
    input.positions(overrides).map_err(|error| input.instead_of_positions(error))
}

fn read_documents(bytes: &[u8], wanted: Wanted) -> Result<Opened<Vec<Document>>, ReadError> {
    let input = Input::new(bytes)?;
    input.documents(wanted).map_err(|error| input.instead_of_documents(error))
}
