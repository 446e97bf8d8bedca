//! Gathers all that the player has into one file, a part at a time.

use std::collections::VecDeque;
use std::sync::Arc;

use minesweeper_core::history::PastGame;

use super::archive::Writer;
use super::games::GameStore;
use super::safe_store::SafeStore;
use super::{Save, Store, contests, keys, puzzles, settings_file, themes};
use crate::platform::Spool;
use crate::text::{LanguageFile, msg};

pub(super) struct Export {
    zip: Writer<Spool>,
    parts: VecDeque<Part>,
    part_count: usize,
}

enum Part {
    /// A stored file, and its name in the export.
    File {
        key: String,
        name: String,
    },
    /// A game in progress, held here since play may go on and replace its file.
    Save(Arc<Save>),
    ThemeFolder {
        folder: String,
        zip_name: String,
    },
}

impl Part {
    fn file(key: String) -> Self {
        Self::File { name: key.clone(), key }
    }
}

impl Export {
    pub(super) async fn begin(store: &mut SafeStore<impl Store>, games: &mut GameStore) -> Self {
        games.read(store).await;
        let parts = parts(store, games).await;
        let mut export = Self { zip: Writer::export(), part_count: parts.len(), parts };
        let settings = settings_file::encode(&settings_file::load(store).await);
        export.add(store, keys::SETTINGS, Some(settings));
        let journal = games.past.games.games().iter().flat_map(settled_entry).collect();
        export.add(store, keys::JOURNAL, Some(journal));
        let learned = games.learning.read(store).await;
        if !learned.is_empty() {
            export.add(store, keys::LEARNING, Some(learned));
        }
        for &day in &games.seen_days {
            export.add(store, &keys::seen(day), Some(Vec::new()));
        }
        export
    }

    /// How many parts are done, and how many there are.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.part_count - self.parts.len(), self.part_count)
    }

    /// Adds one part, and says whether there was one.
    pub(super) async fn step(&mut self, store: &mut SafeStore<impl Store>) -> bool {
        match self.parts.pop_front() {
            None => return false,
            Some(Part::File { key, name }) => {
                let bytes = store.read(&key).await;
                self.add(store, &name, bytes);
            }
            Some(Part::Save(save)) => {
                // As it is stored, so that what a later release has noted in it goes along.
                let bytes = store.read(&save.key).await.unwrap_or_else(|| save.game.encode());
                self.add(store, &save.key, Some(bytes));
            }
            Some(Part::ThemeFolder { folder, zip_name }) => {
                self.add_theme_folder(store, &folder, &zip_name).await
            }
        }
        true
    }

    pub(super) fn finish(self) -> Spool {
        self.zip.finish().expect("a spool takes any bytes")
    }

    async fn add_theme_folder(
        &mut self,
        store: &mut SafeStore<impl Store>,
        folder: &str,
        zip_name: &str,
    ) {
        let root = themes::key(folder);
        let Some(zipped) = themes::zip_folder(store, folder).await else {
            return self.add(store, &root, None);
        };
        self.add(store, &themes::key(zip_name), Some(zipped.zip));
        for path in zipped.out_of_reach {
            self.add(store, &format!("{root}/{path}"), None);
        }
        for path in zipped.oversize {
            let name = format!("{}/{folder}/{path}", keys::OVERSIZE);
            self.parts.push_back(Part::File { key: format!("{root}/{path}"), name });
            self.part_count += 1;
        }
    }

    /// Adds a file to the zip. Nothing is left out in silence: with no `bytes`, the player is told.
    fn add(&mut self, store: &mut SafeStore<impl Store>, name: &str, bytes: Option<Vec<u8>>) {
        if bytes.is_none_or(|bytes| self.zip.add(name, &bytes).is_err()) {
            store.tell(msg!("storage-export-left-out", file = name));
        }
    }
}

/// A game's journal entry, marked as settled so that it counts the same wherever the export goes.
fn settled_entry(game: &PastGame) -> Vec<u8> {
    let mut settled = *game;
    settled.is_settled = true;
    settled.entry()
}

/// The parts of an export. An import takes them in this order, and may run out of room: the replays
/// come last, newest first.
async fn parts(store: &mut SafeStore<impl Store>, games: &GameStore) -> VecDeque<Part> {
    let mut parts = VecDeque::from_iter(games.saves.all().into_iter().map(Part::Save));
    // The saves of a later release, which this one cannot read.
    let names = store.list(keys::SAVES).await;
    let unread = names.iter().filter_map(|name| keys::save(name)).filter(|it| !games.saves.has(it));
    parts.extend(unread.map(Part::file));
    parts.extend(store.games(keys::GHOSTS).await.into_iter().map(keys::ghost).map(Part::file));
    parts.extend(puzzles::list(store).await.into_iter().map(Part::file));
    parts.extend(contests::list(store).await.into_iter().map(Part::file));
    let is_players = |name: &String| name == keys::DRAWING || LanguageFile::has_its_extension(name);
    parts.extend(store.list("").await.into_iter().filter(is_players).map(Part::file));

    let mut theme_names = Vec::from_iter(store.list(keys::THEMES).await);
    parts.extend(theme_names.iter().map(|name| Part::file(themes::key(name))));
    for folder in store.folders(keys::THEMES).await {
        let zip_name = themes::free_name(&themes::zip_name(&folder), &theme_names);
        theme_names.push(zip_name.clone());
        parts.push_back(Part::ThemeFolder { folder, zip_name });
    }

    let mut replays = store.games(keys::REPLAYS).await;
    let ids = games.past.games.games().iter().rev().map(|game| game.id);
    let listed = Vec::from_iter(ids.filter(|id| replays.remove(id)));
    parts.extend(listed.into_iter().chain(replays).map(keys::replay).map(Part::file));
    parts
}
