//! Tells covered surfaces from open ones, and so covered tiles from blank ones.
//!
//! Distances here are shares of the gap: how much a board's covered tiles differ from its numbers.

use super::families::families;
use super::glyphs::Shape;
use super::meaning::Meaning;
use super::needs::Needs;
use crate::screenshot::seen::Seen;
use crate::screenshot::tiles::Looks;
use crate::solve::Meter;

/// The [openness](Surfaces::openness) below which a surface is covered, and above which it is open.
pub(super) const COVERED_BELOW: f32 = 0.4;
pub(super) const OPEN_ABOVE: f32 = 0.55;
const PLAINLY_OPEN: f32 = 0.75;
/// A surface this near to a covered one is a shade of it. One that is needed may be farther.
const SHADE: f32 = 0.25;
const NEEDED_SHADE: f32 = 0.6;
/// A surface this far from both the covered and the open ones is not the board's.
const FOREIGN: f32 = 0.75;
/// The misfit of the other name for a plain look whose openness is 0 or 1.
const OTHER_NAME: f32 = 0.2;
/// An open tile with so many levels of contrast in its middle may show a faint digit.
const FAINT_INK: f32 = 22.0;
/// A cover that is fewer levels than this from the digits is believed only if the rules need it.
const FAINT_COVER: f32 = 30.0;
/// So many covered tiles may well all be safe.
const FEW_TILES: usize = 3;

/// What is known of the surface of each look.
pub(super) struct Surfaces {
    /// The look that stands for each one's family.
    families: Vec<usize>,
    /// From 0 for a look that is like the covered ones, to 1 for one that is like the numbers.
    pub(super) openness: Vec<f32>,
    /// Whether each look is like neither, as a tooltip or a dialog is.
    pub(super) is_foreign: Vec<bool>,
}

impl Surfaces {
    /// Finds the covered surfaces. A grid with none is no board.
    pub(super) async fn of(looks: &Looks, shapes: &[Option<Shape>], meter: &Meter) -> Option<Self> {
        let count = looks.all.len();
        let digits = Vec::from_iter(shapes.iter().map(|shape| shape.as_ref()?.plain_digit()));
        let families = families(looks);
        meter.spend(2 * looks.of_tile.len()).await;
        let needs = Needs::of(looks, &families, &digits)?;
        meter.spend(2 * looks.of_tile.len() + 20 * count).await;
        let is_covered = covered_looks(looks, shapes, &needs);
        let is_open = |look: usize| {
            digits[look].is_some() && needs.from_digits[look] < OPEN_ABOVE * needs.gap
        };
        let mut surfaces = Self { families, openness: Vec::new(), is_foreign: Vec::new() };
        for (look, shape) in shapes.iter().enumerate() {
            let to_covered = looks.nearest(look, &|other| is_covered[other]) / needs.gap;
            let to_open = looks.nearest(look, &is_open) / needs.gap;
            surfaces.openness.push((to_covered / (to_covered + to_open).min(1.0)).min(1.0));
            // Each digit may have a colour of its own behind it, and the pointer lights one tile.
            let may_differ =
                digits[look].is_some() || (shape.is_none() && looks.all[look].tiles == 1);
            surfaces.is_foreign.push(!may_differ && to_covered.min(to_open) > FOREIGN);
            meter.spend(count).await;
        }
        for look in 0..count {
            if needs.from_digits[look] < FAINT_COVER && surfaces.is_idle(look, looks, &digits) {
                surfaces.openness[look] = 0.5;
            }
            meter.spend(looks.of_tile.len() / 16).await;
        }
        Some(surfaces)
    }

    /// Whether a common look seems covered, though its family touches only digits that have room
    /// enough elsewhere. By the rules, then, it may as well be blank.
    fn is_idle(&self, look: usize, looks: &Looks, digits: &[Option<u8>]) -> bool {
        let is_kin = |other: usize| self.families[other] == self.families[look];
        let is_room = |other: usize| !is_kin(other) && self.openness[other] < 0.5;
        let is_spare = |(tile, &own): (usize, &usize)| {
            let around = looks.around(tile);
            let room = around.iter().filter(|&&near| is_room(near)).count();
            is_kin(own)
                || !around.into_iter().any(is_kin)
                || digits[own].is_some_and(|it| room >= it.into())
        };
        let own = &looks.all[look];
        let seems_covered = own.mean.glyph.is_none() && self.openness[look] < 0.5;
        seems_covered
            && looks.count(&is_kin) > FEW_TILES
            && looks.of_tile.iter().enumerate().all(is_spare)
    }

    /// What a plain look may mean.
    pub(super) fn meaning(&self, look: usize, looks: &Looks) -> Meaning {
        let (mut tiles, mut openness) = (0, 0.0);
        for (other, &family) in self.families.iter().enumerate() {
            if family == self.families[look] {
                tiles += looks.all[other].tiles;
                openness += looks.all[other].tiles as f32 * self.openness[other];
            }
        }
        let openness = openness / tiles as f32;
        let [name, other] = if openness < 0.5 {
            [Seen::Covered, Seen::BLANK]
        } else {
            [Seen::BLANK, Seen::Covered]
        };
        let own = &looks.all[look];
        let may_be_digit =
            own.is_rare() && self.openness[look] > OPEN_ABOVE && own.mean.ink.length() > FAINT_INK;
        // Blank tiles do touch covered ones while a chord is held, or under other rules than ours.
        let may_be_blank =
            name == Seen::Covered && own.tiles > 1 && self.openness[look] > PLAINLY_OPEN;
        if may_be_digit || may_be_blank || self.is_foreign[look] {
            return Meaning::perhaps(name);
        }
        let mut meaning = Meaning::only(name);
        *meaning.misfit_mut(other) = OTHER_NAME * (2.0 * openness - 1.0).abs();
        meaning
    }
}

/// For each look, whether it shows what a covered surface is like. That starts with the commonest
/// that the digits need, and goes on from shade to shade. A dialog that hides mines is needed too,
/// but is no shade of anything.
fn covered_looks(looks: &Looks, shapes: &[Option<Shape>], needs: &Needs) -> Vec<bool> {
    let mut is_covered = vec![false; shapes.len()];
    for (look, shape) in shapes.iter().enumerate().filter(|&(look, _)| needs.is_needed[look]) {
        is_covered[look] = shape.as_ref().map_or(looks.all[look].tiles == 1, Shape::is_plain_flag);
    }
    let commonest = |has_glyph: bool| {
        let is_such = |&look: &usize| needs.is_needed[look] && shapes[look].is_some() == has_glyph;
        (0..shapes.len()).filter(is_such).max_by_key(|&look| looks.all[look].tiles)
    };
    let is_digit = |look: usize| shapes[look].as_ref().and_then(Shape::plain_digit).is_some();
    let is_mark = |&look: &usize| !looks.all[look].is_rare() && !is_digit(look);
    let mut waiting = Vec::from_iter(commonest(false));
    waiting.extend(commonest(true).filter(|look| waiting.is_empty() || is_mark(look)));
    let mut is_met = vec![false; shapes.len()];
    while let Some(look) = waiting.pop() {
        is_covered[look] = true;
        for other in 0..shapes.len() {
            let reach = match needs.is_needed[other] {
                // A 1 is a flag only if it is nearer to the covered tiles than to the digits.
                true if is_digit(other) => NEEDED_SHADE.min(needs.from_digits[other] / needs.gap),
                true => NEEDED_SHADE,
                false
                    if shapes[other].is_none()
                        && needs.from_digits[other] > OPEN_ABOVE * needs.gap =>
                {
                    SHADE
                }
                false => continue,
            };
            if !is_met[other] && looks.distance(look, other) < reach * needs.gap {
                is_met[other] = true;
                waiting.push(other);
            }
        }
    }
    is_covered
}
