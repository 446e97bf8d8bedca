//! Share codes: a board and its start tile as one number in base 62. See `docs/reference/codes.md`.

use num_bigint::BigUint;

use super::base62::{self, Version, pop_field};
use super::characters::is_invisible;
use super::{Document, ReadError};
use crate::rules::{Layout, Position, Shape, Size};

pub(super) const PREFIX: &str = "MSW";
const MAX_SIDE: u32 = 100;
/// No code has this many digits. The longest is for 5,000 mines on 100x100.
pub(super) const MAX_DIGITS: usize = 1700;

/// The code for a board and the tile to start it from, or `None` past 100x100.
///
/// # Panics
/// If `start` is off the board.
pub fn share_code(layout: &Layout, start: Option<Position>) -> Option<String> {
    let shape = layout.size().shape();
    let digits = base62::write(Version::of_shape(shape), number_of(layout, start)?, shape);
    Some(format!("{PREFIX}{digits}"))
}

/// A board and its start as one number, which lacks only the shape.
pub(super) fn number_of(layout: &Layout, start: Option<Position>) -> Option<BigUint> {
    let size = layout.size();
    assert!(start.is_none_or(|start| size.contains(start)), "the start must be on the board");
    let width = u32::from(size.width());
    let height = u32::from(size.height());
    if width.max(height) > MAX_SIDE {
        return None;
    }
    let tiles = width * height;
    let start = start.map_or(0, |start| size.index(start) as u32 + 1);
    let mut number = rank(layout);
    for (field, radix) in [
        (start, tiles + 1),
        (layout.spec().mines(), tiles),
        (height - 1, MAX_SIDE),
        (width - 1, MAX_SIDE),
    ] {
        number = number * radix + field;
    }
    Some(number)
}

pub(super) fn read(text: &str) -> Result<Document, ReadError> {
    let linked = code_in_link(text);
    let code: String = linked
        .unwrap_or(text)
        .chars()
        .filter(|&c| !c.is_whitespace() && !is_invisible(c))
        .take(2 * MAX_DIGITS)
        .collect();
    // A code that is copied out of a sentence brings its quotes and its full stop along.
    let code = code.trim_matches(|c| "\"'`<>()“”‘’.。".contains(c));
    let mut rest = match code.split_at_checked(PREFIX.len()) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case(PREFIX) => rest.chars(),
        _ if linked.is_some() => return Err(ReadError::MistypedCode),
        _ => return Err(ReadError::Unrecognized),
    };
    let digit = rest.next().ok_or(ReadError::MistypedCode)?;
    match Version::of_digit(digit) {
        Some(version @ (Version::Plain | Version::Shaped)) => {
            decode(version, rest.as_str()).ok_or(ReadError::MistypedCode)
        }
        _ if matches!(digit, '1'..='9') => Err(ReadError::NewerCode),
        _ => Err(ReadError::MistypedCode),
    }
}

fn code_in_link(text: &str) -> Option<&str> {
    let (_, value) = text.split_once("?code=").or_else(|| text.split_once("&code="))?;
    value.split(['&', '#']).next()
}

fn decode(version: Version, digits: &str) -> Option<Document> {
    let (number, shape) = base62::read(version, digits, MAX_DIGITS)?;
    board_of(number, shape)
}

/// Undoes [`number_of`].
pub(super) fn board_of(mut number: BigUint, shape: Shape) -> Option<Document> {
    let width = pop_field(&mut number, MAX_SIDE) + 1;
    let height = pop_field(&mut number, MAX_SIDE) + 1;
    let size = Size::new(width.into(), height.into()).ok()?.with_shape(shape).ok()?;
    let tiles = width * height;
    let mines = pop_field(&mut number, tiles);
    let start = pop_field(&mut number, tiles + 1).checked_sub(1);
    let layout = Layout::new(size, unrank(number, tiles, mines)?).ok()?;
    Some(Document::Board { layout, start: start.map(|index| size.position(index as usize)) })
}

/// The layout's place among all that have its size and number of mines. Nothing shorter can tell
/// them all apart.
fn rank(layout: &Layout) -> BigUint {
    let mut layouts = LayoutRanks::new(layout.size().tiles() as u32, layout.spec().mines());
    let mut rank = BigUint::ZERO;
    for &mine in layout.mines() {
        let safe = layouts.with_next_tile_safe();
        if mine {
            rank += &safe;
        }
        layouts.fix_next_tile(mine, safe);
    }
    rank
}

fn unrank(mut rank: BigUint, tiles: u32, mines: u32) -> Option<Vec<bool>> {
    let mut layouts = LayoutRanks::new(tiles, mines);
    if rank >= layouts.count {
        return None;
    }
    let next_tile = |_| {
        let safe = layouts.with_next_tile_safe();
        let mine = rank >= safe;
        if mine {
            rank -= &safe;
        }
        layouts.fix_next_tile(mine, safe);
        mine
    };
    Some((0..tiles).map(next_tile).collect())
}

/// The ways to lay `mines` on the last `tiles` tiles. Those that start with a safe tile come first.
struct LayoutRanks {
    tiles: u32,
    mines: u32,
    count: BigUint,
}

impl LayoutRanks {
    fn new(tiles: u32, mines: u32) -> Self {
        let count = (0..mines).fold(BigUint::from(1u32), |count, k| count * (tiles - k) / (k + 1));
        Self { tiles, mines, count }
    }

    fn with_next_tile_safe(&self) -> BigUint {
        &self.count * (self.tiles - self.mines) / self.tiles
    }

    fn fix_next_tile(&mut self, mine: bool, with_it_safe: BigUint) {
        self.count = if mine { &self.count - with_it_safe } else { with_it_safe };
        self.tiles -= 1;
        self.mines -= u32::from(mine);
    }
}
