//! A store that never fails: trouble becomes a notice, and unwritten bytes stay in memory.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use minesweeper_core::replay::{DecodeError, GameId, StoredGame};

use super::{Store, StoreError, keys};
use crate::text::{Notice, Phrase, msg};

/// Allows for a disk or a quota that frees space in blocks.
const ROOM_MARGIN: usize = 64 << 10;

/// What a write is worth when storage is full.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Worth {
    /// There is a copy elsewhere, so nothing is deleted for it.
    Spare,
    /// Old replays give way, for as long as that helps.
    Precious,
}

pub(super) struct SafeStore<S> {
    store: S,
    /// What could not be written, kept until the game closes.
    held: BTreeMap<String, Vec<u8>>,
    /// Keys whose stored bytes must stay as they are.
    protected: HashSet<String>,
    /// The games whose replays may give way, with the first to go at the end.
    expendable: Vec<GameId>,
    /// Deleting replays made no room, as when another program is filling the disk.
    deleting_is_futile: bool,
    warned: Vec<Phrase>,
    notices: Vec<Notice>,
}

impl<S: Store> SafeStore<S> {
    pub(super) fn new(store: S) -> Self {
        Self {
            store,
            held: BTreeMap::new(),
            protected: HashSet::new(),
            expendable: Vec::new(),
            deleting_is_futile: false,
            warned: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub(super) async fn read(&mut self, key: &str) -> Option<Vec<u8>> {
        if let Some(bytes) = self.held.get(key) {
            return Some(bytes.clone());
        }
        let read = self.store.read(key).await;
        if read.is_err() {
            self.protected.insert(key.to_owned());
        }
        self.report(read)?
    }

    /// Reads a game, and deals with one that is damaged or too new.
    pub(super) async fn read_game(&mut self, key: &str) -> Option<StoredGame> {
        let bytes = self.read(key).await?;
        match StoredGame::decode(&bytes) {
            Ok(game) => return Some(game),
            Err(DecodeError::Newer { .. }) => self.leave_newer(key),
            Err(DecodeError::Damaged) => {
                let copy = self.set_aside(key, &bytes).await;
                self.remove(key).await;
                self.warn(msg!("storage-damaged", file = key, copy = copy));
            }
        }
        None
    }

    /// Whether the last write to `key` failed.
    pub(super) fn is_only_in_memory(&self, key: &str) -> bool {
        self.held.contains_key(key)
    }

    pub(super) async fn write(&mut self, key: &str, bytes: Vec<u8>, worth: Worth) {
        let write = async |store: &S| store.write(key, &bytes).await;
        let may_delete = worth == Worth::Precious && !self.deleting_is_futile;
        if !self.protected.contains(key) && self.put(write, bytes.len(), may_delete).await {
            self.held.remove(key);
        } else {
            self.held.insert(key.to_owned(), bytes);
        }
    }

    /// Says whether the bytes were stored. Old replays always give way to them.
    pub(super) async fn append(&mut self, key: &str, bytes: &[u8]) -> bool {
        let append = async |store: &S| store.append(key, bytes).await;
        !self.protected.contains(key) && self.put(append, bytes.len(), true).await
    }

    pub(super) async fn remove(&mut self, key: &str) {
        self.held.remove(key);
        if !self.protected.contains(key) {
            let removed = self.store.remove(key).await;
            self.report(removed);
        }
    }

    /// The player asked for this, so a failure is the caller's to report, however often it comes.
    pub(super) async fn discard(&mut self, key: &str) -> Result<(), StoreError> {
        let was_only_held = self.held.remove(key).is_some();
        self.store.discard(key).await.or_else(|error| was_only_held.then_some(()).ok_or(error))
    }

    pub(super) async fn list(&mut self, folder: &str) -> BTreeSet<String> {
        let listed = self.store.list(folder).await;
        let stored = self.report(listed).unwrap_or_default();
        let held = self.held.keys().filter_map(|key| keys::name_in(folder, key));
        held.map(str::to_owned).chain(stored).collect()
    }

    pub(super) async fn games(&mut self, folder: &str) -> BTreeSet<GameId> {
        self.list(folder).await.iter().filter_map(|name| keys::game_id(name)).collect()
    }

    pub(super) async fn folders(&mut self, folder: &str) -> Vec<String> {
        let listed = self.store.folders(folder).await;
        self.report(listed).unwrap_or_default()
    }

    /// Where a copy of these damaged bytes is or would be kept, and whether it is there already.
    pub(super) async fn place_aside(&mut self, key: &str, bytes: &[u8]) -> (String, bool) {
        let name = key.rsplit('/').next().unwrap_or(key);
        let mut number = 0;
        loop {
            number += 1;
            let copy = format!("{}/{number}-{name}", keys::DAMAGED);
            match self.read(&copy).await {
                Some(other) if other != bytes => {}
                found => return (copy, found.is_some()),
            }
        }
    }

    /// Copies damaged bytes to a key of their own, and gives it. If that fails, they stay put.
    pub(super) async fn set_aside(&mut self, key: &str, bytes: &[u8]) -> String {
        let (copy, _) = self.place_aside(key, bytes).await;
        self.write(&copy, bytes.to_vec(), Worth::Precious).await;
        if !self.is_only_in_memory(&copy) {
            return copy;
        }
        self.protected.insert(key.to_owned());
        key.to_owned()
    }

    /// Deals with what could not be read of a journal.
    pub(super) async fn report_on_journal(&mut self, key: &str, damage: &[u8], has_newer: bool) {
        if has_newer {
            self.leave_newer(key);
        }
        // A journal is never rewritten, so the same damage is there at every start.
        if !damage.is_empty() && !self.place_aside(key, damage).await.1 {
            let copy = self.set_aside(key, damage).await;
            self.warn(msg!("storage-damaged-history", file = key, copy = copy));
        }
    }

    /// Keeps a file of a newer version from being changed.
    pub(super) fn leave_newer(&mut self, key: &str) {
        self.protected.insert(key.to_owned());
        self.warn(msg!("storage-newer", file = key));
    }

    /// Names the games whose replays may be deleted to make room, the most valued first.
    pub(super) fn set_expendable(&mut self, games: Vec<GameId>) {
        self.expendable = games;
    }

    /// Tells of trouble with something that the player asked for.
    pub(super) fn tell(&mut self, message: Phrase) {
        self.notices.push(Notice::Trouble(message));
    }

    pub(super) fn confirm(&mut self, message: Phrase) {
        self.notices.push(Notice::Done(message));
    }

    /// Tells of trouble, unless the player has heard of it.
    pub(super) fn warn(&mut self, message: Phrase) {
        if !self.warned.contains(&message) {
            self.warned.push(message.clone());
            self.tell(message);
        }
    }

    pub(super) fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    async fn put(
        &mut self,
        attempt: impl AsyncFn(&S) -> Result<(), StoreError>,
        length: usize,
        may_delete: bool,
    ) -> bool {
        let mut outcome = attempt(&self.store).await;
        let mut freed = 0;
        while may_delete && outcome == Err(StoreError::Full) {
            if freed > length + ROOM_MARGIN {
                self.deleting_is_futile = true;
                break;
            }
            let Some(bytes) = self.delete_a_replay().await else { break };
            freed += bytes;
            outcome = attempt(&self.store).await;
        }
        if freed > 0 {
            self.warn(msg!("storage-made-room"));
        }
        self.report(outcome).is_some()
    }

    /// Gives the number of bytes freed, if there was a replay to delete.
    async fn delete_a_replay(&mut self) -> Option<usize> {
        loop {
            let key = keys::replay(self.expendable.pop()?);
            if let Ok(Some(bytes)) = self.store.read(&key).await
                && StoredGame::decode(&bytes).is_ok()
                && self.store.remove(&key).await.is_ok()
            {
                return Some(bytes.len());
            }
        }
    }

    fn report<T>(&mut self, outcome: Result<T, StoreError>) -> Option<T> {
        let message = match outcome {
            Ok(value) => return Some(value),
            Err(StoreError::Full) => msg!("storage-full"),
            Err(StoreError::Unavailable(cause)) => msg!("storage-unavailable", cause = cause),
        };
        // Blocked storage fails in new words for each key, and is still the same trouble.
        if self.warned.iter().all(|earlier| earlier.id() != message.id()) {
            self.warn(message);
        }
        None
    }
}
