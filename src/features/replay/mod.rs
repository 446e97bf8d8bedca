//! Replays: plays a record back through the same turns as a live game, and reviews its moves meanwhile.

mod drawing;
mod graph;
mod last_game;
mod page;
mod question;
mod tools;
mod ways_in;

use std::sync::Arc;

use minesweeper_core::formats::ReplayMode;
use minesweeper_core::learn::{Hesitation, Hesitations};
use minesweeper_core::replay::{
    Findings, Millis, Playback, Record, Review, ReviewedMove, Timeline, Verdict,
};

pub(super) use self::drawing::{place_in_sight, point_of};
pub(super) use self::question::OpenedReplay;
use crate::background::Pending;
use crate::basics::*;
use crate::features::hints::Hints;
use crate::features::measures::{GameMeasures, MEASURES, measure};
use crate::features::way_back::{WayBack, WayHere};
use crate::game::{
    Actor, CurrentGame, GameClock, GameLog, GameResult, PlayerAction, Recorded, Repeatable,
    Restarted, StartGame, TilesMut, Timed, is_todays_board, jump_to, mark_as_restarted,
    put_on_board, return_to_result, show_result_of, today,
};
use crate::host::pacing::FramePacing;
use crate::input::Intent;
use crate::storage::Request;
use crate::ui::Reaction;
use crate::view::{Drawing, Steer, no_spotlight};

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 0.25, 0.5];

pub(super) const REPLAY: Screen = Screen::Added { name: "replay", takes_moves: false };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        last_game::plugin,
        page::plugin,
        question::plugin,
        tools::plugin,
        ways_in::plugin,
    ));
    app.add_observer(watch).add_observer(operate).add_observer(press_key);
    app.add_observer(|_: On<LeaveScreen>, _: Single<&Replay>, mut commands: Commands| {
        commands.trigger(Transport::Leave);
    });
    app.add_systems(OnExit(REPLAY), stop_reviewing);
    let systems = (
        advance.in_set(Phase::Picking),
        follow_pointer.in_set(Phase::Present).before(Drawing::View),
        measure_so_far.in_set(Phase::Present).after(measure),
        drawing::draw_pointer.in_set(Phase::Highlights).run_if(no_spotlight),
        mark_way_here.in_set(Phase::Transition),
    );
    app.add_systems(Update, systems.run_if(in_state(REPLAY)));
}

/// Opens a replay, which on leaving goes `back`: to its result, to a page, or on to a new game.
#[derive(Event, Clone)]
pub(crate) struct Watch {
    pub(crate) game: Arc<Record>,
    /// The mode that another program's replay names.
    pub(crate) mode: Option<ReplayMode>,
    pub(crate) back: Go,
}

/// A press on one of the replay's controls.
#[derive(Event, Clone, Copy)]
pub(crate) enum Transport {
    PlayOrPause,
    NextSpeed,
    StepBack,
    StepForward,
    /// Goes to this share of the game's time.
    Scrub(f32),
    /// Goes to the next move that was not proven, or round to the first.
    NextDoubt,
    /// Stands just before the action with this index, and shows what was wrong with it.
    Explain(usize),
    /// Stands just before the action with this index.
    GoTo(usize),
    PlayFromHere,
    Leave,
}

/// On a game that is watched and not played.
#[derive(Component)]
pub(crate) struct Replay {
    /// The record's own game. It is only for seeking, and is left behind while the replay plays.
    playback: Playback,
    /// How many of the record's actions have been handed on.
    pub(crate) played: usize,
    /// The time, finer than a record's milliseconds, so that slow motion does not stall.
    time: Duration,
    pub(crate) is_playing: bool,
    speed: usize,
    pub(crate) review: Option<Pending<Findings>>,
    pub(crate) findings: Option<Findings>,
    charting: Option<Pending<Timeline>>,
    timeline: Option<Arc<Timeline>>,
    studying: Option<Pending<Vec<Hesitation>>>,
    pub(crate) hesitations: Vec<Hesitation>,
    pub(crate) mode: Option<ReplayMode>,
    back: Go,
    /// The result of the game that this was opened from.
    result: Option<GameResult>,
}

impl Replay {
    pub(crate) fn record(&self) -> &Record {
        self.playback.record()
    }

    /// The replay's progress against time, once that has been worked out.
    pub(crate) fn timeline(&self) -> Option<&Arc<Timeline>> {
        self.timeline.as_ref()
    }

    pub(crate) fn time(&self) -> Millis {
        self.time.into()
    }

    pub(crate) fn duration(&self) -> Millis {
        self.playback.duration()
    }

    pub(crate) fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// The last reviewed move that has been played.
    pub(crate) fn current_move(&self) -> Option<&ReviewedMove> {
        let moves = &self.findings.as_ref()?.moves;
        moves[..moves.partition_point(|made| made.action < self.played)].last()
    }

    /// The index of the current move's action, unless the move was proven.
    pub(crate) fn current_doubt(&self) -> Option<usize> {
        self.current_move().filter(|made| made.verdict != Verdict::Proven).map(|made| made.action)
    }

    pub(crate) fn doubts(&self) -> impl Iterator<Item = &ReviewedMove> + Clone {
        let moves = self.findings.iter().flat_map(|findings| &findings.moves);
        moves.filter(|made| made.verdict != Verdict::Proven)
    }
}

fn watch(event: On<Watch>, ended: Query<Entity, With<GameResult>>, mut commands: Commands) {
    let Watch { game: recorded, mode, back } = event.clone();
    let ended = ended.single().ok();
    let mut game = Record::clone(&recorded);
    if game.layout.as_ref().is_some_and(is_todays_board) {
        commands.write_message(Request::NoteSeen(today()));
    }
    commands.queue(move |world: &mut World| {
        let [reviewed, charted, studied] = [(); 3].map(|()| game.clone());
        let replay = Replay {
            playback: Playback::new(game.clone()),
            played: 0,
            time: Duration::ZERO,
            is_playing: true,
            speed: 0,
            review: Review::fits(game.spec).then(|| Pending::later(move || Review::new(reviewed))),
            findings: None,
            charting: Some(Pending::once(move || Timeline::of(&charted))),
            timeline: None,
            studying: Some(Pending::later(move || Hesitations::new(studied))),
            hesitations: Vec::new(),
            mode,
            back,
            result: ended.and_then(|game| world.entity_mut(game).take()),
        };
        game.actions.clear();
        let kind = (Recorded(recorded), Timed, Repeatable);
        put_on_board(world, game, Go(REPLAY, Panel::None), (replay, kind));
    });
}

fn advance(
    time: Res<Time<Real>>,
    pacing: Res<FramePacing>,
    panel: Res<State<Panel>>,
    game: Single<(&mut Replay, &mut GameClock)>,
    mut actions: MessageWriter<PlayerAction>,
    mut redraw: MessageWriter<Redraw>,
) {
    let (mut replay, mut clock) = game.into_inner();
    if let Some(findings) = Pending::collect(&mut replay.review, &mut redraw) {
        replay.findings = Some(findings);
    }
    if let Some(timeline) = Pending::collect(&mut replay.charting, &mut redraw) {
        replay.timeline = Some(timeline.into());
    }
    if let Some(hesitations) = Pending::collect(&mut replay.studying, &mut redraw) {
        replay.hesitations = hesitations;
    }
    if replay.is_playing && *panel == Panel::None {
        let step = pacing.step(&time).min(Duration::from_millis(500)).mul_f32(replay.speed());
        replay.time = (replay.time + step).min(replay.duration().into());
        let due = replay.record().actions[replay.played..].iter();
        let due = due.take_while(|timed| timed.time <= replay.time());
        let due = due.map(|timed| PlayerAction { action: timed.action, by: Actor::Replay });
        replay.played += actions.write_batch(due).len();
        replay.is_playing = replay.time() < replay.duration();
        redraw.write(Redraw::NextFrame);
    }
    *clock = GameClock::at(replay.time());
}

fn operate(
    event: On<Transport>,
    game: Single<(Entity, &mut Replay, &mut GameLog, &mut Hints)>,
    mut tiles: TilesMut,
    mut commands: Commands,
) {
    let (entity, replay, mut log, mut hints) = game.into_inner();
    *hints = Hints::default();
    let replay = replay.into_inner();
    let was_playing = std::mem::take(&mut replay.is_playing);
    let played = replay.played;
    let next_doubt = replay.doubts().find(|made| made.action >= played).or(replay.doubts().next());
    let after_doubt = next_doubt.map(|made| made.action + 1);
    let playback = &mut replay.playback;
    match *event {
        Transport::PlayOrPause => {
            replay.is_playing = !was_playing;
            if played < playback.record().actions.len() {
                return;
            }
            playback.seek_before(0);
        }
        Transport::NextSpeed => {
            return (replay.speed, replay.is_playing) =
                ((replay.speed + 1) % SPEEDS.len(), was_playing);
        }
        Transport::StepBack => caught_up(playback, played).step_back(),
        Transport::StepForward => caught_up(playback, played).step_forward(),
        Transport::Scrub(share) => {
            playback.seek(Millis((playback.duration().0 as f32 * share).round() as u32))
        }
        Transport::NextDoubt => playback.seek_before(after_doubt.unwrap_or(played)),
        Transport::GoTo(action) => playback.seek_before(action),
        Transport::Explain(action) => {
            playback.seek_before(action);
            let game = playback.game();
            let timed = playback.record().actions.get(action);
            if let Some(made) = timed.and_then(|it| game.referee().preview(game.grid(), it.action))
            {
                hints.explain_move(game.view(), made.targets(game.grid()), made.position());
            }
        }
        Transport::PlayFromHere => {
            let record = match caught_up(playback, played).game().status().is_over() {
                true => playback.record().before_last_move(),
                false => playback.record().rewound(played),
            };
            return commands.trigger(StartGame::TakeOver(record));
        }
        Transport::Leave => {
            return match (replay.back.0, replay.result.take()) {
                (Screen::Result, Some(result)) => commands.queue(return_to_result(result)),
                // Another board has been in the replay's place, and the result went with that.
                (Screen::Result, None) => show_result_of(playback.record().clone(), &mut commands),
                (Screen::Playing, _) => {
                    commands.trigger(StartGame::Again);
                    commands
                        .run_system_cached_with(mark_as_restarted, Restarted(playback.record().id));
                }
                _ => commands.trigger(replay.back),
            };
        }
    }
    replay.played = playback.actions_played();
    replay.time = playback.time().into();
    log.actions = playback.record().actions[..replay.played].to_vec();
    jump_to(playback.game(), &mut tiles, commands.entity(entity));
}

fn caught_up(playback: &mut Playback, played: usize) -> &mut Playback {
    playback.seek_before(played);
    playback
}

fn press_key(
    intent: On<Intent>,
    on_screen: OnScreen,
    game: Single<(&Replay, &Hints)>,
    mut commands: Commands,
) {
    let (replay, hints) = *game;
    match *intent {
        _ if on_screen.screen() != REPLAY => {}
        Intent::NewGame if !on_screen.panel().holds_work() => commands.trigger(StartGame::Again),
        Intent::Hint if let (None, Some(action)) = (hints.shown(), replay.current_doubt()) => {
            commands.trigger(Transport::Explain(action));
        }
        _ => {}
    }
}

fn stop_reviewing(mut replay: Single<&mut Replay>) {
    replay.review = None;
    replay.studying = None;
}

fn follow_pointer(
    game: CurrentGame,
    replay: Single<&Replay>,
    mut played: Local<usize>,
    mut commands: Commands,
) {
    let has_moved = std::mem::replace(&mut *played, replay.played) != replay.played;
    if let Some(at) = game.referee.pointer().tile(game.size()).filter(|_| has_moved) {
        commands.trigger(Steer::BringIntoView(at));
    }
}

/// Measures the replay. The strip has the measures of the moment, and their page those of the whole
/// game.
fn measure_so_far(game: Single<(&Replay, &mut GameMeasures)>, panel: Res<State<Panel>>) {
    let (replay, mut measures) = game.into_inner();
    let (played, time) = if *panel == MEASURES {
        (replay.record().actions.len(), replay.record().clock)
    } else {
        (replay.played, replay.time())
    };
    measures.performance = replay.timeline().map(|timeline| timeline.performance_after(played));
    if let Some(performance) = &mut measures.performance {
        performance.time = time;
    }
}

/// Keeps the way back to this moment, for when another board has taken the replay's place.
fn mark_way_here(game: Single<(Entity, &Replay, &Recorded)>, mut commands: Commands) {
    let (game, replay, recorded) = *game;
    let watch = Watch { game: Arc::clone(recorded), mode: replay.mode, back: replay.back };
    let go = Reaction::from(watch).and(Transport::GoTo(replay.played));
    commands.entity(game).insert(WayHere(WayBack::to_board(go)));
}
