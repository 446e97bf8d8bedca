//! The checksummed frame and the number encodings that records and the journal share.

use super::{Aids, Foreknown};
use crate::rules::{BoardSpec, Layout, MineAmount, Shape};

/// Why bytes cannot be read as a record or as an entry of a journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// The bytes fail their checksum, end too soon or make no sense.
    #[error("the data is damaged or incomplete")]
    Damaged,
    /// The bytes are sound, but a newer release wrote them.
    #[error("the data is in format version {version}, which only a newer release reads")]
    Newer {
        /// The version of the format that they are in.
        version: u8,
    },
}

pub(crate) type Decoded<T> = Result<T, DecodeError>;

/// A kind of frame. Every version keeps the frame itself, so that the checksum can tell newer
/// data from a damaged version number.
pub(crate) struct Frame {
    pub(crate) magic: [u8; 4],
    /// The version of a payload with no board, or with one of plain squares.
    pub(crate) version: u8,
    /// The newest version, in which a board names its shape. Only other shapes are written in it,
    /// so that a release which knows none of them still reads all the rest.
    pub(crate) shaped_version: u8,
    pub(crate) max_payload: u32,
}

impl Frame {
    /// Wraps a payload in a frame of the version that its board needs.
    pub(crate) fn seal(&self, payload: &Writer) -> Vec<u8> {
        let version = if payload.has_shape { self.shaped_version } else { self.version };
        let length = (payload.bytes.len() as u32).to_le_bytes();
        let mut frame = [&self.magic[..], &[version], &length, &payload.bytes].concat();
        frame.extend(crc32fast::hash(&frame).to_le_bytes());
        frame
    }

    /// Takes one frame off the front of `bytes`, unless it is damaged, and gives its payload.
    pub(crate) fn open<'a>(&self, bytes: &mut &'a [u8]) -> Decoded<Reader<'a>> {
        let mut reader = Reader { rest: bytes, has_shape: false };
        require(reader.array()? == self.magic)?;
        let version = reader.byte()?;
        let length = u32::from_le_bytes(reader.array()?);
        require(version > 0 && length <= self.max_payload)?;
        let payload = reader.bytes(length as usize)?;
        let checked = &bytes[..bytes.len() - reader.rest.len()];
        require(u32::from_le_bytes(reader.array()?) == crc32fast::hash(checked))?;
        *bytes = reader.rest;
        if version > self.shaped_version {
            Err(DecodeError::Newer { version })
        } else {
            Ok(Reader { rest: payload, has_shape: version == self.shaped_version })
        }
    }

    /// Reads frames that each stand alone, so that damage costs only those that it hits.
    pub(crate) fn open_all<T>(
        &self,
        mut bytes: &[u8],
        read: impl Fn(Reader) -> Decoded<T>,
    ) -> Entries<T> {
        let mut entries = Vec::new();
        let mut damage = Vec::new();
        let mut has_newer = false;
        while let [first, after_first @ ..] = bytes {
            match self.open(&mut bytes).and_then(&read) {
                Ok(entry) => entries.push(entry),
                Err(DecodeError::Newer { .. }) => has_newer = true,
                Err(DecodeError::Damaged) => {
                    damage.push(*first);
                    bytes = after_first;
                }
            }
        }
        Entries { entries, damage, has_newer }
    }
}

/// What could be read of a run of frames.
pub(crate) struct Entries<T> {
    pub(crate) entries: Vec<T>,
    /// The bytes that belong to no sound frame.
    pub(crate) damage: Vec<u8>,
    /// Some frames are of a newer version, and were passed over.
    pub(crate) has_newer: bool,
}

pub(crate) fn require(holds: bool) -> Decoded<()> {
    holds.then_some(()).ok_or(DecodeError::Damaged)
}

#[derive(Default)]
pub(crate) struct Writer {
    bytes: Vec<u8>,
    /// A board has been written with its shape.
    has_shape: bool,
}

impl Writer {
    /// What has been written, with no frame round it.
    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    pub(crate) fn byte(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// Writes a number as unsigned LEB128.
    pub(crate) fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= 0x80 {
            self.byte(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.byte(rest as u8);
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.bytes(text.as_bytes());
    }

    /// Writes a number in zigzag form, so that a small step either way is a small number.
    pub(crate) fn signed(&mut self, number: i16) {
        self.number(((number << 1) ^ (number >> 15)) as u16);
    }

    /// Writes up to eight switches in one byte, the first in the lowest bit.
    pub(crate) fn flags(&mut self, flags: &[bool]) {
        self.byte(flags.iter().rev().fold(0, |byte, &flag| byte << 1 | u8::from(flag)));
    }

    /// Writes a value as its place in `table`.
    pub(crate) fn choice<T: PartialEq>(&mut self, table: &[T], value: T) {
        let place = table.iter().position(|entry| *entry == value);
        self.byte(place.expect("the table lists every value") as u8);
    }

    /// Writes a payload's one board.
    pub(crate) fn spec(&mut self, spec: BoardSpec) {
        self.number(spec.size().width());
        self.number(spec.size().height());
        self.number(spec.mines());
        self.has_shape = spec.size().shape() != Shape::PLAIN;
        if self.has_shape {
            self.byte(spec.size().shape().number());
        }
    }

    /// Writes a bit for each tile, set for a mine.
    pub(crate) fn layout(&mut self, layout: &Layout) {
        layout.mines().chunks(8).for_each(|mines| self.flags(mines));
    }

    /// Writes the aids as flags. Why the mines were foreknown goes among the tagged fields.
    pub(crate) fn aids(&mut self, aids: Aids) {
        self.flags(&[aids.assisted, aids.undone, aids.foreknown.is_some()]);
    }

    /// Writes a value, if there is one, after its tag and its length.
    pub(crate) fn field<T>(&mut self, tag: u64, value: Option<T>, write: fn(&mut Self, T)) {
        let Some(value) = value else { return };
        let mut written = Self::default();
        write(&mut written, value);
        self.number(tag);
        self.number(written.bytes.len() as u64);
        self.bytes(&written.bytes);
    }
}

/// Undoes a [`Writer`], method for method.
pub(crate) struct Reader<'a> {
    rest: &'a [u8],
    /// The payload is of a version in which a board names its shape.
    has_shape: bool,
}

impl<'a> Reader<'a> {
    /// Reads bytes that have no frame round them.
    pub(crate) fn unframed(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, has_shape: false }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub(crate) fn byte(&mut self) -> Decoded<u8> {
        self.rest.split_off_first().copied().ok_or(DecodeError::Damaged)
    }

    pub(crate) fn bytes(&mut self, count: usize) -> Decoded<&'a [u8]> {
        self.rest.split_off(..count).ok_or(DecodeError::Damaged)
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Decoded<[u8; N]> {
        self.bytes(N)?.try_into().or(Err(DecodeError::Damaged))
    }

    pub(crate) fn number<T: TryFrom<u64>>(&mut self) -> Decoded<T> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            let digit = u64::from(byte & 0x7f);
            require(digit <= u64::MAX >> shift)?;
            number |= digit << shift;
            if byte < 0x80 {
                return T::try_from(number).or(Err(DecodeError::Damaged));
            }
        }
        Err(DecodeError::Damaged)
    }

    pub(crate) fn text(&mut self) -> Decoded<&'a str> {
        let length = self.number()?;
        str::from_utf8(self.bytes(length)?).or(Err(DecodeError::Damaged))
    }

    pub(crate) fn signed(&mut self) -> Decoded<i16> {
        let zigzag: u16 = self.number()?;
        Ok((zigzag >> 1) as i16 ^ -((zigzag & 1) as i16))
    }

    pub(crate) fn flags<const N: usize>(&mut self) -> Decoded<[bool; N]> {
        let byte = self.byte()?;
        require(u32::from(byte) >> N == 0)?;
        Ok(std::array::from_fn(|bit| byte >> bit & 1 == 1))
    }

    pub(crate) fn choice<T: Copy>(&mut self, table: &[T]) -> Decoded<T> {
        table.get(usize::from(self.byte()?)).copied().ok_or(DecodeError::Damaged)
    }

    pub(crate) fn spec(&mut self) -> Decoded<BoardSpec> {
        let spec =
            BoardSpec::new(self.number()?, self.number()?, MineAmount::Count(self.number()?));
        let number = if self.has_shape { self.byte()? } else { Shape::PLAIN.number() };
        let shape = Shape::numbered(number.into()).ok_or(DecodeError::Damaged)?;
        spec.and_then(|spec| spec.with_shape(shape)).or(Err(DecodeError::Damaged))
    }

    pub(crate) fn layout(&mut self, spec: BoardSpec) -> Decoded<Layout> {
        let tiles = spec.size().tiles();
        let bits = self.bytes(tiles.div_ceil(8))?;
        let mines = (0..tiles).map(|tile| bits[tile / 8] >> (tile % 8) & 1 == 1).collect();
        let layout = Layout::new(spec.size(), mines).ok();
        layout.filter(|layout| layout.spec() == spec).ok_or(DecodeError::Damaged)
    }

    pub(crate) fn aids(&mut self) -> Decoded<Aids> {
        let [assisted, undone, retried] = self.flags()?;
        Ok(Aids { assisted, undone, foreknown: retried.then_some(Foreknown::Retried) })
    }

    /// Hands on each field of all that is left, with its tag.
    pub(crate) fn fields(mut self, mut read: impl FnMut(u64, Self) -> Decoded<()>) -> Decoded<()> {
        while !self.rest.is_empty() {
            let tag = self.number()?;
            let length = self.number()?;
            read(tag, Self { rest: self.bytes(length)?, has_shape: self.has_shape })?;
        }
        Ok(())
    }
}
