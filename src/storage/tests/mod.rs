//! The worker, driven through its requests on a store in memory and on real folders.

mod contests;
mod files;
mod first_clicks;
mod games;
mod learning;
mod long_work;
mod mock;
mod puzzles;
mod settings;
mod themes;
mod transfer;
mod trouble;
mod two_copies;

use std::cell::{Cell, RefCell};
use std::io::Write;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use minesweeper_core::generate::{FirstClick, Generator, Recipe, Seed};
use minesweeper_core::replay::{GameId, Millis, Origin, Record, TimedAction};
use minesweeper_core::rules::{Action, Layout, Options, Position, Size};
use proptest::test_runner::{Config, RngSeed};

use super::worker::serve;
use super::{Reply, Request, Store, StoredGames, keys};
use crate::platform::LargeFile;
use crate::settings::Settings;
use crate::text::{Language, Phrase};

/// Sound frames of a version that does not exist yet.
const NEWER_GAME: &[u8] = include_bytes!("fixtures/v255.game");
const NEWER_JOURNAL: &[u8] = include_bytes!("fixtures/v255.journal");

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

/// Finishes a future that has nothing to wait for.
fn now<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(output) => output,
        Poll::Pending => panic!("the future waits for something"),
    }
}

/// The replies of one run of the game.
struct Run(Vec<Reply>);

fn run(store: impl Store, requests: impl IntoIterator<Item = Request>) -> Run {
    run_after(store, || {}, requests)
}

/// Lets `meanwhile` happen once the worker has started up, and only then sends the requests.
fn run_after(
    store: impl Store,
    meanwhile: impl FnOnce(),
    requests: impl IntoIterator<Item = Request>,
) -> Run {
    let mut window = Window::open(store);
    window.finish_work();
    meanwhile();
    for request in requests {
        let is_long =
            matches!(request, Request::Export | Request::Import(_) | Request::DeleteReplays(_));
        window.ask(request);
        if is_long {
            window.finish_work();
        }
    }
    window.close()
}

/// The worker of one running copy of the game, which works only when a test lets it.
struct Window<'a> {
    requests: async_channel::Sender<Request>,
    worker: Pin<Box<dyn Future<Output = ()> + 'a>>,
    replies: Rc<RefCell<Vec<Reply>>>,
    is_idle: Rc<Cell<bool>>,
}

impl<'a> Window<'a> {
    fn open(store: impl Store + 'a) -> Self {
        let (requests, queue) = async_channel::unbounded();
        let replies = Rc::new(RefCell::new(Vec::new()));
        let is_idle = Rc::new(Cell::new(false));
        let heard = Rc::clone(&replies);
        let idles = Rc::clone(&is_idle);
        let reply = move |reply| heard.borrow_mut().push(reply);
        let worker = Box::pin(serve(store, queue, reply, move |_| idles.set(true)));
        Self { requests, worker, replies, is_idle }
    }

    fn ask(&self, request: Request) {
        self.is_idle.set(false);
        self.requests.try_send(request).unwrap();
    }

    /// Lets the worker go on until it next waits, and says whether it has ended.
    fn work(&mut self) -> bool {
        self.worker.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready()
    }

    fn finish_work(&mut self) {
        while !self.work() && !self.is_idle.get() {}
    }

    /// The replies since this was last called.
    fn heard(&self) -> Run {
        Run(self.replies.take())
    }

    fn close(mut self) -> Run {
        self.requests.close();
        while !self.work() {}
        self.heard()
    }
}

impl Run {
    /// The settings, and the game that Continue offers, as the run began.
    fn opened(&self) -> (Settings, Option<Record>) {
        match &self.0[..2] {
            [Reply::Games(games), Reply::Opened(settings)] => {
                (settings.clone(), games.saves.first().map(|save| as_played(&save.game)))
            }
            other => panic!("the run began with {other:?}"),
        }
    }

    /// As the run ended.
    fn stored(&self) -> StoredGames {
        let last = self.0.iter().rev().find_map(|reply| match reply {
            Reply::Games(games) => Some(games.clone()),
            _ => None,
        });
        last.unwrap()
    }

    fn games(&self) -> Vec<u64> {
        self.stored().past.games().iter().map(|game| game.id.0).collect()
    }

    fn saves(&self) -> Vec<u64> {
        self.stored().saves.iter().map(|save| save.game.id.0).collect()
    }

    fn exported(&self) -> Vec<u8> {
        let found = self.0.iter().find_map(|reply| match reply {
            Reply::Exported(file) => Some(file.0.to_vec()),
            _ => None,
        });
        found.unwrap()
    }

    fn has_replay(&self, record: Record) -> bool {
        self.0.iter().any(|reply| matches!(reply, Reply::Replay(game) if as_played(game) == record))
    }

    fn messages(&self) -> impl Iterator<Item = &Phrase> {
        self.0.iter().filter_map(|reply| match reply {
            Reply::Notice(message) => Some(&**message),
            Reply::OutOfRoom(message) => Some(message),
            _ => None,
        })
    }

    /// The ids of the notices, each of which must have all its words.
    fn notices(&self) -> Vec<&str> {
        for (message, language) in
            self.messages().flat_map(|m| Language::all().map(move |l| (m, l)))
        {
            let words = language.say(message);
            assert!(words != message.id() && !words.contains('{'), "{words}");
        }
        self.messages().map(Phrase::id).collect()
    }
}

/// A game without what storage notes about its copies and its end.
fn as_played(game: &Record) -> Record {
    Record { first_id: None, played_at: None, abandoned: false, is_settled: false, ..game.clone() }
}

/// The game that began `nth`, after its first reveal. Its one mine is in the first corner.
fn begun(nth: u64) -> Record {
    let mines = (0..9).map(|tile| tile == 0).collect();
    let layout = Layout::new(Size::new(3, 3).unwrap(), mines).unwrap();
    let spec = layout.spec();
    // The export of version 1 holds these very games.
    let recipe = Recipe {
        first_click: FirstClick::Safe,
        generator: Generator::V1,
        ..Recipe::new(spec, Seed::new(nth))
    };
    let record = Record {
        id: GameId(nth),
        unix_time: 1_800_000_000 + nth,
        layout: Some(layout),
        ..Record::new(spec, Origin::Generated(recipe), Options::default())
    };
    opening(record, Position::new(0, 1))
}

fn opening(mut record: Record, at: Position) -> Record {
    record.actions.push(TimedAction { time: record.clock, action: Action::Open(at) });
    record
}

fn won(nth: u64) -> Record {
    opening(Record { clock: Millis(5000), ..begun(nth) }, Position::new(2, 2))
}

fn lost(nth: u64) -> Record {
    opening(Record { clock: Millis(3000), ..begun(nth) }, Position::new(0, 0))
}

fn save(record: Record) -> Request {
    Request::SaveGame(record)
}

fn finish(record: Record) -> Request {
    Request::Finish(record)
}

fn import(bytes: impl AsRef<[u8]>) -> Request {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    Request::Import(LargeFile::new(file).unwrap())
}

fn add_theme(file_name: &str, bytes: impl Into<Vec<u8>>) -> Request {
    Request::AddTheme { file_name: file_name.to_owned(), bytes: bytes.into() }
}

/// In a copy that has the default settings.
fn set(settings: Settings) -> Request {
    Request::ChangeSettings { from: Box::default(), to: settings.into() }
}

fn muted() -> Settings {
    Settings { muted: true, ..Settings::default() }
}

fn replay_key(nth: u64) -> String {
    keys::game(keys::REPLAYS, GameId(nth))
}

/// As version 1 named it.
fn save_key(nth: u64) -> String {
    keys::game(keys::SAVES, GameId(nth))
}
