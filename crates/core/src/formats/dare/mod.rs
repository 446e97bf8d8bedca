//! The codes that dare a friend: to beat a game's time, or a rush's score. See
//! `docs/reference/codes.md`.

mod challenge;
mod fields;
mod moves;
mod rush;

pub use self::challenge::challenge_code;
pub(super) use self::challenge::read as read_challenge;
use self::fields::FieldReader;
pub use self::rush::RushDare;
use super::ReadError;
use super::base62::{self, Version};
use super::characters::is_invisible;
use crate::rules::Shape;

/// The most characters of a name that a code holds.
pub const MAX_NAME_CHARS: usize = 32;
/// No code has this many digits. The longest is for a game on 100x100 tiles.
const MAX_DIGITS: usize = 40_000;
/// No chat program allows a message this long.
const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// Mail and terminals break a code of the usual length into no more lines than this.
const MAX_PIECES: usize = 24;

/// A name as a code holds it: on one line, not too long, and unable to steer a terminal or to
/// reorder the words around it.
pub fn plain_name(name: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let kept: String = name.trim().chars().filter(|&c| !steers(c)).take(MAX_NAME_CHARS).collect();
    kept.trim().to_owned()
}

/// Finds the first code with this `prefix` in a link or a message, and tests its check digits.
/// `key` is what stands before it in a link, which may be all that is left of one that was cut.
fn find_code(text: &str, prefix: &str, key: &str) -> Result<(FieldReader, Shape), ReadError> {
    if text.len() > MAX_MESSAGE_BYTES {
        return Err(ReadError::Unrecognized);
    }
    let text = text.replace(is_invisible, "");
    let is_code = |&(start, _): &(usize, &str)| {
        let mut after = text[start + prefix.len()..].chars();
        // Shorter words, such as MSC2020, are names of other things.
        after.next().is_some_and(|version| version.is_ascii_digit())
            && after.take(8).filter(char::is_ascii_alphanumeric).count() == 8
            && !text[..start].ends_with(|c: char| c.is_ascii_alphanumeric())
    };
    let Some((start, _)) = text.match_indices(prefix).find(is_code) else {
        let is_cut_link = text.contains(&format!("#{key}="));
        return Err(if is_cut_link { ReadError::MistypedCode } else { ReadError::Unrecognized });
    };
    let (version, rest) = text[start + prefix.len()..].split_at(1);
    let version = match version {
        "1" => Version::Plain,
        "2" => Version::Shaped,
        "0" => return Err(ReadError::MistypedCode),
        _ => return Err(ReadError::NewerCode),
    };
    let ends_code = |c: char| !c.is_ascii_alphanumeric() && !c.is_whitespace();
    let mut digits = String::new();
    for piece in
        rest[..rest.find(ends_code).unwrap_or(rest.len())].split_whitespace().take(MAX_PIECES)
    {
        digits.push_str(piece);
        if let Some((number, shape)) = base62::read(version, &digits, MAX_DIGITS) {
            return Ok((FieldReader(number), shape));
        }
    }
    Err(ReadError::MistypedCode)
}
