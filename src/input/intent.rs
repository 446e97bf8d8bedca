//! What a key or a gamepad button asks for, and whether the board or a control gets it.

use bevy::math::CompassOctant;

use minesweeper_core::rules::Level;

use super::Gesture;
use super::keyboard::DigitTyped;
use super::mouse::Mouse;
use crate::basics::*;
use crate::game::InPlay;
use crate::ui::{Focus, MoveFocus, Navigate, NotePress, Placement, StrayPresses};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(route).add_observer(route_digit);
}

/// What a key or a gamepad button asks for. Movement and marks are routed here; each other intent
/// is observed by the part that it concerns.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Up,
    Down,
    Left,
    Right,
    Open,
    Flag,
    MineMark,
    QuestionMark,
    NewGame,
    Start(Level),
    Retry,
    Review,
    Back,
    Hint,
    HintBack,
    Odds,
    Undo,
    Pencil,
    ZoomIn,
    ZoomOut,
    WholeBoard,
    Mute,
    FullScreen,
}

impl Intent {
    /// The way that this moves on the screen, if it does.
    pub(crate) fn direction(self) -> Option<CompassOctant> {
        match self {
            Self::Up => Some(CompassOctant::North),
            Self::Down => Some(CompassOctant::South),
            Self::Left => Some(CompassOctant::West),
            Self::Right => Some(CompassOctant::East),
            _ => None,
        }
    }

    /// Whether holding the key does it again and again.
    pub(super) fn repeats(self) -> bool {
        self.direction().is_some() || matches!(self, Self::ZoomIn | Self::ZoomOut)
    }
}

impl Describe for Intent {
    fn describe(&self) -> Phrase {
        match self {
            Self::Start(level) => level.describe(),
            Self::Retry | Self::Review => msg!(self.name()),
            _ => msg!(format!("intent-{}", self.name())),
        }
    }
}

fn route(
    intent: On<Intent>,
    in_play: InPlay,
    mouse: Res<Mouse>,
    placement: Placement,
    focus: Focus,
    strays: Res<StrayPresses>,
    mut gestures: MessageWriter<Gesture>,
    mut commands: Commands,
) {
    let on_board = in_play.get() && !focus.is_on_a_control();
    let marks = matches!(*intent, Intent::Flag | Intent::MineMark | Intent::QuestionMark);
    let navigation = match intent.direction() {
        Some(direction) => Some(Navigate::Toward(direction)),
        None => (*intent == Intent::Open).then_some(Navigate::Press),
    };
    if *intent != Intent::Open {
        commands.trigger(NotePress::OtherKey);
    } else if on_board && strays.catches_key() {
        return;
    }
    if on_board && (marks || navigation.is_some()) {
        commands.trigger(MoveFocus::TO_BOARD);
        let pointer = placement.at(mouse.pixel).board.then_some(mouse.pixel);
        gestures.write(Gesture::Key(*intent, pointer));
    } else if let Some(navigation) = navigation {
        commands.trigger(navigation);
    }
}

fn route_digit(
    digit: On<DigitTyped>,
    mouse: Res<Mouse>,
    placement: Placement,
    mut gestures: MessageWriter<Gesture>,
    mut commands: Commands,
) {
    commands.trigger(MoveFocus::TO_BOARD);
    gestures.write(Gesture::Digit(digit.0, placement.at(mouse.pixel).board.then_some(mouse.pixel)));
}
