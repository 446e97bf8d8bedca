//! Moving everything to another machine: an export, and an import that merges.

use std::collections::HashMap;

use minesweeper_core::history::{JournalEntries, PastGame};
use minesweeper_core::learn::LearningJournal;
use minesweeper_core::replay::{Day, GameId, StoredGame};

use super::archive::{ImportError, Reader, Writer};
use super::games::{GameStore, as_placed};
use super::past::read_replay;
use super::safe_store::{SafeStore, Worth};
use super::{Store, keys, language_files, settings_file, themes};
use crate::settings::Settings;
use crate::text::{LanguageFile, msg};

pub(super) async fn export(store: &mut SafeStore<impl Store>, games: &mut GameStore) -> Vec<u8> {
    games.read(store).await;
    let journal = games.past.games.games().iter().flat_map(PastGame::entry).collect();
    let mut files = vec![
        (keys::SETTINGS.to_owned(), settings_file::encode(&settings_file::load(store).await)),
        (keys::JOURNAL.to_owned(), journal),
    ];
    let learned = Some(games.learning.read(store).await).filter(|bytes| !bytes.is_empty());
    files.extend(learned.map(|bytes| (keys::LEARNING.to_owned(), bytes)));
    // As they are stored, so that what a later release has noted in them goes along.
    for key in store.list(keys::SAVES).await.iter().filter_map(|name| keys::save(name)) {
        files.extend(store.read(&key).await.map(|bytes| (key, bytes)));
    }
    files.extend(games.seen_days.iter().map(|&day| (keys::seen(day), Vec::new())));
    files.extend(language_files::read(store).await);
    let themes = themes::portable(store).await;
    files.extend(themes.into_iter().map(|(name, bytes)| (themes::key(&name), bytes)));

    let mut zip = Writer::export();
    for (key, bytes) in files {
        if zip.add(&key, &bytes).is_err() {
            store.tell(msg!("storage-export-left-out", file = key));
        }
    }
    // Those that the journal lacks come last, and are restored by the import.
    let (mut replays, mut ids) = (store.games(keys::REPLAYS).await, games.past.by_value());
    ids.retain(|id| replays.remove(id));
    let mut left_out = 0;
    for key in ids.into_iter().chain(replays).map(keys::replay) {
        if let Some(bytes) = store.read(&key).await {
            left_out += usize::from(zip.add(&key, &bytes).is_err());
        }
    }
    if left_out > 0 {
        store.tell(msg!("storage-export-replays-left-out", count = left_out));
    }
    zip.finish()
}

/// Adds whatever is not here yet, and says what that was. Gives the export's settings, which are
/// the player's to take or leave.
pub(super) async fn import(
    store: &mut SafeStore<impl Store>,
    games: &mut GameStore,
    bytes: &[u8],
) -> Result<Option<Settings>, ImportError> {
    let mut zip = Reader::new(bytes)?;
    let journal = JournalEntries::decode(&zip.read(keys::JOURNAL).ok_or(ImportError::Damaged)?);
    let mut unreadable = usize::from(!journal.damage.is_empty() || journal.has_newer);
    games.read(store).await;
    games.learning.read(store).await;
    let (before, placed) = (games.snapshot(), games.past.place(&journal.games));
    let new = placed.iter().filter_map(|&(game, is_new)| is_new.then_some(game)).collect();
    let places = journal.games.iter().zip(placed).map(|(own, (here, _))| (own.summary.id, here));
    let (places, unlisted) = (places.collect(), Vec::new());
    let mut merge = Merge { store, games, places, new, unlisted, themes: 0, settings: None };
    for name in zip.names() {
        let taken = match zip.read(&name) {
            Some(bytes) => merge.take(&name, bytes).await,
            None => None,
        };
        unreadable += usize::from(taken.is_none());
    }
    merge.take_unlisted().await;
    let Merge { new, themes, settings, .. } = merge;
    games.past.index(store, new).await;
    games.read(store).await;

    let after = games.snapshot();
    let finished = after.past.games().len() - before.past.games().len();
    let saves = after.saves.iter().filter(|save| !before.saves.contains(save)).count();
    store.confirm(msg!("storage-imported", count = finished, saves = saves, themes = themes));
    if unreadable > 0 {
        store.tell(msg!("storage-import-unreadable", count = unreadable));
    }
    Ok(settings)
}

struct Merge<'a, S> {
    store: &'a mut SafeStore<S>,
    games: &'a mut GameStore,
    /// What each of the export's past games is here, by its id there.
    places: HashMap<GameId, PastGame>,
    /// For the journal, once their replays are stored.
    new: Vec<PastGame>,
    /// The replays that the export's journal lacks, with their bytes.
    unlisted: Vec<(StoredGame, Vec<u8>)>,
    themes: usize,
    settings: Option<Settings>,
}

impl<S: Store> Merge<'_, S> {
    /// Takes in one file, unless it is unreadable. Its name never becomes a key as it stands.
    async fn take(&mut self, name: &str, bytes: Vec<u8>) -> Option<()> {
        match name.split_once('/') {
            None if name == keys::SETTINGS => {
                self.settings = Some(settings_file::parse(&bytes).settings()?);
            }
            None if name == keys::LEARNING => {
                let journal = LearningJournal::decode(&bytes);
                self.games.learning.add(self.store, &journal.entries).await;
                (journal.damage.is_empty() && !journal.has_newer).then_some(())?;
            }
            None if LanguageFile::has_its_extension(name) => {
                language_files::adopt(self.store, name, bytes).await?
            }
            Some((keys::SAVES, _)) => self.take_save(StoredGame::decode(&bytes).ok()?, bytes).await,
            Some((keys::REPLAYS, _)) => {
                let game = StoredGame::decode(&bytes).ok()?;
                match self.places.get(&game.record.id) {
                    Some(&placed) => self.take_replay(game, bytes, placed).await,
                    None => self.unlisted.push((game, bytes)),
                }
            }
            Some((keys::SEEN, day)) => {
                self.games.note_seen(self.store, Day(day.parse().ok()?)).await
            }
            Some((keys::THEMES, name)) => {
                self.themes += usize::from(themes::adopt(self.store, name, bytes).await);
            }
            _ => {}
        }
        Some(())
    }

    /// Which copies of a game stay is settled when the saves are next read, as for another tab's.
    async fn take_save(&mut self, game: StoredGame, bytes: Vec<u8>) {
        if !self.games.saves.all().iter().any(|here| here.game == game) {
            self.games.saves.add(self.store, game, bytes).await;
        }
    }

    /// All at once, since finding a place goes through every game that is here.
    async fn take_unlisted(&mut self) {
        let unlisted = std::mem::take(&mut self.unlisted);
        let games = Vec::from_iter(unlisted.iter().map(|(game, _)| PastGame::of(game)));
        for ((game, bytes), (placed, is_new)) in
            unlisted.into_iter().zip(self.games.past.place(&games))
        {
            self.new.extend(is_new.then_some(placed));
            self.take_replay(game, bytes, placed).await;
        }
    }

    async fn take_replay(&mut self, game: StoredGame, bytes: Vec<u8>, placed: PastGame) {
        let id = placed.summary.id;
        if read_replay(self.store, id).await.is_none() {
            let bytes =
                if game.record.id == id { bytes } else { as_placed(game, &placed).encode() };
            self.store.write(&keys::replay(id), bytes, Worth::Spare).await;
        }
    }
}
