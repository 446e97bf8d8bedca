//! Turns gestures into actions: from a pixel to a tile by arithmetic, or from the cursor.

use minesweeper_core::rules::{Action, Mark, MouseEvent, Point, Position, Status};

use super::strokes::{self, Nib, Stroke};
use super::{BoardView, Steer};
use crate::basics::*;
use crate::game::{Actor, Game, PlayerAction, Repeatable, ShownBoard, TakesStrokes, Tiles};
use crate::input::{ChooseTool, Gesture, Intent, Tool};
use crate::preferences::Preferences;
use crate::ui::Focus;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().init_resource::<LongPress>().add_observer(take_up_new_board);
    app.add_message::<Stroke>().add_observer(begin_drawing);
    app.add_observer(|to: On<PlaceCursor>, mut cursor: ResMut<Cursor>| cursor.at = to.0);
    app.add_systems(Update, pick.in_set(Phase::Picking).run_if(takes_moves));
}

/// The tile that keys act on.
#[derive(Resource, Default)]
pub(crate) struct Cursor {
    pub(crate) at: Position,
    /// Whether the cursor is drawn, and moves by keys. Otherwise it follows the pointer.
    pub(crate) shown: bool,
}

/// The player moved the cursor onto this tile.
#[derive(Event)]
pub(crate) struct CursorStepped(pub(crate) Position);

/// Puts the cursor on a tile, so that the next key acts there.
#[derive(Event)]
pub(crate) struct PlaceCursor(pub(crate) Position);

/// What the last long press came to.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) enum LongPress {
    #[default]
    Nothing,
    /// A mark is harmless, so it is set at once. This action takes it back.
    Marked(Action),
    /// A reveal or a chord can lose the game, so it waits for the finger to lift.
    Opens(Position),
    /// So does a flag in a puzzle, which cannot be taken back.
    Flags(Position),
}

fn take_up_new_board(
    _: On<Add, Game>,
    board: ShownBoard,
    repeatable: Query<(), With<Repeatable>>,
    focus: Focus,
    mut cursor: ResMut<Cursor>,
    mut gestures: ResMut<Messages<Gesture>>,
    mut commands: Commands,
) {
    gestures.clear();
    // After an undo the player still expects the switch to be where they left it. A board that
    // cannot be undone may have no switch.
    if board.status() == Status::Ready || repeatable.is_empty() {
        commands.trigger(ChooseTool(Tool::Reveal));
    }
    cursor.at = board.place_of_play();
    cursor.shown |= focus.is_on_a_control();
}

/// Lets go of any button that is down, since the game would never see it come up.
fn begin_drawing(
    added: On<Add, TakesStrokes>,
    mut actions: MessageWriter<PlayerAction>,
    mut commands: Commands,
) {
    actions.write(PlayerAction { action: Action::LetGo, by: Actor::Game });
    commands.entity(added.entity).try_insert(Nib::default());
}

fn pick(
    mut gestures: MessageReader<Gesture>,
    view: Res<BoardView>,
    preferences: Res<Preferences>,
    board: ShownBoard,
    tiles: Tiles,
    mut cursor: ResMut<Cursor>,
    mut long_press: ResMut<LongPress>,
    mut nib: Option<Single<&mut Nib, With<TakesStrokes>>>,
    mut actions: MessageWriter<PlayerAction>,
    mut strokes: MessageWriter<Stroke>,
    mut commands: Commands,
) {
    let touch = |tool, pixel| {
        view.tile_at(pixel).map(|at| match tool {
            Tool::Flag if !tiles.tile(at).revealed => {
                Action::ToggleMark(at, preferences.mark_after(tiles.tile(at).mark))
            }
            Tool::Flag | Tool::Reveal => Action::Open(at),
        })
    };
    for &gesture in gestures.read() {
        let action = match gesture {
            Gesture::Mouse(event, pixel) => {
                cursor.shown &= pixel.is_none() && event == MouseEvent::Move;
                let point = pixel.map_or(Point::OFF_BOARD, |pixel| view.point_at(pixel));
                Some(Action::Mouse(event, point))
            }
            Gesture::LetGo => Some(Action::LetGo),
            Gesture::Tap(tool, pixel) => {
                cursor.shown = false;
                touch(tool, pixel)
            }
            Gesture::LongPress(tool, pixel) => {
                cursor.shown = false;
                let action = touch(tool, pixel);
                *long_press = match action {
                    Some(Action::Open(at)) => LongPress::Opens(at),
                    Some(Action::ToggleMark(at, _)) if board.looks.is_some() => {
                        LongPress::Flags(at)
                    }
                    Some(Action::ToggleMark(at, _)) => {
                        LongPress::Marked(Action::ToggleMark(at, tiles.tile(at).mark))
                    }
                    _ => LongPress::Nothing,
                };
                action.filter(|_| matches!(*long_press, LongPress::Marked(_)))
            }
            Gesture::LongPressLifted => match *long_press {
                LongPress::Opens(at) => Some(Action::Open(at)),
                LongPress::Flags(at) => Some(Action::ToggleMark(at, Mark::Flag)),
                _ => None,
            },
            Gesture::LongPressDragged => match *long_press {
                LongPress::Marked(undoing) => Some(undoing),
                _ => None,
            },
            Gesture::Digit(digit, pointer) => {
                let pointed_at = pointer.and_then(|pixel| view.tile_at(pixel));
                let at = pointed_at.filter(|_| !cursor.shown).unwrap_or(cursor.at);
                let size = board.size();
                *cursor =
                    Cursor { at: size.position((size.index(at) + 1) % size.tiles()), shown: true };
                commands.trigger(Steer::Follow(cursor.at));
                strokes.write(Stroke::Digit(at, digit));
                continue;
            }
            Gesture::Key(intent, pointer) => {
                let pointed_at =
                    pointer.and_then(|pixel| view.tile_at(pixel)).filter(|_| !cursor.shown);
                // Nobody means to open a tile that nothing points at, except to start a game.
                let is_aimed = cursor.shown && view.shows(cursor.at)
                    || pointed_at.is_some()
                    || board.status() == Status::Ready && board.looks.is_none();
                cursor.at = pointed_at.unwrap_or(cursor.at);
                if let Some(direction) = intent.direction() {
                    cursor.at = view.neighbor(cursor.at, direction);
                }
                if intent.direction().is_some() || pointed_at.is_none() {
                    cursor.shown = true;
                    commands.trigger(Steer::Follow(cursor.at));
                }
                let action = action_of(intent, cursor.at).filter(|_| is_aimed);
                if action.is_none() {
                    commands.trigger(CursorStepped(cursor.at));
                }
                action
            }
        };
        match (&mut nib, gesture) {
            (Some(_), Gesture::Key(..)) => {
                _ = strokes.write_batch(strokes::of_key(action, cursor.at))
            }
            (Some(nib), _) => _ = strokes.write_batch(nib.follow(gesture, &view)),
            (None, _) => {
                actions
                    .write_batch(action.map(|action| PlayerAction { action, by: Actor::Person }));
            }
        }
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
