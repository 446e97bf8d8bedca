//! Scores a guess by the chance of surviving both it and the move after it.

use super::board_counts::Chances;
use super::diagram::Unsolved;
use super::guess::Candidate;
use super::{Chance, KnownBoard, LayoutCount, Reach, Solver, TileId, TileState};

/// A tile is weighed if it is at least this share as safe as the safest.
const NEARLY_SAFEST: f64 = 0.9;
/// What it is worth, beyond survival, that a guess proves some tile safe.
const PROGRESS_BONUS: f64 = 0.1;
/// How much the second-best next move counts: having a choice is worth something.
const SECOND_CHOICE: f64 = 0.2;
const MOST_STEPS: u64 = 3_000_000;

/// Chances over all that a guess may lead to.
#[derive(Clone, Copy, Default)]
struct GuessScore {
    /// Of surviving the next move too.
    survival: f64,
    /// Of the next move being safe.
    progress: f64,
}

impl GuessScore {
    const fn sure(share: f64) -> Self {
        Self { survival: share, progress: share }
    }

    fn and(self, other: Self) -> Self {
        Self { survival: self.survival + other.survival, progress: self.progress + other.progress }
    }

    fn score(self) -> f64 {
        self.survival * (1.0 + PROGRESS_BONUS * self.progress)
    }
}

impl Solver<'_> {
    /// The best of `candidates`, which come safest first. A tile that can show only one number
    /// tells nothing, and is never chosen.
    pub(super) async fn look_ahead(
        &mut self,
        board: &KnownBoard,
        layouts: LayoutCount,
        candidates: &[Candidate],
    ) -> Option<Candidate> {
        let deadline = self.meter.spent() + MOST_STEPS;
        let least_safety = (1.0 - candidates.first()?.risk) * NEARLY_SAFEST;
        let (mut best, mut to_beat) = (None, 0.0);
        for &candidate in candidates.iter().take_while(|it| 1.0 - it.risk >= least_safety) {
            let around = board.neighbors(candidate.tile);
            let count = |state| around.iter().filter(|&&it| board[it].state == state).count() as u8;
            let (mines, unknown) = (count(TileState::Mine), count(TileState::Unknown));
            let (mut prospect, mut unseen, mut numbers) =
                (GuessScore::default(), 1.0 - candidate.risk, 0);
            for number in mines..=mines + unknown {
                if self.meter.spent() >= deadline {
                    return best;
                } else if prospect.and(GuessScore::sure(unseen)).score() <= to_beat {
                    break;
                }
                match self.if_it_shows(number, candidate.tile, board, layouts).await {
                    Ok((share, outcome)) => {
                        (prospect, unseen) = (prospect.and(outcome), unseen - share);
                        numbers += 1;
                    }
                    Err(Unsolved::Impossible(_)) => {}
                    Err(Unsolved::OverBudget) => return best,
                }
            }
            if numbers > 1 && prospect.score() > to_beat {
                (best, to_beat) = (Some(candidate), prospect.score());
            }
        }
        best
    }

    /// The share of `layouts` in which `tile` shows `number`, and their part of its prospect.
    async fn if_it_shows(
        &mut self,
        number: u8,
        tile: TileId,
        board: &KnownBoard,
        layouts: LayoutCount,
    ) -> Result<(f64, GuessScore), Unsolved> {
        let mut board = board.clone();
        board.open(tile, number);
        self.exhaust(&mut board, Reach::TwoClues).await.map_err(Unsolved::Impossible)?;
        let counts = self.count(&mut board).await?;
        let share = counts.layouts.share_of(layouts);
        let risk = match board.safe.is_empty() {
            true => next_risk(&counts.chances(self.meter).await),
            false => None,
        };
        let guess_again = |risk| GuessScore { survival: share * (1.0 - risk), progress: 0.0 };
        Ok((share, risk.map_or(GuessScore::sure(share), guess_again)))
    }
}

/// About how risky the next guess is, if there has to be one.
fn next_risk(chances: &Chances) -> Option<f64> {
    let frontier = chances.frontier.iter().map(|&(_, chance)| chance);
    let (mut lowest, mut second) = (1f64, 1f64);
    for risk in frontier.chain(chances.interior).chain(chances.interior).map(Chance::probability) {
        (lowest, second) = (lowest.min(risk), second.min(lowest.max(risk)));
    }
    (0.0 < lowest && lowest < 1.0).then_some(lowest + (second - lowest) * SECOND_CHOICE)
}
