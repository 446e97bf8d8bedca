//! The cheap deductions: from one clue, and from two that share tiles.

use super::cell::{Queue, bits};
use super::{Contradiction, Field, Spot};

/// Settles the tiles of a clue that has all its mines, or needs all its tiles. Says if it did.
#[inline]
pub(super) fn one_clue(field: &mut Field, clue: Spot) -> Result<bool, Contradiction> {
    let (need, tiles) = (field[clue].need, field[clue].tiles());
    if need < 0 || need > tiles {
        return Err(field.wrong_number(clue));
    }
    if need != 0 && need != tiles {
        field.enqueue(Queue::TwoClues, clue);
        return Ok(false);
    }
    for tile in field.unknown_around(clue) {
        field.settle(tile, need != 0);
    }
    Ok(tiles != 0)
}

/// Settles what `clue` and some clue that shares tiles with it force together. Says if it did.
pub(super) fn two_clues(field: &mut Field, clue: Spot) -> bool {
    if !field[clue].is_clue() {
        return false;
    }
    for down in -2..=2 {
        for right in -2..=2 {
            let other = clue.offset(down * field.stride() + right);
            if field[other].is_clue() && settle_pair(field, clue, other, down * 8 + right) {
                return true;
            }
        }
    }
    field.enqueue(Queue::Region, clue);
    false
}

/// If one clue needs as many more mines than the other as it has tiles to itself, those tiles are
/// mines, and the tiles that the other has to itself are safe.
#[inline]
fn settle_pair(field: &mut Field, clue: Spot, other: Spot, shift: i32) -> bool {
    let (ours, theirs) = (window(field[clue].unknown, 0), window(field[other].unknown, shift));
    if ours & theirs == 0 || ours == theirs {
        return false;
    }
    let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
    let excess = i32::from(field[clue].need - field[other].need);
    let mines = if excess == only_ours.count_ones() as i32 {
        only_ours
    } else if -excess == only_theirs.count_ones() as i32 {
        only_theirs
    } else {
        return false;
    };
    for bit in bits(only_ours | only_theirs) {
        let (down, right) = (bit as i32 / 8 - 3, bit as i32 % 8 - 3);
        field.settle(clue.offset(down * field.stride() + right), mines >> bit & 1 != 0);
    }
    true
}

/// A clue's neighbours on an 8x8 bitboard, `shift` bits from its fourth row and column.
#[inline]
fn window(neighbors: u8, shift: i32) -> u64 {
    let sides = u64::from(neighbors);
    let block = sides & 0x07 | (sides & 0x08) << 5 | (sides & 0x10) << 6 | (sides & 0xe0) << 11;
    block << (2 * 8 + 2 + shift)
}
