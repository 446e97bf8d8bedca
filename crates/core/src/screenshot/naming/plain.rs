//! Tells covered tiles from blank ones, neither of which has a glyph.
//!
//! A blank tile opens all its neighbours. So plain looks that keep touching are of one family,
//! however a checkerboard, a gradient or a pointer shades them. A family is covered if the numbers
//! beside it need it for their mines, and the other looks are measured against those families.

use super::glyphs::Shape;
use super::meaning::Meaning;
use crate::screenshot::picture::quantile;
use crate::screenshot::seen::Seen;
use crate::screenshot::tiles::{Looks, Sign};
use crate::solve::Meter;

/// The [openness](Surfaces::openness) below which a surface is covered, and above which it is open.
pub(super) const COVERED_BELOW: f32 = 0.35;
pub(super) const OPEN_ABOVE: f32 = 0.55;
/// The share of the glyphs beside a family that must speak for its being covered.
const NEEDED: f32 = 0.2;
/// Covered tiles and numbers differ by at least so many levels. In a table of digits they do not.
const LEAST_GAP: f32 = 5.0;
/// A plain look that is so many levels from the rest of its family is something laid over the board.
const FOREIGN: f32 = 75.0;

/// What is known of the surface of each look.
pub(super) struct Surfaces {
    /// The look that stands for each one's family.
    families: Vec<usize>,
    /// How far each look is from the covered ones: 0 for one of them, and 1 for a typical number.
    pub(super) openness: Vec<f32>,
    is_number: Vec<bool>,
    /// The levels that make an openness of 1.
    gap: f32,
}

impl Surfaces {
    /// Finds the covered surfaces. A grid with numbers and none of those is no board.
    pub(super) async fn of(looks: &Looks, shapes: &[Option<Shape>], meter: &Meter) -> Option<Self> {
        let signs = Vec::from_iter(shapes.iter().map(|shape| shape.as_ref()?.sign()));
        let is_number = Vec::from_iter(signs.iter().map(|it| matches!(it, Some(Sign::Digit(_)))));
        let families = families(looks);
        meter.spend(looks.of_tile.len()).await;
        let mut is_covered = needed_families(looks, &families, &signs);
        meter.spend(2 * looks.of_tile.len()).await;
        if !is_covered.contains(&true) {
            is_covered = signs.iter().map(|&sign| sign == Some(Sign::Flag)).collect();
        }
        let to_covered = |look| nearest(looks, look, &|other| is_covered[families[other]]);
        let distances = Vec::from_iter((0..families.len()).map(to_covered));
        let numbers = looks.of_tile.iter().filter(|&&look| is_number[look]);
        let gap = quantile(&mut Vec::from_iter(numbers.map(|&look| distances[look])), 0.5);
        let openness = distances.iter().map(|distance| distance / gap).collect();
        (gap >= LEAST_GAP && gap.is_finite()).then_some(Self { families, openness, is_number, gap })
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
        let to_number = nearest(looks, look, &|other| self.is_number[other]) / self.gap;
        let name = if openness < to_number.min(OPEN_ABOVE) { Seen::Covered } else { Seen::BLANK };
        let is_clear = match name {
            Seen::Covered => openness < COVERED_BELOW,
            // A lone tile that is like nothing else may be a covered one under the pointer.
            _ => openness > COVERED_BELOW && (tiles > 1 || to_number < openness),
        };
        let to_kin = nearest(looks, look, &|other| other != look && is_kin(other));
        let is_foreign = look != family && to_kin > FOREIGN && looks.all[look].tiles > 1;
        if is_clear && !is_foreign { Meaning::only(name) } else { Meaning::perhaps(name) }
    }
}

/// The distance from a look's surface to the nearest of those that are `wanted`.
fn nearest(looks: &Looks, look: usize, wanted: &dyn Fn(usize) -> bool) -> f32 {
    let distance =
        |other: usize| looks.all[other].mean.surface.distance(&looks.all[look].mean.surface);
    (0..looks.all.len()).filter(|&other| wanted(other)).map(distance).fold(f32::INFINITY, f32::min)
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

/// For each look, whether it heads a family that cannot be blank: one that has flags beside it, or
/// numbers that would lack room for their mines.
fn needed_families(looks: &Looks, families: &[usize], signs: &[Option<Sign>]) -> Vec<bool> {
    let is_number = |look: usize| matches!(signs[look], Some(Sign::Digit(_)));
    let is_plain = |look: usize| looks.all[look].mean.glyph.is_none();
    let mut beside = vec![0; families.len()];
    let mut needing = vec![0; families.len()];
    for (index, &look) in looks.of_tile.iter().enumerate().filter(|&(_, &look)| !is_plain(look)) {
        let mut room = looks.around(index);
        room.retain(|&near| !is_number(near));
        room.iter_mut().for_each(|near| *near = families[*near]);
        for (place, &family) in room.iter().enumerate() {
            if is_plain(family) && !room[..place].contains(&family) {
                let elsewhere = room.iter().filter(|&&other| other != family).count();
                beside[family] += 1;
                needing[family] += match signs[look] {
                    Some(Sign::Digit(number)) => usize::from(elsewhere < usize::from(number)),
                    sign => usize::from(sign == Some(Sign::Flag)),
                };
            }
        }
    }
    let is_needed = |look: usize| needing[look] as f32 > NEEDED * beside[look] as f32;
    (0..families.len()).map(is_needed).collect()
}
