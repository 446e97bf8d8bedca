//! Other programs' replays, as the games of a collection.

use super::{Document, Format, ReplayMode, read};
use crate::replay::{GameId, Moment, Record};

/// Whether a file in a folder or a zip is named as another program's replay.
pub fn has_replay_extension(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_ascii_lowercase();
    let endings = [".avf", ".rmv", ".evf", ".mvf", ".rawvf"];
    // A Mac adds a hidden twin of each file to its zips.
    !name.starts_with('.') && endings.iter().any(|ending| name.ends_with(ending))
}

/// The game in another program's replay, as a collection keeps it. Its id follows from its board
/// and its moves, so that it is one game however often it is brought in.
pub fn collected(bytes: &[u8]) -> Option<Record> {
    let opened = read(bytes).ok()?;
    let Document::Replay(mut game) = opened.content else { return None };
    if matches!(opened.format, Format::Record | Format::Challenge) {
        return None;
    }
    let play = Record { player: None, unix_time: 0, ..game.clone() }.encode();
    let digest = sha1_smol::Sha1::from(play).digest().bytes();
    game.id = GameId(u64::from_le_bytes(*digest.first_chunk()?));
    let end = game.unix_time.saturating_mul(1000).saturating_add(game.clock.0.into());
    game.played_at = Some(Moment::from_millis(end));
    game.aids.assisted |= opened.mode.is_some_and(|mode| mode != ReplayMode::Standard);
    game.abandoned = !game.play().status().is_over();
    game.is_settled = true;
    game.is_collected = true;
    Some(game)
}
