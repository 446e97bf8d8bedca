//! The record of a game, from which saves, replays, undo and review all derive.

mod encoding;
mod playback;
mod record;

pub use crate::stored::DecodeError;
pub use encoding::is_record;
pub use playback::Playback;
pub use record::{Aids, Day, GameId, Millis, Origin, Record, TimedAction};
