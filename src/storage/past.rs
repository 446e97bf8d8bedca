//! Past games. Their replays are the truth, and the journal is an index that is only added to.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use minesweeper_core::history::{History, Journal, PastGame};
use minesweeper_core::replay::{Foreknown, GameId, Record};

use super::safe_store::SafeStore;
use super::{Store, StoreError, keys};
use crate::text::msg;

/// How many restored games the journal is given at a time.
const RESTORED_AT_ONCE: usize = 250;

#[derive(Default)]
pub(super) struct PastStore {
    pub(super) games: Arc<History>,
    /// How much of the journal `games` holds. Any other length means another copy has added to it.
    journal_length: usize,
    /// The games that the journal has not taken yet.
    unwritten: Vec<PastGame>,
    /// The replays that the journal lacks, and how many of them it has been given.
    unindexed: Vec<GameId>,
    restored: usize,
    /// The games read from unindexed replays, which wait for the rest of their batch.
    found: Vec<PastGame>,
    /// The files in `saves/` when the replays were listed.
    save_names: BTreeSet<String>,
}

impl PastStore {
    /// Catches up with the games that other copies have finished.
    pub(super) async fn read(&mut self, store: &mut SafeStore<impl Store>) {
        let bytes = store.read(keys::JOURNAL).await.unwrap_or_default();
        if std::mem::replace(&mut self.journal_length, bytes.len()) == bytes.len() {
            return;
        }
        let Journal { games, damage, has_newer } = Journal::decode(&bytes);
        Arc::make_mut(&mut self.games).extend(games);
        store.report_on_journal(keys::JOURNAL, &damage, has_newer).await;
    }

    /// Stores a finished game. The replay goes first: from that, a start after a kill restores the
    /// entry.
    pub(super) async fn keep(
        &mut self,
        store: &mut SafeStore<impl Store>,
        replay: &Record,
        ended: PastGame,
    ) {
        store.write(&keys::replay(replay.id), replay.encode()).await;
        if self.games.game(replay.id).is_none() {
            self.index(store, vec![ended]).await;
        }
    }

    /// Adds games to the journal. The games are known from now on, whether or not the journal takes
    /// them.
    pub(super) async fn index(&mut self, store: &mut SafeStore<impl Store>, new: Vec<PastGame>) {
        self.unwritten.extend(&new);
        self.write_unwritten(store).await;
        Arc::make_mut(&mut self.games).extend(new);
    }

    /// Adds to games that the journal has. If it takes no more, the next start works them out again.
    pub(super) async fn complete(
        &mut self,
        store: &mut SafeStore<impl Store>,
        games: Vec<PastGame>,
    ) {
        if self.import(store, games.clone()).await.is_err() {
            Arc::make_mut(&mut self.games).extend(games);
        }
    }

    /// Appends the games that are waiting, and says whether the journal now has them all.
    pub(super) async fn write_unwritten(&mut self, store: &mut SafeStore<impl Store>) -> bool {
        let entries: Vec<u8> = self.unwritten.iter().flat_map(PastGame::entry).collect();
        if !entries.is_empty() && store.append(keys::JOURNAL, &entries).await {
            self.journal_length += entries.len();
            self.unwritten.clear();
        }
        self.unwritten.is_empty()
    }

    /// Adds an export's games, if the journal takes them all.
    pub(super) async fn import(
        &mut self,
        store: &mut SafeStore<impl Store>,
        new: Vec<PastGame>,
    ) -> Result<(), StoreError> {
        let entries: Vec<u8> = new.iter().flat_map(PastGame::entry).collect();
        if !entries.is_empty() {
            store.try_append(keys::JOURNAL, &entries).await?;
            self.journal_length += entries.len();
            Arc::make_mut(&mut self.games).extend(new);
        }
        Ok(())
    }

    /// Whether the game would still be among the records without its replay.
    pub(super) fn has_entry_for(&self, id: GameId) -> bool {
        self.unwritten.iter().all(|game| game.id != id)
    }

    /// Lists the replays that the journal lacks. Nothing marks a restoration as begun, so each
    /// start takes up whatever is left of one.
    pub(super) async fn find_unindexed(&mut self, store: &mut SafeStore<impl Store>) {
        let replays = store.games(keys::REPLAYS).await;
        self.save_names = store.list(keys::SAVES).await;
        self.read(store).await;
        let indexed: HashSet<_> = self.games.games().iter().map(|game| game.id).collect();
        self.unindexed = replays.into_iter().filter(|id| !indexed.contains(id)).collect();
    }

    pub(super) fn is_restoring(&self) -> bool {
        !self.unindexed.is_empty()
    }

    /// Reads one replay, and says whether that has completed a batch.
    pub(super) async fn restore_one(&mut self, store: &mut SafeStore<impl Store>) -> bool {
        if let Some(id) = self.unindexed.pop()
            && let Some(replay) = read_replay(store, id).await
        {
            // A game in progress that someone has put here is not thereby given up.
            let game = PastGame::of(&replay);
            self.found.extend((!game.abandoned || replay.abandoned).then_some(game));
        }
        if self.is_restoring() && self.found.len() < RESTORED_AT_ONCE {
            return false;
        }
        let mut found = std::mem::take(&mut self.found);
        found.sort_by_key(PastGame::played_at);
        // A copy that is finishing a game writes its replay, then its entry, and then removes its save.
        let has_save =
            |id| self.save_names.iter().any(|name| name.starts_with(&format!("{id:016x}")));
        self.restored += found.iter().filter(|game| !has_save(game.id.0)).count();
        self.index(store, found).await;
        if !self.is_restoring() && self.restored > 0 && self.unwritten.is_empty() {
            store.confirm(msg!("storage-restored", count = std::mem::take(&mut self.restored)));
        }
        true
    }

    /// Each of `games` as it is here or would be, and whether it is new. In version 1, a save that
    /// was played to its end twice is two games with one id: the later takes the next, as a retry.
    pub(super) fn place(&self, games: &[PastGame]) -> Vec<(PastGame, bool)> {
        let mut known: HashMap<_, _> =
            self.games.games().iter().map(|game| (game.id, *game)).collect();
        let place = |mut game: PastGame| {
            while let Some(&here) = known.get(&game.id) {
                if here.is_same_play(&game) {
                    return (here, false);
                }
                game.first_id = Some(game.first_id());
                game.id.0 = game.id.0.wrapping_add(1);
                game.aids.note_foreknown(Foreknown::Retried);
            }
            known.insert(game.id, game);
            (game, true)
        };
        games.iter().copied().map(place).collect()
    }
}

/// Reads a replay, and gives it the id in its file's name.
pub(super) async fn read_replay(store: &mut SafeStore<impl Store>, id: GameId) -> Option<Record> {
    let mut replay = store.read_game(&keys::replay(id)).await?;
    replay.id = id;
    Some(replay)
}
