//! Completes the journal entries from before first clicks were told apart, from their replays.

use minesweeper_core::history::{History, PastGame};

use super::Store;
use super::past::{PastStore, read_replay};
use super::safe_store::SafeStore;

/// How many completed entries the journal is given at a time.
const COMPLETED_AT_ONCE: usize = 2_000;

#[derive(Default)]
pub(super) struct FirstClicks {
    /// From the oldest, so that the latest are done first.
    lacking: Vec<PastGame>,
    completed: Vec<PastGame>,
}

impl FirstClicks {
    pub(super) fn plan(past: &History) -> Self {
        let lacking = past.games().iter().copied().filter(PastGame::lacks_first_click).collect();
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
        if let Some(game) = self.lacking.pop() {
            self.completed.push(game.completed_by(read_replay(store, game.id).await.as_ref()));
        }
        let is_due = self.is_done() || self.completed.len() >= COMPLETED_AT_ONCE;
        if is_due {
            past.complete(store, std::mem::take(&mut self.completed)).await;
        }
        is_due
    }
}
