//! Plays a record back on the tiles, and reviews its moves meanwhile.

use std::time::Duration;

use bevy::prelude::*;
use minesweeper_core::replay::{Findings, Millis, Playback, Record, Review, ReviewedMove, Verdict};

use super::CurrentGame;
use super::clock::GameClock;
use super::start::{Start, put_on_board};
use crate::background::Pending;
use crate::board::tiles::{TileChanged, Tiles};
use crate::board::view::Steer;
use crate::flow::{Go, Panel, Phase, Screen};
use crate::host::FromHost;
use crate::pace::Pace;
use crate::platform::Event;
use crate::storage::Reply;

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch).add_observer(watch_stored).add_observer(operate);
    app.add_systems(Update, advance.in_set(Phase::Rules).run_if(in_state(Screen::Replay)));
    app.add_systems(OnExit(Screen::Replay), |mut commands: Commands| {
        commands.remove_resource::<Viewer>()
    });
}

/// Opens the viewer, which on leaving goes `back`.
#[derive(Event, Clone)]
pub(crate) struct Watch {
    pub(crate) record: Record,
    pub(crate) back: Go,
}

#[derive(Event, Clone, Copy)]
pub(crate) enum Transport {
    PlayOrPause,
    NextSpeed,
    StepBack,
    StepForward,
    /// To this share of the game's time.
    Scrub(f32),
    /// To the next move that was not proven, or round to the first.
    NextDoubt,
    PlayFromHere,
    Leave,
}

#[derive(Resource)]
pub(crate) struct Viewer {
    pub(crate) playback: Playback,
    pub(crate) is_playing: bool,
    speed: usize,
    /// Finer than the playback's milliseconds, so that slow motion does not stall.
    position: Duration,
    pub(crate) review: Option<Pending<Findings>>,
    pub(crate) findings: Option<Findings>,
    /// How many actions the tiles show.
    mirrored: Option<usize>,
    back: Go,
}

impl Viewer {
    pub(crate) fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// The last reviewed move that has been played.
    pub(crate) fn current_move(&self) -> Option<&ReviewedMove> {
        let moves = &self.findings.as_ref()?.moves;
        moves[..moves.partition_point(|made| made.action < self.playback.actions_played())].last()
    }

    pub(crate) fn doubts(&self) -> impl Iterator<Item = &ReviewedMove> + Clone {
        let moves = self.findings.iter().flat_map(|findings| &findings.moves);
        moves.filter(|made| made.verdict != Verdict::Proven)
    }
}

fn watch(event: On<Watch>, mut commands: Commands) {
    let Watch { record, back } = event.clone();
    let reviewed = record.clone();
    commands.insert_resource(Viewer {
        playback: Playback::new(record.clone()),
        is_playing: true,
        speed: 0,
        position: Duration::ZERO,
        review: Review::fits(record.spec).then(|| Pending::later(move || Review::new(reviewed))),
        findings: None,
        mirrored: None,
        back,
    });
    commands.queue(move |world: &mut World| {
        put_on_board(world, Record { actions: Vec::new(), ..record }, Screen::Replay)
    });
}

fn watch_stored(event: On<FromHost>, mut commands: Commands) {
    if let Event::Stored(Reply::Replay(record)) = &event.0 {
        commands.trigger(Watch { record: record.clone(), back: Go(Screen::Menu, Panel::Records) });
    }
}

fn operate(event: On<Transport>, viewer: Option<ResMut<Viewer>>, mut commands: Commands) {
    let Some(viewer) = viewer.map(ResMut::into_inner) else { return };
    let was_playing = std::mem::take(&mut viewer.is_playing);
    let played = viewer.playback.actions_played();
    match *event {
        Transport::PlayOrPause => {
            viewer.is_playing = !was_playing;
            if played == viewer.playback.record().actions.len() {
                viewer.playback.seek_before(0);
            }
        }
        Transport::NextSpeed => {
            (viewer.speed, viewer.is_playing) = ((viewer.speed + 1) % SPEEDS.len(), was_playing)
        }
        Transport::StepBack => viewer.playback.step_back(),
        Transport::StepForward => viewer.playback.step_forward(),
        Transport::Scrub(share) => viewer
            .playback
            .seek(Millis((viewer.playback.duration().0 as f32 * share).round() as u32)),
        Transport::NextDoubt => {
            let next =
                viewer.doubts().find(|made| made.action >= played).or(viewer.doubts().next());
            if let Some(action) = next.map(|made| made.action) {
                viewer.playback.seek_before(action + 1);
            }
        }
        Transport::PlayFromHere => {
            let record = viewer.playback.record();
            let is_over = viewer.playback.game().status().is_over();
            commands.trigger(Start::TakeOver(if is_over {
                record.before_last_move()
            } else {
                record.rewound(played)
            }));
        }
        Transport::Leave if viewer.back.0 == Screen::Result => {
            let record = viewer.playback.record().clone();
            commands.queue(|world: &mut World| put_on_board(world, record, Screen::Result));
        }
        Transport::Leave => commands.trigger(viewer.back),
    }
    viewer.position = viewer.playback.time().into();
}

fn advance(
    time: Res<Time<Real>>,
    mut viewer: ResMut<Viewer>,
    (mut game, mut clock): (ResMut<CurrentGame>, ResMut<GameClock>),
    mut tiles: Tiles,
    mut changes: MessageWriter<TileChanged>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let viewer = &mut *viewer;
    if let Some(findings) = Pending::collect(&mut viewer.review, &mut pace) {
        viewer.findings = Some(findings);
    }
    if viewer.is_playing {
        viewer.position += pace.step(&time).min(Duration::from_millis(500)).mul_f32(viewer.speed());
        viewer.playback.seek(viewer.position.into());
        viewer.is_playing = viewer.playback.time() < viewer.playback.duration();
        pace.keep_drawing();
    }
    clock.stop_at(viewer.playback.time().into());
    let played = Some(viewer.playback.actions_played());
    if std::mem::replace(&mut viewer.mirrored, played) != played {
        tiles.mirror(viewer.playback.game().grid());
        changes.write_batch(tiles.take_changes());
        game.referee = viewer.playback.game().referee().clone();
        if let Some(at) = game.referee.pointer().tile(game.size()) {
            commands.trigger(Steer::BringIntoView(at));
        }
    }
}
