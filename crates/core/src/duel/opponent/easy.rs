//! The easy opponent: a beginner, who reads one number at a time and overlooks some.

use super::Rating;
use crate::duel::Sight;
use crate::generate::SeededRng;
use crate::solve::Meter;

/// The chance, in percent, that it looks at a number which still lacks mines. It looks afresh at
/// each move, so a mine that it has passed over may be taken later.
const NOTICE_PERCENT: usize = 45;

/// Rates a tile by the most promising number that is noticed beside it.
pub(super) async fn rate(sight: &Sight, dice: &mut SeededRng, meter: &Meter) -> Vec<Rating> {
    let size = sight.view.size();
    let mut promise = vec![0.0; size.tiles()];
    let mut is_plainly_safe = vec![false; size.tiles()];
    for at in size.positions() {
        let Some(number) = sight.view.clue(at) else { continue };
        let claimed = size.neighbors(at).filter(|&near| sight.owner(near).is_some()).count();
        let lacks = usize::from(number) - claimed;
        let tiles = Vec::from_iter(sight.free_around(at).map(|near| size.index(near)));
        let is_noticed = dice.below(100) < NOTICE_PERCENT;
        for &tile in &tiles {
            // A full number is always seen: to play beside one would look like throwing the game.
            is_plainly_safe[tile] |= lacks == 0;
            if is_noticed {
                promise[tile] = f64::max(promise[tile], lacks as f64 / tiles.len() as f64);
            }
        }
        meter.spend(2).await;
    }
    let worth = |tile: usize| if is_plainly_safe[tile] { -1.0 } else { promise[tile] };
    sight.free_tiles().map(|at| Rating { at, worth: worth(size.index(at)) }).collect()
}
