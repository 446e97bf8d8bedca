//! What a player has learnt: lessons done, patterns met, and when each drill is due.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::AddAssign;

use super::{Drill, DrillId, Entry};
use crate::replay::{GameId, Millis};
use crate::solve::Pattern;

const HOUR: u64 = 3600;
/// The seconds until a drill is back, after so many right answers in a row. One more and it is
/// known. A day is a little short, so that yesterday's drill is due at the same hour today.
const WAITS: [u64; 5] = [HOUR / 6, 20 * HOUR, 68 * HOUR, 164 * HOUR, 500 * HOUR];

/// How a player has fared with one pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PatternTally {
    /// How often the pattern was the way forward, taken or not.
    pub met: u32,
    /// How often the player guessed or blundered instead.
    pub missed: u32,
    /// The time since the move before, summed over the moves that took the pattern.
    pub millis: u64,
}

impl PatternTally {
    /// How long the player usually takes over the pattern, if they have ever taken it.
    pub fn mean_time(self) -> Option<Millis> {
        let taken = self.met.saturating_sub(self.missed);
        self.millis.checked_div(taken.into()).map(|mean| Millis(mean as u32))
    }
}

impl AddAssign for PatternTally {
    fn add_assign(&mut self, other: Self) {
        self.met = self.met.saturating_add(other.met);
        self.missed = self.missed.saturating_add(other.missed);
        self.millis = self.millis.saturating_add(other.millis);
    }
}

/// How many drills are in each state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrillCounts {
    /// The drills that can be answered now.
    pub due: usize,
    /// The drills that will come back later.
    pub waiting: usize,
    /// The drills that have been answered rightly often enough never to come back.
    pub known: usize,
}

/// What a player has learnt, as a set of [`Entry`] values. Adding an entry twice changes nothing,
/// so two journals merge by union.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    lessons: BTreeSet<String>,
    studied: BTreeSet<GameId>,
    patterns: BTreeMap<Pattern, PatternTally>,
    drills: BTreeMap<DrillId, DatedDrill>,
    answers: BTreeMap<DrillId, BTreeSet<Answer>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct DatedDrill {
    /// When the drill's game was played, in seconds since 1970 UTC.
    seconds: u64,
    drill: Drill,
}

/// One answer to a drill. Answers sort by their time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Answer {
    seconds: u64,
    /// Whether the first try was right.
    is_right: bool,
}

impl Progress {
    /// Takes in `entry`, and says whether it was new.
    pub fn add(&mut self, entry: &Entry) -> bool {
        match *entry {
            Entry::LessonDone(ref name) => self.lessons.insert(name.clone()),
            Entry::Studied(game, ref patterns) => {
                let is_new = self.studied.insert(game);
                for (&pattern, &tally) in patterns.iter().filter(|_| is_new) {
                    *self.patterns.entry(pattern).or_default() += tally;
                }
                is_new
            }
            Entry::Drill(seconds, ref drill) => {
                let is_new = !self.drills.contains_key(&drill.id());
                let dated = || DatedDrill { seconds, drill: drill.clone() };
                let kept = self.drills.entry(drill.id()).or_insert_with(dated);
                // The earlier drill stays, so that the order of a merge does not matter.
                if (seconds, drill.near()) < (kept.seconds, kept.drill.near()) {
                    *kept = dated();
                }
                is_new
            }
            Entry::Answered { drill, seconds, is_right } => {
                self.answers.entry(drill).or_default().insert(Answer { seconds, is_right })
            }
        }
    }

    /// Whether the lesson with this file name has been finished.
    pub fn has_done(&self, lesson: &str) -> bool {
        self.lessons.contains(lesson)
    }

    /// Whether the patterns of this game are in the tallies already.
    pub fn has_studied(&self, game: GameId) -> bool {
        self.studied.contains(&game)
    }

    /// The tally of each pattern that has been met.
    pub fn patterns(&self) -> &BTreeMap<Pattern, PatternTally> {
        &self.patterns
    }

    /// The pattern with the greatest share of misses, among those that are missed by habit: at
    /// least three times, and once in fifty.
    pub fn weakest(&self) -> Option<Pattern> {
        let is_habit = |tally: &PatternTally| tally.missed >= 3 && tally.missed >= tally.met / 50;
        let share =
            |tally: &PatternTally| u64::from(tally.missed) * 1_000_000 / (u64::from(tally.met) + 2);
        let habits = self.patterns.iter().filter(|(_, tally)| is_habit(tally));
        habits.max_by_key(|(_, tally)| share(tally)).map(|(&pattern, _)| pattern)
    }

    /// The drills that are due at this second: those that are coming back, then the newest.
    pub fn due(&self, now: u64) -> Vec<&Drill> {
        let mut due: Vec<_> = self.drills.iter().filter(|(id, _)| self.is_due(id, now)).collect();
        due.sort_by_key(|&(id, dated)| (self.answers.contains_key(id), dated.seconds));
        due.into_iter().rev().map(|(_, dated)| &dated.drill).collect()
    }

    /// Counts the drills in each state at the second `now`.
    pub fn drill_counts(&self, now: u64) -> DrillCounts {
        let due = self.drills.keys().filter(|id| self.is_due(id, now)).count();
        let known = self.drills.keys().filter(|id| self.due_at(id).is_none()).count();
        DrillCounts { due, known, waiting: self.drills.len() - due - known }
    }

    fn is_due(&self, drill: &DrillId, now: u64) -> bool {
        self.due_at(drill).is_some_and(|at| at <= now)
    }

    /// The second at which `drill` is next due, unless it is known. A right answer before its time,
    /// as from a second copy of the game, is not counted.
    fn due_at(&self, drill: &DrillId) -> Option<u64> {
        let mut due = 0;
        let mut run = 0;
        for &Answer { seconds, is_right } in self.answers.get(drill).into_iter().flatten() {
            if !is_right || seconds >= due {
                run = if is_right { run + 1 } else { 0 };
                due = seconds.saturating_add(*WAITS.get(run)?);
            }
        }
        Some(due)
    }
}
