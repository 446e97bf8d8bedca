//! The rush: three minutes of small positions, which grow harder.

use std::time::Duration;

use crate::generate::{Day, Seed, SeededRng};
use crate::learn::PuzzleSearch;
use crate::solve::Pattern::{self, *};

/// The seed of the daily rush of day 0. It is far from those of daily boards.
const FIRST_DAILY_SEED: Seed = Seed::new(0x2054 << 32);
/// No day has a higher number before the year 9999.
const LAST_DAY: u64 = 3_000_000;

/// So many positions, each of one of these patterns.
struct Stage {
    positions: u32,
    patterns: &'static [Pattern],
}

/// Links name a rush by its seed alone, so these must not change.
const STAGES: [Stage; 5] = [
    Stage { positions: 4, patterns: &[OneNumber] },
    Stage { positions: 6, patterns: &[OneOne, OneTwo, OneTwoOne, OneTwoTwoOne] },
    Stage { positions: 6, patterns: &[ReducedOneOne, ReducedOneTwo, ReducedOneTwoOne, Corner] },
    Stage { positions: 6, patterns: &[Hole, Overlap, Chain] },
    Stage { positions: u32::MAX, patterns: &[Chain, Suppose] },
];

/// A rush as far as it has been played. Its clock is the caller's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rush {
    seed: Seed,
    score: u16,
    misses: u16,
    streak: u16,
    bonuses: u16,
}

impl Rush {
    /// The time that a rush starts with.
    pub const LENGTH: Duration = Duration::from_secs(180);
    /// What a wrong or unproven answer costs.
    pub const PENALTY: Duration = Duration::from_secs(10);
    /// What each [`Self::STREAK`] of right answers adds.
    pub const BONUS: Duration = Duration::from_secs(5);
    /// How many right answers in a row earn the bonus.
    pub const STREAK: u16 = 5;

    /// A rush before its first answer. The same seed gives the same positions on any machine.
    pub const fn new(seed: Seed) -> Self {
        Self { seed, score: 0, misses: 0, streak: 0, bonuses: 0 }
    }

    /// The seed of a day's rush, which is the same for everyone.
    pub const fn daily_seed(day: Day) -> Seed {
        FIRST_DAILY_SEED.nth(day.0 as u64)
    }

    /// What the positions follow from.
    pub const fn seed(self) -> Seed {
        self.seed
    }

    /// The day whose rush this is, if it is a daily one.
    pub fn day(self) -> Option<Day> {
        let day = self.seed.get().checked_sub(FIRST_DAILY_SEED.get())?;
        (day < LAST_DAY).then_some(Day(day as u32))
    }

    /// How many positions have been solved.
    pub const fn score(self) -> u16 {
        self.score
    }

    /// How many right answers count toward the next bonus.
    pub const fn streak(self) -> u16 {
        self.streak
    }

    /// The clock's reading at which the rush ends.
    pub fn time_allowed(self) -> Duration {
        (Self::LENGTH + Self::BONUS * self.bonuses.into())
            .saturating_sub(Self::PENALTY * self.misses.into())
    }

    /// Counts an answer, and says whether it earned the bonus.
    pub fn answer(&mut self, is_right: bool) -> bool {
        if !is_right {
            self.misses = self.misses.saturating_add(1);
            self.streak = 0;
            return false;
        }
        self.score = self.score.saturating_add(1);
        self.streak = (self.streak + 1) % Self::STREAK;
        self.bonuses = self.bonuses.saturating_add((self.streak == 0).into());
        self.streak == 0
    }

    /// Starts the search for the position with this index. It does not depend on any answer.
    pub fn position(self, index: u32) -> PuzzleSearch {
        let mut first = 0_u32;
        let stage = STAGES.iter().find(|stage| {
            first = first.saturating_add(stage.positions);
            index < first
        });
        let patterns = stage.unwrap_or(&STAGES[STAGES.len() - 1]).patterns;
        // Days have neighbouring seeds, which must not share their positions.
        let mut dice = SeededRng::new(Seed::new(self.seed.get() ^ u64::from(index) << 53));
        let pattern = patterns[dice.below(patterns.len())];
        PuzzleSearch::new(pattern, Seed::new(dice.below(u32::MAX as usize) as u64))
    }
}

/// The first try at a rush. Later ones know its positions, and are not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RushScore {
    /// What the positions followed from.
    pub seed: Seed,
    /// How many of them were solved.
    pub score: u16,
}
