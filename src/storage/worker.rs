//! The worker's loop, and what it is asked and answers.

use std::collections::VecDeque;

use async_channel::Receiver;
use bevy::prelude::{Event, Message};
use minesweeper_core::history::History;
use minesweeper_core::replay::{GameId, Record};

use super::finished_games::FinishedGames;
use super::safe_store::SafeStore;
use super::transfer::{self, Imported};
use super::{Store, StoreError, keys, saves, settings_file, themes};
use crate::settings::Settings;
use crate::text::{Describe, Notice, msg};

#[derive(Message, Clone, Debug)]
pub(crate) enum Request {
    SaveSettings(Settings),
    SaveGame(Record),
    /// Removes the save of a game that was given up.
    ForgetGame(GameId),
    /// Adds a game that is over to the history, keeps its replay and removes its save.
    Finish(Record),
    LoadReplay(GameId),
    Export,
    Import(Vec<u8>),
    KeepTheme {
        file_name: String,
        bytes: Vec<u8>,
    },
    /// Takes the file or folder of this name out of `themes/`.
    RemoveTheme(String),
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    /// Comes before all but [`Reply::Themes`], even if storage is unusable.
    Opened {
        settings: Settings,
        saved_game: Option<Record>,
    },
    /// Follows `Opened`, each `Finish` and each `Import`.
    History(History),
    /// The files under `themes/`, before `Opened` and `Imported` and after `ThemeRemoved`. Sent on
    /// the web only, as the desktop watches that folder.
    Themes(Vec<(String, Vec<u8>)>),
    /// The file or folder of this name has left `themes/`.
    ThemeRemoved(String),
    Replay(Record),
    Exported(Vec<u8>),
    /// Both are stored already.
    Imported {
        settings: Option<Settings>,
        saved_game: Option<Record>,
    },
    Notice(Notice),
}

/// Answers requests in order, until the channel is closed and empty.
pub(crate) async fn serve(store: impl Store, requests: Receiver<Request>, reply: impl Fn(Reply)) {
    let mut store = SafeStore::new(store);
    send_themes(&mut store, &reply).await;
    let settings = settings_file::load(&mut store).await;
    reply(Reply::Opened { settings, saved_game: saves::newest(&mut store).await });
    let mut finished = FinishedGames::open(&mut store).await;
    reply(Reply::History(finished.history().clone()));

    let mut queue = VecDeque::new();
    loop {
        store.take_notices().into_iter().map(Reply::Notice).for_each(&reply);
        if queue.is_empty() {
            queue.extend(requests.recv().await);
        }
        queue.extend(std::iter::from_fn(|| requests.try_recv().ok()));
        let Some(request) = queue.pop_front() else { return };
        if !is_superseded(&request, &queue) {
            answer(request, &mut store, &mut finished, &reply).await;
        }
    }
}

/// Whether a later request writes over this one before anything reads it.
fn is_superseded(request: &Request, later: &VecDeque<Request>) -> bool {
    let unread = |later: &&Request| !matches!(later, Request::Export | Request::Import(_));
    later.iter().take_while(unread).any(|later| match (request, later) {
        (Request::SaveSettings(_), Request::SaveSettings(_)) => true,
        (Request::SaveGame(old), Request::SaveGame(new) | Request::Finish(new)) => old.id == new.id,
        _ => false,
    })
}

async fn answer(
    request: Request,
    store: &mut SafeStore<impl Store>,
    finished: &mut FinishedGames,
    reply: &impl Fn(Reply),
) {
    match request {
        Request::SaveSettings(settings) => settings_file::save(store, &settings).await,
        Request::SaveGame(record) => saves::save(store, &record).await,
        Request::ForgetGame(id) => saves::forget(store, id).await,
        Request::Finish(record) => {
            finished.finish(store, record).await;
            reply(Reply::History(finished.history().clone()));
        }
        Request::LoadReplay(id) => match store.read_game(keys::REPLAYS, id).await {
            Some(record) => reply(Reply::Replay(record)),
            None => store.tell(msg!("storage-no-replay")),
        },
        Request::Export => reply(Reply::Exported(transfer::export(store, finished).await)),
        Request::Import(bytes) => match transfer::import(store, finished, &bytes).await {
            Ok(Imported { settings, saved_game }) => {
                send_themes(store, reply).await;
                reply(Reply::Imported { settings, saved_game });
                reply(Reply::History(finished.history().clone()));
            }
            Err(error) => store.tell(error.describe()),
        },
        Request::KeepTheme { file_name, bytes } => themes::keep(store, &file_name, bytes).await,
        Request::RemoveTheme(name) => match store.discard(&themes::key(&name)).await {
            Ok(()) => {
                reply(Reply::ThemeRemoved(name));
                // It may have hidden another file with the same stem.
                send_themes(store, reply).await;
            }
            Err(StoreError::Full) => store.tell(msg!("storage-full")),
            Err(StoreError::Unavailable(cause)) => {
                store.tell(msg!("theme-not-removed", cause = cause))
            }
        },
    }
}

async fn send_themes(store: &mut SafeStore<impl Store>, reply: &impl Fn(Reply)) {
    if cfg!(target_arch = "wasm32") {
        reply(Reply::Themes(themes::files(store).await));
    }
}
