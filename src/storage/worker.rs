//! The worker's loop, and what it is asked and answers.

use std::collections::VecDeque;
use std::sync::Arc;

use async_channel::Receiver;
use bevy::prelude::{Event, Message};
use minesweeper_core::learn::{Entry, Progress};
use minesweeper_core::replay::{Day, GameId, Record, StoredGame};

use super::games::GameStore;
use super::safe_store::SafeStore;
use super::{
    Save, Store, StoreError, StoredGames, language_files, past, settings_file, themes, transfer,
};
use crate::settings::Settings;
use crate::text::{Describe, Notice, msg};

#[derive(Message, Clone, Debug)]
pub(crate) enum Request {
    ChangeSettings {
        from: Box<Settings>,
        to: Box<Settings>,
    },
    SaveGame(StoredGame),
    /// Moves a game that has ended or is abandoned to the past ones.
    Finish(StoredGame),
    GiveUp(Arc<Save>),
    /// The mines of this day's board have been shown.
    NoteSeen(Day),
    /// Looks for what other copies of the game have stored.
    Refresh,
    LoadReplay(GameId),
    /// Goes through the latest games for patterns and drills, whenever there is nothing else to do.
    StudyGames,
    StudyReplay(Record),
    NoteProgress(Entry),
    Export,
    Import(Vec<u8>),
    KeepTheme {
        file_name: String,
        bytes: Vec<u8>,
    },
    /// Takes the file or folder of this name out of `themes/`.
    RemoveTheme(String),
    KeepLanguage {
        file_name: String,
        bytes: Vec<u8>,
    },
    RemoveLanguage(String),
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    /// The settings. They come after the first `Games`, even if storage is unusable.
    Opened(Settings),
    /// Whenever there are other games. A save that only goes on from the last brings none.
    Games(StoredGames),
    /// One for each `Refresh` and `Finish`, after its `Games`.
    Answered,
    /// The files under `themes/`, before `Opened` and after an import or `ThemeRemoved`. Sent on
    /// the web only, as the desktop watches that folder.
    Themes(Vec<(String, Vec<u8>)>),
    /// The file or folder of this name has left `themes/`.
    ThemeRemoved(String),
    /// The player's own, before `Opened` if there are any, and whenever they may have changed.
    LanguageFiles(Vec<(String, Vec<u8>)>),
    Replay(StoredGame),
    Learned {
        progress: Arc<Progress>,
        games_left: usize,
    },
    Exported(Vec<u8>),
    /// Those of an import. They have not been stored.
    SettingsOffered(Settings),
    Notice(Notice),
}

/// Answers requests in order, until the channel is closed and empty.
pub(crate) async fn serve(store: impl Store, requests: Receiver<Request>, reply: impl Fn(Reply)) {
    let mut store = SafeStore::new(store);
    send_themes(&mut store, &reply).await;
    let own_languages = language_files::read(&mut store).await;
    if !own_languages.is_empty() {
        reply(Reply::LanguageFiles(own_languages));
    }
    let settings = settings_file::load(&mut store).await;
    let mut games = GameStore::open(&mut store).await;
    reply(Reply::Games(games.snapshot()));
    reply(Reply::Opened(settings));
    games.past.find_unindexed(&mut store).await;

    let mut queue = VecDeque::new();
    loop {
        // A request never waits for more than one batch, or saves would pile up unwritten.
        let is_idle = queue.is_empty() && requests.is_empty() && !requests.is_closed();
        if games.past.is_restoring() && is_idle {
            games.past.restore_some(&mut store).await;
            games.read(&mut store).await;
            reply(Reply::Games(games.snapshot()));
        } else if games.learning.is_studying()
            && is_idle
            && games.learning.study_one(&mut store).await
        {
            reply(games.learning.reply());
        }
        store.take_notices().into_iter().map(Reply::Notice).for_each(&reply);
        let has_chores = games.past.is_restoring() || games.learning.is_studying();
        if queue.is_empty() && (!has_chores || requests.is_closed()) {
            let Ok(request) = requests.recv().await else { return };
            queue.push_back(request);
        }
        queue.extend(std::iter::from_fn(|| requests.try_recv().ok()));
        if let Some(request) = queue.pop_front()
            && !leave_to_later(&request, &mut queue)
        {
            answer(request, &mut store, &mut games, &reply).await;
        }
    }
}

/// Whether a later request will do this one's work too, before anything reads it.
fn leave_to_later(request: &Request, later: &mut VecDeque<Request>) -> bool {
    use Request::*;
    let unread = |later: &&mut Request| !matches!(later, Export | Import(_) | Refresh);
    later.iter_mut().take_while(unread).any(|later| match (request, later) {
        (ChangeSettings { from: first, .. }, ChangeSettings { from, .. }) => {
            from.clone_from(first);
            true
        }
        (SaveGame(old), SaveGame(new) | Finish(new)) => old.record.id == new.record.id,
        _ => false,
    })
}

async fn answer(
    request: Request,
    store: &mut SafeStore<impl Store>,
    games: &mut GameStore,
    reply: &impl Fn(Reply),
) {
    let tell_of = |games: &GameStore| reply(Reply::Games(games.snapshot()));
    match request {
        Request::ChangeSettings { from, to } => settings_file::change(store, &from, &to).await,
        Request::SaveGame(game) => {
            games.learning.put_off_study();
            if games.save(store, game).await {
                games.read(store).await;
                tell_of(games);
            }
        }
        Request::Finish(game) => {
            games.finish(store, game).await;
            tell_of(games);
            reply(Reply::Answered);
        }
        Request::GiveUp(save) => {
            games.give_up(store, &save).await;
            tell_of(games);
        }
        Request::NoteSeen(day) => {
            if !games.seen_days.contains(&day) && !games.past.games.days().contains_key(&day) {
                store.tell(msg!("daily-spoiled"));
            }
            games.note_seen(store, day).await
        }
        Request::Refresh => {
            games.read(store).await;
            tell_of(games);
            reply(Reply::Answered);
        }
        Request::LoadReplay(id) => match past::read_replay(store, id).await {
            Some(game) => reply(Reply::Replay(game)),
            None => store.tell(msg!("storage-no-replay")),
        },
        Request::StudyGames => {
            games.learning.read(store).await;
            games.learning.plan_study(&games.past.games);
            reply(games.learning.reply());
        }
        Request::StudyReplay(record) => games.learning.study_replay(store, record).await,
        Request::NoteProgress(entry) => games.learning.add(store, &[entry]).await,
        Request::Export => reply(Reply::Exported(transfer::export(store, games).await)),
        Request::Import(bytes) => match transfer::import(store, games, &bytes).await {
            Ok(settings) => {
                send_themes(store, reply).await;
                reply(Reply::LanguageFiles(language_files::read(store).await));
                tell_of(games);
                games.learning.plan_study(&games.past.games);
                reply(games.learning.reply());
                settings.into_iter().map(Reply::SettingsOffered).for_each(reply);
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
        Request::KeepLanguage { file_name, bytes } => {
            language_files::keep(store, &file_name, bytes).await;
            reply(Reply::LanguageFiles(language_files::read(store).await));
        }
        Request::RemoveLanguage(name) => {
            match store.discard(&name).await {
                Ok(()) => store.confirm(msg!("language-removed", file = name)),
                Err(StoreError::Full) => store.tell(msg!("storage-full")),
                Err(StoreError::Unavailable(cause)) => {
                    store.tell(msg!("file-unwritable", detail = cause))
                }
            }
            reply(Reply::LanguageFiles(language_files::read(store).await));
        }
    }
}

async fn send_themes(store: &mut SafeStore<impl Store>, reply: &impl Fn(Reply)) {
    if cfg!(target_arch = "wasm32") {
        reply(Reply::Themes(themes::files(store).await));
    }
}
