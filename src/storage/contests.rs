//! Challenges, rushes and duels, in a file each.

use minesweeper_core::versus::Kept;

use super::safe_store::SafeStore;
use super::{Store, StoreError, keys};

/// The key of each one. Whatever else people have put in the folder is left alone.
pub(super) async fn list(store: &mut SafeStore<impl Store>) -> Vec<String> {
    let names = store.list(keys::VERSUS).await.into_iter();
    let own = names.filter(|name| name.ends_with(".versus"));
    own.map(|name| format!("{}/{name}", keys::VERSUS)).collect()
}

pub(super) async fn read_all(store: &mut SafeStore<impl Store>) -> Vec<Kept> {
    let mut all = Vec::new();
    for key in list(store).await {
        all.extend(store.read_decoded(&key, Kept::decode).await);
    }
    all
}

pub(super) async fn keep(store: &mut SafeStore<impl Store>, kept: Kept) {
    let key = keys::contest(kept.contest.id());
    let bytes = merged(store, &key, kept).await;
    store.write(&key, bytes).await;
}

pub(super) async fn import(
    store: &mut SafeStore<impl Store>,
    kept: Kept,
) -> Result<(), StoreError> {
    let key = keys::contest(kept.contest.id());
    let bytes = merged(store, &key, kept).await;
    store.try_write(&key, &bytes).await
}

/// The bytes to store, given what another window may have stored under the key.
async fn merged(store: &mut SafeStore<impl Store>, key: &str, kept: Kept) -> Vec<u8> {
    store.read_decoded(key, Kept::decode).await.into_iter().fold(kept, Kept::merged).encode()
}
