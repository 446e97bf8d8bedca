//! Perfect play when few layouts are left: searches the whole game tree.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::cell::bits;
use super::layouts::{Layouts, MOST_TILES, Partial, Rule, Tiles};
use super::ways::Ways;
use super::{Field, Meter, Spot};
use crate::work::Budget;

const MOST_LAYOUTS: f64 = 1_000.0;
/// The search cannot pause, so it is kept short.
const MOST_STEPS: u64 = 150_000;

/// The tile that wins the most layouts, unless there are too many of them to search.
pub(super) async fn best_endgame_move(field: &Field, layouts: Ways, meter: &Meter) -> Option<Spot> {
    if field.unknown_count() as usize > MOST_TILES || layouts.share_of(Ways::ONE) > MOST_LAYOUTS {
        return None;
    }
    let tiles: Vec<_> = field.unknown_tiles().collect();
    let around = |at: Spot| {
        let places =
            field.neighbors(at).into_iter().filter_map(|near| tiles.binary_search(&near).ok());
        places.fold(0, |mask: Tiles, place| mask | 1 << place)
    };
    let all = Tiles::MAX >> (MOST_TILES - tiles.len());
    let clues = field.clues.iter().filter(|&&clue| field[clue].is_clue());
    let mut rules: Vec<_> =
        clues.map(|&clue| Rule { tiles: around(clue), mines: field[clue].need as u32 }).collect();
    rules.push(Rule { tiles: all, mines: field.mines_left() as u32 });

    let mut tree = Tree {
        neighbors: tiles.iter().map(|&tile| around(tile)).collect(),
        known: HashMap::new(),
        budget: Budget::steps(MOST_STEPS),
    };
    let mut layouts = Vec::new();
    let visit = |layout| {
        layouts.push(layout);
        ControlFlow::Continue(())
    };
    let _ = Layouts { rules: &rules, likely: 0, budget: &mut tree.budget, visit }
        .complete(Partial::default());
    let (_, best) = tree.best_guess(&layouts, all);
    meter.spend((MOST_STEPS - tree.budget.left()) as usize).await;
    best.filter(|_| !tree.budget.is_spent()).map(|place| tiles[place])
}

struct Tree {
    neighbors: Vec<Tiles>,
    /// The wins of each set of layouts that has been searched, by its fingerprint.
    known: HashMap<u64, usize>,
    budget: Budget,
}

impl Tree {
    /// How many of `layouts` the best play wins. Only the `telling` tiles can tell them apart.
    fn wins(&mut self, layouts: &[Tiles], mut telling: Tiles) -> usize {
        if layouts.len() == 1 || self.budget.is_spent() {
            return 1;
        }
        let fingerprint = fingerprint(layouts);
        self.budget.spend(1 + layouts.len() as u64 / 32);
        if let Some(&wins) = self.known.get(&fingerprint) {
            return wins;
        }
        let ever_mined = layouts.iter().fold(0, |mined, layout| mined | layout);
        let always_mined = layouts.iter().fold(Tiles::MAX, |mined, layout| mined & layout);
        let varying = ever_mined & !always_mined;
        telling &= !always_mined;
        let free_move = bits(telling & !ever_mined).find(|&tile| {
            telling &= !(1 << tile);
            self.neighbors[tile] & varying != 0 && self.tells(tile, layouts)
        });
        let wins = match free_move {
            Some(tile) => self.wins_after(tile, layouts, telling, 0),
            None => self.best_guess(layouts, telling).0,
        };
        self.known.insert(fingerprint, wins);
        wins
    }

    /// The most wins when no tile is safe, and the tile that gets them if it matters.
    fn best_guess(&mut self, layouts: &[Tiles], mut telling: Tiles) -> (usize, Option<usize>) {
        let mut guesses = SmallVec::<[_; 32]>::new();
        for tile in bits(telling) {
            if self.tells(tile, layouts) {
                guesses
                    .push((layouts.iter().filter(|&layout| layout >> tile & 1 == 0).count(), tile));
            } else {
                telling &= !(1 << tile);
            }
        }
        self.budget.spend(1 + (layouts.len() * guesses.len()) as u64 / 128);
        guesses.sort_unstable_by_key(|&(safe, tile)| (Reverse(safe), tile));
        let mut best = (1, None);
        for (safe, tile) in guesses {
            if safe <= best.0 {
                break;
            }
            let wins = self.wins_after(tile, layouts, telling & !(1 << tile), best.0);
            if wins > best.0 {
                best = (wins, Some(tile));
            }
        }
        best
    }

    /// The numbers that `tile` shows in the layouts where it is safe, each with its layout.
    fn shown(&self, tile: usize, layouts: &[Tiles]) -> impl Iterator<Item = (u32, Tiles)> {
        let around = self.neighbors[tile];
        let safe = layouts.iter().filter(move |&layout| layout >> tile & 1 == 0);
        safe.map(move |&layout| ((layout & around).count_ones(), layout))
    }

    /// Whether `tile` can show more than one number.
    fn tells(&self, tile: usize, layouts: &[Tiles]) -> bool {
        let mut numbers = self.shown(tile, layouts).map(|(number, _)| number);
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }

    /// The wins after opening `tile`, or any count up to `to_beat` if they are no more than that.
    fn wins_after(
        &mut self,
        tile: usize,
        layouts: &[Tiles],
        telling: Tiles,
        to_beat: usize,
    ) -> usize {
        let mut by_number: [SmallVec<[Tiles; 16]>; 9] = Default::default();
        for (number, layout) in self.shown(tile, layouts) {
            by_number[number as usize].push(layout);
        }
        self.budget.spend(1 + layouts.len() as u64 / 16);
        let mut at_most: usize = by_number.iter().map(|layouts| layouts.len()).sum();
        for layouts in by_number.iter().filter(|layouts| !layouts.is_empty()) {
            at_most -= layouts.len() - self.wins(layouts, telling);
            if at_most <= to_beat {
                break;
            }
        }
        at_most
    }
}

/// Stands for a set of layouts. Two sets that share one would only cost a worse guess.
fn fingerprint(layouts: &[Tiles]) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    layouts.iter().fold(0, |print, layout| {
        let product = u128::from(print ^ layout) * u128::from(ODD);
        product as u64 ^ (product >> 64) as u64
    })
}
