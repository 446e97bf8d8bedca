//! Turns gestures into actions: from a pixel to a tile by arithmetic, or from the cursor.

use bevy::prelude::*;
use minesweeper_core::rules::{Action, Board, Mark, MouseEvent, Point, Position, Status};

use super::NewBoard;
use super::reveal::PlayerAction;
use super::tiles::Tiles;
use super::view::{BoardView, Steer};
use crate::flow::{Phase, Screen};
use crate::game::CurrentGame;
use crate::input::touch::Tool;
use crate::input::{Gesture, Intent};
use crate::ui::focus::Focus;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().add_observer(reset_cursor);
    app.add_systems(Update, pick.in_set(Phase::Picking).run_if(in_state(Screen::Playing)));
}

/// The tile that keys act on.
#[derive(Resource, Default)]
pub(crate) struct Cursor {
    pub(crate) at: Position,
    /// It is drawn, and moves by keys. Otherwise it follows the pointer.
    pub(crate) shown: bool,
}

/// The player moved the cursor onto this tile.
#[derive(Event)]
pub(crate) struct CursorMoved(pub(crate) Position);

fn reset_cursor(
    _: On<NewBoard>,
    game: Res<CurrentGame>,
    focus: Res<Focus>,
    mut cursor: ResMut<Cursor>,
    mut gestures: ResMut<Messages<Gesture>>,
) {
    gestures.clear();
    cursor.at = game.place_of_play();
    cursor.shown |= focus.is_on_a_control();
}

fn pick(
    mut gestures: MessageReader<Gesture>,
    view: Res<BoardView>,
    game: Res<CurrentGame>,
    tiles: Tiles,
    mut cursor: ResMut<Cursor>,
    mut actions: MessageWriter<PlayerAction>,
    mut commands: Commands,
) {
    let tile_under = |pixel| view.point_at(pixel).tile(game.size());
    for &gesture in gestures.read() {
        let action = match gesture {
            Gesture::Mouse(event, pixel) => {
                cursor.shown &= pixel.is_none() && event == MouseEvent::Move;
                Some(Action::Mouse(
                    event,
                    pixel.map_or(Point::OFF_BOARD, |pixel| view.point_at(pixel)),
                ))
            }
            Gesture::LetGo => Some(Action::LetGo),
            Gesture::Touch(tool, pixel) => {
                cursor.shown = false;
                tile_under(pixel).map(|at| match tool {
                    Tool::Flag if !tiles.tile(at).revealed => {
                        Action::ToggleMark(at, tiles.tile(at).mark.next(game.referee.options()))
                    }
                    _ => Action::Open(at),
                })
            }
            Gesture::Key(intent, pointer) => {
                let pointed_at = pointer.and_then(tile_under).filter(|_| !cursor.shown);
                // Nobody means to open a tile that nothing points at, except to start a game.
                let is_aimed =
                    cursor.shown || pointed_at.is_some() || game.referee.status() == Status::Ready;
                cursor.at = pointed_at.unwrap_or(cursor.at);
                if let Some(direction) = intent.direction() {
                    cursor.at = view.neighbor(cursor.at, direction);
                }
                if intent.direction().is_some() || pointed_at.is_none() {
                    cursor.shown = true;
                    commands.trigger(Steer::BringIntoView(cursor.at));
                }
                let action = action_of(intent, cursor.at).filter(|_| is_aimed);
                if action.is_none() {
                    commands.trigger(CursorMoved(cursor.at));
                }
                action
            }
        };
        actions.write_batch(action.map(PlayerAction));
    }
}

fn action_of(intent: Intent, at: Position) -> Option<Action> {
    match intent {
        Intent::Open => Some(Action::Open(at)),
        Intent::Flag => Some(Action::ToggleMark(at, Mark::Flag)),
        Intent::MineMark => Some(Action::ToggleMark(at, Mark::Mine)),
        Intent::QuestionMark => Some(Action::ToggleMark(at, Mark::Question)),
        _ => None,
    }
}
