//! Moving everything to another machine: an export, and an import that merges.

use std::collections::HashMap;

use minesweeper_core::history::{History, Journal};
use minesweeper_core::replay::{GameId, Record};

use super::archive::{ImportError, Reader, Writer};
use super::ledger::Ledger;
use super::shelf::{Shelf, Worth};
use super::{Store, keys, saves, settings_file, themes};
use crate::settings::Settings;
use crate::text::msg;

pub(super) async fn export(shelf: &mut Shelf<impl Store>, ledger: &mut Ledger) -> Vec<u8> {
    ledger.read(shelf).await;
    let mut files = vec![
        (keys::SETTINGS.to_owned(), settings_file::encode(&settings_file::load(shelf).await)),
        (
            keys::JOURNAL.to_owned(),
            ledger.history().games().iter().flat_map(Journal::entry).collect(),
        ),
    ];
    for id in shelf.games(keys::SAVES).await {
        let key = keys::game(keys::SAVES, id);
        files.extend(shelf.read(&key).await.map(|bytes| (key, bytes)));
    }
    let themes = themes::portable(shelf).await;
    files.extend(themes.into_iter().map(|(name, bytes)| (themes::key(&name), bytes)));

    let mut zip = Writer::export();
    for (key, bytes) in files {
        if zip.add(&key, &bytes).is_err() {
            shelf.tell(msg!("storage-export-left-out", file = key));
        }
    }
    let (replays, mut left_out) = (shelf.games(keys::REPLAYS).await, 0);
    for id in ledger.by_value().into_iter().filter(|id| replays.contains(id)) {
        let key = keys::game(keys::REPLAYS, id);
        if let Some(bytes) = shelf.read(&key).await {
            left_out += usize::from(zip.add(&key, &bytes).is_err());
        }
    }
    if left_out > 0 {
        shelf.tell(msg!("storage-export-replays-left-out", count = left_out));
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
    shelf: &mut Shelf<impl Store>,
    ledger: &mut Ledger,
    bytes: &[u8],
) -> Result<Imported, ImportError> {
    let mut zip = Reader::new(bytes)?;
    let journal = Journal::decode(&zip.read(keys::JOURNAL).ok_or(ImportError::Damaged)?);
    let mut unreadable = usize::from(!journal.damage.is_empty() || journal.has_newer);
    ledger.read(shelf).await;
    let games_before = ledger.history().games().len();
    let ids = ledger.merge(shelf, &journal.games).await;

    let mut merge = Merge { shelf, history: ledger.history(), ids, imported: Imported::default() };
    for name in zip.names() {
        let taken = match zip.read(&name) {
            Some(bytes) => merge.take(&name, bytes).await,
            None => None,
        };
        unreadable += usize::from(taken.is_none());
    }
    let imported = merge.imported;
    shelf.tell(msg!("storage-imported", count = ledger.history().games().len() - games_before));
    if unreadable > 0 {
        shelf.tell(msg!("storage-import-unreadable", count = unreadable));
    }
    Ok(imported)
}

struct Merge<'a, S> {
    shelf: &'a mut Shelf<S>,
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
                settings_file::save(self.shelf, &settings).await;
                self.imported.settings = Some(settings);
            }
            Some((keys::SAVES, _)) => self.take_save(Record::decode(&bytes).ok()?).await,
            Some((keys::REPLAYS, _)) => self.take_replay(Record::decode(&bytes).ok()?).await,
            Some((keys::THEMES, name)) => themes::adopt(self.shelf, name, bytes).await,
            _ => {}
        }
        Some(())
    }

    /// Of two saves of one game, the one that has been played further stays.
    async fn take_save(&mut self, record: Record) {
        let here = self.shelf.read_game(keys::SAVES, record.id).await;
        let is_further = here.is_none_or(|here| here.clock < record.clock);
        if is_further && self.history.game(record.id).is_none() {
            saves::save(self.shelf, &record).await;
            let candidates = self.imported.saved_game.take().into_iter().chain([record]);
            self.imported.saved_game = candidates.max_by_key(|record| record.unix_time);
        }
    }

    async fn take_replay(&mut self, record: Record) {
        if let Some(&id) = self.ids.get(&record.id)
            && self.shelf.read_game(keys::REPLAYS, id).await.is_none()
        {
            let bytes = Record { id, ..record }.encode();
            self.shelf.write(&keys::game(keys::REPLAYS, id), bytes, Worth::Spare).await;
        }
    }
}
