//! Proves tiles safe or mined, always by the cheapest means that will do.

use super::cell::Queue;
use super::count::MOST_EDGES;
use super::diagram::{Diagram, Unsolved};
use super::patterns::{one_clue, two_clues};
use super::region::Surveyor;
use super::{Chance, Contradiction, Field, Meter, Spot};

/// The edges for each group that a diagram may always have, so that one tangled region does not
/// starve the plain ones.
const FREE_EDGES: usize = 32;

/// How much a deduction may look at. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    OneClue,
    TwoClues,
    Region,
    MineCount,
}

pub(crate) struct Solver<'a> {
    pub(crate) meter: &'a Meter,
    pub(super) surveyor: Surveyor,
    /// What is left for diagrams that need more than their [`FREE_EDGES`].
    pub(super) spare_edges: usize,
}

impl<'a> Solver<'a> {
    pub(crate) fn new(meter: &'a Meter) -> Self {
        Self { meter, surveyor: Surveyor::default(), spare_edges: MOST_EDGES }
    }

    /// Renews the budget, for another board.
    pub(crate) fn refresh(&mut self) {
        self.spare_edges = MOST_EDGES;
    }

    /// Settles everything within `reach`.
    pub(super) async fn exhaust(
        &mut self,
        field: &mut Field,
        reach: Reach,
    ) -> Result<(), Contradiction> {
        while self.deduce(field, reach).await?.is_some() {}
        Ok(())
    }

    /// Settles at least one tile, if that is within `reach`, and says what it took.
    #[inline]
    pub(crate) async fn deduce(
        &mut self,
        field: &mut Field,
        reach: Reach,
    ) -> Result<Option<Reach>, Contradiction> {
        let mut settled = false;
        while let Some(clue) = field.dequeue(Queue::OneClue) {
            let found = one_clue(field, clue)?;
            self.meter.spend(found.into()).await;
            settled |= found;
        }
        if settled {
            return Ok(Some(Reach::OneClue));
        }
        while reach >= Reach::TwoClues
            && let Some(clue) = field.dequeue(Queue::TwoClues)
        {
            self.meter.spend(1).await;
            if two_clues(field, clue) {
                field.enqueue(Queue::TwoClues, clue);
                return Ok(Some(Reach::TwoClues));
            }
        }
        while reach >= Reach::Region
            && let Some(clue) = field.dequeue(Queue::Region)
        {
            self.meter.spend(1).await;
            if field[clue].is_clue() && forgive_budget(self.by_region(field, clue).await)? {
                return Ok(Some(Reach::Region));
            }
        }
        let counted = reach == Reach::MineCount && forgive_budget(self.by_count(field).await)?;
        Ok(counted.then_some(Reach::MineCount))
    }

    async fn by_region(&mut self, field: &mut Field, clue: Spot) -> Result<bool, Unsolved> {
        self.surveyor.start_round(field);
        let region = self.surveyor.region(field, clue, self.meter).await;
        for clue in &region.clues {
            field.excuse(Queue::Region, clue.at);
        }
        let mut allowance = self.spare_edges + FREE_EDGES * region.groups.len();
        let diagram = Diagram::new(region, field, &mut allowance, self.meter).await;
        self.spare_edges = self.spare_edges.min(allowance);
        Ok(diagram?.settle_forced(field))
    }

    async fn by_count(&mut self, field: &mut Field) -> Result<bool, Unsolved> {
        if !total_may_tell(field) {
            return Ok(false);
        }
        let chances = self.census(field).await?.chances(self.meter).await;
        let before = field.unknown_count();
        let mut tiles = chances.frontier;
        if let Some(chance @ (Chance::Safe | Chance::Mine)) = chances.interior {
            let interior = field.unknown_tiles().filter(|&tile| !self.surveyor.has_met(tile));
            tiles.extend(interior.map(|tile| (tile, chance)));
        }
        for (tile, chance) in tiles {
            if matches!(chance, Chance::Safe | Chance::Mine) {
                field.settle(tile, chance == Chance::Mine);
                self.meter.spend(1).await;
            }
        }
        Ok(field.unknown_count() != before)
    }
}

/// The total tells nothing while, however the clues are met, both a mine and a safe tile are left
/// over for the tiles that touch none.
fn total_may_tell(field: &mut Field) -> bool {
    field.tidy_clues();
    let (mut most_mines, mut most_safe) = (0, 0);
    for cell in field.clues.iter().map(|&clue| field[clue]) {
        most_mines += i64::from(cell.need);
        most_safe += i64::from(cell.tiles()) - i64::from(cell.need);
    }
    let safe_left = i64::from(field.unknown_count()) - field.mines_left();
    field.mines_left() <= most_mines || safe_left <= most_safe
}

/// What is over budget is left unproven.
fn forgive_budget(settled: Result<bool, Unsolved>) -> Result<bool, Contradiction> {
    match settled {
        Ok(settled) => Ok(settled),
        Err(Unsolved::OverBudget) => Ok(false),
        Err(Unsolved::Impossible(contradiction)) => Err(contradiction),
    }
}
