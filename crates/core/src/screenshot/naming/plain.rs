//! Tells covered tiles from blank ones, neither of which has a glyph.
//!
//! The plainest digits show what an open surface is like. Around each of them, the tiles that are
//! least like that must be covered, as many as it counts. Every other look is measured against the
//! two. And since a blank tile opens all its neighbours, plain looks that keep touching are of one
//! family, however a checkerboard, a gradient or a pointer shades them.

use super::glyphs::Shape;
use super::meaning::Meaning;
use crate::screenshot::picture::quantile;
use crate::screenshot::seen::Seen;
use crate::screenshot::tiles::Looks;
use crate::solve::Meter;

/// The [openness](Surfaces::openness) below which a surface is covered, and above which it is open.
pub(super) const COVERED_BELOW: f32 = 0.4;
pub(super) const OPEN_ABOVE: f32 = 0.55;
/// A grid is no board unless it has so many plain digits beside covered tiles.
const FEWEST_DIGITS: usize = 2;
/// Covered tiles and numbers differ by at least so many levels. In a table of digits they do not.
const LEAST_GAP: f32 = 6.0;
/// A tile beside a number is covered if it is this far from open, beside the nearest that must be.
const AS_FAR: f32 = 0.8;
/// A surface within this share of the gap from the digits' is never needed as a covered one.
const AS_OPEN: f32 = 0.25;
/// The misfit of the other name for a plain look whose openness is 0 or 1.
const OTHER_NAME: f32 = 0.2;
/// A plain look that is so many levels from the rest of its family is something laid over the board.
const FOREIGN: f32 = 60.0;

/// What is known of the surface of each look.
pub(super) struct Surfaces {
    /// The look that stands for each one's family.
    families: Vec<usize>,
    /// From 0 for a look that is like the covered ones, to 1 for one that is like the numbers.
    pub(super) openness: Vec<f32>,
}

impl Surfaces {
    /// Finds the covered surfaces. A grid with none is no board.
    pub(super) async fn of(looks: &Looks, shapes: &[Option<Shape>], meter: &Meter) -> Option<Self> {
        let count = looks.all.len();
        let digits = Vec::from_iter(shapes.iter().map(|shape| shape.as_ref()?.plain_digit()));
        let from_digits = distances_from_digits(looks, &digits);
        meter.spend(count * count).await;
        let families = families(looks);
        let Needs { gap, is_needed } = Needs::of(looks, &families, &digits, &from_digits)?;
        meter.spend(3 * looks.of_tile.len()).await;
        let is_open = |look: usize| digits[look].is_some() && from_digits[look] < OPEN_ABOVE * gap;
        let openness = |look| {
            let to_covered = looks.nearest(look, &|other| is_needed[other]);
            let to_open = looks.nearest(look, &is_open);
            (to_covered / gap.min(to_covered + to_open)).min(1.0)
        };
        let openness = (0..count).map(openness).collect();
        meter.spend(count * count / 4).await;
        Some(Self { families, openness })
    }

    /// What a plain look may mean.
    pub(super) fn meaning(&self, look: usize, looks: &Looks) -> Meaning {
        let family = self.families[look];
        let is_kin = |other: usize| self.families[other] == family;
        let (mut tiles, mut openness) = (0, 0.0);
        for other in (0..looks.all.len()).filter(|&other| is_kin(other)) {
            tiles += looks.all[other].tiles;
            openness += looks.all[other].tiles as f32 * self.openness[other];
        }
        let openness = openness / tiles as f32;
        let [name, other] = if openness < 0.5 {
            [Seen::Covered, Seen::BLANK]
        } else {
            [Seen::BLANK, Seen::Covered]
        };
        let to_kin = looks.nearest(look, &|other| other != look && is_kin(other));
        let is_foreign = look != family && to_kin > FOREIGN && looks.all[look].tiles > 1;
        if is_foreign {
            return Meaning::perhaps(name);
        }
        let mut meaning = Meaning::only(name);
        *meaning.misfit_mut(other) = OTHER_NAME * (2.0 * openness - 1.0).abs();
        meaning
    }
}

/// What the plain digits need of the tiles around them.
struct Needs {
    /// The typical distance of a covered surface from the digits'.
    gap: f32,
    /// For each look, whether most of the digits beside its family need that to be covered.
    is_needed: Vec<bool>,
}

impl Needs {
    fn of(
        looks: &Looks,
        families: &[usize],
        digits: &[Option<u8>],
        from_digits: &[f32],
    ) -> Option<Self> {
        let mut gaps = Vec::new();
        let mut votes = vec![0; digits.len()];
        for (tile, &look) in looks.of_tile.iter().enumerate() {
            let Some(digit) = digits[look] else { continue };
            let room = looks.around(tile);
            let Some(spare) = room.len().checked_sub(digit.into()) else { continue };
            let mut distances = Vec::from_iter(room.iter().map(|&near| from_digits[near]));
            let gap = quantile(&mut distances, (spare as f32 + 0.5) / room.len() as f32);
            gaps.push(gap);
            for near in room {
                votes[families[near]] += if from_digits[near] >= AS_FAR * gap { 1 } else { -1 };
            }
        }
        let gap = quantile(&mut gaps, 0.5);
        let is_needed = |look: usize| {
            votes[families[look]] > 0 && from_digits[look] > AS_OPEN * gap && digits[look] < Some(2)
        };
        let is_needed = Vec::from_iter((0..digits.len()).map(is_needed));
        let is_board = gaps.len() >= FEWEST_DIGITS && gap >= LEAST_GAP && is_needed.contains(&true);
        is_board.then_some(Self { gap, is_needed })
    }
}

/// How far each look's surface is from the nearer of the plain digits'. A flag can pass for a 1,
/// so the very nearest would not do, and higher digits are preferred.
fn distances_from_digits(looks: &Looks, digits: &[Option<u8>]) -> Vec<f32> {
    let mut samples = looks.of_tile.clone();
    let higher = samples.iter().filter(|&&look| digits[look] > Some(1)).count();
    let lowest = if higher > FEWEST_DIGITS { 2 } else { 1 };
    samples.retain(|&look| digits[look] >= Some(lowest));
    let samples = samples.iter().step_by(1 + samples.len() / 64);
    let distance = |look| {
        quantile(
            &mut Vec::from_iter(samples.clone().map(|&digit| looks.distance(look, digit))),
            0.35,
        )
    };
    (0..digits.len()).map(distance).collect()
}

/// For each look, the largest look of its family. A plain look joins the larger one that it touches
/// most, if that is often. So the rare blank tile that does touch a covered one joins nothing.
fn families(looks: &Looks) -> Vec<usize> {
    let count = looks.all.len();
    let is_plain = |look: usize| looks.all[look].mean.glyph.is_none();
    let mut contacts = vec![0; count * count];
    for (index, &look) in looks.of_tile.iter().enumerate() {
        for near in looks.around(index) {
            contacts[look * count + near] += usize::from(is_plain(look) && is_plain(near));
        }
    }
    let rank = |look: usize| (looks.all[look].tiles, look);
    let parent = |look: usize| {
        let contacts = &contacts[look * count..][..count];
        let larger = (0..count).filter(|&other| rank(other) > rank(look));
        larger
            .max_by_key(|&other| contacts[other])
            .filter(|&it| 2 * contacts[it] >= looks.all[look].tiles)
    };
    let head = |mut look| {
        while let Some(larger) = parent(look) {
            look = larger;
        }
        look
    };
    (0..count).map(head).collect()
}
