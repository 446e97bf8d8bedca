//! The imports, exports and clean-ups that the player has asked for. They are done one after
//! another, in steps so short that no save waits behind them.

use std::collections::VecDeque;

use minesweeper_core::replay::GameId;

use super::collecting::Collecting;
use super::export::Export;
use super::games::GameStore;
use super::import::{Import, Unfinished};
use super::safe_store::SafeStore;
use super::{CleanUp, Store, keys};
use crate::platform::{LargeFile, ReplayFiles, Spool};
use crate::settings::Settings;
use crate::text::{Describe, Phrase, msg};

/// The fewest steps for which progress is shown. Shorter work is over before its progress could be
/// read.
const STEPS_WORTH_SHOWING: usize = 100;

#[derive(Default)]
pub(super) struct LongWork(VecDeque<Task>);

enum Task {
    ToImport(LargeFile, Unfinished),
    Importing(Box<Import>, Unfinished),
    ToCollect(ReplayFiles, Unfinished),
    Collecting(Box<Collecting>, Unfinished),
    ToExport,
    Exporting(Box<Export>),
    ToCleanUp(CleanUp),
    CleaningUp { left: Vec<GameId>, count: usize },
}

/// How a task has ended.
pub(super) enum Ended {
    /// An import is done, with the export's settings, if it has any.
    Import(Option<Box<Settings>>),
    /// An import stopped early, since storage took no more of it.
    PartOfImport,
    Export(Spool),
    CleanUp,
}

impl LongWork {
    pub(super) async fn add_import(&mut self, store: &mut SafeStore<impl Store>, file: LargeFile) {
        self.0.push_back(Task::ToImport(file, Unfinished::note(store).await));
    }

    pub(super) async fn add_collection(
        &mut self,
        store: &mut SafeStore<impl Store>,
        files: ReplayFiles,
    ) {
        self.0.push_back(Task::ToCollect(files, Unfinished::note(store).await));
    }

    /// Lines up an export, unless one is already last in line.
    pub(super) fn add_export(&mut self) {
        if !matches!(self.0.back(), Some(Task::ToExport | Task::Exporting(_))) {
            self.0.push_back(Task::ToExport);
        }
    }

    pub(super) fn add_clean_up(&mut self, choice: CleanUp) {
        self.0.push_back(Task::ToCleanUp(choice));
    }

    pub(super) fn is_done(&self) -> bool {
        self.0.is_empty()
    }

    /// What is being done, and what percentage of it is done.
    pub(super) fn progress(&self) -> Option<(Phrase, u8)> {
        let (name, (done, count)) = match self.0.front()? {
            Task::Importing(import, _) => (msg!("storage-importing"), import.progress()),
            Task::Collecting(collecting, _) => (msg!("storage-importing"), collecting.progress()),
            Task::Exporting(export) => (msg!("storage-exporting"), export.progress()),
            Task::CleaningUp { left, count } => {
                (msg!("storage-deleting"), (count - left.len(), *count))
            }
            Task::ToImport(..) | Task::ToCollect(..) | Task::ToExport | Task::ToCleanUp(_) => {
                return None;
            }
        };
        (count >= STEPS_WORTH_SHOWING).then(|| (name, (done as u64 * 100 / count as u64) as u8))
    }

    pub(super) async fn step(
        &mut self,
        store: &mut SafeStore<impl Store>,
        games: &mut GameStore,
    ) -> Option<Ended> {
        let next = match self.0.pop_front()? {
            Task::ToImport(file, unfinished) => match Import::open(file) {
                Ok(import) => Task::Importing(Box::new(import), unfinished),
                Err(refusal) => {
                    store.tell(refusal.describe());
                    unfinished.end(store).await;
                    return None;
                }
            },
            Task::Importing(mut import, unfinished) => {
                if !import.step(store, games).await {
                    let has_failed = import.has_failed();
                    let settings = import.finish(store, games).await;
                    unfinished.end(store).await;
                    return Some(match has_failed {
                        true => Ended::PartOfImport,
                        false => Ended::Import(settings.map(Box::new)),
                    });
                }
                Task::Importing(import, unfinished)
            }
            Task::ToCollect(files, unfinished) => {
                games.read(store).await;
                Task::Collecting(Collecting::new(files, &games.past).into(), unfinished)
            }
            Task::Collecting(mut collecting, unfinished) => {
                if !collecting.step(store, &mut games.past).await {
                    collecting.finish(store);
                    unfinished.end(store).await;
                    return Some(Ended::Import(None));
                }
                Task::Collecting(collecting, unfinished)
            }
            Task::ToExport => Task::Exporting(Box::new(Export::begin(store, games).await)),
            Task::Exporting(mut export) => {
                if !export.step(store).await {
                    return Some(Ended::Export(export.finish()));
                }
                Task::Exporting(export)
            }
            Task::ToCleanUp(choice) => {
                games.read(store).await;
                let left = choice.games(store, &games.past).await;
                Task::CleaningUp { count: left.len(), left }
            }
            Task::CleaningUp { mut left, count } => {
                let is_deleted = match left.last() {
                    Some(&id) => store.remove(&keys::replay(id)).await,
                    None => false,
                };
                if !is_deleted {
                    store.confirm(msg!("storage-deleted", count = count - left.len()));
                    return Some(Ended::CleanUp);
                }
                left.pop();
                Task::CleaningUp { left, count }
            }
        };
        self.0.push_front(next);
        None
    }
}
