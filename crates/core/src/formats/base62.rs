//! A large number as letters and digits, with check digits. Share and position codes are these.

use num_bigint::BigUint;

use crate::rules::Shape;

/// A code has only letters and digits, so that a double click selects it and no markup bites in.
const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u32 = DIGITS.len() as u32;
const CHECK_DIGITS: u32 = 4;
/// The largest prime that fits the check digits. One wrong digit never changes a number by a
/// multiple of it.
const CHECK_MODULUS: u32 = 14_776_331;
/// The radix of the field that holds a shape's number.
const SHAPES: u32 = 8;

/// The version of a code, which is the digit after its prefix.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Version {
    /// The code is for plain squares.
    Plain = 1,
    /// The code's first field is another shape.
    Shaped = 2,
    /// The code is for a position with no total. Its first field is its shape.
    NoTotal = 3,
}

impl Version {
    pub(super) fn of_digit(digit: char) -> Option<Self> {
        let all = [Self::Plain, Self::Shaped, Self::NoTotal];
        all.into_iter().find(|&it| digit.to_digit(10) == Some(it as u32))
    }

    /// The earliest version that can hold this shape.
    pub(super) fn of_shape(shape: Shape) -> Self {
        if shape == Shape::PLAIN { Self::Plain } else { Self::Shaped }
    }

    /// The check of a number. It differs between versions, so that a wrong version is caught too.
    fn check(self, number: &BigUint) -> BigUint {
        (number + (self as u32 - 1)) % CHECK_MODULUS
    }
}

/// The version and the digits of a code for a board of this shape.
pub(super) fn write(version: Version, mut number: BigUint, shape: Shape) -> String {
    if version != Version::Plain {
        number = number * SHAPES + shape.number();
    }
    let check = version.check(&number);
    let digits = (number * BASE.pow(CHECK_DIGITS) + check).to_radix_be(BASE);
    let digits = digits.iter().map(|&digit| char::from(DIGITS[usize::from(digit)]));
    format!("{}{}", version as u32, String::from_iter(digits))
}

/// The number and the shape that the digits stand for, unless their check fails.
pub(super) fn read(version: Version, digits: &str, max_digits: usize) -> Option<(BigUint, Shape)> {
    if digits.len() > max_digits || digits.starts_with('0') {
        return None;
    }
    let value = |digit| DIGITS.iter().position(|&known| known == digit).map(|value| value as u8);
    let values: Vec<u8> = digits.bytes().map(value).collect::<Option<_>>()?;
    let mut number = BigUint::from_radix_be(&values, BASE)?;
    let check = pop_field(&mut number, BASE.pow(CHECK_DIGITS));
    if version.check(&number) != check.into() {
        return None;
    }
    let shape = match version {
        Version::Plain => Shape::PLAIN,
        Version::Shaped | Version::NoTotal => Shape::numbered(pop_field(&mut number, SHAPES))?,
    };
    Some((number, shape))
}

pub(super) fn pop_field(number: &mut BigUint, radix: u32) -> u32 {
    let field = (&*number % radix).iter_u32_digits().next().unwrap_or(0);
    *number /= radix;
    field
}
