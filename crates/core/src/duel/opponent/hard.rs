//! The hard opponent, which weighs what a miss gives away.
//!
//! It draws layouts that fit, and sorts them by what a tile would turn out to be. Where all the
//! layouts of one outcome agree on a mine, whoever moves next will take it.

use super::draws::{DrawSet, Draws, MOST_DRAWS};
use super::{Rating, mine_chance};
use crate::duel::Sight;
use crate::generate::SeededRng;
use crate::rules::Position;
use crate::solve::{Meter, Odds, Survey};

/// The most steps that drawing the layouts may take.
const DRAWING_STEPS: u64 = 400_000;
/// With fewer layouts than this, the odds alone are the better guide.
const FEWEST_DRAWS: usize = 64;
/// A mine counts as there for the taking by the chance that so many layouts all have it: in full
/// if it is certain, by half at 89%, and hardly at all at 50%.
const WITNESSES: u32 = 6;
/// What a zero gives away, for each mine that is expected just beyond its neighbours. It is above
/// 1 because an opening often spreads further.
const OPENING_GIFT: f64 = 1.3;

/// Rates each free tile of a position that has no certain mine.
pub(super) async fn rate(
    sight: &Sight,
    mut survey: Survey,
    dice: &mut SeededRng,
    meter: &Meter,
) -> Vec<Rating> {
    let size = sight.view.size();
    let layouts = survey.draw(MOST_DRAWS, DRAWING_STEPS, dice, meter).await;
    let is_on_frontier = |&at: &Position| {
        let touches_a_number = size.neighbors(at).any(|near| sight.view.clue(near).is_some());
        touches_a_number && mine_chance(&survey.odds, at) > 0.0
    };
    let outlook = Outlook {
        sight,
        odds: &survey.odds,
        draws: Draws::of(size, &layouts, meter).await,
        frontier: sight.free_tiles().filter(is_on_frontier).collect(),
        we_need: sight.needs(sight.turn).into(),
        they_need: sight.needs(sight.turn.other()).into(),
    };
    let is_tangled = layouts.len() < FEWEST_DRAWS;
    let mut ratings = Vec::new();
    for at in sight.free_tiles() {
        let worth = if is_tangled { outlook.rough_worth(at) } else { outlook.winning_chance(at) };
        ratings.push(Rating { at, worth });
        meter.spend(20 + outlook.frontier.len() / 2).await;
    }
    ratings
}

/// What the rating of every tile in one position draws on.
struct Outlook<'a> {
    sight: &'a Sight,
    odds: &'a Odds,
    draws: Draws,
    /// The free tiles that touch a number and may be mines.
    frontier: Vec<Position>,
    /// How many more mines the side that is to move must find.
    we_need: f64,
    /// The same for the other side.
    they_need: f64,
}

impl Outlook<'_> {
    /// Estimates the chance to win the duel after playing `at`.
    fn winning_chance(&self, at: Position) -> f64 {
        // But for the total, a move can prove a mine only beside some number, old or new.
        let mut watched = self.frontier.clone();
        watched.retain(|&tile| tile != at);
        let found = 1.0 + self.sure_mines(self.draws.mined(at), &watched);
        let after_hit = mover_wins(self.we_need - found, self.they_need);

        watched.extend(self.sight.free_around(at).filter(|near| !self.frontier.contains(near)));
        let mut misses = 0.0;
        let mut won_after_miss = 0.0;
        for (number, layouts) in self.draws.by_number(at).into_iter().enumerate() {
            let count = f64::from(layouts.count());
            let opening = if number == 0 && count > 0.0 { self.opening_gift(at) } else { 0.0 };
            let gift = self.sure_mines(layouts, &watched) + opening;
            misses += count;
            won_after_miss += count * (1.0 - mover_wins(self.they_need - gift, self.we_need));
        }
        let hit = mine_chance(self.odds, at);
        hit * after_hit + (1.0 - hit) * won_after_miss / misses.max(1.0)
    }

    /// Counts the mines among `tiles` that are there for the taking, if the board is known to be
    /// one of `layouts`.
    fn sure_mines(&self, layouts: DrawSet, tiles: &[Position]) -> f64 {
        let all = layouts.count();
        if all < WITNESSES {
            return 0.0;
        }
        // No layout is a witness twice, or a few that agree by luck would pass for a proof.
        let choices = |among: u32| -> f64 {
            (0..WITNESSES).map(|chosen| f64::from(among.saturating_sub(chosen))).product()
        };
        let mined = tiles.iter().map(|&tile| layouts.and(self.draws.mined(tile)).count());
        mined.map(choices).sum::<f64>() / choices(all)
    }

    /// Estimates how many mines the other side gains by the numbers around a zero at `at`.
    fn opening_gift(&self, at: Position) -> f64 {
        let opened = Vec::from_iter(self.sight.free_around(at));
        let mut rim = Vec::new();
        for beyond in opened.iter().flat_map(|&near| self.sight.free_around(near)) {
            if beyond != at && !opened.contains(&beyond) && !rim.contains(&beyond) {
                rim.push(beyond);
            }
        }
        OPENING_GIFT * rim.iter().map(|&tile| mine_chance(self.odds, tile)).sum::<f64>()
    }

    /// Rates a tile with no layouts to go by: the chance of a mine, less what a zero gives away.
    fn rough_worth(&self, at: Position) -> f64 {
        let around = self.sight.view.size().neighbors(at).chain([at]);
        let zero: f64 = around.map(|tile| 1.0 - mine_chance(self.odds, tile)).product();
        mine_chance(self.odds, at) - zero * self.opening_gift(at)
    }
}

/// Estimates the chance that the side to move wins, from how many mines each side still needs.
/// The curve makes a side that leads careful, and one that trails bold.
fn mover_wins(mover_needs: f64, other_needs: f64) -> f64 {
    if mover_needs <= 0.0 {
        return 1.0;
    }
    let ratio = other_needs / mover_needs;
    let odds = ratio * ratio;
    odds / (1.0 + odds)
}
