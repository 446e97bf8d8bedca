//! A hint in three presses: where to look, why, and the move.

use bevy::prelude::*;
use minesweeper_core::rules::{Board, Status, View};
use minesweeper_core::solve::{Contradiction, Hint, HintSearch};

use super::{CurrentGame, InPlay};
use crate::background::Pending;
use crate::board::NewBoard;
use crate::board::reveal::Moved;
use crate::board::tiles::Tiles;
use crate::board::view::{BoardView, Steer};
use crate::flow::{Phase, Screen};
use crate::input::Intent;
use crate::pace::Pace;
use crate::text::hint::{the_move, where_to_look};
use crate::text::{Describe, Phrase, msg};
use crate::theme::Play;
use crate::theme::package::Sound;
use crate::ui::{Announce, Notify};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hints>().add_observer(press_hint);
    app.add_observer(|_: On<NewBoard>, mut hints: ResMut<Hints>| *hints = Hints::default());
    app.add_systems(Update, follow_search.in_set(Phase::Present).run_if(in_state(Screen::Playing)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintStep {
    Where = 1,
    Why,
    Move,
}

#[derive(Resource, Default)]
pub(crate) struct Hints {
    search: Option<Pending<Result<Option<Hint>, Contradiction>>>,
    shown: Option<(Hint, HintStep)>,
}

impl Hints {
    pub(crate) fn shown(&self) -> Option<(&Hint, HintStep)> {
        self.shown.as_ref().map(|(hint, step)| (hint, *step))
    }

    pub(crate) fn words(&self) -> Option<Phrase> {
        match self.shown() {
            Some((hint, HintStep::Where)) => Some(where_to_look(hint)),
            Some((hint, HintStep::Why)) => Some(hint.describe()),
            Some((hint, HintStep::Move)) => Some(the_move(hint)),
            None => self.search.as_ref()?.progress_worth_showing().map(|_| msg!("thinking")),
        }
    }

    fn show(&mut self, hint: Hint, step: HintStep, commands: &mut Commands) {
        commands.trigger(Steer::BringIntoView(hint.at));
        commands.trigger(Play::from(Sound::Hint));
        self.shown = Some((hint, step));
        commands.trigger(Announce(self.words().expect("a hint is shown")));
    }
}

fn press_hint(
    intent: On<Intent>,
    in_play: InPlay,
    (game, view): (Res<CurrentGame>, Res<BoardView>),
    tiles: Tiles,
    mut hints: ResMut<Hints>,
    mut commands: Commands,
) {
    if *intent != Intent::Hint || !in_play.get() {
        return;
    }
    match hints.shown.take() {
        Some((hint, HintStep::Where)) => hints.show(hint, HintStep::Why, &mut commands),
        Some((hint, HintStep::Why)) => hints.show(hint, HintStep::Move, &mut commands),
        Some((_, HintStep::Move)) => {}
        None if game.referee.status() == Status::Ready || game.record.layout.is_none() => {
            commands.trigger(Notify::Done(msg!("open-a-tile-first")));
        }
        None if hints.search.is_none() => {
            let (grid, mines) = (tiles.snapshot(), game.record.spec.mines());
            let near = if view.overflows() { view.middle_tile() } else { game.place_of_play() };
            hints.search = Some(Pending::later(move || {
                let marked =
                    grid.size().positions().filter(|&at| grid.tile(at).mark.blocks()).collect();
                HintSearch::new(View::of(&grid, mines), marked, near)
            }));
        }
        None => {}
    }
}

fn follow_search(
    mut moves: MessageReader<Moved>,
    mut hints: ResMut<Hints>,
    mut game: ResMut<CurrentGame>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    if moves.read().count() > 0 {
        *hints = Hints::default();
    }
    match Pending::collect(&mut hints.search, &mut pace) {
        Some(Ok(Some(hint))) => {
            game.record.aids.assisted = true;
            hints.show(hint, HintStep::Where, &mut commands);
            pace.settle();
        }
        Some(Err(contradiction)) => commands.trigger(Notify::Trouble(contradiction.describe())),
        Some(Ok(None)) | None => {}
    }
}
