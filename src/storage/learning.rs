//! Lessons done, patterns met and drills, in a journal that is only added to.

use std::collections::VecDeque;
use std::sync::Arc;

use minesweeper_core::history::History;
use minesweeper_core::learn::{Entry, LearningJournal, Progress, Studied, Study};
use minesweeper_core::replay::{GameId, Record};
use minesweeper_core::work::{Budget, Job};

use super::past::read_replay;
use super::safe_store::SafeStore;
use super::{Reply, Store, StoreError, keys};
use crate::platform;

/// How many of the latest games are studied, and as many of a collection. Older ones say little about how the player plays now,
/// and would take minutes.
const LATEST_STUDIED: usize = 1_000;
/// How many games are studied between two reports of progress.
const STUDIED_BETWEEN_REPLIES: usize = 10;
/// The work of one slice of a study: a few milliseconds, after which a browser's page gets a turn.
const SLICE: Budget = Budget::steps(40_000);

#[derive(Default)]
pub(super) struct LearningStore {
    progress: Arc<Progress>,
    /// How much of the journal `progress` holds. Any other length means another copy has added to it.
    journal_length: usize,
    unwritten: Vec<u8>,
    /// The games that are still to be studied, with the newest last.
    unstudied: Vec<GameId>,
    /// Replays from files, which come before the player's own games.
    opened: VecDeque<Record>,
    under_way: Option<(Study, Source)>,
}

#[derive(Clone, Copy)]
enum Source {
    /// A past game, and the second at which it was played.
    Own(GameId, u64),
    /// A replay from a file. It may be another player's, so it gives drills and adds nothing to the
    /// patterns.
    File,
}

impl LearningStore {
    pub(super) fn reply(&self) -> Reply {
        Reply::Learned { progress: self.progress.clone(), games_left: self.unstudied.len() }
    }

    /// Catches up with other copies of the game, and gives the journal's bytes.
    pub(super) async fn read(&mut self, store: &mut SafeStore<impl Store>) -> Vec<u8> {
        let bytes = store.read(keys::LEARNING).await.unwrap_or_default();
        if std::mem::replace(&mut self.journal_length, bytes.len()) != bytes.len() {
            let LearningJournal { entries, damage, has_newer, .. } =
                LearningJournal::decode(&bytes);
            let progress = Arc::make_mut(&mut self.progress);
            entries.iter().for_each(|entry| _ = progress.add(entry));
            store.report_on_journal(keys::LEARNING, &damage, has_newer).await;
        }
        [&bytes[..], &self.unwritten].concat()
    }

    pub(super) async fn add(&mut self, store: &mut SafeStore<impl Store>, entries: &[Entry]) {
        let progress = Arc::make_mut(&mut self.progress);
        let new = entries.iter().filter(|entry| progress.add(entry));
        self.unwritten.extend(new.flat_map(Entry::encode));
        self.write_unwritten(store).await;
    }

    /// Appends the entries that are waiting, and says whether the journal now has them all.
    pub(super) async fn write_unwritten(&mut self, store: &mut SafeStore<impl Store>) -> bool {
        if !self.unwritten.is_empty() && store.append(keys::LEARNING, &self.unwritten).await {
            self.journal_length += std::mem::take(&mut self.unwritten).len();
        }
        self.unwritten.is_empty()
    }

    /// Adds an export's entries, if the journal takes them all.
    pub(super) async fn import(
        &mut self,
        store: &mut SafeStore<impl Store>,
        entries: &[Entry],
    ) -> Result<(), StoreError> {
        self.read(store).await;
        let mut merged = Progress::clone(&self.progress);
        let new =
            Vec::from_iter(entries.iter().filter(|it| merged.add(it)).flat_map(Entry::encode));
        if !new.is_empty() {
            store.try_append(keys::LEARNING, &new).await?;
            self.journal_length += new.len();
            self.progress = Arc::new(merged);
        }
        Ok(())
    }

    pub(super) fn plan_study(&mut self, past: &History) {
        let latest = |is_collected| {
            let games = past.games().iter().rev().filter(move |it| it.is_collected == is_collected);
            Vec::from_iter(games.take(LATEST_STUDIED)).into_iter().rev()
        };
        let finished = latest(true).chain(latest(false)).filter(|game| !game.abandoned);
        let fitting = finished.filter(|game| Study::fits(game.spec));
        let ids = fitting.map(|game| game.id);
        self.unstudied = ids.filter(|&id| !self.progress.has_studied(id)).collect();
    }

    pub(super) fn plan_study_of_file(&mut self, record: Record) {
        self.opened.push_back(record);
    }

    /// Stops studying past games while one is being played, since its frames come first.
    pub(super) fn put_off_study(&mut self) {
        self.unstudied.clear();
        self.under_way.take_if(|(_, source)| matches!(source, Source::Own(..)));
    }

    pub(super) fn is_studying(&self) -> bool {
        self.under_way.is_some() || !self.opened.is_empty() || !self.unstudied.is_empty()
    }

    /// Does one slice of one game, and says whether it is time to tell the game.
    pub(super) async fn study_some(&mut self, store: &mut SafeStore<impl Store>) -> bool {
        if self.under_way.is_none() {
            self.under_way = self.next_study(store).await;
        }
        if let Some((study, source)) = &mut self.under_way {
            platform::take_a_breath().await;
            let mut budget = SLICE;
            let Some(studied) = study.advance(&mut budget) else { return false };
            let entries = entries_of(studied, *source);
            self.under_way = None;
            self.add(store, &entries).await;
        }
        self.unstudied.len().is_multiple_of(STUDIED_BETWEEN_REPLIES)
    }

    async fn next_study(&mut self, store: &mut SafeStore<impl Store>) -> Option<(Study, Source)> {
        if let Some(record) = self.opened.pop_front() {
            self.read(store).await;
            return Some((Study::new(record), Source::File));
        }
        let id = self.unstudied.pop()?;
        let game = read_replay(store, id).await?;
        let source = Source::Own(id, game.played_at().seconds());
        Some((Study::new(game), source))
    }
}

fn entries_of(Studied { patterns, drills, .. }: Studied, source: Source) -> Vec<Entry> {
    let (seconds, tally) = match source {
        Source::Own(id, seconds) => (seconds, Some(Entry::Studied(id, patterns))),
        Source::File => (platform::now().seconds(), None),
    };
    drills.into_iter().map(|drill| Entry::Drill(seconds, drill)).chain(tally).collect()
}
