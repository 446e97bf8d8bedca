//! Chooses the one thing to tell a player who is stuck.

use std::collections::HashSet;

use super::analysis::MOST_STEPS;
use super::async_job::{AsyncJob, forward_job};
use super::proof::{Proof, ProofContext};
use super::rect::{BoardRect, distance};
use super::{Chance, Contradiction, KnownBoard, Reach, Reason, Solver, TileState};
use crate::rules::{Position, View};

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
pub struct HintSearch(AsyncJob<Result<Option<Hint>, Contradiction>>);

impl HintSearch {
    /// `marked` holds the tiles with a blocking mark: they choose what is said, never what is
    /// true. Of equally simple proofs the one nearest to `near` is given. On a huge board a safe
    /// tile around `near` is given without a look at the rest.
    pub fn new(view: View, marked: Vec<Position>, near: Position) -> Self {
        Self(AsyncJob::new(MOST_STEPS, |meter| async move {
            let mut request = HintRequest { view, marked: HashSet::new(), near };
            request.marked.reserve(marked.len());
            for at in marked {
                request.marked.insert(at);
                meter.spend(1).await;
            }
            request.answer(&mut Solver::new(&meter)).await
        }))
    }
}

forward_job!(HintSearch, Result<Option<Hint>, Contradiction>);

/// What can be said of a certain tile, the most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    WrongMark,
    Safe,
    Mine,
}

struct HintRequest {
    view: View,
    marked: HashSet<Position>,
    near: Position,
}

impl HintRequest {
    async fn answer(&self, solver: &mut Solver<'_>) -> Result<Option<Hint>, Contradiction> {
        let (view, size, meter) = (&self.view, self.view.size(), solver.meter);
        let (whole, nearby) = (BoardRect::whole(size), BoardRect::nearby(size, self.near));
        if nearby != whole {
            let context = ProofContext::gather(view, nearby, solver).await?;
            let solved = &context.solved;
            let safe =
                |at| (solved[solved.id(at)].state == TileState::Safe).then_some(Chance::Safe);
            if let Some((topic, tiles)) = self.topic(nearby, safe, solver).await
                && let Some(proof) = context.prove(&tiles, solver).await
            {
                return Ok(Some(self.explain(topic, &proof, &context, solver).await));
            }
        }
        let mut board = KnownBoard::read(view, whole, meter).await;
        let unsettled = solver.analyze(&mut board).await?;
        let odds = unsettled.odds(view, &board, meter).await;
        if let Some((topic, tiles)) = self.topic(whole, |at| odds.chance(at), solver).await {
            return self.prove(topic, tiles, solver).await;
        }
        let guess = solver.best_guess(&mut board, &unsettled, self.near).await;
        Ok(guess.map(|(guess, reason)| Hint {
            kind: HintKind::Guess,
            at: board.position(guess.tile),
            clues: Vec::new(),
            uses_mine_count: false,
            risk: guess.risk,
            exact: odds.is_exact(),
            wrong_mark: false,
            reason,
        }))
    }

    /// The most pressing topic in `area`, with the tiles that it is true of around the nearest one.
    async fn topic(
        &self,
        area: BoardRect,
        chance: impl Fn(Position) -> Option<Chance>,
        solver: &Solver<'_>,
    ) -> Option<(Topic, Vec<Position>)> {
        let mut found = Vec::new();
        for row in area.rows() {
            let covered = row.filter(|&at| self.view.clue(at).is_none());
            found.extend(covered.filter_map(|at| match chance(at)? {
                Chance::Safe if self.marked.contains(&at) => Some((Topic::WrongMark, at)),
                Chance::Safe => Some((Topic::Safe, at)),
                Chance::Mine if !self.marked.contains(&at) => Some((Topic::Mine, at)),
                _ => None,
            }));
            solver.meter.spend(usize::from(area.size.width()) / 4).await;
        }
        let rank = |&(topic, at): &(Topic, Position)| (topic, distance(self.near, at), at);
        let (best, _, nearest) = found.iter().map(rank).min()?;
        let around = BoardRect::nearby(self.view.size(), nearest);
        found.retain(|&(topic, at)| topic == best && around.contains(at));
        found.sort_unstable_by_key(rank);
        Some((best, found.into_iter().map(|(_, at)| at).collect()))
    }

    /// Looks no farther than it must: around the tiles, at every clue, and last at the total.
    async fn prove(
        &self,
        topic: Topic,
        tiles: Vec<Position>,
        solver: &mut Solver<'_>,
    ) -> Result<Option<Hint>, Contradiction> {
        let size = self.view.size();
        let (whole, nearby) = (BoardRect::whole(size), BoardRect::nearby(size, tiles[0]));
        let mut context = ProofContext::gather(&self.view, nearby, solver).await?;
        let mut proof = context.prove(&tiles, solver).await;
        if proof.is_none() && nearby != whole {
            context = ProofContext::gather(&self.view, whole, solver).await?;
            proof = context.prove(&tiles, solver).await;
        }
        if proof.is_none() {
            let tiles: Vec<_> = tiles.iter().map(|&at| context.read.id(at)).collect();
            proof = context.pruned_proof(&tiles, Reach::MineCount, solver).await;
        }
        let Some(proof) = proof else { return Ok(None) };
        Ok(Some(self.explain(topic, &proof, &context, solver).await))
    }

    async fn explain(
        &self,
        topic: Topic,
        proof: &Proof,
        context: &ProofContext<'_>,
        solver: &mut Solver<'_>,
    ) -> Hint {
        let uses_mine_count = proof.reach == Reach::MineCount;
        let reason = match uses_mine_count {
            true => Reason::MineCount { mines: self.view.mines() },
            false => Reason::of(proof, context, solver).await,
        };
        let mut clues: Vec<_> = proof.clues.iter().map(|&at| context.read.position(at)).collect();
        solver.meter.spend(clues.len()).await;
        clues.sort_unstable();
        let (kind, risk) = match topic {
            Topic::Mine => (HintKind::Mine, 1.0),
            Topic::Safe | Topic::WrongMark => (HintKind::Safe, 0.0),
        };
        let (at, wrong_mark) = (context.read.position(proof.tile), topic == Topic::WrongMark);
        Hint { kind, at, clues, uses_mine_count, risk, exact: true, wrong_mark, reason }
    }
}
