//! Turns gestures into strokes, on a board that is drawn on and not played.

use minesweeper_core::rules::{Action, MouseEvent, Point, Position};

use super::BoardView;
use crate::basics::*;
use crate::input::Gesture;

/// How many points of a drag lie in the width of a tile, so that a quick drag skips none.
const POINTS_PER_TILE: f32 = 4.0;

/// A part of a stroke on a board that [`TakesStrokes`](crate::game::TakesStrokes).
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stroke {
    Begin {
        point: Point,
        /// The stroke is made with the button or the key that would flag.
        is_other: bool,
        /// The stroke is a press of a key, and ends at once.
        is_by_key: bool,
    },
    Extend(Point),
    End,
    /// The stroke turned out to be the start of a pinch, or lost its aim.
    Cancel,
    /// A key has moved the cursor onto this tile.
    CursorOn(Position),
    /// A digit was typed on this tile, of a board that [`TakesDigits`](crate::game::TakesDigits).
    Digit(Position, u8),
}

#[derive(Component, Default)]
pub(super) struct Nib {
    is_down: bool,
    /// The pixel that the stroke has reached, unless it has left the board.
    pixel: Option<Vec2>,
}

impl Nib {
    /// The strokes for a gesture of the mouse or a finger.
    pub(super) fn follow(&mut self, gesture: Gesture, view: &BoardView) -> Vec<Stroke> {
        use MouseEvent::{LeftDown, LeftUp, Move, RightDown, RightUp, ShiftLeftDown};
        match (gesture, self.is_down) {
            (
                Gesture::Mouse(event @ (LeftDown | ShiftLeftDown | RightDown), Some(pixel)),
                false,
            ) => {
                *self = Self { is_down: true, pixel: Some(pixel) };
                let point = view.point_at(pixel);
                vec![Stroke::Begin { point, is_other: event == RightDown, is_by_key: false }]
            }
            (Gesture::Mouse(Move, to), true) => {
                let from = std::mem::replace(&mut self.pixel, to);
                let Some(to) = to else { return Vec::new() };
                let from = from.unwrap_or(to);
                let steps = (from.distance(to) / view.tile() * POINTS_PER_TILE).ceil().max(1.0);
                let point = |step: u16| view.point_at(from.lerp(to, f32::from(step) / steps));
                (1..=steps as u16).map(point).map(Stroke::Extend).collect()
            }
            (Gesture::Mouse(LeftUp | RightUp, _), true) => {
                self.is_down = false;
                vec![Stroke::End]
            }
            (Gesture::LetGo, true) => {
                self.is_down = false;
                vec![Stroke::Cancel]
            }
            _ => Vec::new(),
        }
    }
}

/// The strokes for a key that would have made `action`, and has left the cursor on a tile.
pub(super) fn of_key(action: Option<Action>, cursor: Position) -> Vec<Stroke> {
    let Some(action) = action else { return vec![Stroke::CursorOn(cursor)] };
    let is_other = matches!(action, Action::ToggleMark(..));
    vec![Stroke::Begin { point: Point::center_of(cursor), is_other, is_by_key: true }, Stroke::End]
}
