//! Tries the readers in turn, and says what a file is when it is not what was wanted.

use std::borrow::Cow;

use super::characters::decode_replay;
use super::json::Objects;
use super::pasted::{self, Pasted};
use super::text::{self, Wanted};
use super::{
    Document, Format, Item, MAX_FILE_BYTES, MarkedView, Opened, Overrides, ReadError, TextError,
    avf, dare, decode_file, evf, mbf, message, mvf, picture, rawvf, rmv, share,
};
use crate::replay::{Record, is_record};
use crate::rules::SpecError;

/// The reader of one format, which answers [`ReadError::Unrecognized`] for input in any other.
type FormatReader = fn(&Input) -> Result<Item, ReadError>;

const READERS: [(Format, FormatReader); 9] = [
    (Format::Rmv, |input| rmv::read(input.bytes)),
    (Format::Mvf, |input| mvf::read(input.bytes)),
    (Format::Mbf, |input| mbf::read(input.bytes).map(Item::from)),
    (Format::Rawvf, |input| input.text().and_then(|_| rawvf::read(&decode_replay(input.bytes)))),
    (Format::Avf, |input| avf::read(input.bytes)),
    (Format::Evf, |input| evf::read(input.bytes)),
    (Format::Mvf, |input| mvf::read_headerless(input.bytes)),
    (Format::ShareCode, |input| share::read(input.text()?).map(Item::from)),
    (Format::Challenge, |input| dare::read_challenge(input.text()?).map(Item::from)),
];

type Documents = Opened<Vec<Document>>;

/// A file or a paste of a length that we read.
pub(super) struct Input<'a> {
    bytes: &'a [u8],
    text: Option<Cow<'a, str>>,
}

impl<'a> Input<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self, ReadError> {
        match bytes.len() {
            0 => Err(ReadError::Empty),
            1..=MAX_FILE_BYTES => Ok(Self { bytes, text: decode_file(bytes) }),
            _ => Err(ReadError::TooLong),
        }
    }

    /// Reads the boards or the replay in the input.
    ///
    /// JSON comes first, since the grammar of grids would find rows in its arrays. Pastes come
    /// last, since a grid's title or a replay's header may quote one.
    pub(super) fn documents(&self, wanted: Wanted) -> Result<Documents, ReadError> {
        if let Some(objects) = self.json() {
            return Ok(without_mode(objects.format(), objects.boards(wanted)?));
        }
        let several = self.text.as_deref().filter(|_| wanted == Wanted::All);
        if let Some(boards) = several.and_then(pasted::read_code_list) {
            return Ok(without_mode(Format::ShareCode, boards?));
        }
        self.file(wanted).or_else(|error| {
            let Pasted { mut boards, .. } = self.paste(error)?;
            let format = boards.first().ok_or(ReadError::Position)?.0;
            if wanted == Wanted::One {
                boards.truncate(1);
            }
            Ok(without_mode(format, boards.into_iter().map(|(_, board)| board).collect()))
        })
    }

    pub(super) fn positions(&self, overrides: Overrides) -> Result<Vec<MarkedView>, ReadError> {
        let overridden = |positions: Vec<MarkedView>| {
            positions.into_iter().map(|position| Ok(overrides.apply(position)?)).collect()
        };
        if let Some(objects) = self.json() {
            return overridden(objects.positions(overrides.mines)?);
        }
        text::read_positions(self.text.as_deref(), overrides).or_else(|error| {
            let Pasted { positions, is_finished, .. } = self.paste(error)?;
            if positions.is_empty() {
                return Err(if is_finished { ReadError::FinishedGame } else { ReadError::Board });
            }
            overridden(positions)
        })
    }

    /// Why there are no [`documents`](Self::documents), given what their readers said.
    pub(super) fn instead_of_documents(&self, error: ReadError) -> ReadError {
        let is_position = |text| may_be_other_text(&error) && text::is_position(text, &error);
        if self.short_text().is_some_and(is_position) { ReadError::Position } else { error }
    }

    /// Why there are no [`positions`](Self::positions), given what their readers said.
    pub(super) fn instead_of_positions(&self, error: ReadError) -> ReadError {
        let is_open_question = match &error {
            ReadError::Text(TextError::NoMineTotal)
            | ReadError::Spec(SpecError::CannotWrap { .. }) => false,
            ReadError::Text(_) | ReadError::Spec(_) => true,
            other => matches!(other, ReadError::Unclear { .. } | ReadError::LinkWithoutBoard),
        };
        if !is_open_question || self.json().is_some() {
            return error;
        }
        let opened = match self.short_text() {
            None if !picture::is_picture(self.bytes) => self.by_readers(),
            _ => self.file(Wanted::All),
        };
        match opened {
            Ok(Opened { content, .. }) if matches!(content[..], [Document::Replay(_)]) => {
                ReadError::Replay
            }
            // A board with wrong numbers is more likely a position with its mines drawn in.
            Ok(Opened { format: Format::Text, .. })
                if self.text.as_deref().is_some_and(text::has_wrong_numbers) =>
            {
                error
            }
            Ok(_) => ReadError::Board,
            Err(ReadError::Picture) => ReadError::Picture,
            Err(_) => error,
        }
    }

    fn text(&self) -> Result<&str, ReadError> {
        self.text.as_deref().ok_or(ReadError::Unrecognized)
    }

    fn json(&self) -> Option<Objects<'_>> {
        self.text.as_deref().and_then(Objects::of)
    }

    /// Reads the input as a paste. If it is none, its `error` as a file stands.
    fn paste(&self, error: ReadError) -> Result<Pasted, ReadError> {
        let is_faulty_code = matches!(error, ReadError::MistypedCode | ReadError::NewerCode);
        let text = self.text.as_deref().filter(|_| is_faulty_code || may_be_other_text(&error));
        match text.filter(|_| !picture::is_picture(self.bytes)).map(pasted::read) {
            Some(Ok(Some(pasted))) => Ok(pasted),
            Some(Err(complaint)) if !is_faulty_code => Err(complaint),
            _ => Err(error),
        }
    }

    /// The text, unless it is so long that a second try at its grids would slow its refusal.
    fn short_text(&self) -> Option<&str> {
        self.text.as_deref().filter(|text| text.len() <= text::ALWAYS_PARSED)
    }

    /// Tries the reader of each format.
    ///
    /// Most formats have no signature, so one may look like another. The first that reads the whole
    /// file wins; failing that, the first that recognised it says what is wrong.
    fn by_readers(&self) -> Result<Documents, ReadError> {
        if is_record(self.bytes) {
            let replay = Document::Replay(Record::decode(self.bytes)?);
            return Ok(without_mode(Format::Record, vec![replay]));
        }
        let mut complaint = None;
        for (format, read) in READERS {
            match read(self) {
                Ok(Item { document, mode }) => {
                    return Ok(Opened { format, content: vec![document], mode });
                }
                Err(ReadError::Unrecognized) => {}
                Err(error) => complaint = complaint.or(Some(error)),
            }
        }
        Err(complaint.unwrap_or(ReadError::Unrecognized))
    }

    fn file(&self, wanted: Wanted) -> Result<Documents, ReadError> {
        let complaint = match self.by_readers() {
            Ok(opened) => return Ok(opened),
            Err(ReadError::Unrecognized) => None,
            Err(error @ ReadError::Record(_)) => return Err(error),
            Err(error) => Some(error),
        };
        let bytes = self.bytes;
        let text = self.text.as_deref();
        let error = match text::read_boards(text, wanted) {
            Ok(content) => return Ok(without_mode(Format::Text, content)),
            Err(error) => error,
        };
        // Hexadecimal comes after the grids, since a few boards of ones and zeros are sound in it
        // too.
        if let Some(board) = text.and_then(mbf::read_hexadecimal) {
            return Ok(without_mode(Format::Mbf, vec![board]));
        }
        // A code among other words comes last, since a board's title or a replay's header may quote
        // one.
        let is_damaged = matches!(complaint, Some(ReadError::Damaged(..)));
        let is_picture = picture::is_picture(bytes);
        let words = text.filter(|_| !is_damaged && !is_picture);
        match words.map_or(Err(ReadError::Unrecognized), |words| message::read(words, &error)) {
            Ok(document) => Ok(without_mode(Format::ShareCode, vec![document])),
            // What a reader finds wrong with a picture is beside the point.
            Err(ReadError::Unrecognized) if is_picture => Err(ReadError::Picture),
            Err(ReadError::Unrecognized) => Err(complaint.unwrap_or(error)),
            Err(error) => Err(error),
        }
    }
}

fn without_mode(format: Format, content: Vec<Document>) -> Documents {
    Opened { format, content, mode: None }
}

/// Whether the error says no more than that a text is not the grid that was wanted.
fn may_be_other_text(error: &ReadError) -> bool {
    matches!(
        error,
        ReadError::Unclear { .. }
            | ReadError::Unrecognized
            | ReadError::Text(_)
            | ReadError::Spec(_)
    )
}
