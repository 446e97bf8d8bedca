//! The worker's loop. Requests come first, and long work goes on in the gaps between them.

use std::collections::VecDeque;
use std::sync::Arc;

use async_channel::Receiver;
use bevy::tasks::futures_lite::future;
use minesweeper_core::replay::BoardKey;

use super::first_clicks::FirstClicks;
use super::games::GameStore;
use super::import::Unfinished;
use super::long_work::{Ended, LongWork};
use super::safe_store::SafeStore;
use super::{
    CleanUp, Lock, Reply, Request, Store, StoreError, contests, drawing, keys, language_files,
    past, puzzles, settings_file, themes,
};
use crate::text::{Phrase, msg};

/// Answers requests in order, until the channel is closed and empty. Long work is then left undone.
///
/// Whenever nothing is left to do, `finished` is told how many requests that took.
pub(crate) async fn serve(
    store: impl Store,
    requests: Receiver<Request>,
    reply: impl Fn(Reply),
    finished: impl Fn(usize),
) {
    let mut worker = Worker::start(SafeStore::new(store), reply).await;
    let mut queue = VecDeque::new();
    // Starting up counts as one.
    let mut taken = 1;
    loop {
        worker.pass_on_news();
        let is_closed = requests.is_closed();
        queue.extend(std::iter::from_fn(|| requests.try_recv().ok()));
        if let Some(request) = queue.pop_front() {
            taken += 1;
            if !leave_to_later(&request, &mut queue) {
                worker.answer(request).await;
            }
        } else if is_closed {
            return worker.games.use_new_room(&mut worker.store).await;
        } else if !worker.do_a_chore().await {
            finished(std::mem::take(&mut taken));
            let request = async { requests.recv().await.ok() };
            queue.extend(future::or(request, worker.until_taken_over()).await);
        }
    }
}

/// Whether a later request will do this one's work too, before anything reads it.
fn leave_to_later(request: &Request, later: &mut VecDeque<Request>) -> bool {
    use Request::*;
    let unread = |later: &&mut Request| !matches!(later, Refresh | LoadPuzzles);
    later.iter_mut().take_while(unread).any(|later| match (request, later) {
        (ChangeSettings { from: first, .. }, ChangeSettings { from, .. }) => {
            from.clone_from(first);
            true
        }
        (SaveGame(old), SaveGame(new) | Finish(new)) => old.id == new.id,
        (KeepPuzzle(old), KeepPuzzle(new)) => old.id == new.id,
        (KeepDrawing(_), KeepDrawing(_)) | (Claim(_), Claim(_)) => true,
        _ => false,
    })
}

struct Worker<S, R> {
    store: SafeStore<S>,
    games: GameStore,
    /// The game that this window shows.
    claim: Option<(BoardKey, Lock)>,
    long_work: LongWork,
    first_clicks: FirstClicks,
    progress_told: Option<(Phrase, u8)>,
    reply: R,
}

impl<S: Store, R: Fn(Reply)> Worker<S, R> {
    async fn start(mut store: SafeStore<S>, reply: R) -> Self {
        let settings = settings_file::load(&mut store).await;
        let games = GameStore::open(&mut store).await;
        let long_work = LongWork::default();
        let first_clicks = FirstClicks::default();
        let mut worker =
            Self { store, games, claim: None, long_work, first_clicks, progress_told: None, reply };
        worker.send_themes().await;
        let own_languages = language_files::read(&mut worker.store).await;
        if !own_languages.is_empty() {
            worker.send(Reply::LanguageFiles(own_languages));
        }
        worker.send_drawing().await;
        worker.send_games();
        worker.send(Reply::Opened(settings));
        Unfinished::report_any_cut_short(&mut worker.store).await;
        worker.games.past.find_unindexed(&mut worker.store).await;
        worker.first_clicks = FirstClicks::plan(&mut worker.store, &worker.games.past.games).await;
        worker
    }

    async fn answer(&mut self, request: Request) {
        let Self { store, games, .. } = self;
        match request {
            Request::ChangeSettings { from, to } => settings_file::change(store, &from, &to).await,
            Request::Claim(board) => {
                self.claim = None;
                if let Some(board) = board {
                    self.claim = store.lock(&keys::board_lock(board)).await.map(|it| (board, it));
                }
            }
            Request::SaveGame(game) => {
                games.learning.put_off_study();
                if games.save(store, game).await {
                    games.read(store).await;
                    self.send_games();
                }
            }
            Request::Finish(game) => {
                games.finish(store, game).await;
                games.use_new_room(store).await;
                self.send_games();
                self.send(Reply::Answered);
            }
            Request::GiveUp(save) => {
                games.give_up(store, &save).await;
                self.send_games();
            }
            Request::NoteSeen(day) => {
                if !games.seen_days.contains(&day) && !games.past.games.days().contains_key(&day) {
                    store.tell(msg!("daily-spoiled"));
                }
                games.note_seen(store, day).await
            }
            Request::Refresh => {
                games.use_new_room(store).await;
                games.read(store).await;
                self.send_games();
                self.send(Reply::Answered);
            }
            Request::LoadReplay(id) => match past::read_replay(store, id).await {
                Some(game) => self.send(Reply::Replay(game)),
                None => store.tell(msg!("storage-no-replay")),
            },
            Request::KeepGhost(race, ghost) => {
                store.write(&keys::ghost(race), ghost.encode()).await
            }
            Request::LoadGhost(race) => {
                if let Some(ghost) = store.read_game(&keys::ghost(race)).await {
                    self.send(Reply::Ghost(race, Arc::new(ghost)));
                }
            }
            Request::KeepDrawing(position) => drawing::keep(store, &position).await,
            Request::LoadPuzzles => {
                let all = puzzles::read_all(store).await;
                self.send(Reply::Puzzles(all));
            }
            Request::KeepPuzzle(saved) => puzzles::keep(store, saved).await,
            Request::EditDraft { opened, edited } => puzzles::replace(store, &opened, edited).await,
            Request::RemovePuzzle(id) => {
                if let Err(error) = store.discard(&keys::puzzle(id)).await {
                    self.report_refusal(error, "file-unwritable");
                }
            }
            Request::LoadContests => {
                let all = contests::read_all(store).await;
                self.send(Reply::Contests(all));
            }
            Request::KeepContest(kept) => contests::keep(store, kept).await,
            Request::StudyGames => self.plan_study().await,
            Request::StudyReplay(record) => games.learning.plan_study_of_file(record),
            Request::NoteProgress(entry) => games.learning.add(store, &[entry]).await,
            Request::Export => self.long_work.add_export(),
            Request::Import(file) => self.long_work.add_import(store, file).await,
            Request::Collect(files) => self.long_work.add_collection(store, files).await,
            Request::CountReplays => self.send_replay_counts().await,
            Request::DeleteReplays(choice) => self.long_work.add_clean_up(choice),
            Request::AddTheme { file_name, bytes } => {
                let file_name = themes::add(store, &file_name, bytes.clone()).await;
                self.send(Reply::ThemeAdded { file_name, bytes });
            }
            Request::ChangeTheme { file_name, before, bytes } => {
                if themes::change(store, &file_name, &before, bytes).await {
                    self.send_themes().await;
                }
            }
            Request::RemoveTheme(name) => self.remove_theme(name).await,
            Request::KeepLanguage { file_name, bytes, may_replace } => {
                self.keep_language(file_name, bytes, may_replace).await
            }
            Request::RemoveLanguage(name) => {
                match store.discard(&name).await {
                    Ok(()) => store.confirm(msg!("language-removed", file = name)),
                    Err(error) => self.report_refusal(error, "file-unwritable"),
                }
                self.send_languages().await;
            }
        }
    }

    async fn remove_theme(&mut self, name: String) {
        match self.store.discard(&themes::key(&name)).await {
            Ok(()) => {
                self.send(Reply::ThemeRemoved(name));
                self.games.use_new_room(&mut self.store).await;
            }
            Err(error) => self.report_refusal(error, "theme-not-removed"),
        }
    }

    async fn keep_language(&mut self, file_name: String, bytes: Vec<u8>, may_replace: bool) {
        if !may_replace && language_files::would_replace(&mut self.store, &file_name, &bytes).await
        {
            return self.send(Reply::LanguageInTheWay { file_name, bytes });
        }
        match language_files::keep(&mut self.store, &file_name, bytes).await {
            Ok(()) => {
                self.send_languages().await;
                self.send(Reply::LanguageKept(file_name));
            }
            Err(error) => self.report_refusal(error, "file-unwritable"),
        }
    }

    /// Reports that storage refused something that the player has asked for. The message `id` takes
    /// the system's words.
    fn report_refusal(&mut self, error: StoreError, id: &'static str) {
        match error {
            StoreError::Full => self.store.ask_for_room(msg!("storage-full")),
            StoreError::Unavailable(cause) => {
                self.store.tell(msg!(id, cause = cause.as_str(), detail = cause))
            }
        }
    }

    /// Does one short step of what can wait, and says whether there was any.
    async fn do_a_chore(&mut self) -> bool {
        let Self { store, games, long_work, first_clicks, .. } = self;
        if games.past.is_restoring() {
            if games.past.restore_one(store).await {
                games.read(store).await;
                self.send_games();
            }
        } else if !first_clicks.is_done() {
            if first_clicks.step(store, &mut games.past).await {
                self.send_games();
            }
        } else if !long_work.is_done() {
            if let Some(ended) = long_work.step(store, games).await {
                self.follow_up(ended).await;
            }
        } else if games.learning.is_studying() {
            if games.learning.study_some(store).await {
                self.send(self.games.learning.reply());
            }
        } else {
            return false;
        }
        true
    }

    async fn follow_up(&mut self, ended: Ended) {
        match ended {
            Ended::Import(settings) => {
                self.first_clicks =
                    FirstClicks::plan(&mut self.store, &self.games.past.games).await;
                self.send_all_that_an_import_brings().await;
                self.plan_study().await;
                if let Some(settings) = settings {
                    self.send(Reply::SettingsOffered(*settings));
                }
            }
            Ended::PartOfImport => self.send_all_that_an_import_brings().await,
            Ended::Export(file) => self.send(Reply::Exported(file)),
            Ended::CleanUp => {
                self.games.use_new_room(&mut self.store).await;
                self.send_replay_counts().await;
            }
        }
    }

    /// Waits until another window takes the game. It gives no request: it only wakes the loop.
    async fn until_taken_over(&self) -> Option<Request> {
        match &self.claim {
            Some((_, lock)) => _ = lock.kept.recv().await,
            None => future::pending().await,
        }
        None
    }

    fn pass_on_news(&mut self) {
        if let Some((board, _)) = self.claim.take_if(|(_, lock)| lock.kept.is_closed()) {
            self.send(Reply::TakenOver(board));
        }
        let progress = self.long_work.progress();
        if progress != self.progress_told {
            self.progress_told.clone_from(&progress);
            self.send(Reply::Progress(progress));
        }
        self.store.take_news().into_iter().for_each(&self.reply);
    }

    async fn plan_study(&mut self) {
        self.games.learning.read(&mut self.store).await;
        self.games.learning.plan_study(&self.games.past.games);
        self.send(self.games.learning.reply());
    }

    fn send(&self, reply: Reply) {
        (self.reply)(reply)
    }

    fn send_games(&self) {
        self.send(Reply::Games(self.games.snapshot()));
    }

    async fn send_all_that_an_import_brings(&mut self) {
        self.send_themes().await;
        self.send_languages().await;
        self.send_drawing().await;
        self.send_games();
        self.send(self.games.learning.reply());
    }

    async fn send_themes(&mut self) {
        if cfg!(target_arch = "wasm32") {
            let files = themes::files(&mut self.store).await;
            self.send(Reply::Themes(files));
        }
    }

    async fn send_languages(&mut self) {
        let files = language_files::read(&mut self.store).await;
        self.send(Reply::LanguageFiles(files));
    }

    async fn send_drawing(&mut self) {
        if let Some(position) = drawing::read(&mut self.store).await {
            self.send(Reply::Drawing(position));
        }
    }

    async fn send_replay_counts(&mut self) {
        let mut counts = [0; CleanUp::ALL.len()];
        for (count, choice) in counts.iter_mut().zip(CleanUp::ALL) {
            *count = choice.games(&mut self.store, &self.games.past).await.len();
        }
        self.send(Reply::ReplayCounts(counts));
    }
}
