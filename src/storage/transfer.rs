//! Moving everything to another machine: an export, and an import that merges.

use std::collections::HashMap;

use minesweeper_core::history::{History, Journal};
use minesweeper_core::replay::{GameId, Record};

use super::archive::{ImportError, Reader, Writer};
use super::finished_games::FinishedGames;
use super::safe_store::{SafeStore, Worth};
use super::{Store, keys, saves, settings_file, themes};
use crate::settings::Settings;
use crate::text::msg;

pub(super) async fn export(
    store: &mut SafeStore<impl Store>,
    finished: &mut FinishedGames,
) -> Vec<u8> {
    finished.read(store).await;
    let mut files = vec![
        (keys::SETTINGS.to_owned(), settings_file::encode(&settings_file::load(store).await)),
        (
            keys::JOURNAL.to_owned(),
            finished.history().games().iter().flat_map(Journal::entry).collect(),
        ),
    ];
    for id in store.games(keys::SAVES).await {
        let key = keys::game(keys::SAVES, id);
        files.extend(store.read(&key).await.map(|bytes| (key, bytes)));
    }
    let themes = themes::portable(store).await;
    files.extend(themes.into_iter().map(|(name, bytes)| (themes::key(&name), bytes)));

    let mut zip = Writer::export();
    for (key, bytes) in files {
        if zip.add(&key, &bytes).is_err() {
            store.tell(msg!("storage-export-left-out", file = key));
        }
    }
    let (replays, mut left_out) = (store.games(keys::REPLAYS).await, 0);
    for id in finished.by_value().into_iter().filter(|id| replays.contains(id)) {
        let key = keys::game(keys::REPLAYS, id);
        if let Some(bytes) = store.read(&key).await {
            left_out += usize::from(zip.add(&key, &bytes).is_err());
        }
    }
    if left_out > 0 {
        store.tell(msg!("storage-export-replays-left-out", count = left_out));
    }
    zip.finish()
}

/// What an import brought that the running game should take up.
#[derive(Default)]
pub(super) struct Imported {
    pub(super) settings: Option<Settings>,
    pub(super) saved_game: Option<Record>,
}

/// Takes the export's settings, and adds whatever else is not here yet.
pub(super) async fn import(
    store: &mut SafeStore<impl Store>,
    finished: &mut FinishedGames,
    bytes: &[u8],
) -> Result<Imported, ImportError> {
    let mut zip = Reader::new(bytes)?;
    let journal = Journal::decode(&zip.read(keys::JOURNAL).ok_or(ImportError::Damaged)?);
    let mut unreadable = usize::from(!journal.damage.is_empty() || journal.has_newer);
    finished.read(store).await;
    let games_before = finished.history().games().len();
    let ids = finished.merge(store, &journal.games).await;

    let mut merge =
        Merge { store, history: finished.history(), ids, imported: Imported::default() };
    for name in zip.names() {
        let taken = match zip.read(&name) {
            Some(bytes) => merge.take(&name, bytes).await,
            None => None,
        };
        unreadable += usize::from(taken.is_none());
    }
    let imported = merge.imported;
    store
        .confirm(msg!("storage-imported", count = finished.history().games().len() - games_before));
    if unreadable > 0 {
        store.tell(msg!("storage-import-unreadable", count = unreadable));
    }
    Ok(imported)
}

struct Merge<'a, S> {
    store: &'a mut SafeStore<S>,
    history: &'a History,
    /// The id that each of the export's finished games has here.
    ids: HashMap<GameId, GameId>,
    imported: Imported,
}

impl<S: Store> Merge<'_, S> {
    /// Takes in one file, unless it is unreadable. Its name never becomes a key as it stands.
    async fn take(&mut self, name: &str, bytes: Vec<u8>) -> Option<()> {
        match name.split_once('/') {
            None if name == keys::SETTINGS => {
                let settings = settings_file::parse(&bytes).settings()?;
                settings_file::save(self.store, &settings).await;
                self.imported.settings = Some(settings);
            }
            Some((keys::SAVES, _)) => self.take_save(Record::decode(&bytes).ok()?).await,
            Some((keys::REPLAYS, _)) => self.take_replay(Record::decode(&bytes).ok()?).await,
            Some((keys::THEMES, name)) => themes::adopt(self.store, name, bytes).await,
            _ => {}
        }
        Some(())
    }

    /// Of two saves of one game, the one that has been played further stays.
    async fn take_save(&mut self, record: Record) {
        let here = self.store.read_game(keys::SAVES, record.id).await;
        let is_further = here.is_none_or(|here| here.clock < record.clock);
        if is_further && self.history.game(record.id).is_none() {
            saves::save(self.store, &record).await;
            let candidates = self.imported.saved_game.take().into_iter().chain([record]);
            self.imported.saved_game = candidates.max_by_key(|record| record.unix_time);
        }
    }

    async fn take_replay(&mut self, record: Record) {
        if let Some(&id) = self.ids.get(&record.id)
            && self.store.read_game(keys::REPLAYS, id).await.is_none()
        {
            let bytes = Record { id, ..record }.encode();
            self.store.write(&keys::game(keys::REPLAYS, id), bytes, Worth::Spare).await;
        }
    }
}
