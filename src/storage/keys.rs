//! Where each thing is kept.

use minesweeper_core::puzzle::PuzzleId;
use minesweeper_core::replay::{BoardKey, Day, GameId};
use minesweeper_core::versus::KeptId;

pub(super) const SETTINGS: &str = "settings.toml";
pub(super) const JOURNAL: &str = "history.journal";
pub(super) const LEARNING: &str = "learning.journal";
/// The position that was last drawn on the analysis board.
pub(super) const DRAWING: &str = "drawing.txt";
/// Games in progress.
pub(super) const SAVES: &str = "saves";
/// The replay that each race in progress is run against.
pub(super) const GHOSTS: &str = "ghosts";
/// Each puzzle that has been begun or drafted.
pub(super) const PUZZLES: &str = "puzzles";
/// Challenges, rushes and duels.
pub(super) const VERSUS: &str = "versus";
/// The folder of games that had just ended, which only version 1 wrote to.
pub(super) const FINISHED: &str = "finished";
pub(super) const REPLAYS: &str = "replays";
/// Daily boards whose mines have been shown.
pub(super) const SEEN: &str = "seen";
pub(super) const THEMES: &str = "themes";
/// Themes that the player has removed, each of which may be the only copy of someone's work.
#[cfg(not(target_arch = "wasm32"))]
pub(super) const REMOVED: &str = "removed";
pub(super) const DAMAGED: &str = "damaged";
/// An empty file for each import that has begun and not ended.
pub(super) const IMPORTS: &str = "imports";
#[cfg(not(target_arch = "wasm32"))]
pub(super) const LOCKS: &str = "locks";
/// Only in an export: the files of a theme's folder that would make its zip too large to open.
pub(super) const OVERSIZE: &str = "oversize";

pub(super) fn game(folder: &str, id: GameId) -> String {
    format!("{folder}/{:016x}.game", id.0)
}

pub(super) fn replay(id: GameId) -> String {
    game(REPLAYS, id)
}

/// The key of a race's ghost. `first_id` is the id that the race began with.
pub(super) fn ghost(first_id: GameId) -> String {
    game(GHOSTS, first_id)
}

/// The name of the lock that the window which shows a game has.
pub(super) fn board_lock(board: BoardKey) -> String {
    match board {
        BoardKey::Daily(day) => format!("daily-{}", day.0),
        BoardKey::FirstId(id) => format!("game-{:016x}", id.0),
    }
}

pub(super) fn new_save(id: GameId, hash: u64) -> String {
    format!("{SAVES}/{:016x}-{hash:016x}.game", id.0)
}

/// The key of a file in [`SAVES`], if it is a game.
pub(super) fn save(name: &str) -> Option<String> {
    name.ends_with(".game").then(|| format!("{SAVES}/{name}"))
}

pub(super) fn puzzle(id: PuzzleId) -> String {
    format!("{PUZZLES}/{:016x}.puzzle-save", id.0)
}

pub(super) fn contest(id: KeptId) -> String {
    format!("{VERSUS}/{:016x}.versus", id.0)
}

pub(super) fn seen(day: Day) -> String {
    format!("{SEEN}/{}", day.0)
}

/// The id in a file name, if [`game`] gives that name.
pub(super) fn game_id(name: &str) -> Option<GameId> {
    let id = u64::from_str_radix(name.get(..16)?, 16).ok()?;
    (name == format!("{id:016x}.game")).then_some(GameId(id))
}

/// The last part of `key`, if that lies directly in `folder`. The data folder itself is `""`.
pub(super) fn name_in<'a>(folder: &str, key: &'a str) -> Option<&'a str> {
    let (parent, name) = key.rsplit_once('/').unwrap_or(("", key));
    (parent == folder).then_some(name)
}
