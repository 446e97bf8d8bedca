//! Games in progress. Each has a file of its own, so two copies of the game share nothing.

use minesweeper_core::replay::{GameId, Record};

use super::shelf::{Shelf, Worth};
use super::{Store, keys};

pub(super) async fn save(shelf: &mut Shelf<impl Store>, record: &Record) {
    shelf.write(&keys::game(keys::SAVES, record.id), record.encode(), Worth::Precious).await;
}

pub(super) async fn forget(shelf: &mut Shelf<impl Store>, id: GameId) {
    shelf.remove(&keys::game(keys::SAVES, id)).await;
}

/// The game to continue: the one that began last.
pub(super) async fn newest(shelf: &mut Shelf<impl Store>) -> Option<Record> {
    let finished = shelf.games(keys::FINISHED).await;
    let mut newest = None;
    for &id in shelf.games(keys::SAVES).await.difference(&finished) {
        let saved = shelf.read_game(keys::SAVES, id).await;
        newest = newest.into_iter().chain(saved).max_by_key(|record| record.unix_time);
    }
    newest
}
