//! Saves the game as it is played, and keeps the saves within their number.

use std::sync::Arc;

use bevy::window::WindowCloseRequested;
use minesweeper_core::replay::Aids;
use minesweeper_core::rules::{Comforts, Status};

use super::{Attempt, Game, GameData, GameStarted, Replay, SavedGames, TileChanged, Tiles, today};
use crate::basics::*;
use crate::storage::{Request, Save};

pub(crate) const MOST_SAVES: usize = 20;
/// Each save copies the whole record, so past this many actions quick moves share one.
const LONG_RECORD: usize = 10_000;
const BETWEEN_SAVES: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Game, LastSave>().add_message::<WindowCloseRequested>();
    // The frame after play stops is the last chance to save it.
    let playing =
        state_changed::<Screen>.and_then(in_state(Screen::Menu)).or_else(in_state(Screen::Playing));
    let systems = (make_room.run_if(on_message::<GameStarted>), autosave.run_if(playing));
    app.add_systems(Update, systems.chain().in_set(Phase::Transition));
}

/// The saves are at their limit, and this one will be given up if the new game is begun.
#[derive(Event)]
pub(crate) struct SaveInDanger(pub(crate) Arc<Save>);

/// What a save has to catch up with, apart from moves.
#[derive(Clone, Copy, Default, PartialEq)]
struct Circumstances {
    seconds: u64,
    clock_runs: bool,
    aids: Aids,
    comforts: Comforts,
}

#[derive(Component, Default)]
pub(crate) struct LastSave {
    at: Option<Instant>,
    circumstances: Circumstances,
    has_moved_since: bool,
    /// What the first save takes the place of.
    displaces: Option<Arc<Save>>,
}

impl LastSave {
    pub(crate) fn exists(&self) -> bool {
        self.at.is_some()
    }
}

/// Only a game that has not begun leaves the player time to heed the warning.
fn make_room(
    game: Single<(GameData, &mut LastSave)>,
    stored: Res<SavedGames>,
    mut commands: Commands,
) {
    let (game, mut last) = game.into_inner();
    if stored.saves.len() >= MOST_SAVES && game.log.actions.is_empty() {
        let may_go = |save: &&Arc<Save>| save.game.record.origin.day() != Some(today());
        last.displaces = stored.saves.iter().rfind(may_go).cloned();
        last.displaces.iter().for_each(|save| commands.trigger(SaveInDanger(save.clone())));
    }
}

/// Saves after moves and each second, from the first reveal. Storage does so outside the frame.
fn autosave(
    game: Single<(GameData, &mut LastSave), (Without<Replay>, Without<Attempt>)>,
    tiles: Tiles,
    (mut changes, mut closing): (MessageReader<TileChanged>, MessageReader<WindowCloseRequested>),
    (mut storage, mut redraw): (MessageWriter<Request>, MessageWriter<Redraw>),
) {
    let (game, mut last) = game.into_inner();
    let (referee, log, clock) = (game.referee, game.log, game.clock);
    last.has_moved_since |= changes.read().count() > 0;
    let (seconds, clock_runs) = (clock.read().as_secs(), clock.is_running());
    let now = Circumstances { seconds, clock_runs, aids: log.aids, comforts: game.notes.comforts };
    let is_begun = clock_runs || last.exists();
    // A flood has work enough for its frames, and is saved when it ends or is paused.
    let is_out_of_date = last.circumstances != now && !(referee.is_busy() && clock_runs);
    let has_changed = is_begun && (is_out_of_date || closing.read().count() > 0);
    let has_moved = last.has_moved_since && !referee.is_busy();
    if referee.status() != Status::Playing || !referee.has_mines() || !(has_changed || has_moved) {
        return;
    }
    let wait = last.at.and_then(|at| BETWEEN_SAVES.checked_sub(at.elapsed()));
    if let Some(wait) =
        wait.filter(|_| !has_changed && clock_runs && log.actions.len() > LONG_RECORD)
    {
        redraw.write(Redraw::After(wait));
        return;
    }
    storage.write_batch(last.displaces.take().map(Request::GiveUp));
    storage.write(Request::SaveGame(game.stored(&tiles)));
    (last.at, last.circumstances, last.has_moved_since) = (Some(Instant::now()), now, false);
}
