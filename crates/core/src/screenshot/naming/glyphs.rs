//! Names the looks that have a glyph, by its shape and colour and the surface under it.

use super::meaning::Meaning;
use super::surfaces::{COVERED_BELOW, OPEN_ABOVE};
use crate::screenshot::seen::Seen;
use crate::screenshot::tiles::{Alphabet, Glyph, Likeness, Look, Looks, Sign};

/// A glyph is taken for a sign, before anything else is known, if it is this much like it.
const PLAIN_LIKENESS: f32 = 0.85;
/// A glyph may still be one sign if it is more like another by this much.
const SLACK: f32 = 0.04;
/// The misfit of a flag to any glyph on a covered tile. Flags are drawn in too many ways to list.
const ANY_FLAG: f32 = 0.15;
/// The misfit that is added for a digit on a covered tile, or a mark on an open one.
const WRONG_SURFACE: f32 = 0.2;
/// The misfit that is added for a digit whose colour is not the one that it has elsewhere.
const WRONG_COLOR: f32 = 0.12;
const OTHER_COLOR: f32 = 0.45;
/// The misfit that is added for a 7 or an 8, which few boards have.
const RARE: f32 = 0.02;
/// Other signs vary more than digits, and are suspected from this likeness on.
const ROUGH_LIKENESS: f32 = 0.81;
const MINE_LIKENESS: f32 = 0.83;
/// A mine is at least this wide for its height.
const ROUND: f32 = 0.85;
/// A rare mark with less than this share of a flag's contrast may be no flag.
const FAINT_FLAG: f32 = 0.4;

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
        // A 1 with a foot is much like a flag, which only the surface under it can rule out.
        let slack = if self.best.sign == Sign::Flag { SLACK } else { 0.0 };
        let least = PLAIN_LIKENESS.max(self.best.likeness - slack);
        self.likenesses.iter().find_map(|it| match it.sign {
            Sign::Digit(digit) if it.likeness >= least => Some(digit),
            _ => None,
        })
    }

    pub(super) fn is_plain_flag(&self) -> bool {
        self.best.sign == Sign::Flag && self.best.likeness > PLAIN_LIKENESS
    }

    pub(super) fn is_mine(&self) -> bool {
        self.best.sign == Sign::Mine && self.best.likeness > MINE_LIKENESS
    }

    fn may_be(&self, sign: Sign) -> bool {
        let least = ROUGH_LIKENESS.max(self.best.likeness - SLACK);
        self.likenesses.iter().any(|it| it.sign == sign && it.likeness > least)
    }

    /// What the glyph may mean on a surface of this
    /// [openness](super::surfaces::Surfaces::openness).
    pub(super) fn meaning(&self, openness: f32) -> Meaning {
        // A blurred flag is a blot too.
        if self.is_mine()
            && (openness > COVERED_BELOW
                || self.best.likeness > PLAIN_LIKENESS && !self.may_be(Sign::Flag))
        {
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
                Sign::Flag if self.may_be(Sign::QuestionMark) => (Seen::Flag, misfit, open),
                Sign::Flag => (Seen::Flag, misfit.min(ANY_FLAG), open),
                Sign::Mine => continue,
            };
            *meaning.misfit_mut(name) = misfit + WRONG_SURFACE * wrong_surface;
        }
        if self.best.sign == Sign::QuestionMark {
            // It is like a 2 or a 7, and a tile that is lit is like an open one.
            let least = meaning.misfit(meaning.best());
            *meaning.misfit_mut(Seen::Covered) = least.min(meaning.misfit(Seen::Covered));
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

/// Any mark on a covered tile passes for a flag. A rare one is doubted if it is like the board's
/// question marks, or is a speck: far fainter than its usual flag, or failing that its usual glyph.
pub(super) fn doubt_odd_flags(looks: &Looks, meanings: &mut [Meaning]) {
    let is_flag = |meaning: &Meaning| meaning.best() == Seen::Flag;
    let glyphs = looks.all.iter().zip(&*meanings).filter(|(look, _)| look.mean.glyph.is_some());
    let usual = glyphs.max_by_key(|(look, it)| (is_flag(it) && !look.is_rare(), look.tiles));
    let faintest = usual.map_or(0.0, |(look, _)| FAINT_FLAG * look.mean.ink.length());
    let covered = looks.all.iter().zip(&*meanings).filter(|(_, it)| it.best() == Seen::Covered);
    let questions = Vec::from_iter(covered.map(|(look, _)| look));
    for (look, meaning) in looks.all.iter().zip(meanings) {
        let is_like = |other: &&Look| match (&look.mean.glyph, &other.mean.glyph) {
            (Some(own), Some(mark)) => own.likeness(mark) > ROUGH_LIKENESS,
            _ => false,
        };
        let is_suspect = || look.mean.ink.length() < faintest || questions.iter().any(is_like);
        if look.is_rare() && is_flag(meaning) && is_suspect() {
            *meaning = Meaning::perhaps(Seen::Covered);
        }
    }
}
