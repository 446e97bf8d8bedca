//! The record of a game, from which saves, replays, undo and review all derive.

mod record;

pub use record::{Aids, Day, GameId, Millis, Origin, Record, TimedAction};
