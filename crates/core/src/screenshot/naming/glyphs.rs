//! Names the looks that have a glyph, by its shape and colour and the surface under it.

use super::meaning::Meaning;
use super::plain::{COVERED_BELOW, OPEN_ABOVE};
use crate::screenshot::seen::Seen;
use crate::screenshot::tiles::{Alphabet, Glyph, Likeness, Looks, Sign};

/// A glyph is taken for a sign, before anything else is known, if it is this much like it.
const PLAIN_LIKENESS: f32 = 0.87;
/// A plain digit is more like a digit than like anything else by this much.
const LEAD: f32 = 0.02;
/// The misfit of a flag to any glyph on a covered tile. Flags are drawn in too many ways to list.
const ANY_FLAG: f32 = 0.15;
/// The misfit that is added for a digit on a covered tile, or a mark on an open one.
const WRONG_SURFACE: f32 = 0.2;
/// The misfit that is added for a digit whose colour is not the one that it has elsewhere.
const WRONG_COLOR: f32 = 0.12;
const OTHER_COLOR: f32 = 0.45;
/// The misfit that is added for a 7 or an 8, which few boards have.
const RARE: f32 = 0.02;
/// A glyph that is most like a mine is taken for one from this likeness on.
const MINE_LIKENESS: f32 = 0.81;
/// A mine is at least this wide for its height.
const ROUND: f32 = 0.85;

/// What a glyph is like.
pub(super) struct Shape {
    likenesses: Vec<Likeness>,
    best: Likeness,
}

impl Shape {
    pub(super) fn of(glyph: &Glyph, alphabet: &Alphabet) -> Self {
        let mut likenesses = alphabet.compare(glyph);
        likenesses.retain(|it| it.sign != Sign::Mine || glyph.width > ROUND);
        let mut best = likenesses[0];
        for &other in &likenesses {
            if other.likeness > best.likeness {
                best = other;
            }
        }
        Self { likenesses, best }
    }

    /// The digit that the glyph is, if there is little room for doubt.
    pub(super) fn plain_digit(&self) -> Option<u8> {
        let Sign::Digit(digit) = self.best.sign else { return None };
        let is_rival = |other: &Likeness| {
            !matches!(other.sign, Sign::Digit(_)) && other.likeness > self.best.likeness - LEAD
        };
        (self.best.likeness > PLAIN_LIKENESS && !self.likenesses.iter().any(is_rival))
            .then_some(digit)
    }

    pub(super) fn is_mine(&self) -> bool {
        self.best.sign == Sign::Mine && self.best.likeness > MINE_LIKENESS
    }

    /// What the glyph may mean on a surface of this [openness](super::plain::Surfaces::openness).
    pub(super) fn meaning(&self, openness: f32) -> Meaning {
        if self.is_mine() && (openness > COVERED_BELOW || self.best.likeness > PLAIN_LIKENESS) {
            return Meaning::perhaps(Seen::Flag);
        }
        let open = ((openness - COVERED_BELOW) / (OPEN_ABOVE - COVERED_BELOW)).clamp(0.0, 1.0);
        let mut meaning = Meaning::NONE;
        for &Likeness { sign, likeness } in &self.likenesses {
            let misfit = 1.0 - likeness;
            let (name, misfit, wrong_surface) = match sign {
                Sign::Digit(number @ 7..) => (Seen::Number(number), misfit + RARE, 1.0 - open),
                Sign::Digit(number) => (Seen::Number(number), misfit, 1.0 - open),
                Sign::QuestionMark => (Seen::Covered, misfit, open),
                Sign::Flag
                    if self.best.sign == Sign::QuestionMark
                        && self.best.likeness > PLAIN_LIKENESS =>
                {
                    (Seen::Flag, misfit, open)
                }
                Sign::Flag => (Seen::Flag, misfit.min(ANY_FLAG), open),
                Sign::Mine => continue,
            };
            *meaning.misfit_mut(name) = misfit + WRONG_SURFACE * wrong_surface;
        }
        meaning
    }
}

/// A digit has one colour throughout a board: that of the look which is most surely that digit.
pub(super) fn weigh_colors(looks: &Looks, meanings: &mut [Meaning]) {
    for name in (1..9).map(Seen::Number) {
        let (mut surest, mut most_tiles) = (None, 1);
        for (look, meaning) in looks.all.iter().zip(&*meanings) {
            if look.tiles > most_tiles && meaning.best() == name && meaning.is_clear() {
                (surest, most_tiles) = (Some(look), look.tiles);
            }
        }
        let Some(surest) = surest else { continue };
        for (look, meaning) in looks.all.iter().zip(&mut *meanings) {
            if look.mean.ink_difference(&surest.mean) > OTHER_COLOR {
                *meaning.misfit_mut(name) += WRONG_COLOR;
            }
        }
    }
}
