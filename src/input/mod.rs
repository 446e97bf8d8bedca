//! Mouse, touch, keyboard and gamepad. What they do on the board becomes [`Gesture`] messages;
//! what they ask of the game becomes [`Intent`] events.

pub(crate) mod bindings;
mod gamepad;
mod intent;
pub(crate) mod keyboard;
mod mouse;
pub(crate) mod touch;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use minesweeper_core::rules::MouseEvent;

pub(crate) use intent::Intent;

use crate::flow::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Gesture>().init_resource::<HeldModifiers>();
    app.add_plugins((
        gamepad::plugin,
        intent::plugin,
        keyboard::plugin,
        mouse::plugin,
        touch::plugin,
    ));
    app.add_systems(PreUpdate, dispatch_in_order.in_set(Phase::Input));
}

/// Something done to the board, at a physical pixel that picking has yet to turn into a tile.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// The pixel is `None` when the pointer is over the interface or outside the window.
    Mouse(MouseEvent, Option<Vec2>),
    /// The held buttons are to be forgotten.
    LetGo,
    Touch(touch::Tool, Vec2),
    /// Moves the cursor, or acts on the tile under the cursor or the pointer's pixel.
    Key(Intent, Option<Vec2>),
}

/// One event of the window. Each device has an observer that takes its own.
#[derive(Event, Deref)]
struct FromWindow(WindowEvent);

/// As they were at the event in hand, which `ButtonInput` cannot tell.
#[derive(Resource, Default)]
struct HeldModifiers {
    shift: bool,
    /// Control, or Command on a Mac.
    control: bool,
    alt: bool,
}

/// Only `WindowEvent` keeps the order of moves, clicks and keys within a frame.
fn dispatch_in_order(mut events: MessageReader<WindowEvent>, mut commands: Commands) {
    for event in events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_))) {
        commands.trigger(FromWindow(event.clone()));
    }
}
