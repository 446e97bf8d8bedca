//! The worker's loop, and what it is asked and answers.

use std::collections::VecDeque;

use async_channel::Receiver;
use minesweeper_core::history::History;
use minesweeper_core::replay::{GameId, Record};

use super::ledger::Ledger;
use super::shelf::Shelf;
use super::transfer::{self, Imported};
use super::{Store, StoreError, keys, saves, settings_file, themes};
use crate::settings::Settings;
use crate::text::{Describe, Phrase, msg};

#[derive(Clone, Debug)]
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

#[derive(Clone, Debug, PartialEq)]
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
    /// To be shown to the player.
    Notice(Phrase),
}

/// Answers requests in order, until the channel is closed and empty.
pub(crate) async fn serve(store: impl Store, requests: Receiver<Request>, reply: impl Fn(Reply)) {
    let mut shelf = Shelf::new(store);
    send_themes(&mut shelf, &reply).await;
    let settings = settings_file::load(&mut shelf).await;
    reply(Reply::Opened { settings, saved_game: saves::newest(&mut shelf).await });
    let mut ledger = Ledger::open(&mut shelf).await;
    reply(Reply::History(ledger.history().clone()));

    let mut queue = VecDeque::new();
    loop {
        shelf.take_notices().into_iter().map(Reply::Notice).for_each(&reply);
        if queue.is_empty() {
            queue.extend(requests.recv().await);
        }
        queue.extend(std::iter::from_fn(|| requests.try_recv().ok()));
        let Some(request) = queue.pop_front() else { return };
        if !is_superseded(&request, &queue) {
            answer(request, &mut shelf, &mut ledger, &reply).await;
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
    shelf: &mut Shelf<impl Store>,
    ledger: &mut Ledger,
    reply: &impl Fn(Reply),
) {
    match request {
        Request::SaveSettings(settings) => settings_file::save(shelf, &settings).await,
        Request::SaveGame(record) => saves::save(shelf, &record).await,
        Request::ForgetGame(id) => saves::forget(shelf, id).await,
        Request::Finish(record) => {
            ledger.finish(shelf, record).await;
            reply(Reply::History(ledger.history().clone()));
        }
        Request::LoadReplay(id) => match shelf.read_game(keys::REPLAYS, id).await {
            Some(record) => reply(Reply::Replay(record)),
            None => shelf.tell(msg!("storage-no-replay")),
        },
        Request::Export => reply(Reply::Exported(transfer::export(shelf, ledger).await)),
        Request::Import(bytes) => match transfer::import(shelf, ledger, &bytes).await {
            Ok(Imported { settings, saved_game }) => {
                send_themes(shelf, reply).await;
                reply(Reply::Imported { settings, saved_game });
                reply(Reply::History(ledger.history().clone()));
            }
            Err(error) => shelf.tell(error.describe()),
        },
        Request::KeepTheme { file_name, bytes } => themes::keep(shelf, &file_name, bytes).await,
        Request::RemoveTheme(name) => match shelf.discard(&themes::key(&name)).await {
            Ok(()) => {
                reply(Reply::ThemeRemoved(name));
                // It may have hidden another file with the same stem.
                send_themes(shelf, reply).await;
            }
            Err(StoreError::Full) => shelf.tell(msg!("storage-full")),
            Err(StoreError::Unavailable(cause)) => {
                shelf.tell(msg!("theme-not-removed", cause = cause))
            }
        },
    }
}

async fn send_themes(shelf: &mut Shelf<impl Store>, reply: &impl Fn(Reply)) {
    if cfg!(target_arch = "wasm32") {
        reply(Reply::Themes(themes::files(shelf).await));
    }
}
