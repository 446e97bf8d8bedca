//! The record of a game, from which saves, replays, undo and review all derive.

mod encoding;
mod judge;
mod playback;
mod post_mortem;
mod record;
mod review;

pub use crate::stored::DecodeError;
pub use encoding::is_record;
pub use judge::{ReviewedMove, Verdict};
pub use playback::Playback;
pub use post_mortem::{Finding, PostMortem};
pub use record::{Aids, Day, GameId, Millis, Origin, Record, TimedAction};
pub use review::{Findings, Pause, Review};
