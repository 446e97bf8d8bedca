//! Plays a record one action at a time, and says how sound each move was when it was made.

use super::{Millis, Record};
use crate::rules::{Action, Board, Grid, Move, Position, Referee, View};
use crate::solve::{Analysis, Chance, Meter};
use crate::work::{Budget, Job};

/// The steps of another job that are taken between two looks at the meter.
const SLICE: u64 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The tile was certainly safe.
    Proven,
    /// No tile was certainly safe.
    ForcedGuess,
    /// Another tile was certainly safe.
    NeedlessGuess,
    /// The tile was certainly a mine.
    Blunder,
}

impl Verdict {
    /// The verdict's name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Proven => "proven",
            Self::ForcedGuess => "forced_guess",
            Self::NeedlessGuess => "needless_guess",
            Self::Blunder => "blunder",
        }
    }
}

/// A reveal or a chord. A chord takes the verdict and the risk of its riskiest tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedMove {
    /// The index of the action that made the move.
    pub action: usize,
    pub time: Millis,
    /// The tile that was clicked.
    pub at: Position,
    pub verdict: Verdict,
    /// The chance of a mine, from 0 to 1.
    pub risk: f64,
    /// False if the position was too tangled to count, so that the verdict rests on an estimate.
    pub exact: bool,
}

pub(super) struct Judge<'a> {
    record: &'a Record,
    meter: &'a Meter,
    referee: Referee,
    grid: Grid,
    /// For each tile, whether an earlier analysis proved it a mine or safe. Proofs never expire.
    proven_mine: Vec<Option<bool>>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(record: &'a Record, meter: &'a Meter) -> Self {
        let (mut referee, size) = (Referee::new(record.spec, record.options), record.spec.size());
        if let Some(layout) = &record.layout {
            referee.lay(layout.clone());
        }
        Self {
            record,
            meter,
            referee,
            grid: Grid::new(size),
            proven_mine: vec![None; size.tiles()],
        }
    }

    /// Starts the action. Its tiles open at the next call, so the board is as the player saw it.
    pub(super) async fn begin(&mut self, action: Action) -> Option<Move> {
        while self.referee.is_busy() {
            let mut budget = Budget::steps(SLICE);
            self.referee.work(&mut self.grid, &mut budget);
            self.meter.spend((SLICE - budget.left()) as usize).await;
        }
        self.meter.spend(1).await;
        self.referee.act(&mut self.grid, action)
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) async fn view(&self) -> View {
        self.meter.spend(self.grid.size().tiles() / 32).await;
        View::of(&self.grid, self.record.spec.mines())
    }

    /// The tiles that the move just begun opens, before any flood.
    pub(super) fn targets(&self, made: Move) -> Vec<Position> {
        match made {
            Move::Reveal(at) => vec![at],
            Move::Chord(at) => {
                self.around(at).filter(|&at| self.grid.tile(at).can_open()).collect()
            }
            Move::Mark(..) => Vec::new(),
        }
    }

    /// Judges the move just begun, which the action with this index made. A mark is not judged.
    pub(super) async fn review(&mut self, action: usize, made: Move) -> Option<ReviewedMove> {
        let targets = Some(self.targets(made)).filter(|targets| !targets.is_empty())?;
        self.meter.spend(16 * targets.len()).await;
        let (verdict, risk, exact) = if targets.iter().all(|&at| self.is_plainly_safe(at)) {
            (Verdict::Proven, 0.0, true)
        } else {
            self.analyze(&targets).await?
        };
        let time = self.record.actions[action].time;
        Some(ReviewedMove { action, time, at: made.position(), verdict, risk, exact })
    }

    async fn analyze(&mut self, targets: &[Position]) -> Option<(Verdict, f64, bool)> {
        let odds = metered(Analysis::new(self.view().await), self.meter).await.ok()?;
        let mut had_safe_tile = false;
        for (at, proven_mine) in odds.size().positions().zip(&mut self.proven_mine) {
            match odds.chance(at) {
                Some(Chance::Safe) => (*proven_mine, had_safe_tile) = (Some(false), true),
                Some(Chance::Mine) => *proven_mine = Some(true),
                Some(Chance::Risk(_)) | None => {}
            }
        }
        self.meter.spend(odds.size().tiles() / 32).await;
        let chances = targets.iter().filter_map(|&at| odds.chance(at));
        Some(match chances.max_by(|a, b| a.probability().total_cmp(&b.probability()))? {
            Chance::Safe => (Verdict::Proven, 0.0, true),
            Chance::Mine => (Verdict::Blunder, 1.0, true),
            Chance::Risk(risk) if had_safe_tile => (Verdict::NeedlessGuess, risk, odds.is_exact()),
            Chance::Risk(risk) => (Verdict::ForcedGuess, risk, odds.is_exact()),
        })
    }

    /// Whether the tile was proven safe before, or touches a number whose mines are all plain.
    fn is_plainly_safe(&self, at: Position) -> bool {
        self.proven(at) == Some(false)
            || self.clues_around(at).any(|(clue, mines)| {
                self.suspects(clue).filter(|&near| self.is_plainly_a_mine(near)).count() == mines
                    && !self.is_plainly_a_mine(at)
            })
    }

    /// Whether the tile was proven a mine before, or touches a number with no tile to spare.
    fn is_plainly_a_mine(&self, at: Position) -> bool {
        self.proven(at).unwrap_or_else(|| {
            self.clues_around(at).any(|(clue, mines)| self.suspects(clue).count() == mines)
        })
    }

    /// The tiles around a number that are covered and not proven safe.
    fn suspects(&self, clue: Position) -> impl Iterator<Item = Position> {
        self.around(clue)
            .filter(|&at| !self.grid.tile(at).revealed && self.proven(at) != Some(false))
    }

    fn clues_around(&self, at: Position) -> impl Iterator<Item = (Position, usize)> {
        let open = self.around(at).filter(|&near| self.grid.tile(near).revealed);
        open.map(|clue| (clue, self.grid.tile(clue).neighbors.into()))
    }

    fn around(&self, at: Position) -> impl Iterator<Item = Position> {
        self.grid.size().neighbors(at)
    }

    fn proven(&self, at: Position) -> Option<bool> {
        self.proven_mine[self.grid.size().index(at)]
    }
}

/// Does a job as part of the work that `meter` counts.
pub(super) async fn metered<J: Job>(mut job: J, meter: &Meter) -> J::Output {
    loop {
        let mut budget = Budget::steps(SLICE);
        let output = job.advance(&mut budget);
        meter.spend((SLICE - budget.left()) as usize).await;
        if let Some(output) = output {
            return output;
        }
    }
}
