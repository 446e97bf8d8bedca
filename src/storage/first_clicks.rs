//! Completes the journal entries from before first clicks were told apart, from their replays.

use minesweeper_core::history::{History, PastGame};

use super::past::{PastStore, read_replay};
use super::safe_store::SafeStore;
use super::{Store, keys};

/// How many completed entries the journal is given at a time.
const COMPLETED_AT_ONCE: usize = 2_000;

#[derive(Default)]
pub(super) struct FirstClicks {
    /// From the oldest, so that the latest are done first.
    lacking: Vec<PastGame>,
    completed: Vec<PastGame>,
}

impl FirstClicks {
    /// A game with no replay waits for an import to bring one.
    pub(super) async fn plan(store: &mut SafeStore<impl Store>, past: &History) -> Self {
        let mut lacking =
            Vec::from_iter(past.games().iter().copied().filter(PastGame::lacks_first_click));
        if !lacking.is_empty() {
            let replays = store.games(keys::REPLAYS).await;
            lacking.retain(|game| replays.contains(&game.id));
        }
        Self { lacking, completed: Vec::new() }
    }

    pub(super) fn is_done(&self) -> bool {
        self.lacking.is_empty()
    }

    /// Reads one replay, and says whether that has completed a batch.
    pub(super) async fn step(
        &mut self,
        store: &mut SafeStore<impl Store>,
        past: &mut PastStore,
    ) -> bool {
        if let Some(game) = self.lacking.pop()
            && let Some(replay) = read_replay(store, game.id).await
        {
            self.completed.push(game.completed_by(&replay));
        }
        let is_due = self.is_done() || self.completed.len() >= COMPLETED_AT_ONCE;
        if is_due {
            past.complete(store, std::mem::take(&mut self.completed)).await;
        }
        is_due
    }
}
