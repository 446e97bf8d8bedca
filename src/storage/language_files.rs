//! The player's own languages, as `.ftl` files in the data folder itself.

use super::Store;
use super::safe_store::{SafeStore, Worth};
use super::themes::safe_name;
use crate::text::{LanguageFile, msg};

/// Each file's name and bytes.
pub(super) async fn read(store: &mut SafeStore<impl Store>) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for name in store.list("").await {
        if LanguageFile::has_its_extension(&name) {
            files.extend(store.read(&name).await.map(|bytes| (name, bytes)));
        }
    }
    files
}

/// A file of the same name may be the only copy of someone's work, so it is set aside first.
pub(super) async fn keep(store: &mut SafeStore<impl Store>, file_name: &str, bytes: Vec<u8>) {
    if store.read(file_name).await.is_some_and(|old| old != bytes) {
        store.discard(file_name).await.ok();
    }
    store.write(file_name, bytes, Worth::Spare).await;
}

/// Keeps a file from an export, unless one here has its name. `None` if it is no language.
pub(super) async fn adopt(
    store: &mut SafeStore<impl Store>,
    file_name: &str,
    bytes: Vec<u8>,
) -> Option<()> {
    let name = LanguageFile::read(&safe_name(file_name), &bytes).ok()?.name;
    if !store.list("").await.iter().any(|here| here.eq_ignore_ascii_case(&name)) {
        store.write(&name, bytes, Worth::Spare).await;
        store.confirm(msg!("language-added", file = name));
    }
    Some(())
}
