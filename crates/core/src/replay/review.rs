//! A verdict on every move of a game.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::judge::Judge;
use super::{Millis, Record, ReviewedMove};
use crate::rules::{BoardSpec, Move};
use crate::solve::AsyncJob;
use crate::work::{Budget, Job};

const LONGEST_PAUSES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    /// Every reveal and chord that changed the board, but for the game's first reveal.
    pub moves: Vec<ReviewedMove>,
    /// The three longest, in the order they happened.
    pub pauses: Vec<Pause>,
}

/// The time between one move that changed the board and the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub from: Millis,
    pub to: Millis,
}

pub struct Review {
    task: AsyncJob<Findings>,
    played: Arc<AtomicUsize>,
    actions: usize,
}

impl Review {
    /// A move may need an analysis of the whole board, so the work grows as the tiles squared.
    pub const MAX_TILES: usize = 10_000;

    /// Whether games on this board are reviewed in a time that a player will wait.
    pub const fn fits(spec: BoardSpec) -> bool {
        spec.size().tiles() <= Self::MAX_TILES
    }

    pub fn new(record: Record) -> Self {
        let (played, actions) = (Arc::<AtomicUsize>::default(), record.actions.len());
        let progress = played.clone();
        let task = AsyncJob::new(u64::MAX, |meter| async move {
            let (mut judge, mut findings) = (Judge::new(&record, &meter), Findings::default());
            let mut last_move = None;
            for (index, timed) in record.playable_actions().iter().enumerate() {
                progress.store(index, Relaxed);
                let Some(made) = judge.begin(timed.action).await else { continue };
                if let Some(from) = last_move {
                    findings.pauses.push(Pause { from, to: timed.time });
                    findings.moves.extend(judge.review(index, made).await);
                }
                if last_move.is_some() || matches!(made, Move::Reveal(_)) {
                    last_move = Some(timed.time);
                }
            }
            keep_longest(&mut findings.pauses);
            findings
        });
        Self { task, played, actions }
    }
}

impl Job for Review {
    type Output = Findings;

    fn advance(&mut self, budget: &mut Budget) -> Option<Findings> {
        self.task.advance(budget)
    }

    fn progress(&self) -> f32 {
        self.played.load(Relaxed) as f32 / self.actions.max(1) as f32
    }
}

fn keep_longest(pauses: &mut Vec<Pause>) {
    pauses.retain(|pause| pause.from < pause.to);
    pauses.sort_by_key(|pause| Reverse(pause.to.0 - pause.from.0));
    pauses.truncate(LONGEST_PAUSES);
    pauses.sort_by_key(|pause| pause.from);
}
