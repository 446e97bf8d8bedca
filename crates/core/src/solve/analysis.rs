//! The chance of a mine under every covered tile.

use super::area::Area;
use super::count::Chances;
use super::diagram::Unsolved;
use super::estimate::estimate;
use super::ways::Ways;
use super::{Chance, Contradiction, Field, Meter, Odds, Reach, Solver, State, Task};
use crate::rules::View;
use crate::work::{Budget, Job};

/// About what the most tangled position takes.
pub(super) const MOST_STEPS: u64 = 20_000_000;

/// Works out the [`Odds`] of a position: exactly within a fixed budget, and by estimate past it.
pub struct Analysis(Task<Result<Odds, Contradiction>>);

impl Analysis {
    pub fn new(view: View) -> Self {
        Self(Task::new(MOST_STEPS, |meter| async move {
            let mut field = Field::read(&view, Area::whole(view.size()), &meter).await;
            let findings = Solver::new(&meter).analyze(&mut field).await?;
            Ok(findings.odds(&view, &field, &meter).await)
        }))
    }
}

impl Job for Analysis {
    type Output = Result<Odds, Contradiction>;

    fn advance(&mut self, budget: &mut Budget) -> Option<Self::Output> {
        self.0.advance(budget)
    }

    fn progress(&self) -> f32 {
        self.0.progress()
    }
}

/// What is known of the tiles that a field has not settled.
pub(super) struct Findings {
    pub(super) chances: Chances,
    /// How many layouts fit, unless the chances are estimates.
    pub(super) layouts: Option<Ways>,
}

impl Solver<'_> {
    pub(super) async fn analyze(&mut self, field: &mut Field) -> Result<Findings, Contradiction> {
        self.exhaust(field, Reach::TwoClues).await?;
        let mut census = self.census(field).await;
        if let Err(Unsolved::OverBudget) = census {
            // What the regions settle one by one may leave little enough to count.
            let unknown = field.unknown_count();
            self.exhaust(field, Reach::Region).await?;
            if field.unknown_count() < unknown {
                census = self.census(field).await;
            }
        }
        match census {
            Ok(census) => {
                let layouts = Some(census.layouts);
                Ok(Findings { chances: census.chances(self.meter).await, layouts })
            }
            Err(Unsolved::Impossible(contradiction)) => Err(contradiction),
            Err(Unsolved::OverBudget) => {
                Ok(Findings { chances: estimate(field, self.meter).await?, layouts: None })
            }
        }
    }
}

impl Findings {
    pub(super) async fn odds(&self, view: &View, field: &Field, meter: &Meter) -> Odds {
        let size = view.size();
        let mut chances = Vec::with_capacity(size.tiles());
        for row in Area::whole(size).rows() {
            chances.extend(row.map(|at| match field[field.spot(at)].state {
                State::Unknown => self.chances.interior,
                State::Mine => Some(Chance::Mine),
                State::Safe => Some(Chance::Safe),
                State::Open | State::Outside => None,
            }));
            meter.spend(usize::from(size.width()) / 12).await;
        }
        for &(tile, chance) in &self.chances.frontier {
            chances[size.index(field.position(tile))] = Some(chance);
        }
        Odds { size, chances, exact: self.layouts.is_some() }
    }
}
