//! Every finished game, in order.

use std::collections::{BTreeSet, HashSet};

use super::{Category, Stats, Summary};
use crate::replay::{Day, GameId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    games: Vec<Summary>,
}

impl History {
    /// Oldest first, one for each id. Every try at a daily board but the first is `retried`.
    pub fn games(&self) -> &[Summary] {
        &self.games
    }

    pub fn game(&self, id: GameId) -> Option<&Summary> {
        self.games.iter().rfind(|game| game.id == id)
    }

    /// Adds a game, unless one with its id is there already.
    pub fn add(&mut self, game: Summary) {
        if self.game(game.id).is_none() {
            self.games.push(game);
            self.put_in_order();
        }
    }

    /// The categories that have a game, sorted.
    pub fn categories(&self) -> Vec<Category> {
        let mut categories = BTreeSet::new();
        categories.extend(self.games.iter().map(Summary::category));
        categories.into_iter().collect()
    }

    /// The figures of those games in `category` that [set records](Summary::sets_records).
    pub fn stats(&self, category: Category) -> Stats {
        let counts = |game: &&Summary| game.category() == category && game.sets_records();
        self.games.iter().filter(counts).fold(Stats::default(), Stats::after)
    }

    /// Whether the day's board was won, on any try, with no hint and no undo.
    pub fn daily_won(&self, day: Day) -> bool {
        self.days_won().any(|won| won == day)
    }

    /// The days in a row that were [won](Self::daily_won), up to today, or up to yesterday while
    /// today's board can still be won.
    pub fn daily_streak(&self, today: Day) -> u32 {
        let won: HashSet<Day> = self.days_won().collect();
        let earlier = (0..today.0).rev().take_while(|&day| won.contains(&Day(day))).count();
        earlier as u32 + u32::from(won.contains(&today))
    }

    fn days_won(&self) -> impl Iterator<Item = Day> {
        let earned = |game: &&Summary| game.won && !game.aids.assisted && !game.aids.undone;
        self.games.iter().filter(earned).filter_map(|game| game.day)
    }

    fn put_in_order(&mut self) {
        self.games.sort_by_key(|game| game.unix_time);
        let mut tried = HashSet::new();
        for game in &mut self.games {
            game.aids.retried |= game.day.is_some_and(|day| !tried.insert(day));
        }
    }
}

/// Adds many games at once. Of those with the same id, the first stays.
impl Extend<Summary> for History {
    fn extend<I: IntoIterator<Item = Summary>>(&mut self, games: I) {
        let mut ids: HashSet<GameId> = self.games.iter().map(|game| game.id).collect();
        self.games.extend(games.into_iter().filter(|game| ids.insert(game.id)));
        self.put_in_order();
    }
}

impl FromIterator<Summary> for History {
    fn from_iter<I: IntoIterator<Item = Summary>>(games: I) -> Self {
        let mut history = Self::default();
        history.extend(games);
        history
    }
}
