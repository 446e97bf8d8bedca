//! Chooses the tile that a hint is about, and proves it.

use std::collections::HashSet;

use super::hint::{Hint, HintKind};
use super::proof::{Proof, ProofContext};
use super::reason::Reason;
use super::walk::Walk;
use crate::rules::{Position, View};
use crate::solve::async_job::{AsyncJob, Meter, forward_job};
use crate::solve::contradiction::Contradiction;
use crate::solve::count::Chance;
use crate::solve::deduce::{MOST_ANALYSIS_STEPS, Reach, Solver, odds};
use crate::solve::guess::best_guess;
use crate::solve::known_board::KnownBoard;
use crate::solve::known_tile::TileState;
use crate::solve::rect::BoardRect;

/// What a search finds. There is no hint if every covered tile is a marked mine.
type Answer = Result<Option<Hint>, Contradiction>;

/// The job of finding a [`Hint`]: a wrong mark, else a safe tile, else a mine that is not marked,
/// else the best guess. There is no hint if every covered tile is a marked mine.
///
/// In a view with no [total](View::total) the numbers alone count, and there is no hint in place of
/// a guess. No hint is about [padding](View::is_padding).
pub struct HintSearch(AsyncJob<Answer>);

impl HintSearch {
    /// Finds the move and its clues, and spends no time on a [`Hint::walk`].
    ///
    /// `marked` holds the tiles with a blocking mark: they choose what is said, never what is
    /// true. Of equally simple proofs the one nearest to `near` is given. On a huge board a safe
    /// tile around `near` is given without a look at the rest.
    pub fn new(view: View, marked: Vec<Position>, near: Position) -> Self {
        Self(AsyncJob::new(MOST_ANALYSIS_STEPS, |meter| async move {
            let request = HintRequest::new(&view, marked, near, &meter).await;
            request.answer(false, &meter).await
        }))
    }

    /// Finds the same hint as [`Self::new`], with what a person needs too: its [`Hint::walk`],
    /// and beside a mine the [`Hint::guess`] that will have to follow.
    pub fn with_walk(view: View, marked: Vec<Position>, near: Position) -> Self {
        Self(AsyncJob::new(MOST_ANALYSIS_STEPS, |meter| async move {
            explain(&view, marked, near, &meter).await
        }))
    }

    /// Proves one tile, with a walk. The tile must certainly be of this `kind`.
    pub fn of_tile(view: View, at: Position, kind: HintKind) -> Self {
        Self(AsyncJob::new(MOST_ANALYSIS_STEPS, |meter| async move {
            explain_tile(&view, at, kind, &meter).await
        }))
    }

    /// Shows, with a walk, what was wrong with opening `tiles` by a click at `near`: the first of
    /// them that is certainly a mine, or else the hint that the player could have had.
    pub fn of_move(view: View, tiles: Vec<Position>, near: Position) -> Self {
        Self(AsyncJob::new(MOST_ANALYSIS_STEPS, |meter| async move {
            let odds = odds(&view, &meter).await?;
            match tiles.into_iter().find(|&at| odds.chance(at) == Some(Chance::Mine)) {
                Some(mine) => explain_tile(&view, mine, HintKind::Mine, &meter).await,
                None => explain(&view, Vec::new(), near, &meter).await,
            }
        }))
    }
}

forward_job!(HintSearch, Answer);

/// Does the work of [`HintSearch::with_walk`] as part of another job.
pub(crate) async fn explain(
    view: &View,
    marked: Vec<Position>,
    near: Position,
    meter: &Meter,
) -> Answer {
    let request = HintRequest::new(view, marked, near, meter).await;
    let hint = request.answer(true, meter).await?;
    Ok(add_walk(hint, view, meter).await)
}

/// Does the work of [`HintSearch::of_tile`] as part of another job.
pub(crate) async fn explain_tile(
    view: &View,
    at: Position,
    kind: HintKind,
    meter: &Meter,
) -> Answer {
    let topic = if kind == HintKind::Mine { Topic::Mine } else { Topic::Safe };
    let hint = Hint::prove(view, topic, vec![at], None, &mut Solver::new(meter)).await?;
    Ok(add_walk(hint, view, meter).await)
}

async fn add_walk(hint: Option<Hint>, view: &View, meter: &Meter) -> Option<Hint> {
    let mut hint = hint?;
    if hint.kind != HintKind::Guess {
        hint.walk = Walk::to(view, &hint, meter).await;
    }
    Some(hint)
}

/// What can be said of a certain tile, the most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    WrongMark,
    Safe,
    Mine,
}

/// Certain tiles of which the same can be said, the nearest to the player first.
struct News {
    topic: Topic,
    tiles: Vec<Position>,
}

/// A position, the player's marks on it, and where the player is looking.
struct HintRequest<'a> {
    view: &'a View,
    marked: HashSet<Position>,
    near: Position,
}

impl<'a> HintRequest<'a> {
    async fn new(view: &'a View, marks: Vec<Position>, near: Position, meter: &Meter) -> Self {
        let mut marked = HashSet::with_capacity(marks.len());
        for at in marks {
            marked.insert(at);
            meter.spend(1).await;
        }
        Self { view, marked, near }
    }

    /// Finds the hint, without its walk. Beside a mine the best guess is extra work, which is done
    /// only if the caller `wants_guess`.
    async fn answer(&self, wants_guess: bool, meter: &Meter) -> Answer {
        let view = self.view;
        let size = self.view.size();
        let solver = &mut Solver::new(meter);
        let whole = BoardRect::whole(size);
        let nearby = BoardRect::nearby(size, self.near);
        if nearby != whole {
            let context = ProofContext::gather(view, nearby, solver).await?;
            let solved = &context.solved;
            let safe =
                |at| (solved[solved.id(at)].state == TileState::Safe).then_some(Chance::Safe);
            if let Some(News { topic, tiles }) = self.news(nearby, safe, meter).await
                && let Some(proof) = context.prove(&tiles, solver).await
            {
                return Ok(Some(Hint::proven(view, topic, &proof, &context, solver).await));
            }
        }
        if view.total().is_none() {
            return self.answer_by_numbers(solver).await;
        }
        let mut board = KnownBoard::of(view, meter).await;
        let counts = solver.settle_and_count(&mut board).await;
        let counted = match &counts {
            Ok(counts) => ProofContext::counted(view, &board, counts, meter).await,
            Err(_) => None,
        };
        let unsettled = solver.weigh(&board, counts).await?;
        let odds = unsettled.odds(view, &board, meter).await;
        let news = self.news(whole, |at| odds.chance(at), meter).await;
        let mut guess = None;
        if news.as_ref().is_none_or(|news| wants_guess && news.topic == Topic::Mine) {
            guess = best_guess(solver, &mut board, &unsettled, self.near).await;
        }
        let hint = match news {
            Some(News { topic, tiles }) => Hint::prove(view, topic, tiles, counted, solver).await?,
            None => guess.map(Hint::from),
        };
        Ok(hint.map(|hint| Hint { guess, ..hint }))
    }

    /// Finds a hint that needs no mine total.
    async fn answer_by_numbers(&self, solver: &mut Solver<'_>) -> Answer {
        let whole = BoardRect::whole(self.view.size());
        let context = ProofContext::gather(self.view, whole, solver).await?;
        let solved = &context.solved;
        let chance = |at| match solved[solved.id(at)].state {
            TileState::Safe => Some(Chance::Safe),
            TileState::Mine => Some(Chance::Mine),
            _ => None,
        };
        let Some(News { topic, tiles }) = self.news(whole, chance, solver.meter).await else {
            return Ok(None);
        };
        Hint::prove(self.view, topic, tiles, Some(context), solver).await
    }

    /// Finds the most pressing topic in `area`, and the tiles that it is true of around the nearest
    /// one.
    async fn news(
        &self,
        area: BoardRect,
        chance: impl Fn(Position) -> Option<Chance>,
        meter: &Meter,
    ) -> Option<News> {
        let mut found = Vec::new();
        for row in area.rows() {
            let covered =
                row.filter(|&at| self.view.clue(at).is_none() && !self.view.is_padding(at));
            found.extend(covered.filter_map(|at| match chance(at)? {
                Chance::Safe if self.marked.contains(&at) => Some((Topic::WrongMark, at)),
                Chance::Safe => Some((Topic::Safe, at)),
                Chance::Mine if !self.marked.contains(&at) => Some((Topic::Mine, at)),
                _ => None,
            }));
            meter.spend(usize::from(area.size.width()) / 4).await;
        }
        let rank = |at| (self.view.size().distance(self.near, at), at);
        let (topic, nearest) = *found.iter().min_by_key(|&&(topic, at)| (topic, rank(at)))?;
        let around = BoardRect::nearby(self.view.size(), nearest);
        found.retain(|&(other, at)| other == topic && around.contains(at));
        let mut tiles: Vec<_> = found.into_iter().map(|(_, at)| at).collect();
        tiles.sort_unstable_by_key(|&at| rank(at));
        Some(News { topic, tiles })
    }
}

impl Hint {
    /// Makes the hint for whichever of `tiles` has the simplest proof. The search looks no farther
    /// than it must: around the tiles, then at every clue, and last at the total. A context that
    /// is already `counted` saves gathering one.
    async fn prove(
        view: &View,
        topic: Topic,
        tiles: Vec<Position>,
        counted: Option<ProofContext<'_>>,
        solver: &mut Solver<'_>,
    ) -> Answer {
        let size = view.size();
        let whole = BoardRect::whole(size);
        let nearby = BoardRect::nearby(size, tiles[0]);
        let mut context = match counted {
            Some(context) => context,
            None => ProofContext::gather(view, nearby, solver).await?,
        };
        let mut proof = context.prove(&tiles, solver).await;
        if proof.is_none() && nearby != whole {
            context = ProofContext::gather(view, whole, solver).await?;
            proof = context.prove(&tiles, solver).await;
        }
        if proof.is_none() && view.total().is_some() {
            let tiles: Vec<_> = tiles.iter().map(|&at| context.read.id(at)).collect();
            proof = context.pruned_proof(&tiles, Reach::MineCount, solver).await;
        }
        let Some(proof) = proof else { return Ok(None) };
        Ok(Some(Hint::proven(view, topic, &proof, &context, solver).await))
    }

    /// Makes the hint for the tile of `proof`.
    async fn proven(
        view: &View,
        topic: Topic,
        proof: &Proof,
        context: &ProofContext<'_>,
        solver: &mut Solver<'_>,
    ) -> Hint {
        let uses_mine_count = proof.reach == Reach::MineCount;
        let reason = match uses_mine_count {
            true => Reason::MineCount { mines: view.mines() },
            false => Reason::of(proof, context, solver).await,
        };
        let mut clues: Vec<_> = proof.clues.iter().map(|&at| context.read.position(at)).collect();
        solver.meter.spend(clues.len()).await;
        clues.sort_unstable();
        let kind = if topic == Topic::Mine { HintKind::Mine } else { HintKind::Safe };
        let risk = if kind == HintKind::Mine { 1.0 } else { 0.0 };
        Hint {
            kind,
            at: context.read.position(proof.tile),
            clues,
            uses_mine_count,
            risk,
            exact: true,
            wrong_mark: topic == Topic::WrongMark,
            reason,
            walk: Walk::default(),
            guess: None,
        }
    }
}
