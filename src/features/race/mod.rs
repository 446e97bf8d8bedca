//! A race on the board of a replay, against its pointer and its progress.

mod showing;

use std::sync::Arc;

use minesweeper_core::replay::{Foreknown, Millis, Origin, Record, Timeline};
use minesweeper_core::rules::{Board, Move, Point, Position};

use crate::background::Pending;
use crate::features::replay::{OpenedReplay, Replay, point_of};
use crate::features::slots::{BeforeWatching, ReplayWay};
use crate::game::{
    CurrentGame, Game, GameData, LastSave, Recorded, Rematch, Tiles, begin, is_todays_board, today,
};
use crate::storage::{Reply, Request};
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastGhost>().add_plugins(showing::plugin);
    app.add_observer(join_race).add_observer(chart_stored).add_observer(race);
    app.fill_slot(10, offer_race).fill_slot(10, offer_race_unseen);
    let with_saves = (store_ghost, take_charted).in_set(Phase::Transition);
    app.add_systems(Update, with_saves.run_if(in_state(Screen::Playing)));
}

/// On a game that is a race. It tells nothing of the board but where its pointer goes.
#[derive(Component, Clone)]
pub(crate) struct Ghost {
    pub(super) record: Arc<Record>,
    pub(super) timeline: Arc<Timeline>,
}

/// Begins a race against this ghost.
#[derive(Event)]
struct Race(Ghost);

/// The ghost of the last race. It joins each later try at its race: after Undo, Retry, a review or the menu.
#[derive(Resource, Default)]
struct LastGhost(Option<Ghost>);

/// On a race whose ghost storage has.
#[derive(Component)]
struct GhostIsStored;

/// On a race that is continued, while its ghost is being played through.
#[derive(Component)]
struct ComingGhost(Option<Pending<Ghost>>);

impl Ghost {
    /// Where the ghost points, or `None` once it has finished.
    pub(crate) fn pointer(&self, now: Millis) -> Option<Point> {
        let (past, ahead) =
            self.record.actions.split_at(self.record.actions.partition_point(|it| it.time <= now));
        let place = past.iter().rev().find_map(|timed| point_of(timed.action));
        place.filter(|_| !ahead.is_empty())
    }

    /// How many milliseconds a player who has solved so much 3BV is ahead. Below zero is behind.
    pub(crate) fn lead(&self, solved: u32, now: Millis) -> Option<i32> {
        self.timeline.lead(solved, now)
    }

    /// The ghost's time, if it won.
    pub(crate) fn winning_time(&self) -> Option<Millis> {
        self.timeline.time_to_solve(self.timeline.three_bv()).map(|_| self.record.clock)
    }
}

/// The tile that a game began with, unless it was lost on it.
fn first_reveal(record: &Record) -> Option<Position> {
    let mut game = record.opening_game();
    let mut moves = record.actions.iter().filter_map(|timed| game.act(timed.action));
    let first = moves.find(|made| matches!(made, Move::Reveal(_)))?.position();
    Some(first).filter(|&at| !game.grid().tile(at).mine)
}

/// A replay's timeline, if it can be raced. There is something to race against once a replay is
/// known to have opened a tile.
fn timeline_to_race(replay: &Replay) -> Option<&Arc<Timeline>> {
    replay.timeline().filter(|timeline| timeline.time_to_solve(1).is_some())
}

fn offer_race(replay: Single<&Replay>) -> Option<ReplayWay> {
    let line = ReplayWay::line("race-ghost", Reaction::run(start_race));
    Some(ReplayWay(line.enabled(timeline_to_race(&replay).is_some())))
}

fn start_race(game: Single<(&Replay, &Recorded)>, mut commands: Commands) {
    let (replay, Recorded(record)) = *game;
    if let Some(timeline) = timeline_to_race(replay) {
        commands.trigger(Race(Ghost { record: record.clone(), timeline: timeline.clone() }));
    }
}

fn offer_race_unseen(
    opened: Res<OpenedReplay>,
    mut can_race: Local<bool>,
) -> Option<BeforeWatching> {
    if opened.is_changed() {
        *can_race = opened.game.layout.is_some() && first_reveal(&opened.game).is_some();
    }
    can_race.then(|| BeforeWatching(button(Icon::VERSUS, msg!("race"), Reaction::run(race_unseen))))
}

fn race_unseen(opened: Res<OpenedReplay>, mut commands: Commands) {
    let record = opened.game.clone();
    // The ghost's pointer shows where tiles are safe.
    if record.layout.as_ref().is_some_and(is_todays_board) {
        commands.write_message(Request::NoteSeen(today()));
    }
    commands.trigger(Race(Ghost { timeline: Timeline::of(&record).into(), record }));
}

fn race(
    event: On<Race>,
    preferences: Res<Preferences>,
    mut last: ResMut<LastGhost>,
    mut commands: Commands,
) {
    let run = &event.0.record;
    let blank = Record::new(run.spec, Origin::Imported, preferences.options());
    let mut record = Record { layout: run.layout.clone(), start: first_reveal(run), ..blank };
    record.aids.foreknown = Some(Foreknown::Race);
    last.0 = Some(event.0.clone());
    commands.queue(begin(record));
}

fn join_race(
    _: On<Add, Game>,
    game: Single<GameData, Without<Recorded>>,
    tiles: Tiles,
    last: Res<LastGhost>,
    mut commands: Commands,
) {
    if game.log.aids.foreknown != Some(Foreknown::Race) {
        return;
    }
    commands.entity(game.entity).insert(Rematch);
    if let Some(ghost) = last.0.as_ref().filter(|it| it.record.layout == tiles.layout().ok()) {
        commands.entity(game.entity).insert(ghost.clone());
    }
    if let Some(first_id) = game.log.first_id {
        commands.entity(game.entity).insert(GhostIsStored);
        commands.write_message(Request::LoadGhost(first_id));
    }
}

/// Stores the ghost with the first save, since a race that is never begun is never continued.
fn store_ghost(
    race: Single<(GameData, &Ghost, &LastSave), Without<GhostIsStored>>,
    mut commands: Commands,
) {
    let (game, ghost, last_save) = race.into_inner();
    if last_save.exists() && !game.referee.status().is_over() {
        commands.write_message(Request::KeepGhost(game.log.id, ghost.record.clone()));
        commands.entity(game.entity).insert(GhostIsStored);
    }
}

fn chart_stored(reply: On<Reply>, game: CurrentGame, mut commands: Commands) {
    if let Reply::Ghost(race, record) = &*reply
        && game.log.first_id == Some(*race)
    {
        let record = record.clone();
        let chart = || Ghost { timeline: Timeline::of(&record).into(), record };
        commands.entity(game.entity).insert(ComingGhost(Some(Pending::once(chart))));
    }
}

fn take_charted(
    race: Single<(Entity, &mut ComingGhost)>,
    mut last: ResMut<LastGhost>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let (game, mut coming) = race.into_inner();
    if let Some(ghost) = Pending::collect(&mut coming.0, &mut redraw) {
        last.0 = Some(ghost.clone());
        commands.entity(game).insert(ghost);
    }
}
