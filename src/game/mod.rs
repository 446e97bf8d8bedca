//! The life of a game: its start, its clock, the help it can get, its end, and what is kept.

pub(crate) mod clock;
pub(crate) mod finish;
pub(crate) mod hints;
pub(crate) mod library;
pub(crate) mod mines;
mod narration;
pub(crate) mod odds;
pub(crate) mod replay;
pub(crate) mod sharing;
pub(crate) mod start;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::state::state::FreelyMutableState;
use minesweeper_core::generate::Guessing;
use minesweeper_core::replay::{Origin, Record, TimedAction};
use minesweeper_core::rules::{
    Action, Level, MouseEvent, Options, Position, Referee, Size, Status,
};

use crate::flow::{Panel, Screen};

/// The pointer's path is kept at about 30 points a second, which is enough for a replay.
const POINTER_SAMPLE_MS: u32 = 33;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentGame>().add_plugins((
        clock::plugin,
        finish::plugin,
        hints::plugin,
        library::plugin,
        mines::plugin,
        narration::plugin,
        odds::plugin,
        replay::plugin,
        sharing::plugin,
        start::plugin,
    ));
}

/// Tells whether the board is in play, with no panel or dialog over it.
#[derive(SystemParam)]
pub(crate) struct InPlay<'w> {
    screen: Res<'w, State<Screen>>,
    panel: Option<Res<'w, State<Panel>>>,
    next_screen: Res<'w, NextState<Screen>>,
    next_panel: Res<'w, NextState<Panel>>,
    mine_layer: Res<'w, mines::MineLayer>,
}

impl InPlay<'_> {
    pub(crate) fn get(&self) -> bool {
        *self.screen == Screen::Playing
            && self.panel.as_ref().is_some_and(|panel| **panel == Panel::None)
            && !self.is_held_up()
            // Input that follows a pause within its frame is not meant for the board.
            && stays(&self.next_screen, Screen::Playing)
            && stays(&self.next_panel, Panel::None)
    }

    /// Whether the search for a board has put up its dialog.
    pub(crate) fn is_held_up(&self) -> bool {
        self.mine_layer.is_holding_up_play()
    }
}

fn stays<S: FreelyMutableState>(next: &NextState<S>, state: S) -> bool {
    match next {
        NextState::Unchanged => true,
        NextState::Pending(next) | NextState::PendingIfNeq(next) => *next == state,
    }
}

/// The game on the tiles. The record is for saves and replays: no rule reads it.
#[derive(Resource)]
pub(crate) struct CurrentGame {
    pub(crate) referee: Referee,
    pub(crate) record: Record,
}

impl Default for CurrentGame {
    fn default() -> Self {
        let (spec, options) = (Level::default().spec(), Options::default());
        Self {
            referee: Referee::new(spec, options),
            record: Record::new(spec, Origin::Imported, options),
        }
    }
}

impl CurrentGame {
    pub(crate) fn size(&self) -> Size {
        self.record.spec.size()
    }

    /// Where the player last clicked or typed, or else where the game is to start.
    pub(crate) fn place_of_play(&self) -> Position {
        let last = self.record.actions.iter().rev().find_map(|timed| match timed.action {
            Action::Mouse(MouseEvent::Move, _) | Action::Configure(_) | Action::LetGo => None,
            Action::Mouse(_, point) => point.tile(self.size()),
            Action::Open(at) | Action::ToggleMark(at, _) => Some(at),
        });
        last.or(self.record.start).unwrap_or(self.size().center())
    }

    /// The tile that the game is to start from, until it has.
    pub(crate) fn awaited_start(&self) -> Option<Position> {
        self.record.start.filter(|_| self.referee.status() == Status::Ready)
    }

    /// Whether the player was promised a board that needs no guess.
    pub(crate) fn needs_no_guess(&self) -> bool {
        match self.record.origin {
            Origin::Generated(recipe) => recipe.guessing != Guessing::Allowed,
            Origin::Daily(_) => true,
            Origin::Imported => false,
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.referee.status() == Status::Lost
    }

    /// Adds an action to the record, just before the referee is given it.
    pub(crate) fn write_down(&mut self, timed: TimedAction) {
        let status = self.referee.status();
        let adds_nothing = matches!(timed.action, Action::Mouse(MouseEvent::Move, _))
            && (status == Status::Ready
                || self
                    .record
                    .actions
                    .last()
                    .is_some_and(|last| timed.time.0 < last.time.0 + POINTER_SAMPLE_MS));
        if !status.is_over() && !adds_nothing {
            self.record.actions.push(timed);
        }
    }
}
