//! How quickly a game uncovered its board.

use crate::replay::{Millis, Record};
use crate::rules::Status;

/// How many safe tiles a game had open at each moment.
///
/// It counts tiles and not 3BV, so that a bar which follows it tells a player nothing new.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pace {
    safe_tiles: u32,
    /// A point for each move that opened safe tiles.
    points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Point {
    time: Millis,
    open: u32,
}

impl Pace {
    /// Plays a record through. One with no mines yet opens nothing.
    pub fn of(record: &Record) -> Self {
        let mut game = record.opening_game();
        let mut points = Vec::new();
        let mut open = 0;
        for timed in record.actions.iter().filter(|_| record.layout.is_some()) {
            let has_opened = game.act(timed.action).is_some() && game.referee().opened() > 0;
            if has_opened && game.status() != Status::Lost {
                open += game.referee().opened();
                points.push(Point { time: timed.time, open });
            }
        }
        Self { safe_tiles: record.spec.size().tiles() as u32 - record.spec.mines(), points }
    }

    /// How far along the board a game is with so many tiles open, from 0 to 1. What the first click
    /// opened is no achievement, and is not counted.
    pub fn share_of(&self, open: u32) -> f32 {
        let given = self.points.first().map_or(0, |first| first.open).min(self.safe_tiles - 1);
        open.saturating_sub(given) as f32 / (self.safe_tiles - given) as f32
    }

    /// How far along the board this game was at a time.
    pub fn share_at(&self, time: Millis) -> f32 {
        let passed = &self.points[..self.points.partition_point(|point| point.time <= time)];
        self.share_of(passed.last().map_or(0, |point| point.open))
    }

    /// The time that each of `N` equal parts of the board took, for those that were finished.
    pub fn splits<const N: usize>(&self) -> [Option<Millis>; N] {
        let reached = |parts: usize| {
            let is_there = |point: &&Point| self.share_of(point.open) >= parts as f32 / N as f32;
            self.points.iter().find(is_there).map(|point| point.time.0)
        };
        std::array::from_fn(|part| {
            let began = if part == 0 { 0 } else { reached(part)? };
            Some(Millis(reached(part + 1)?.saturating_sub(began)))
        })
    }
}
