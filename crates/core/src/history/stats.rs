//! The best results and the streaks of one category.

use super::Summary;
use crate::replay::Millis;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    pub played: u32,
    pub wins: u32,
    pub best_time: Option<Millis>,
    /// The highest 3BV a second of any win.
    pub best_speed: Option<f64>,
    /// Wins since the last loss.
    pub streak: u32,
    pub longest_streak: u32,
}

impl Stats {
    /// From 0 to 1, once a game has been played.
    pub fn win_rate(&self) -> Option<f64> {
        (self.played > 0).then(|| f64::from(self.wins) / f64::from(self.played))
    }

    /// The figures after one more game.
    pub(super) fn after(self, game: &Summary) -> Self {
        if !game.won {
            return Self { played: self.played + 1, streak: 0, ..self };
        }
        Self {
            played: self.played + 1,
            wins: self.wins + 1,
            best_time: self.best_time.into_iter().chain([game.time]).min(),
            best_speed: self.best_speed.into_iter().chain(game.speed()).reduce(f64::max),
            streak: self.streak + 1,
            longest_streak: self.longest_streak.max(self.streak + 1),
        }
    }
}
