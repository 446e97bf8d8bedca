//! The checksummed frame and the number encodings that records and the journal share.

use super::Aids;
use crate::rules::{BoardSpec, MineAmount};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("the data is damaged or incomplete")]
    Damaged,
    #[error("the data is in format version {version}, which only a newer release reads")]
    Newer { version: u8 },
}

pub(crate) type Decoded<T> = Result<T, DecodeError>;

/// A kind of frame. Every version keeps the frame itself, so that the checksum can tell newer
/// data from a damaged version number.
pub(crate) struct Frame {
    pub(crate) magic: [u8; 4],
    pub(crate) version: u8,
    pub(crate) max_payload: u32,
}

impl Frame {
    pub(crate) const fn of_version(&self, version: u8) -> Self {
        Self { version, ..*self }
    }

    pub(crate) fn seal(&self, payload: &Writer) -> Vec<u8> {
        let length = (payload.0.len() as u32).to_le_bytes();
        let mut frame = [&self.magic[..], &[self.version], &length, &payload.0].concat();
        frame.extend(crc32fast::hash(&frame).to_le_bytes());
        frame
    }

    /// Takes one frame off the front of `bytes`, unless it is damaged, and gives its payload.
    pub(crate) fn open<'a>(&self, bytes: &mut &'a [u8]) -> Decoded<Reader<'a>> {
        let mut reader = Reader(bytes);
        require(reader.array()? == self.magic)?;
        let version = reader.byte()?;
        let length = u32::from_le_bytes(reader.array()?);
        require(version > 0 && length <= self.max_payload)?;
        let payload = reader.bytes(length as usize)?;
        let checked = &bytes[..bytes.len() - reader.0.len()];
        require(u32::from_le_bytes(reader.array()?) == crc32fast::hash(checked))?;
        *bytes = reader.0;
        if version > self.version {
            Err(DecodeError::Newer { version })
        } else {
            Ok(Reader(payload))
        }
    }

    /// Reads frames that each stand alone. Gives what they hold, the bytes that belong to none,
    /// and whether any was of a newer version.
    pub(crate) fn open_all<T>(
        &self,
        mut bytes: &[u8],
        read: impl Fn(Reader) -> Decoded<T>,
    ) -> (Vec<T>, Vec<u8>, bool) {
        let (mut entries, mut damage, mut has_newer) = (Vec::new(), Vec::new(), false);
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
        (entries, damage, has_newer)
    }
}

pub(crate) fn require(holds: bool) -> Decoded<()> {
    holds.then_some(()).ok_or(DecodeError::Damaged)
}

#[derive(Default)]
pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub(crate) fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// Unsigned LEB128.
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

    /// Zigzag, so that a small step in either direction is a small number.
    pub(crate) fn signed(&mut self, number: i16) {
        self.number(((number << 1) ^ (number >> 15)) as u16);
    }

    /// Up to eight switches in one byte, the first in the lowest bit.
    pub(crate) fn flags(&mut self, flags: &[bool]) {
        self.byte(flags.iter().rev().fold(0, |byte, &flag| byte << 1 | u8::from(flag)));
    }

    /// A value as its place in `table`.
    pub(crate) fn choice<T: PartialEq>(&mut self, table: &[T], value: T) {
        let place = table.iter().position(|entry| *entry == value);
        self.byte(place.expect("the table lists every value") as u8);
    }

    pub(crate) fn spec(&mut self, spec: BoardSpec) {
        self.number(spec.size().width());
        self.number(spec.size().height());
        self.number(spec.mines());
    }

    pub(crate) fn aids(&mut self, Aids { assisted, undone, retried }: Aids) {
        self.flags(&[assisted, undone, retried]);
    }

    /// A value, if there is one, after its tag and its length.
    pub(crate) fn field<T>(&mut self, tag: u64, value: Option<T>, write: fn(&mut Self, T)) {
        let Some(value) = value else { return };
        let mut written = Self::default();
        write(&mut written, value);
        self.number(tag);
        self.number(written.0.len() as u64);
        self.bytes(&written.0);
    }
}

/// Undoes a [`Writer`], method for method.
pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn byte(&mut self) -> Decoded<u8> {
        self.0.split_off_first().copied().ok_or(DecodeError::Damaged)
    }

    pub(crate) fn bytes(&mut self, count: usize) -> Decoded<&'a [u8]> {
        self.0.split_off(..count).ok_or(DecodeError::Damaged)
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
        BoardSpec::new(self.number()?, self.number()?, MineAmount::Count(self.number()?))
            .or(Err(DecodeError::Damaged))
    }

    pub(crate) fn aids(&mut self) -> Decoded<Aids> {
        let [assisted, undone, retried] = self.flags()?;
        Ok(Aids { assisted, undone, retried })
    }

    /// Hands on each field of all that is left, with its tag.
    pub(crate) fn fields(mut self, mut read: impl FnMut(u64, Self) -> Decoded<()>) -> Decoded<()> {
        while !self.0.is_empty() {
            let (tag, length) = (self.number()?, self.number()?);
            read(tag, Self(self.bytes(length)?))?;
        }
        Ok(())
    }
}
