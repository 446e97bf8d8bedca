//! Merges an export in, a file at a time. It keeps nothing in memory that it could not store.

use std::collections::{HashMap, VecDeque};

use minesweeper_core::history::{History, Journal, PastGame};
use minesweeper_core::learn::LearningJournal;
use minesweeper_core::puzzle::SavedPuzzle;
use minesweeper_core::replay::{Day, Foreknown, GameId, Record};
use minesweeper_core::versus::Kept;

use super::archive::{Reader, Refusal};
use super::games::{GameStore, as_placed};
use super::past::read_replay;
use super::safe_store::SafeStore;
use super::themes::Placed;
use super::{
    Lock, Store, StoreError, contests, drawing, keys, language_files, puzzles, settings_file,
    themes,
};
use crate::platform::LargeFile;
use crate::settings::Settings;
use crate::text::{LanguageFile, msg};

/// An empty file that is there from when an import is asked for until it ends. If its lock is
/// not held, the import was cut short.
pub(super) struct Unfinished {
    key: String,
    _lock: Option<Lock>,
}

impl Unfinished {
    pub(super) async fn note(store: &mut SafeStore<impl Store>) -> Self {
        let name = format!("import-{:016x}", rand::random::<u64>());
        let lock = store.lock(&name).await;
        let key = format!("{}/{name}", keys::IMPORTS);
        // Where this fails, so does the import, and says why.
        store.try_write(&key, &[]).await.ok();
        Self { key, _lock: lock }
    }

    pub(super) async fn end(self, store: &mut SafeStore<impl Store>) {
        store.remove(&self.key).await;
    }

    pub(super) async fn report_any_cut_short(store: &mut SafeStore<impl Store>) {
        for name in store.list(keys::IMPORTS).await {
            let key = format!("{}/{name}", keys::IMPORTS);
            if !store.is_locked(&name).await && store.read(&key).await.is_some() {
                store.warn(msg!("storage-import-cut-short"));
                store.remove(&key).await;
            }
        }
    }
}

pub(super) struct Import {
    zip: Reader,
    /// The past games that are still to be given a place here.
    unplaced: Vec<PastGame>,
    /// What each of the export's past games is here and whether it is new, by its id there.
    places: HashMap<GameId, (PastGame, bool)>,
    /// The files that are still to be taken in.
    names: VecDeque<String>,
    name_count: usize,
    /// The replays that the export's journal lacks. They are placed all at once, since finding a
    /// place goes through every game that is here.
    unlisted: Vec<(String, PastGame)>,
    added: Added,
    unreadable: usize,
    failure: Option<StoreError>,
    settings: Option<Settings>,
}

/// What has been stored.
#[derive(Default)]
struct Added {
    games: usize,
    /// How many replays were added to games that were here already.
    replays: usize,
    save_keys: Vec<String>,
    themes: usize,
}

/// Why a file was not taken in.
#[derive(derive_more::From)]
enum Fault {
    Unreadable,
    #[from]
    NotStored(StoreError),
}

impl Import {
    pub(super) fn open(file: LargeFile) -> Result<Self, Refusal> {
        let mut zip = Reader::new(file)?;
        let journal = Journal::decode(&zip.read(keys::JOURNAL).ok_or(Refusal::Damaged)?);
        let names = VecDeque::from(zip.names());
        Ok(Self {
            unplaced: settled(journal.games, &mut zip),
            zip,
            places: HashMap::new(),
            name_count: names.len(),
            names,
            unlisted: Vec::new(),
            added: Added::default(),
            unreadable: usize::from(!journal.damage.is_empty() || journal.has_newer),
            failure: None,
            settings: None,
        })
    }

    /// How many files are done, and how many there are.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.name_count - self.names.len() - self.unlisted.len(), self.name_count)
    }

    /// Takes in the journal or one file, and says whether to go on.
    pub(super) async fn step(
        &mut self,
        store: &mut SafeStore<impl Store>,
        games: &mut GameStore,
    ) -> bool {
        let outcome = if !self.unplaced.is_empty() {
            self.place_games(store, games).await
        } else if let Some(name) = self.names.pop_front() {
            let taken = self.take(&name, store, games).await;
            if let Err(Fault::NotStored(_)) = taken {
                self.names.push_front(name);
            }
            taken
        } else {
            (self.names, self.unplaced) = self.unlisted.drain(..).unzip();
            return !self.names.is_empty();
        };
        match outcome {
            Ok(()) => {}
            Err(Fault::Unreadable) => self.unreadable += 1,
            Err(Fault::NotStored(error)) => self.failure = Some(error),
        }
        self.failure.is_none()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Says what was stored. Gives the export's settings, which are the player's to take or leave.
    pub(super) async fn finish(
        self,
        store: &mut SafeStore<impl Store>,
        games: &mut GameStore,
    ) -> Option<Settings> {
        games.read(store).await;
        let count = self.added.games;
        let left = self.names.len() + self.unlisted.len();
        match self.failure {
            None => {
                let saves = self.added.save_keys.iter().filter(|key| games.saves.has(key)).count();
                let themes = self.added.themes;
                store.confirm(msg!(
                    "storage-imported",
                    count = count,
                    saves = saves,
                    themes = themes
                ));
            }
            Some(error) => report_stop(store, error, count, left),
        }
        if self.added.replays > 0 {
            store.confirm(msg!("storage-imported-replays", count = self.added.replays));
        }
        if self.unreadable > 0 {
            store.tell(msg!("storage-import-unreadable", count = self.unreadable));
        }
        self.settings
    }

    /// Takes in the export's journal. The journal comes before the replays: it is small, and the
    /// records need nothing else.
    async fn place_games(
        &mut self,
        store: &mut SafeStore<impl Store>,
        games: &mut GameStore,
    ) -> Result<(), Fault> {
        games.read(store).await;
        let unplaced = std::mem::take(&mut self.unplaced);
        let placed = games.past.place(&unplaced);
        let new =
            Vec::from_iter(placed.iter().filter_map(|&(game, is_new)| is_new.then_some(game)));
        let count = new.len();
        games.past.import(store, new).await?;
        self.added.games += count;
        let ids = unplaced.iter().map(|game| game.id);
        self.places.extend(ids.zip(placed));
        Ok(())
    }

    /// Takes in one file of the export. A name in the export never becomes a key as it stands.
    async fn take(
        &mut self,
        name: &str,
        store: &mut SafeStore<impl Store>,
        games: &mut GameStore,
    ) -> Result<(), Fault> {
        let (folder, file_name) = name.split_once('/').unwrap_or(("", name));
        if folder == keys::OVERSIZE {
            return Ok(());
        }
        let bytes = self.zip.read(name).ok_or(Fault::Unreadable)?;
        let game = || Record::decode(&bytes).or(Err(Fault::Unreadable));
        match (folder, file_name) {
            ("", keys::SETTINGS) => {
                self.settings =
                    Some(settings_file::parse(&bytes).settings().ok_or(Fault::Unreadable)?);
            }
            ("", keys::LEARNING) => {
                let journal = LearningJournal::decode(&bytes);
                games.learning.import(store, &journal.entries).await?;
                if !journal.damage.is_empty() || journal.has_newer {
                    return Err(Fault::Unreadable);
                }
            }
            ("", keys::DRAWING) => {
                drawing::parse(&bytes).ok_or(Fault::Unreadable)?;
                write_if_absent(store, keys::DRAWING, &bytes).await?;
            }
            ("", _) if LanguageFile::has_its_extension(name) => {
                let file = LanguageFile::read(&themes::safe_name(name), &bytes);
                let name = file.or(Err(Fault::Unreadable))?.name;
                language_files::import(store, &name, &bytes).await?;
            }
            // Which copies of a game stay is settled when the saves are next read.
            (keys::SAVES, _) => {
                self.added.save_keys.extend(games.saves.import(store, game()?, &bytes).await?);
            }
            (keys::GHOSTS, _) => {
                game()?;
                let race = keys::game_id(file_name).ok_or(Fault::Unreadable)?;
                if games.saves.has_copy_of(race) {
                    write_if_absent(store, &keys::ghost(race), &bytes).await?;
                }
            }
            (keys::REPLAYS, _) => self.take_replay(name, game()?, &bytes, store).await?,
            (keys::PUZZLES, _) => {
                puzzles::import(store, SavedPuzzle::decode(&bytes).or(Err(Fault::Unreadable))?)
                    .await?;
            }
            (keys::VERSUS, _) => {
                contests::import(store, Kept::decode(&bytes).or(Err(Fault::Unreadable))?).await?;
            }
            (keys::SEEN, _) => {
                let day = Day(file_name.parse().or(Err(Fault::Unreadable))?);
                write_if_absent(store, &keys::seen(day), &[]).await?;
            }
            (keys::THEMES, _) => match themes::place(store, file_name, &bytes).await {
                Placed::Known(_) => {}
                Placed::Stored(_) => self.added.themes += 1,
                Placed::NotStored(_, error) => return Err(error.into()),
            },
            _ => {}
        }
        Ok(())
    }

    async fn take_replay(
        &mut self,
        name: &str,
        game: Record,
        bytes: &[u8],
        store: &mut SafeStore<impl Store>,
    ) -> Result<(), StoreError> {
        let Some((placed, is_new)) = self.places.get(&game.id) else {
            self.unlisted.push((name.to_owned(), PastGame::of(&game)));
            return Ok(());
        };
        let id = placed.id;
        if read_replay(store, id).await.is_some() {
            return Ok(());
        }
        match game.id == id {
            true => store.try_write(&keys::replay(id), bytes).await,
            false => store.try_write(&keys::replay(id), &as_placed(game, placed).encode()).await,
        }?;
        self.added.replays += usize::from(!is_new);
        Ok(())
    }
}

/// Says that storage has taken no more, after `count` games and with `left` files to go.
pub(super) fn report_stop(
    store: &mut SafeStore<impl Store>,
    error: StoreError,
    count: usize,
    left: usize,
) {
    match error {
        StoreError::Full => {
            store.ask_for_room(msg!("storage-import-full", count = count, left = left))
        }
        StoreError::Unavailable(cause) => {
            store.tell(msg!("storage-import-failed", cause = cause, count = count, left = left));
        }
    }
}

async fn write_if_absent(
    store: &mut SafeStore<impl Store>,
    key: &str,
    bytes: &[u8],
) -> Result<(), StoreError> {
    match store.read(key).await {
        Some(_) => Ok(()),
        None => store.try_write(key, bytes).await,
    }
}

/// The games as they stood where the export was made, which no game here is to change.
///
/// An entry that is not settled may call a win retried because of a copy that was only given up.
/// Its replay says how it ended.
fn settled(mut games: Vec<PastGame>, zip: &mut Reader) -> Vec<PastGame> {
    for game in games.iter_mut().filter(|game| !game.is_settled) {
        if game.won
            && game.aids.foreknown == Some(Foreknown::Retried)
            && let Some(bytes) = zip.read(&keys::replay(game.id))
            && let Ok(replay) = Record::decode(&bytes)
        {
            game.aids.foreknown = replay.aids.foreknown;
        }
    }
    let mut games = History::from_iter(games).games().to_vec();
    games.iter_mut().for_each(|game| game.is_settled = true);
    games
}
