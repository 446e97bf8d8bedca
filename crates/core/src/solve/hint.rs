//! Chooses the one thing to tell a player who is stuck.

use std::collections::HashSet;

use super::analysis::MOST_STEPS;
use super::area::{Area, distance};
use super::proof::{Evidence, Proof};
use super::{Chance, Contradiction, Field, Reach, Reason, Solver, State, Task};
use crate::rules::{Position, View};
use crate::work::{Budget, Job};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintKind {
    Safe,
    Mine,
    Guess,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub kind: HintKind,
    pub at: Position,
    /// The open numbers, in reading order, that alone force the tile. A guess has none.
    pub clues: Vec<Position>,
    /// Whether the clues need the mine total to force it.
    pub uses_mine_count: bool,
    /// The chance that the tile is a mine.
    pub risk: f64,
    /// False for a guess whose risk is an estimate.
    pub exact: bool,
    /// Whether the tile is safe but carries a blocking mark.
    pub wrong_mark: bool,
    pub reason: Reason,
}

/// Looks for a wrong mark, else a safe tile, else a mine that is not marked, else the best guess.
/// There is no hint if every covered tile is a marked mine.
pub struct HintSearch(Task<Result<Option<Hint>, Contradiction>>);

impl HintSearch {
    /// `marked` holds the tiles with a blocking mark: they choose what is said, never what is
    /// true. Of equally simple proofs the one nearest to `near` is given. On a huge board a safe
    /// tile around `near` is given without a look at the rest.
    pub fn new(view: View, marked: Vec<Position>, near: Position) -> Self {
        Self(Task::new(MOST_STEPS, |meter| async move {
            let mut question = Question { view, marked: HashSet::new(), near };
            question.marked.reserve(marked.len());
            for at in marked {
                question.marked.insert(at);
                meter.spend(1).await;
            }
            question.answer(&mut Solver::new(&meter)).await
        }))
    }
}

impl Job for HintSearch {
    type Output = Result<Option<Hint>, Contradiction>;

    fn advance(&mut self, budget: &mut Budget) -> Option<Self::Output> {
        self.0.advance(budget)
    }

    fn progress(&self) -> f32 {
        self.0.progress()
    }
}

/// What can be said of a certain tile, the most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum News {
    WrongMark,
    Safe,
    Mine,
}

struct Question {
    view: View,
    marked: HashSet<Position>,
    near: Position,
}

impl Question {
    async fn answer(&self, solver: &mut Solver<'_>) -> Result<Option<Hint>, Contradiction> {
        let (view, meter) = (&self.view, solver.meter);
        let (whole, nearby) = (Area::whole(view.size()), Area::nearby(view.size(), self.near));
        if nearby != whole {
            let evidence = Evidence::gather(view, nearby, solver).await?;
            let solved = &evidence.solved;
            let safe = |at| (solved[solved.spot(at)].state == State::Safe).then_some(Chance::Safe);
            if let Some((news, tiles)) = self.news(nearby, safe, solver).await
                && let Some(proof) = evidence.prove(&tiles, solver).await
            {
                return Ok(Some(self.explain(news, &proof, &evidence, solver).await));
            }
        }
        let mut field = Field::read(view, whole, meter).await;
        let findings = solver.analyze(&mut field).await?;
        let odds = findings.odds(view, &field, meter).await;
        if let Some((news, tiles)) = self.news(whole, |at| odds.chance(at), solver).await {
            return self.prove(news, tiles, solver).await;
        }
        let guess = solver.best_guess(&mut field, &findings, self.near).await;
        Ok(guess.map(|(guess, reason)| Hint {
            kind: HintKind::Guess,
            at: field.position(guess.tile),
            clues: Vec::new(),
            uses_mine_count: false,
            risk: guess.risk,
            exact: odds.is_exact(),
            wrong_mark: false,
            reason,
        }))
    }

    /// The most pressing news in `area`, with the tiles that it is true of around the nearest one.
    async fn news(
        &self,
        area: Area,
        chance: impl Fn(Position) -> Option<Chance>,
        solver: &Solver<'_>,
    ) -> Option<(News, Vec<Position>)> {
        let mut found = Vec::new();
        for row in area.rows() {
            let covered = row.filter(|&at| self.view.clue(at).is_none());
            found.extend(covered.filter_map(|at| match chance(at)? {
                Chance::Safe if self.marked.contains(&at) => Some((News::WrongMark, at)),
                Chance::Safe => Some((News::Safe, at)),
                Chance::Mine if !self.marked.contains(&at) => Some((News::Mine, at)),
                _ => None,
            }));
            solver.meter.spend(usize::from(area.size.width()) / 4).await;
        }
        let rank = |&(news, at): &(News, Position)| (news, distance(self.near, at), at);
        let (best, _, nearest) = found.iter().map(rank).min()?;
        let around = Area::nearby(self.view.size(), nearest);
        found.retain(|&(news, at)| news == best && around.contains(at));
        found.sort_unstable_by_key(rank);
        Some((best, found.into_iter().map(|(_, at)| at).collect()))
    }

    /// Looks no farther than it must: around the tiles, at every clue, and last at the total.
    async fn prove(
        &self,
        news: News,
        tiles: Vec<Position>,
        solver: &mut Solver<'_>,
    ) -> Result<Option<Hint>, Contradiction> {
        let size = self.view.size();
        let (whole, nearby) = (Area::whole(size), Area::nearby(size, tiles[0]));
        let mut evidence = Evidence::gather(&self.view, nearby, solver).await?;
        let mut proof = evidence.prove(&tiles, solver).await;
        if proof.is_none() && nearby != whole {
            evidence = Evidence::gather(&self.view, whole, solver).await?;
            proof = evidence.prove(&tiles, solver).await;
        }
        if proof.is_none() {
            let tiles: Vec<_> = tiles.iter().map(|&at| evidence.read.spot(at)).collect();
            proof = evidence.pruned_proof(&tiles, Reach::MineCount, solver).await;
        }
        let Some(proof) = proof else { return Ok(None) };
        Ok(Some(self.explain(news, &proof, &evidence, solver).await))
    }

    async fn explain(
        &self,
        news: News,
        proof: &Proof,
        evidence: &Evidence<'_>,
        solver: &mut Solver<'_>,
    ) -> Hint {
        let uses_mine_count = proof.reach == Reach::MineCount;
        let reason = match uses_mine_count {
            true => Reason::MineCount { mines: self.view.mines() },
            false => Reason::of(proof, evidence, solver).await,
        };
        let mut clues: Vec<_> = proof.clues.iter().map(|&at| evidence.read.position(at)).collect();
        solver.meter.spend(clues.len()).await;
        clues.sort_unstable();
        let (kind, risk) = match news {
            News::Mine => (HintKind::Mine, 1.0),
            News::Safe | News::WrongMark => (HintKind::Safe, 0.0),
        };
        let (at, wrong_mark) = (evidence.read.position(proof.tile), news == News::WrongMark);
        Hint { kind, at, clues, uses_mine_count, risk, exact: true, wrong_mark, reason }
    }
}
