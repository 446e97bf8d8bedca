//! Finds a few numbers that cannot all be true.

use super::solver::{Reach, Solver};
use crate::rules::{Position, View};
use crate::solve::async_job::{AsyncJob, Meter, forward_job};
use crate::solve::contradiction::Contradiction;
use crate::solve::known_board::KnownBoard;
use crate::solve::rect::BoardRect;

/// The steps after which the search stops dropping numbers, and gives those that are left.
const MOST_STEPS: u64 = 10_000_000;

/// The job of finding numbers that no mines fit, whatever the total. It gives them in reading
/// order, and within its budget none of them can be spared. It gives none if the numbers agree, or
/// are too tangled to tell.
pub struct Conflict(AsyncJob<Vec<Position>>);

impl Conflict {
    /// Starts a search among the open numbers of `view`.
    pub fn new(view: View) -> Self {
        Self(AsyncJob::new(MOST_STEPS, |meter| async move { conflict(&view, &meter).await }))
    }
}

forward_job!(Conflict, Vec<Position>);

async fn conflict(view: &View, meter: &Meter) -> Vec<Position> {
    let unread = KnownBoard::unread(view, BoardRect::whole(view.size()), meter).await;
    let mut numbers = Vec::from_iter(view.size().positions().filter(|&at| view.clue(at).is_some()));
    let mut has_clashed = false;
    // Most slips show without any counting, which leaves few numbers to count.
    for reach in [Reach::OneClue, Reach::Region] {
        let Some(place) = clash(view, &unread, &numbers, reach, meter).await else { continue };
        has_clashed = true;
        if let Contradiction::Number(place) = place {
            numbers.sort_by_cached_key(|&at| view.size().distance(place, at));
        }
        // The numbers are dropped in ever shorter runs, the farthest first.
        let mut run = numbers.len().next_power_of_two();
        let deadline = meter.spent() + MOST_STEPS / 2;
        while run > 1 {
            run /= 2;
            let mut end = numbers.len();
            while end > 0 && meter.spent() < deadline {
                let start = end.saturating_sub(run);
                let rest = [&numbers[..start], &numbers[end..]].concat();
                if clash(view, &unread, &rest, reach, meter).await.is_some() {
                    numbers = rest;
                }
                end = start;
            }
        }
    }
    numbers.retain(|_| has_clashed);
    numbers.sort_unstable();
    numbers
}

/// Finds one of `numbers` that cannot be met, by what one or two of them show. The other open tiles
/// are only known to be safe.
pub(crate) async fn clash_among(
    view: &View,
    numbers: &[Position],
    meter: &Meter,
) -> Option<Position> {
    let unread = KnownBoard::unread(view, BoardRect::whole(view.size()), meter).await;
    match clash(view, &unread, numbers, Reach::TwoClues, meter).await? {
        Contradiction::Number(place) => Some(place),
        Contradiction::MineTotal(_) => None,
    }
}

/// Finds what goes wrong with `numbers` alone. The other open tiles are only known to be safe.
async fn clash(
    view: &View,
    unread: &KnownBoard,
    numbers: &[Position],
    reach: Reach,
    meter: &Meter,
) -> Option<Contradiction> {
    let mut board = unread.clone();
    for &at in numbers {
        board.open(board.id(at), view.clue(at)?);
    }
    meter.spend(1 + board.span() / 128 + numbers.len() / 2).await;
    Solver::new(meter).exhaust(&mut board, reach).await.err()
}
