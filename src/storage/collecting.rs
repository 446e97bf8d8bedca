//! Brings in a collection of other programs' replays, a file at a time.

use std::collections::HashSet;

use minesweeper_core::formats::collected;
use minesweeper_core::history::PastGame;
use minesweeper_core::replay::GameId;

use super::import::report_stop;
use super::past::PastStore;
use super::safe_store::SafeStore;
use super::{Store, StoreError, keys};
use crate::platform::{self, ReplayFiles};
use crate::text::msg;

/// How many games the journal is given at a time. A start after a kill restores the rest.
const INDEXED_AT_ONCE: usize = 250;
/// Files that add nothing are not written, and so would never give a browser's page its turn.
const READ_IN_ONE_BREATH: usize = 10;

pub(super) struct Collecting {
    files: ReplayFiles,
    file_count: usize,
    known: HashSet<GameId>,
    /// The games whose replays are stored, and which the journal is yet to be given.
    unindexed: Vec<PastGame>,
    added: usize,
    repeated: usize,
    unreadable: usize,
    failure: Option<StoreError>,
}

impl Collecting {
    pub(super) fn new(files: ReplayFiles, past: &PastStore) -> Self {
        Self {
            file_count: files.left(),
            files,
            known: past.games.games().iter().map(|game| game.id).collect(),
            unindexed: Vec::new(),
            added: 0,
            repeated: 0,
            unreadable: 0,
            failure: None,
        }
    }

    /// How many files are done, and how many there are.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.file_count - self.files.left(), self.file_count)
    }

    /// Takes in one file, and says whether to go on.
    pub(super) async fn step(
        &mut self,
        store: &mut SafeStore<impl Store>,
        past: &mut PastStore,
    ) -> bool {
        if self.files.left().is_multiple_of(READ_IN_ONE_BREATH) {
            platform::take_a_breath().await;
        }
        match self.files.take().and_then(|bytes| collected(&bytes)) {
            None => self.unreadable += 1,
            Some(game) if !self.known.insert(game.id) => self.repeated += 1,
            Some(game) => match store.try_write(&keys::replay(game.id), &game.encode()).await {
                Ok(()) => self.unindexed.push(PastGame::of(&game)),
                Err(error) => self.failure = Some(error),
            },
        }
        let goes_on = self.failure.is_none() && self.files.left() > 0;
        if !goes_on || self.unindexed.len() >= INDEXED_AT_ONCE {
            self.added += self.unindexed.len();
            past.index(store, std::mem::take(&mut self.unindexed)).await;
        }
        goes_on
    }

    /// Says what was stored.
    pub(super) fn finish(self, store: &mut SafeStore<impl Store>) {
        let (count, left) = (self.added, self.files.left() + 1);
        match self.failure {
            None => store.confirm(msg!("storage-collected", count = count, known = self.repeated)),
            Some(error) => report_stop(store, error, count, left),
        }
        if self.unreadable > 0 {
            store.tell(msg!("storage-collected-unreadable", count = self.unreadable));
        }
    }
}
