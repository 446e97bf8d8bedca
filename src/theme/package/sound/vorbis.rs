//! Refuses the Vorbis headers on which the engine's decoder, lewton, would panic or hang.
//!
//! lewton trusts their counts and indices. Names and widths are those of the Vorbis I specification.

use std::io::Cursor;

use ogg::PacketReader;

use super::{MAX_CHANNELS, MAX_SAMPLE_RATE};

/// The most numbers that a file's codebooks may unpack to. An encoder's take under a million.
const MAX_CODEBOOK_NUMBERS: u64 = 1 << 24;
/// What an entry's nodes in the Huffman tree weigh, in numbers.
const ENTRY_WEIGHT: u64 = 16;

/// Whether every header in the file is safe to decode. A file may chain several streams.
pub(super) fn has_safe_headers(file: &[u8]) -> bool {
    let mut reader = PacketReader::new(Cursor::new(file));
    let (mut first_stream, mut packets, mut room) = (None, 0, MAX_CODEBOOK_NUMBERS);
    while let Some(read) = reader.read_packet().transpose() {
        // The decoder reads on past some damaged pages.
        let Ok(packet) = read else { continue };
        let checked = match packet.data.split_at_checked(7) {
            Some((b"\x01vorbis", body)) => identification(Bits::new(body)),
            Some((b"\x03vorbis", body)) => comments(Bits::new(body)),
            Some((b"\x05vorbis", body)) => setup(Bits::new(body), &mut room),
            _ => Some(()),
        };
        if checked.is_none() {
            return false;
        }
        if *first_stream.get_or_insert(packet.stream_serial()) == packet.stream_serial() {
            packets += 1;
            // lewton does so after its three headers, which changes the packets that follow.
            if packets == 3 {
                reader.delete_unread_packets();
            }
        }
    }
    true
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn identification(mut bits: Bits) -> Option<()> {
    let [_version, channels, rate, _, _, _, _short_block, long_block] =
        bits.fields([32, 8, 32, 32, 32, 32, 4, 4])?;
    require(channels <= MAX_CHANNELS.into() && rate <= MAX_SAMPLE_RATE.into())?;
    // The samples of a block are counted in 16 bits.
    require(channels << long_block <= u16::MAX.into())
}

/// Room is made for each length before anything is read.
fn comments(mut bits: Bits) -> Option<()> {
    let skip_text = |bits: &mut Bits| bits.read(32).and_then(|length| bits.skip(8 * length));
    skip_text(&mut bits)?;
    (0..bits.read(32)?).try_for_each(|_| skip_text(&mut bits))
}

/// Stops before the mappings and modes, which lewton does check.
fn setup(mut bits: Bits, room: &mut u64) -> Option<()> {
    let books = (0..=bits.read(8)?).map(|_| codebook(&mut bits, room));
    let books: Vec<Codebook> = books.collect::<Option<_>>()?;
    let time_transforms = bits.read(6)? + 1;
    bits.skip(16 * time_transforms)?;
    for _ in 0..=bits.read(6)? {
        match bits.read(16)? {
            0 => floor_0(&mut bits, &books)?,
            _ => floor_1(&mut bits, &books)?,
        }
    }
    (0..=bits.read(6)?).try_for_each(|_| residue(&mut bits, &books))
}

struct Codebook {
    has_codewords: bool,
}

/// Reading from a book with no codewords runs off its tree.
fn readable(books: &[Codebook], index: u64) -> Option<()> {
    require(books.get(index as usize)?.has_codewords)
}

fn codebook(bits: &mut Bits, room: &mut u64) -> Option<Codebook> {
    let [_sync, dimensions, entries] = bits.fields([24, 16, 24])?;
    *room = room.checked_sub(entries * (ENTRY_WEIGHT + dimensions))?;
    let has_codewords = codewords(bits, entries)? > 0;
    let lookup_type = bits.read(4)?;
    if lookup_type != 0 {
        require(dimensions > 0)?;
        let [_minimum, _delta, value_bits, _is_sequence] = bits.fields([32, 32, 4, 1])?;
        let fits = |base: &u64| base.saturating_pow(dimensions as u32) <= entries;
        let values = match lookup_type {
            1 => (1..).take_while(fits).count() as u64,
            _ => entries * dimensions,
        };
        bits.skip(values * (value_bits + 1))?;
    }
    Some(Codebook { has_codewords })
}

/// Counts the entries that have a codeword.
fn codewords(bits: &mut Bits, entries: u64) -> Option<u64> {
    let is_ordered = bits.flag()?;
    let mut count = 0;
    if is_ordered {
        let mut length = bits.read(5)? + 1;
        while count < entries {
            count += bits.read((entries - count).ilog2() + 1)?;
            require(length <= 32 && count <= entries)?;
            length += 1;
        }
    } else {
        let is_sparse = bits.flag()?;
        for _ in 0..entries {
            if !is_sparse || bits.flag()? {
                bits.skip(5)?;
                count += 1;
            }
        }
    }
    Some(count)
}

fn floor_0(bits: &mut Bits, books: &[Codebook]) -> Option<()> {
    let [order, _rate, bark_map_size, _, _] = bits.fields([8, 16, 16, 6, 8])?;
    // An empty map makes the curve NaN, and the loop that draws it endless.
    require(order >= 2 && bark_map_size > 0)?;
    (0..=bits.read(4)?).try_for_each(|_| readable(books, bits.read(8)?))
}

fn floor_1(bits: &mut Bits, books: &[Codebook]) -> Option<()> {
    let partitions: Vec<u64> = (0..bits.read(5)?).map(|_| bits.read(4)).collect::<Option<_>>()?;
    let mut points = 0;
    for class in 0..partitions.iter().max().map_or(0, |last| last + 1) {
        let [dimensions, subclass_bits] = bits.fields([3, 2])?;
        points += (dimensions + 1) * partitions.iter().filter(|&&of| of == class).count() as u64;
        if subclass_bits > 0 {
            readable(books, bits.read(8)?)?;
        }
        for _ in 0..1 << subclass_bits {
            if let Some(book) = bits.read(8)?.checked_sub(1) {
                readable(books, book)?;
            }
        }
    }
    let [_multiplier, range_bits] = bits.fields([2, 4])?;
    bits.skip(points * range_bits)
}

fn residue(bits: &mut Bits, books: &[Codebook]) -> Option<()> {
    let [_type, _begin, _end, _partition_size, classes, class_book] =
        bits.fields([16, 24, 24, 24, 6, 8])?;
    readable(books, class_book)?;
    let mut passes = 0;
    for _ in 0..=classes {
        let (low, high) = (bits.read(3)?, if bits.flag()? { bits.read(5)? } else { 0 });
        // lewton never reads the book of the eighth pass, and then uses it.
        require(high < 1 << 4)?;
        passes += low.count_ones() + high.count_ones();
    }
    (0..passes).try_for_each(|_| readable(books, bits.read(8)?))
}

/// Reads numbers that are packed from the lowest bit up. Gives `None` past the end.
struct Bits<'a> {
    bytes: &'a [u8],
    position: u64,
}

impl<'a> Bits<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    fn skip(&mut self, count: u64) -> Option<()> {
        self.position += count;
        require(self.position <= 8 * self.bytes.len() as u64)
    }

    fn read(&mut self, width: u32) -> Option<u64> {
        let start = self.position;
        self.skip(width.into())?;
        let bit = |at: u64| u64::from(self.bytes[(at / 8) as usize] >> (at % 8) & 1);
        Some((start..self.position).rev().fold(0, |number, at| number << 1 | bit(at)))
    }

    fn flag(&mut self) -> Option<bool> {
        Some(self.read(1)? == 1)
    }

    fn fields<const N: usize>(&mut self, widths: [u32; N]) -> Option<[u64; N]> {
        let mut values = [0; N];
        for (value, width) in values.iter_mut().zip(widths) {
            *value = self.read(width)?;
        }
        Some(values)
    }
}
