//! The longest pauses of a game, and what the player was looking at in each.

use super::study::{covered_start, pattern_used};
use crate::replay::{Millis, Pause, Record, Review, keep_longest};
use crate::rules::{Game, Move, Position, Status};
use crate::solve::{AsyncJob, Chance, Meter, Pattern, forward_job, odds, simplest_pattern};

/// About what an Expert game takes.
const USUAL_STEPS: u64 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hesitation {
    pub from: Millis,
    pub to: Millis,
    /// The tile of the move that ended it.
    pub at: Position,
    /// What it took to prove that move, or else the simplest way forward.
    pub pattern: Option<Pattern>,
    /// No tile was safe.
    pub is_guess: bool,
}

/// Looks into the [pauses](crate::replay::Findings::pauses) of a game that [fits](Review::fits) a
/// review. Any other has none.
pub struct Hesitations(AsyncJob<Vec<Hesitation>>);

impl Hesitations {
    pub fn new(record: Record) -> Self {
        Self(AsyncJob::new(USUAL_STEPS, |meter| async move { hesitations(&record, &meter).await }))
    }
}

forward_job!(Hesitations, Vec<Hesitation>);

async fn hesitations(record: &Record, meter: &Meter) -> Vec<Hesitation> {
    if !Review::fits(record.spec) || record.layout.is_none() {
        return Vec::new();
    }
    let (mut game, mut moves, mut pauses) = (record.opening_game(), Vec::new(), Vec::new());
    for (index, timed) in record.actions.iter().enumerate() {
        meter.spend(1).await;
        if let Some(made) = game.act(timed.action).filter(|_| game.status() != Status::Ready) {
            pauses.extend(moves.last().map(|&(from, _, _)| Pause { from, to: timed.time }));
            moves.push((timed.time, index, made));
        }
    }
    keep_longest(&mut pauses);
    let (mut game, mut played, mut found) = (record.opening_game(), 0, Vec::new());
    for (time, index, made) in moves {
        let Some(&Pause { from, to }) = pauses.get(found.len()).filter(|it| it.to == time) else {
            continue;
        };
        for timed in &record.actions[std::mem::replace(&mut played, index)..index] {
            game.act(timed.action);
            meter.spend(1).await;
        }
        let (pattern, has_safe_tile) = way_forward(&game, made, meter).await.unwrap_or_default();
        let is_guess = !has_safe_tile && covered_start(record, &game).is_none();
        found.push(Hesitation { from, to, at: made.position(), pattern, is_guess });
    }
    found
}

/// The pattern, and whether any tile was safe.
async fn way_forward(game: &Game, made: Move, meter: &Meter) -> Option<(Option<Pattern>, bool)> {
    let view = game.view();
    let odds = odds(&view, meter).await.ok()?;
    let is_safe = |at| odds.chance(at) == Some(Chance::Safe);
    let is_proven = match made {
        Move::Mark(at, mark) => mark.blocks() && odds.chance(at) == Some(Chance::Mine),
        _ => made.targets(game.grid()).into_iter().all(is_safe),
    };
    let mut pattern = if is_proven { pattern_used(game, made, meter).await } else { None };
    if pattern.is_none() {
        pattern = simplest_pattern(&view, meter).await;
    }
    Some((pattern, view.size().positions().any(is_safe)))
}
