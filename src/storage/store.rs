//! The one interface to wherever bytes are kept: files on the desktop, IndexedDB on the web.

/// Keys are relative paths with `/` between their parts, such as `replays/1f.game`.
pub(crate) trait Store {
    /// The bytes under `key`, or `None` if there are none.
    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// Replaces the bytes under `key`: wholly, or not at all.
    async fn write(&self, key: &str, bytes: &[u8]) -> Result<(), StoreError>;

    /// Adds to the bytes under `key`. Appends from two copies of the game never mix or get lost.
    async fn append(&self, key: &str, bytes: &[u8]) -> Result<(), StoreError>;

    /// Removes `key`, if it is there.
    async fn remove(&self, key: &str) -> Result<(), StoreError>;

    /// Takes a file or a folder out of use. A store that people can look into keeps it aside.
    async fn discard(&self, key: &str) -> Result<(), StoreError> {
        self.remove(key).await
    }

    /// The names that hold bytes directly in `folder`, without the folder, sorted.
    async fn list(&self, folder: &str) -> Result<Vec<String>, StoreError>;

    /// The folders directly in `folder`, sorted. Only people make them, so a browser has none.
    async fn folders(&self, _folder: &str) -> Result<Vec<String>, StoreError> {
        Ok(Vec::new())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreError {
    /// The disk or the browser's quota is full.
    Full,
    /// Storage is blocked, read-only or failing, with the system's own words for it.
    Unavailable(String),
}
