//! Finished games: their summaries in the journal, and their replays.

use std::collections::HashMap;

use minesweeper_core::history::{History, Journal, Summary};
use minesweeper_core::replay::{Aids, GameId, Record};

use super::safe_store::{SafeStore, Worth};
use super::{Store, keys, saves};
use crate::text::msg;

#[derive(Default)]
pub(super) struct FinishedGames {
    history: History,
    /// The games that the journal has not taken yet.
    unwritten: Vec<Summary>,
}

impl FinishedGames {
    /// Reads the journal, and makes good what a kill or damage kept out of it.
    pub(super) async fn open(store: &mut SafeStore<impl Store>) -> Self {
        let mut finished = Self::default();
        finished.read(store).await;
        for id in store.games(keys::FINISHED).await {
            if let Some(record) = store.read_game(keys::FINISHED, id).await {
                finished.finish(store, record).await;
            }
        }
        finished.add(store, []).await;
        finished
    }

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    /// Moves a game from the saves to the history. A kill at any point leaves it in a place from
    /// which [`FinishedGames::open`] carries on.
    pub(super) async fn finish(&mut self, store: &mut SafeStore<impl Store>, record: Record) {
        let Some(game) = Summary::of(&record) else {
            return saves::save(store, &record).await;
        };
        let waiting = keys::game(keys::FINISHED, record.id);
        store.write(&waiting, record.encode(), Worth::Precious).await;
        saves::forget(store, record.id).await;

        // Another copy may take the same id at the same moment. The journal says who was first.
        let placed = loop {
            match place(game, |id| self.history.game(id)) {
                Place::Known(known) => break known,
                Place::Free(new) => self.add(store, [new]).await,
            }
        };
        let replay = Record { id: placed.id, aids: placed.aids, ..record };
        store.write(&keys::game(keys::REPLAYS, placed.id), replay.encode(), Worth::Precious).await;
        if !self.unwritten.iter().any(|game| game.id == placed.id) {
            store.remove(&waiting).await;
        }
    }

    /// Adds the games that are not here yet. Gives the id that each of `games` has here.
    pub(super) async fn merge(
        &mut self,
        store: &mut SafeStore<impl Store>,
        games: &[Summary],
    ) -> HashMap<GameId, GameId> {
        let mut known: HashMap<_, _> = self.history.games().iter().map(|&g| (g.id, g)).collect();
        let (mut ids, mut added) = (HashMap::new(), Vec::new());
        for &game in games {
            let placed = match place(game, |id| known.get(&id)) {
                Place::Known(known) => known,
                Place::Free(new) => {
                    known.insert(new.id, new);
                    added.push(new);
                    new
                }
            };
            ids.insert(game.id, placed.id);
        }
        self.add(store, added).await;
        ids
    }

    /// Reads the journal again, for the games that other copies have finished since.
    pub(super) async fn read(&mut self, store: &mut SafeStore<impl Store>) {
        let bytes = store.read(keys::JOURNAL).await.unwrap_or_default();
        let Journal { games, damage, has_newer } = Journal::decode(&bytes);
        let stored = games.iter().chain(&self.unwritten);
        self.history = stored.chain(self.history.games()).copied().collect();
        store.set_expendable(self.by_value());
        if has_newer {
            store.leave_newer(keys::JOURNAL);
        }
        // The journal is never rewritten, so the same damage is there at every start.
        if !damage.is_empty() && !store.place_aside(keys::JOURNAL, &damage).await.1 {
            let copy = store.set_aside(keys::JOURNAL, &damage).await;
            store.warn(msg!("storage-damaged-history", copy = copy));
            self.recover(store, &games).await;
        }
    }

    /// The games from the last that should lose its replay to the first: best times, then the
    /// rest from new to old.
    pub(super) fn by_value(&self) -> Vec<GameId> {
        let games = self.history.games();
        let mut best = HashMap::new();
        for game in games.iter().filter(|game| game.won && game.sets_records()) {
            let holder = best.entry(game.category()).or_insert(game);
            if game.time < holder.time {
                *holder = game;
            }
        }
        let is_best = |game: &&Summary| best.get(&game.category()) == Some(game);
        let (best, rest): (Vec<&Summary>, Vec<_>) = games.iter().rev().partition(is_best);
        best.into_iter().chain(rest).map(|game| game.id).collect()
    }

    async fn add(
        &mut self,
        store: &mut SafeStore<impl Store>,
        new: impl IntoIterator<Item = Summary>,
    ) {
        self.unwritten.extend(new);
        if self.unwritten.is_empty() {
            return;
        }
        let entries: Vec<_> = self.unwritten.iter().flat_map(Journal::entry).collect();
        if store.append(keys::JOURNAL, &entries).await {
            self.history.extend(self.unwritten.drain(..));
        }
        self.read(store).await;
    }

    /// Summarises the replays whose entries are not among the `readable` ones.
    async fn recover(&mut self, store: &mut SafeStore<impl Store>, readable: &[Summary]) {
        let mut lost = store.games(keys::REPLAYS).await;
        for game in readable {
            lost.remove(&game.id);
        }
        for id in lost {
            let replay = store.read_game(keys::REPLAYS, id).await;
            self.unwritten.extend(replay.as_ref().and_then(Summary::of));
        }
    }
}

enum Place {
    Known(Summary),
    Free(Summary),
}

/// Finds a game in the history, or else an id for it. A save that was played to its end twice is
/// two games with one id: the later takes the next id, and counts as a retry.
fn place<'a>(mut game: Summary, with_id: impl Fn(GameId) -> Option<&'a Summary>) -> Place {
    while let Some(&known) = with_id(game.id) {
        if known == (Summary { aids: known.aids, ..game }) {
            return Place::Known(known);
        }
        game.id.0 = game.id.0.wrapping_add(1);
        game.aids = Aids { retried: true, ..game.aids };
    }
    Place::Free(game)
}
