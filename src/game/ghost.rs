//! A race on the board of a replay, against its pointer and its progress.

use std::sync::Arc;

use minesweeper_core::replay::{Foreknown, Millis, Notes, Origin, Record, Timeline};
use minesweeper_core::rules::{Action, Board, Move, Point, Position};

use super::{Game, GameClock, GameData, Tiles, begin};
use crate::basics::*;
use crate::preferences::Preferences;

const FRAME: Duration = Duration::from_millis(16);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastGhost>().add_observer(start_race).add_observer(join_race);
    app.add_systems(Update, keep_moving.in_set(Phase::Present).run_if(showing(Screen::Playing)));
}

#[derive(Event, Clone)]
pub(crate) struct Race(pub(crate) Ghost);

/// On a game that is a race. It tells nothing of the board but where its pointer goes.
#[derive(Component, Clone)]
pub(crate) struct Ghost {
    pub(super) record: Arc<Record>,
    pub(super) timeline: Arc<Timeline>,
}

/// It joins each later try at its race: after Undo, Retry, a review or the menu.
#[derive(Resource, Default)]
struct LastGhost(Option<Ghost>);

impl Ghost {
    /// None once it has finished.
    pub(crate) fn pointer(&self, now: Millis) -> Option<Point> {
        let (past, ahead) =
            self.record.actions.split_at(self.record.actions.partition_point(|it| it.time <= now));
        let place = past.iter().rev().find_map(|timed| point_of(timed.action));
        place.filter(|_| !ahead.is_empty())
    }

    /// In milliseconds, for a player who has solved so much 3BV. Below zero they are behind.
    pub(crate) fn lead(&self, solved: u32, now: Millis) -> Option<i32> {
        self.timeline.lead(solved, now)
    }

    /// None unless it won.
    pub(crate) fn winning_time(&self) -> Option<Millis> {
        self.timeline.time_to_solve(self.timeline.three_bv()).map(|_| self.record.clock)
    }
}

/// Where on the board an action was made.
pub(crate) fn point_of(action: Action) -> Option<Point> {
    match action {
        Action::Mouse(_, point) => Some(point),
        Action::Open(at) | Action::ToggleMark(at, _) => Some(Point::center_of(at)),
        Action::Configure(_) | Action::LetGo => None,
    }
}

/// The tile that a game began with, unless it was lost on it.
fn first_reveal(record: &Record) -> Option<Position> {
    let mut game = record.opening_game();
    let mut moves = record.actions.iter().filter_map(|timed| game.act(timed.action));
    let first = moves.find(|made| matches!(made, Move::Reveal(_)))?.position();
    Some(first).filter(|&at| !game.grid().tile(at).mine)
}

fn start_race(
    race: On<Race>,
    preferences: Res<Preferences>,
    mut last: ResMut<LastGhost>,
    mut commands: Commands,
) {
    let (run, mut notes) = (&race.0.record, Notes::default());
    let blank = Record::new(run.spec, Origin::Imported, preferences.options());
    let record = Record { layout: run.layout.clone(), start: first_reveal(run), ..blank };
    (notes.foreknown, last.0) = (Some(Foreknown::Race), Some(race.0.clone()));
    commands.queue(begin(record, notes));
}

fn join_race(
    _: On<Add, Game>,
    (game, tiles, last): (Single<GameData>, Tiles, Res<LastGhost>),
    mut commands: Commands,
) {
    if let Some(ghost) = last.0.as_ref().filter(|_| game.notes.foreknown == Some(Foreknown::Race))
        && ghost.record.layout == tiles.layout().ok()
    {
        commands.entity(game.entity).insert(ghost.clone());
    }
}

fn keep_moving(clock: Single<&GameClock, With<Ghost>>, mut redraw: MessageWriter<Redraw>) {
    if clock.is_running() {
        redraw.write(Redraw::After(FRAME));
    }
}
