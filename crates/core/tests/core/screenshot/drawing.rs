//! Draws half-played boards, in a font and with colours that the reader has not been told of.

use minesweeper_core::generate::{FirstClick, Seed, random_layout};
use minesweeper_core::rules::{Action, BoardSpec, Game, Options, Position};
use minesweeper_core::screenshot::{Pixels, Reading, ScreenshotSearch, Seen, Unreadable};
use minesweeper_core::work::Job;

type Rgb = [u8; 3];

/// Rows of `.` for a covered tile, `F` for a flag, `*` for a mine, or any other sign of [`GLYPHS`].
pub(super) type Rows = Vec<Vec<u8>>;

/// Each sign as seven rows of five dots.
const GLYPHS: [(u8, [u8; 7]); 12] = [
    (b'1', [0x04, 0x0c, 0x04, 0x04, 0x04, 0x04, 0x0e]),
    (b'2', [0x0e, 0x11, 0x01, 0x02, 0x04, 0x08, 0x1f]),
    (b'3', [0x0e, 0x11, 0x01, 0x06, 0x01, 0x11, 0x0e]),
    (b'4', [0x02, 0x06, 0x0a, 0x12, 0x1f, 0x02, 0x02]),
    (b'5', [0x1f, 0x10, 0x1e, 0x01, 0x01, 0x11, 0x0e]),
    (b'6', [0x06, 0x08, 0x10, 0x1e, 0x11, 0x11, 0x0e]),
    (b'7', [0x1f, 0x01, 0x02, 0x04, 0x08, 0x08, 0x08]),
    (b'8', [0x0e, 0x11, 0x11, 0x0e, 0x11, 0x11, 0x0e]),
    (b'?', [0x0e, 0x11, 0x01, 0x02, 0x04, 0x00, 0x04]),
    (b'F', [0x18, 0x1e, 0x1f, 0x1e, 0x18, 0x10, 0x10]),
    // Two signs that are no digits.
    (b'X', [0x11, 0x11, 0x0a, 0x04, 0x0a, 0x11, 0x11]),
    (b'V', [0x11, 0x11, 0x11, 0x0a, 0x0a, 0x04, 0x04]),
];
const INKS: [Rgb; 4] = [[20, 40, 200], [10, 110, 30], [190, 20, 20], [90, 20, 130]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Style {
    /// Only the bevel tells a covered tile from a blank one.
    Bevelled,
    /// There are no lines, and two shades of everything.
    Chequered,
    /// Pale digits all of one colour, and covered tiles that fade across the board.
    Dark,
}

pub(super) const STYLES: [Style; 3] = [Style::Bevelled, Style::Chequered, Style::Dark];

impl Style {
    /// The colour at `x` and `y`, each from 0 to 1, of a tile.
    fn color(self, sign: u8, at: Position, x: f32, y: f32) -> Rgb {
        if is_ink(sign, x, y) {
            let ink = INKS[usize::from(sign.wrapping_sub(b'1')) % INKS.len()];
            return if self == Self::Dark { [235, 225, 200] } else { ink };
        }
        let is_covered = b".F?".contains(&sign);
        let shade = 9 * ((at.row + at.col) % 2) as u8;
        match self {
            Self::Bevelled if is_covered && x.min(y) < 0.11 && x + y < 1.0 => [250; 3],
            Self::Bevelled if is_covered && x.max(y) > 0.89 => [120; 3],
            Self::Bevelled if !is_covered && x.min(y) < 0.06 => [130; 3],
            Self::Bevelled => [190; 3],
            Self::Chequered if is_covered => [120 + shade, 170 + shade, 220 + shade],
            Self::Chequered => [230 + shade, 215 + shade, 170 + shade],
            Self::Dark if x.min(y) < 0.05 || x.max(y) > 0.95 => [10, 10, 14],
            Self::Dark if is_covered => [70, 80 + at.col as u8, 110 + 2 * at.row as u8],
            Self::Dark => [36, 38, 44],
        }
    }
}

fn is_ink(sign: u8, x: f32, y: f32) -> bool {
    if sign == b'*' {
        return (x - 0.5).hypot(y - 0.5) < 0.3;
    }
    let Some((_, dots)) = GLYPHS.iter().find(|glyph| glyph.0 == sign) else { return false };
    // The dots overlap a little, so that a slanting stroke is joined.
    [(-0.2, 0.0), (0.2, 0.0), (0.0, -0.1), (0.0, 0.1)].into_iter().any(|(right, down)| {
        let (col, row) = ((x - 0.28) / 0.088 + right, (y - 0.2) / 0.086 + down);
        (0.0..5.0).contains(&col)
            && (0.0..7.0).contains(&row)
            && dots[row as usize] >> (4 - col as u8) & 1 == 1
    })
}

/// The pixels of frame on each side of a board.
pub(super) const MARGIN: f32 = 30.0;

/// A board in its frame, with tiles of so many pixels.
pub(super) fn draw(rows: &Rows, style: Style, tile: f32) -> Pixels {
    let side = |tiles: usize| (tiles as f32 * tile + 2.0 * MARGIN) as u32;
    let color = |x: f32, y: f32| {
        let (col, row) = ((x - MARGIN) / tile, (y - MARGIN) / tile);
        let sign = rows.get(row as usize).and_then(|signs| signs.get(col as usize));
        match sign.filter(|_| col.min(row) >= 0.0) {
            Some(&sign) => {
                style.color(sign, Position::new(row as u16, col as u16), col.fract(), row.fract())
            }
            None => [90, 70, 60],
        }
    };
    painted(side(rows[0].len()), side(rows.len()), |x, y| {
        let samples = [(0.125, 0.375), (0.375, 0.875), (0.625, 0.125), (0.875, 0.625)];
        let samples = samples.map(|(right, down)| color(x as f32 + right, y as f32 + down));
        [0, 1, 2]
            .map(|channel| (samples.iter().map(|it| u32::from(it[channel])).sum::<u32>() / 4) as u8)
    })
}

pub(super) fn painted(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Rgb) -> Pixels {
    let mut rgba = Vec::new();
    for index in 0..width * height {
        rgba.extend(color(index % width, index / width));
        rgba.push(255);
    }
    Pixels { width, height, rgba }
}

pub(super) fn pixel(picture: &Pixels, x: u32, y: u32) -> Rgb {
    *picture.rgba[4 * (y * picture.width + x) as usize..].first_chunk().unwrap()
}

/// A game with the safe tiles of its upper two thirds open, and every other mine there flagged.
/// A game that `is_lost` shows its mines instead.
pub(super) fn played(spec: BoardSpec, seed: u64, is_lost: bool) -> Rows {
    let size = spec.size();
    let layout = random_layout(spec, Seed::new(seed), FirstClick::Opening, size.center());
    let mut game = Game::on(&layout, Options::default());
    let is_played = |at: Position| 3 * at.row < 2 * size.height();
    for at in size.positions().filter(|&at| is_played(at) && !layout.is_mine(at)) {
        game.act(Action::Open(at));
    }
    let view = game.view();
    let sign = |at: Position| match view.clue(at) {
        Some(number) => b'0' + number,
        None if is_lost && layout.is_mine(at) => b'*',
        None if is_played(at) && at.col.is_multiple_of(2) => b'F',
        None => b'.',
    };
    let signs = Vec::from_iter(size.positions().map(sign));
    signs.chunks(size.width().into()).map(Vec::from).collect()
}

/// The tiles that show a sign, in reading order.
pub(super) fn tiles_showing(rows: &Rows, sign: u8) -> Vec<Position> {
    let places = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col)));
    let showing = places.filter(|&(row, col)| rows[row][col] == sign);
    showing.map(|(row, col)| Position::new(row as u16, col as u16)).collect()
}

pub(super) fn read(picture: Pixels) -> Result<Reading, Unreadable> {
    ScreenshotSearch::new(picture).finish()
}

pub(super) fn text(rows: &Rows) -> String {
    String::from_utf8(rows.join(&b'\n')).unwrap()
}

/// What was read, as [`text`] would give it, but with `!` for a tile in doubt.
pub(super) fn text_of(reading: &Reading) -> String {
    let doubts = reading.doubts();
    let sign = |at| match reading.seen(at) {
        _ if doubts.contains(&at) => b'!',
        Seen::Covered => b'.',
        Seen::Flag => b'F',
        Seen::Number(number) => b'0' + number,
    };
    let signs = Vec::from_iter(reading.size().positions().map(sign));
    text(&signs.chunks(reading.size().width().into()).map(Vec::from).collect())
}

/// A byte that is the same on every run, and has nothing to do with its neighbours.
pub(super) fn noise(x: u32, y: u32) -> u8 {
    let mixed =
        (x.wrapping_mul(0x9e37_79b9) ^ y.wrapping_mul(0x85eb_ca6b)).wrapping_mul(0xc2b2_ae35);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 24) as u8
}
