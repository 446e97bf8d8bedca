//! Games in progress. Each has a file of its own, so two copies of the game share nothing.

use minesweeper_core::replay::{GameId, Record};

use super::safe_store::{SafeStore, Worth};
use super::{Store, keys};

pub(super) async fn save(store: &mut SafeStore<impl Store>, record: &Record) {
    store.write(&keys::game(keys::SAVES, record.id), record.encode(), Worth::Precious).await;
}

pub(super) async fn forget(store: &mut SafeStore<impl Store>, id: GameId) {
    store.remove(&keys::game(keys::SAVES, id)).await;
}

/// The game to continue: the one that began last.
pub(super) async fn newest(store: &mut SafeStore<impl Store>) -> Option<Record> {
    let finished = store.games(keys::FINISHED).await;
    let mut newest = None;
    for &id in store.games(keys::SAVES).await.difference(&finished) {
        let saved = store.read_game(keys::SAVES, id).await;
        newest = newest.into_iter().chain(saved).max_by_key(|record| record.unix_time);
    }
    newest
}
