//! Every past game, in order.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Category, PastGame};
use crate::replay::{BoardKey, Foreknown, GameId};

/// Every past game, from which the records and the streaks are worked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(Vec<PastGame>);

impl History {
    /// The games in the order that they ended, one for each id. A second try at the same mines is
    /// noted as [`Foreknown::Retried`].
    pub fn games(&self) -> &[PastGame] {
        &self.0
    }

    /// The game that ended under this id.
    pub fn game(&self, id: GameId) -> Option<&PastGame> {
        self.0.iter().rfind(|game| game.id == id)
    }

    /// The categories that have a game, sorted.
    pub fn categories(&self) -> Vec<Category> {
        let mut categories = BTreeSet::new();
        categories.extend(self.0.iter().map(|game| game.category()));
        categories.into_iter().collect()
    }

    /// The games of one category, in order.
    pub fn of(&self, category: Category) -> impl DoubleEndedIterator<Item = &PastGame> + Clone {
        self.0.iter().filter(move |game| game.category() == category)
    }

    /// Whether `game`, which has just ended, is a second try at its mines.
    pub fn is_retry(&self, game: &PastGame) -> bool {
        let mut tries = self.0.iter().filter(|other| other.board() == game.board());
        tries.any(|other| other.id != game.id && other.makes_retry_of(game))
    }

    /// Marks the retries among the games from `first_new` on that are not settled. Only a try that
    /// came here first and ended first is held against a game, so no import takes a time away.
    fn mark_retries(&mut self, first_new: usize) {
        let is_open = |game: &&PastGame| !game.is_settled;
        let boards = self.0[first_new..].iter().filter(is_open).map(PastGame::board);
        let mut tries: HashMap<BoardKey, Vec<usize>> = boards.map(|it| (it, Vec::new())).collect();
        for (index, game) in self.0.iter().enumerate() {
            tries.entry(game.board()).and_modify(|indices| indices.push(index));
        }
        for indices in tries.values().filter(|indices| indices.len() > 1) {
            for &index in indices.iter().filter(|&&index| index >= first_new) {
                let game = self.0[index];
                let is_held_against = |&other_index: &usize| {
                    let other = &self.0[other_index];
                    let is_earlier = (other.played_at(), other_index) < (game.played_at(), index);
                    let was_known = other_index < index || game.is_version_1();
                    // A copy that was given up has shown no mine, and may be from another machine.
                    let is_leftover = other.abandoned && other.first_id() == game.first_id();
                    is_earlier && was_known && !is_leftover && other.makes_retry_of(&game)
                };
                if !game.is_settled && indices.iter().any(is_held_against) {
                    self.0[index].aids.note_foreknown(Foreknown::Retried);
                }
            }
        }
    }

    /// Marks as retries the copies that were given up, once another try at their mines counts.
    fn mark_leftovers(&mut self) {
        let ended = self.0.iter().filter(|game| !game.abandoned && game.counts());
        let mut counted: HashSet<BoardKey> = ended.map(PastGame::board).collect();
        for game in self.0.iter_mut().filter(|game| game.abandoned) {
            if counted.contains(&game.board()) {
                game.aids.note_foreknown(Foreknown::Retried);
            }
            if game.counts() {
                counted.insert(game.board());
            }
        }
    }
}

/// Takes games in the order that they came. Of those with the same id, the first stays, and takes
/// from a later one the first click that it lacks.
impl Extend<PastGame> for History {
    fn extend<I: IntoIterator<Item = PastGame>>(&mut self, games: I) {
        let mut places: HashMap<GameId, usize> =
            self.0.iter().map(|game| game.id).zip(0..).collect();
        let first_new = self.0.len();
        for game in games {
            let place = *places.entry(game.id).or_insert(self.0.len());
            match self.0.get_mut(place) {
                None => self.0.push(game),
                Some(first) if first.lacks_first_click() => {
                    first.first_click = game.first_click;
                    first.grade = first.grade.or(game.grade);
                }
                Some(_) => {}
            }
        }
        self.mark_retries(first_new);
        self.0.sort_by_key(PastGame::played_at);
        self.mark_leftovers();
    }
}

impl FromIterator<PastGame> for History {
    fn from_iter<I: IntoIterator<Item = PastGame>>(games: I) -> Self {
        let mut all = Self::default();
        all.extend(games);
        all
    }
}
