//! Ends a game, and works out what the result screen says about it.

use bevy::prelude::*;
use minesweeper_core::history::Summary;
use minesweeper_core::replay::{Finding, PostMortem};
use minesweeper_core::rules::{Face, Position, Status};
use minesweeper_core::solve::Hint;

use super::CurrentGame;
use super::clock::GameClock;
use super::library::Library;
use crate::background::Pending;
use crate::board::tiles::Tiles;
use crate::flow::{Go, Panel, Phase, Screen};
use crate::host::Host;
use crate::pace::Pace;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outcome>();
    app.add_systems(
        Update,
        (
            finish_game.in_set(Phase::Transition).run_if(in_state(Screen::Playing)),
            gather_outcome.in_set(Phase::Present).run_if(in_state(Screen::Result)),
        ),
    );
}

/// The game in play has just been won or lost.
#[derive(Event)]
pub(crate) struct GameOver;

/// About the last game that ended. On a huge board the parts come a few frames late.
#[derive(Resource, Default)]
pub(crate) struct Outcome {
    pub(crate) summary: Option<Summary>,
    pub(crate) is_best_time: bool,
    /// After a loss: the mine that went off.
    pub(crate) fatal: Option<Position>,
    /// After a loss: whether it was bad luck.
    pub(crate) finding: Option<Finding>,
    summing_up: Option<Pending<Option<Summary>>>,
    examining: Option<Pending<Option<Finding>>>,
}

impl Outcome {
    /// A tile that could have been opened instead of the fatal one, with its proof.
    pub(crate) fn safe_tile(&self) -> Option<&Hint> {
        self.finding.as_ref()?.safe.as_ref()
    }
}

fn finish_game(
    host: Res<Host>,
    tiles: Tiles,
    mut game: ResMut<CurrentGame>,
    (mut clock, mut library, mut outcome): (ResMut<GameClock>, ResMut<Library>, ResMut<Outcome>),
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let status = game.referee.status();
    if !status.is_over() {
        return;
    }
    game.record.clock = game.record.actions.last().map(|last| last.time).unwrap_or_default();
    clock.stop_at(game.record.clock.into());
    let (summed, examined) = (game.record.clone(), game.record.clone());
    let last = game.place_of_play();
    let mut chorded = [last].into_iter().chain(game.size().neighbors(last));
    *outcome = Outcome {
        fatal: chorded.find(|&at| tiles.face(at, status) == Face::Exploded),
        summing_up: Some(Pending::once(move || Summary::of(&summed))),
        examining: (status == Status::Lost)
            .then(|| Pending::later(move || PostMortem::new(&examined))),
        ..default()
    };
    library.keep_finished(game.record.clone(), &host);
    commands.trigger(GameOver);
    commands.trigger(Go(Screen::Result, Panel::None));
    pace.settle();
}

fn gather_outcome(library: Res<Library>, mut outcome: ResMut<Outcome>, mut pace: ResMut<Pace>) {
    if let Some(Some(summary)) = Pending::collect(&mut outcome.summing_up, &mut pace) {
        let rivals = library.history.games().iter().filter(|other| {
            other.id != summary.id
                && other.category() == summary.category()
                && other.won
                && other.sets_records()
        });
        let best_before = rivals.map(|other| other.time).min();
        outcome.is_best_time = summary.won
            && summary.sets_records()
            && best_before.is_none_or(|best| summary.time < best);
        outcome.summary = Some(summary);
    }
    if let Some(finding) = Pending::collect(&mut outcome.examining, &mut pace) {
        outcome.finding = finding;
    }
}
