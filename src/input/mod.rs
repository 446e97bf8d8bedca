//! Mouse, touch, keyboard and gamepad. What they do on the board becomes [`Gesture`] messages;
//! what they ask of the game becomes [`Intent`] events.

pub(crate) mod bindings;
mod device;
mod gamepad;
mod intent;
mod keyboard;
mod modifiers;
mod mouse;
mod thumbs;
mod touch;

use bevy::math::Affine2;
use bevy::window::WindowEvent;
use bevy::winit::RawWinitWindowEvent;
use minesweeper_core::rules::MouseEvent;
use minesweeper_core::rules::{Place, Shape};

pub(crate) use device::Device;
pub(crate) use intent::Intent;
pub(crate) use keyboard::{AwaitKey, Rebinding, RequestPaste};
pub(crate) use touch::{ChooseTool, Fingers, Tool};

use self::modifiers::{ModifierTracker, Modifiers};
use crate::basics::*;
use crate::game::{Game, GameEnded};
use crate::preferences::Preferences;
use crate::ui::{EditText, NotePress, Pointer};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Gesture>().add_message::<RawWinitWindowEvent>().init_resource::<BoardGrid>();
    app.add_plugins((
        device::plugin,
        gamepad::plugin,
        intent::plugin,
        keyboard::plugin,
        mouse::plugin,
        thumbs::plugin,
        touch::plugin,
    ));
    app.add_systems(
        PreUpdate,
        (notice_board_moving, dispatch_in_order).chain().in_set(Phase::Input),
    );
    app.add_systems(Update, guard_restart.in_set(Phase::Transition));
    app.add_systems(OnExit(Panel::None), |mut commands: Commands| commands.trigger(AimLost));
    // Under a panel nothing is aimed at the board, and a slider that is held may be what replaced it.
    app.add_observer(|_: On<Add, Game>, on_screen: OnScreen, mut commands: Commands| {
        if on_screen.panel() == Panel::None {
            commands.trigger(AimLost);
        }
    });
    app.add_observer(|_: On<AimLost>, mut pointer: Pointer| pointer.let_go());
}

/// Something done to the board, at a physical pixel that picking has yet to turn into a tile.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// A mouse event. The pixel is `None` when the pointer is over the interface or outside the
    /// window.
    Mouse(MouseEvent, Option<Vec2>),
    /// The held buttons are to be forgotten.
    LetGo,
    Tap(touch::Tool, Vec2),
    /// A finger has rested long enough, and is still down.
    LongPress(touch::Tool, Vec2),
    LongPressLifted,
    /// The long press turned out to be the start of a pan or a pinch.
    LongPressDragged,
    /// Moves the cursor, or acts on the tile under the cursor or the pointer's pixel.
    Key(Intent, Option<Vec2>),
    /// Writes a digit from 0 to 8 there, on a board that takes them, and moves the cursor on.
    Digit(u8, Option<Vec2>),
}

/// Drags the board by this many pixels.
#[derive(Event)]
pub(crate) struct Pan(pub(crate) Vec2);

/// Scales the board, and keeps what is under the pixel `about` there.
#[derive(Event)]
pub(crate) struct Zoom {
    pub(crate) factor: f32,
    pub(crate) about: Vec2,
}

/// What the view says of the board, for telling a drag from a press.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct BoardGrid {
    pub(crate) can_pan: bool,
    /// One finger draws, as the mouse does, and it takes two to pan.
    pub(crate) takes_strokes: bool,
    pub(crate) shape: Shape,
    /// Turns a pixel into a place on the board.
    pub(crate) to_place: Affine2,
}

impl BoardGrid {
    /// The row and the column under a pixel, be they on the board or not.
    fn cell_at(&self, pixel: Vec2) -> (i32, i32) {
        let Vec2 { x, y } = self.to_place.transform_point2(pixel);
        self.shape.cell_at(Place { x, y })
    }
}

/// One event of the window, for its device's observer, with the modifiers that were down.
#[derive(Event)]
struct FromWindow<E: Send + Sync + 'static>(E, Modifiers);

/// What the buttons and fingers that are down were aimed at has moved or gone, so they do nothing.
#[derive(Event)]
struct AimLost;

/// Notices when the board moves. A wheel, a key or a hint can bring another tile under a button or
/// a finger that is down.
fn notice_board_moving(
    grid: Res<BoardGrid>,
    mouse: Res<mouse::Mouse>,
    fingers: Res<Fingers>,
    mut last: Local<BoardGrid>,
    mut commands: Commands,
) {
    let before = std::mem::replace(&mut *last, *grid);
    let mut aims = mouse.aim().into_iter().chain(fingers.aim());
    if aims.any(|pixel| before.cell_at(pixel) != grid.cell_at(pixel)) {
        commands.trigger(AimLost);
    }
}

fn guard_restart(
    mut ends: MessageReader<GameEnded>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if ends.read().any(|end| !end.won) && preferences.restart_on_loss {
        commands.trigger(NotePress::OnOldBoard);
    }
}

/// Hands each event of the window to its device. Only `WindowEvent` keeps the order of moves,
/// clicks and keys within a frame.
fn dispatch_in_order(
    mut events: MessageReader<WindowEvent>,
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut modifiers: Local<ModifierTracker>,
    mut commands: Commands,
) {
    modifiers.read_ahead(raw_events.read());
    for event in events.read() {
        let held = modifiers.at(event);
        match event.clone() {
            WindowEvent::KeyboardInput(key) => commands.trigger(FromWindow(key, held)),
            WindowEvent::TouchInput(touch) => commands.trigger(FromWindow(touch, held)),
            WindowEvent::CursorMoved(moved) => commands.trigger(FromWindow(moved, held)),
            WindowEvent::CursorLeft(left) => commands.trigger(FromWindow(left, held)),
            WindowEvent::MouseButtonInput(button) => commands.trigger(FromWindow(button, held)),
            WindowEvent::MouseWheel(turn) => commands.trigger(FromWindow(turn, held)),
            WindowEvent::PinchGesture(pinch) => commands.trigger(FromWindow(pinch, held)),
            WindowEvent::Ime(Ime::Commit { value, .. }) => {
                commands.trigger(EditText::Insert(value))
            }
            WindowEvent::WindowResized(_) => commands.trigger(AimLost),
            // The releases would go to another window.
            WindowEvent::WindowFocused(focus) if !focus.focused => commands.trigger(AimLost),
            _ => {}
        }
    }
}
