//! Position codes: what a player sees, as one number in base 62. See `docs/reference/codes.md`.

use num_bigint::BigUint;

use super::base62::{self, Version, pop_field};
use super::{MarkedView, ReadError};
use crate::rules::{Cut, Shape, Size, View};

const PREFIX: &str = "MSP";
const MAX_SIDE: u32 = 100;
/// No code has this many digits. The longest is for 100x100 tiles drawn at random.
const MAX_DIGITS: usize = 7000;
/// Mail and terminals break a long code into no more lines than this.
const MAX_PIECES: usize = 120;
/// A total is written in pieces of this radix, and a `u32` has at most eight.
const TOTAL_RADIX: u32 = 16;
const TOTAL_LENGTHS: u32 = 9;
/// The radix of the field that has a bit for each cut side.
const CUTS: u32 = 16;

// These symbols come after those for the numbers 0 to 8.
const COVERED: usize = 9;
const MARKED: usize = 10;

/// The code for a position, possible or not, or `None` past 100x100.
pub fn position_code(position: &MarkedView) -> Option<String> {
    let size = position.view.size();
    let width = u32::from(size.width());
    let height = u32::from(size.height());
    if width.max(height) > MAX_SIDE {
        return None;
    }
    let mut model = TileModel::new(size);
    let symbol = |(clue, marked): (Option<u8>, bool)| match clue {
        Some(clue) => usize::from(clue.min(8)),
        None if marked => MARKED,
        None => COVERED,
    };
    let shares: Vec<_> = position.tiles().map(|tile| model.take(symbol(tile))).collect();
    let mut number = BigUint::ZERO;
    for &Share { below, weight, total } in shares.iter().rev() {
        let within = pop_field(&mut number, weight);
        number = number * total + (below + within);
    }
    let version = if let Some(mines) = position.view.total() {
        let length = mines.checked_ilog(TOTAL_RADIX).map_or(0, |log| log + 1);
        number = (number * u64::from(TOTAL_RADIX).pow(length) + mines) * TOTAL_LENGTHS + length;
        Version::of_shape(size.shape())
    } else {
        let Cut { top, right, bottom, left } = position.view.cut();
        let sides =
            [left, bottom, right, top].iter().fold(0, |bits, &cut| 2 * bits + u32::from(cut));
        number = number * CUTS + sides;
        Version::NoTotal
    };
    // The sides are not counted from 0, so that the number never is 0.
    for side in [height, width] {
        number = number * (MAX_SIDE + 1) + side;
    }
    Some(format!("{PREFIX}{}", base62::write(version, number, size.shape())))
}

/// Reads `word`, if it is meant as a code. One that was broken over lines goes on in `following`.
pub(super) fn read<'a>(
    word: &str,
    following: impl Iterator<Item = &'a str>,
) -> Option<Result<MarkedView, ReadError>> {
    // Shorter words, such as MSP430, are names of other things.
    let mut rest = word.strip_prefix(PREFIX).filter(|rest| rest.len() > 4)?.chars();
    let digit = rest.next().filter(|digit| matches!(digit, '1'..='9'))?;
    let Some(version) = Version::of_digit(digit) else { return Some(Err(ReadError::NewerCode)) };
    let mut digits = rest.as_str().to_owned();
    let mut following = following.take(MAX_PIECES);
    loop {
        let read = base62::read(version, &digits, MAX_DIGITS);
        match (read.and_then(|(number, shape)| decode(version, number, shape)), following.next()) {
            (None, Some(piece)) => digits.push_str(piece),
            (position, _) => return Some(position.ok_or(ReadError::MistypedCode)),
        }
    }
}

fn decode(version: Version, mut number: BigUint, shape: Shape) -> Option<MarkedView> {
    let [width, height] = [(); 2].map(|()| pop_field(&mut number, MAX_SIDE + 1));
    let size = Size::new(width.into(), height.into()).ok()?.with_shape(shape).ok()?;
    let mut cut = Cut::NONE;
    let mut total = None;
    if version == Version::NoTotal {
        let sides = pop_field(&mut number, CUTS);
        let [top, right, bottom, left] = [1, 2, 4, 8].map(|bit| sides & bit != 0);
        cut = Cut { top, right, bottom, left };
    } else {
        let places = 0..pop_field(&mut number, TOTAL_LENGTHS);
        let digit = |place| pop_field(&mut number, TOTAL_RADIX) * TOTAL_RADIX.pow(place);
        total = Some(places.map(digit).sum());
    }
    let mut model = TileModel::new(size);
    for _ in 0..size.tiles() {
        let weights = *model.weights();
        let slot = pop_field(&mut number, weights.iter().sum());
        let mut reached = 0;
        let symbol = weights.iter().position(|weight| {
            reached += weight;
            slot < reached
        })?;
        let Share { below, weight, .. } = model.take(symbol);
        number = number * weight + (slot - below);
    }
    let clues = model.symbols.iter().map(|&symbol| (symbol < COVERED).then_some(symbol as u8));
    let marked = size.positions().filter(|&at| model.symbols[size.index(at)] == MARKED).collect();
    let view = View::new(size, 0, clues.collect()).with_total(total).with_cut(cut);
    (number == BigUint::ZERO).then_some(MarkedView { view, marked })
}

/// A symbol's part of all that the next tile could be.
struct Share {
    below: u32,
    weight: u32,
    total: u32,
}

/// Learns what tends to follow the tiles to the left and above, so that likely tiles take few
/// digits.
struct TileModel {
    width: usize,
    symbols: Vec<usize>,
    weights: [[[u32; MARKED + 1]; 3]; 3],
}

impl TileModel {
    const LEARNING_STEP: u32 = 4;

    fn new(size: Size) -> Self {
        Self { width: size.width().into(), symbols: Vec::new(), weights: [[[1; MARKED + 1]; 3]; 3] }
    }

    fn weights(&mut self) -> &mut [u32; MARKED + 1] {
        let kind = |back: usize| match self.symbols.iter().nth_back(back - 1) {
            Some(0) => 0,
            Some(&COVERED) | None => 1,
            Some(_) => 2,
        };
        &mut self.weights[kind(1)][kind(self.width)]
    }

    fn take(&mut self, symbol: usize) -> Share {
        let weights = self.weights();
        let share = Share {
            below: weights[..symbol].iter().sum(),
            weight: weights[symbol],
            total: weights.iter().sum(),
        };
        weights[symbol] += Self::LEARNING_STEP;
        self.symbols.push(symbol);
        share
    }
}
