//! Every category at a glance, with those together that differ only in their board.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Category, History};
use crate::replay::{Millis, Moment};
use crate::rules::{BoardSpec, Level};

/// How one category has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardSummary {
    /// The category.
    pub category: Category,
    /// The time of the quickest ranked win.
    pub best: Option<Millis>,
    /// How many of the games that count were won.
    pub wins: u32,
    /// How many games count.
    pub played: u32,
    last_played: Moment,
}

/// The boards that were played in one shape and by the same rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The levels from the easiest, and then other boards from the latest played. There is at
    /// least one.
    pub boards: Vec<BoardSummary>,
}

impl Table {
    /// The best times of Beginner, Intermediate and Expert together, once each has one. Beginner is
    /// the 8x8 board of the rankings, if that has been won.
    pub fn sum(&self) -> Option<Millis> {
        let shape = self.boards.first()?.category.spec.size().shape();
        let best = |spec| self.boards.iter().find(|board| board.category.spec == spec)?.best;
        let beginner = best(BoardSpec::SMALL_BEGINNER).or(best(Level::Beginner.spec_on(shape)))?;
        let intermediate = best(Level::Intermediate.spec_on(shape))?;
        let expert = best(Level::Expert.spec_on(shape))?;
        Some(Millis(beginner.0.saturating_add(intermediate.0).saturating_add(expert.0)))
    }
}

impl History {
    /// The tables of all that has been played, from the latest.
    pub fn overview(&self) -> Vec<Table> {
        let mut boards = BTreeMap::new();
        for game in self.games() {
            let category = game.category();
            let last_played = game.played_at();
            let blank = BoardSummary { category, best: None, wins: 0, played: 0, last_played };
            let board = boards.entry(category).or_insert(blank);
            board.last_played = last_played;
            board.played += u32::from(game.counts());
            if game.is_ranked() {
                board.wins += 1;
                board.best = Some(board.best.map_or(game.time, |best| best.min(game.time)));
            }
        }
        let mut tables = BTreeMap::<Category, Vec<BoardSummary>>::new();
        for (category, board) in boards {
            let spec = Level::default().spec_on(category.spec.size().shape());
            tables.entry(Category { spec, ..category }).or_default().push(board);
        }
        let mut tables = Vec::from_iter(tables.into_values().map(|boards| Table { boards }));
        tables.iter_mut().for_each(|table| table.boards.sort_by_key(place_in_table));
        tables.sort_by_key(|table| Reverse(table.boards.iter().map(|it| it.last_played).max()));
        tables
    }
}

fn place_in_table(board: &BoardSummary) -> (usize, Reverse<Moment>) {
    let place = match board.category.spec {
        BoardSpec::SMALL_BEGINNER => 0,
        spec => spec.level().map_or(usize::MAX, |level| 1 + level as usize),
    };
    (place, Reverse(board.last_played))
}
