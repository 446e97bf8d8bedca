//! Text in whatever encoding it was saved in.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252};

/// How much of a file is looked at to tell text from binary data.
const SAMPLE: usize = 1024;
/// Enough for any header. Guessing the code page of each of millions of lines would be slow.
const LINES_DECODED_APART: usize = 500;
/// Twice what the largest board has, with a full-width character for each tile and each comma.
const MOST_LEGACY_BYTES: usize = 8 << 20;

/// The text of a whole file, or `None` if it is binary.
pub fn decode_file(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let bytes = &bytes[mark..];
    let sample = encoding.decode_without_bom_handling(&bytes[..bytes.len().min(SAMPLE)]).0;
    if sample.contains('\0') {
        return None;
    }
    Some(match str::from_utf8(bytes) {
        _ if encoding != UTF_8 => encoding.decode_without_bom_handling(bytes).0,
        Ok(text) => text.into(),
        Err(_) if bytes.iter().filter(|byte| !byte.is_ascii()).count() > MOST_LEGACY_BYTES => {
            return None;
        }
        // A replay's name and its program's banner may be in different code pages.
        Err(_) => {
            let lines = bytes.splitn(LINES_DECODED_APART, |&byte| byte == b'\n');
            lines.map(decode_legacy).collect::<Vec<_>>().join("\n").into()
        }
    })
}

/// UTF-16 without a byte-order mark shows in the zero high bytes of its ASCII characters.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let units = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>().0;
    let mostly_zero =
        |half: usize| 2 * units.iter().filter(|unit| unit[half] == 0).count() > units.len();
    match (mostly_zero(0), mostly_zero(1)) {
        (true, false) => UTF_16BE,
        (false, true) => UTF_16LE,
        _ => UTF_8,
    }
}

/// Text in a Windows code page that the file does not name.
pub(super) fn decode_legacy(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    // The detector misreads half of all short Chinese names, so it gets only a word like créée or Иван.
    let is_small = |byte: &u8| matches!(byte, b'a'..=b'z' | 0xE0..);
    let has_pair = |word: &[u8]| word.windows(4).any(|four| four[1] >= 0xE0 && four[2] >= 0xE0);
    let mut words = bytes[..bytes.len().min(SAMPLE)].split(|&byte| byte < b'A');
    let guess = words.find(|word| has_pair(word) && word[1..].iter().all(is_small)).map(|word| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // One short word is too little for it to judge by.
        detector.feed(&word.repeat(3), true);
        detector.guess(None, Utf8Detection::Deny)
    });
    let is_gbk = |run: &[u8]| run.len().is_multiple_of(2) && run.iter().all(|&byte| byte >= 0xA1);
    let encoding = match guess {
        Some(guess) if guess == WINDOWS_1251 || guess == WINDOWS_1252 => guess,
        _ if bytes.split(u8::is_ascii).all(is_gbk) => GBK,
        _ => WINDOWS_1252,
    };
    encoding.decode_without_bom_handling(bytes).0
}

/// Every line, with its number from 1. LF, CRLF or CR ends one. A run of empty lines means no more
/// than its first, so the rest may be left out.
pub(super) fn all_lines(mut text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut number = 1;
    let up_to_each_lf = std::iter::from_fn(move || {
        let (line, rest) = text.split_once('\n').or((!text.is_empty()).then_some((text, "")))?;
        let line = line.trim_end_matches('\r');
        let lines = (number..).zip(line.split('\r'));
        number += 1 + line.bytes().filter(|&byte| byte == b'\r').count();
        text = rest;
        if line.bytes().all(|byte| byte == b' ') {
            while let Some(rest) = after_empty_line(text) {
                (text, number) = (rest, number + 1);
            }
        }
        Some(lines)
    });
    up_to_each_lf.flatten()
}

fn after_empty_line(text: &str) -> Option<&str> {
    let spaces = text.bytes().take_while(|&byte| byte == b' ').count();
    let returns = text[spaces..].bytes().take_while(|&byte| byte == b'\r').count();
    text[spaces + returns..].strip_prefix('\n')
}

/// The lines that are not blank, trimmed, each with its number.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    all_lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty())
}

/// Whether a character takes no space, as those that editors and chat programs slip in.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
