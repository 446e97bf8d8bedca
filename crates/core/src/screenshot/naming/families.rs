//! Finds the plain looks that must be the same thing.
//!
//! A blank tile opens all its neighbours. So plain looks that keep touching are all covered or all
//! blank, however a checkerboard, a gradient or a pointer shades them.

use crate::screenshot::tiles::Looks;

/// For each look, the largest look of its family. A plain look joins the larger one that it touches
/// most, if that is often. So the rare blank tile that does touch a covered one joins nothing.
pub(super) fn families(looks: &Looks) -> Vec<usize> {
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
