//! What is kept: the game in progress, saved as it is played, and every finished one.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use minesweeper_core::history::History;
use minesweeper_core::replay::{Aids, Record};

use super::CurrentGame;
use super::clock::GameClock;
use crate::board::NewBoard;
use crate::board::reveal::Moved;
use crate::flow::{Phase, Screen};
use crate::host::{FromHost, Host};
use crate::pace::Pace;
use crate::platform::Event;
use crate::storage::{Reply, Request};

/// Each save copies the whole record, so past this many actions quick moves share one.
const LONG_RECORD: usize = 10_000;
const BETWEEN_SAVES: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>().init_resource::<LastSave>().add_observer(receive);
    app.add_observer(|_: On<NewBoard>, mut last: ResMut<LastSave>| *last = LastSave::default());
    // The frame after play stops is the last chance to save it.
    let playing =
        state_changed::<Screen>.and_then(in_state(Screen::Menu)).or_else(in_state(Screen::Playing));
    app.add_systems(Update, autosave.in_set(Phase::Transition).run_if(playing));
}

#[derive(Resource, Default)]
pub(crate) struct Library {
    pub(crate) history: History,
    /// Goes up whenever `history` changes.
    pub(crate) edition: u32,
    saved: Option<Record>,
}

impl Library {
    pub(crate) fn saved_game(&self) -> Option<&Record> {
        self.saved.as_ref()
    }

    pub(super) fn keep_finished(&mut self, record: Record, host: &Host) {
        self.replace_save(None, &record, host);
        host.store(Request::Finish(record));
    }

    /// An abandoned game can be continued until a tile is opened in the next one.
    fn replace_save(&mut self, save: Option<Record>, current: &Record, host: &Host) {
        if let Some(old) =
            std::mem::replace(&mut self.saved, save).filter(|old| old.id != current.id)
        {
            host.store(Request::ForgetGame(old.id));
        }
    }
}

fn receive(event: On<FromHost>, mut library: ResMut<Library>) {
    let Event::Stored(reply) = &event.0 else { return };
    match reply {
        Reply::Opened { saved_game: Some(saved), .. }
        | Reply::Imported { saved_game: Some(saved), .. } => {
            library.saved = Some(saved.clone());
        }
        Reply::History(history) => {
            library.history = history.clone();
            library.edition += 1;
        }
        _ => {}
    }
}

/// What a save has to catch up with, apart from moves.
#[derive(Clone, Copy, Default, PartialEq)]
struct Circumstances {
    seconds: u64,
    clock_runs: bool,
    aids: Aids,
}

#[derive(Resource, Default)]
struct LastSave {
    at: Option<Instant>,
    circumstances: Circumstances,
    has_moved_since: bool,
    /// The player has opened a tile in this game, and so given up any other.
    is_committed: bool,
}

/// Saves after moves and each second. Storage encodes and writes outside the frame.
fn autosave(
    (game, clock, host): (Res<CurrentGame>, Res<GameClock>, Res<Host>),
    mut moves: MessageReader<Moved>,
    mut closing: MessageReader<WindowCloseRequested>,
    mut library: ResMut<Library>,
    mut last: ResMut<LastSave>,
    mut pace: ResMut<Pace>,
) {
    for moved in moves.read() {
        last.has_moved_since = true;
        last.is_committed |= moved.opened > 0;
    }
    let now = Circumstances {
        seconds: clock.read().as_secs(),
        clock_runs: clock.is_running(),
        aids: game.record.aids,
    };
    let is_saved = library.saved_game().map(|saved| saved.id == game.record.id);
    if is_saved == Some(false) && !last.is_committed {
        return;
    }
    let is_begun = now.clock_runs || is_saved == Some(true);
    let has_changed = is_begun && (last.circumstances != now || closing.read().count() > 0);
    let can_replay = !game.referee.status().is_over() && game.referee.awaiting_mines().is_none();
    if !can_replay || game.record.actions.is_empty() || !(has_changed || last.has_moved_since) {
        return;
    }
    let wait = last.at.and_then(|at| BETWEEN_SAVES.checked_sub(at.elapsed()));
    if let Some(wait) =
        wait.filter(|_| !has_changed && now.clock_runs && game.record.actions.len() > LONG_RECORD)
    {
        return pace.wake_in(wait);
    }
    let record = Record { clock: clock.read().into(), ..game.record.clone() };
    library.replace_save(Some(record.clone()), &game.record, &host);
    host.store(Request::SaveGame(record));
    (last.at, last.circumstances, last.has_moved_since) = (Some(Instant::now()), now, false);
}
