//! Small numbers and names, packed into one large number with no bit to spare.

use num_bigint::BigUint;

use super::plain_name;
use crate::formats::base62::pop_field;

/// A number of any size is written in pieces of this radix.
const PIECE: u32 = 32;

struct Field {
    value: u32,
    radix: u32,
}

/// The fields, in the order that they are read.
#[derive(Default)]
pub(super) struct FieldWriter(Vec<Field>);

impl FieldWriter {
    /// Writes a value that is less than `radix`.
    pub(super) fn below(&mut self, radix: u32, value: u32) {
        self.0.push(Field { value, radix });
    }

    pub(super) fn flag(&mut self, is_set: bool) {
        self.below(2, is_set.into());
    }

    pub(super) fn number(&mut self, mut number: u64) {
        while number > 0 {
            self.flag(true);
            self.below(PIECE, (number % u64::from(PIECE)) as u32);
            number /= u64::from(PIECE);
        }
        self.flag(false);
    }

    pub(super) fn name(&mut self, name: &str) {
        let name = plain_name(name);
        self.number(name.len() as u64);
        name.bytes().for_each(|byte| self.below(256, byte.into()));
    }

    /// The fields as the lowest digits of a number, whose highest are `top`.
    pub(super) fn under(self, top: BigUint) -> BigUint {
        self.0.iter().rev().fold(top, |number, field| number * field.radix + field.value)
    }
}

/// Undoes a [`FieldWriter`], method for method. What is left at the end is its `top`.
pub(super) struct FieldReader(pub(super) BigUint);

impl FieldReader {
    pub(super) fn below(&mut self, radix: u32) -> u32 {
        pop_field(&mut self.0, radix)
    }

    pub(super) fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    pub(super) fn number<T: TryFrom<u128>>(&mut self) -> Option<T> {
        let mut number = 0_u128;
        let mut place = 1_u128;
        while self.flag() {
            number += place * u128::from(self.below(PIECE));
            place = place.checked_mul(PIECE.into()).filter(|place| place.ilog2() < 100)?;
        }
        number.try_into().ok()
    }

    pub(super) fn name(&mut self) -> Option<String> {
        let length: u8 = self.number()?;
        let bytes = (0..length).map(|_| self.below(256) as u8).collect();
        Some(plain_name(&String::from_utf8(bytes).ok()?))
    }
}
