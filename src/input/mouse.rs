//! Sends each mouse event to the interface, the board or the view, by where its press began.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use minesweeper_core::rules::MouseEvent;

use super::{FromWindow, Gesture, HeldModifiers};
use crate::board::view::{BoardView, Steer};
use crate::flow::Screen;
use crate::preferences::Preferences;
use crate::ui::press::{DRAG_THRESHOLD, Pointer};

const PIXELS_PER_WHEEL_LINE: f32 = 60.0;
const WHEEL_PIXELS_PER_DOUBLING: f32 = 240.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mouse>().add_observer(move_or_click).add_observer(turn_wheel);
}

#[derive(Resource, Default)]
pub(super) struct Mouse {
    /// Where the pointer was last seen, in physical pixels.
    pub(super) pixel: Vec2,
    grab: Grab,
}

/// What has the mouse until its buttons come up.
#[derive(Default)]
enum Grab {
    #[default]
    Nothing,
    Interface,
    Board {
        held: Vec<MouseButton>,
        from: Vec2,
    },
    View,
}

fn move_or_click(
    event: On<FromWindow>,
    window: Single<&Window, With<PrimaryWindow>>,
    (modifiers, preferences): (Res<HeldModifiers>, Res<Preferences>),
    (screen, view): (Res<State<Screen>>, Res<BoardView>),
    mut mouse: ResMut<Mouse>,
    mut pointer: Pointer,
    mut gestures: MessageWriter<Gesture>,
    mut commands: Commands,
) {
    let Mouse { pixel, grab } = &mut *mouse;
    let on_board = |pointer: &Pointer, pixel| pointer.placement.at(pixel).board.then_some(pixel);
    match &event.0 {
        WindowEvent::CursorMoved(moved) => {
            let from = std::mem::replace(pixel, moved.position * window.scale_factor());
            if let Grab::Board { held, from } = grab
                && *held == [MouseButton::Middle]
                && view.overflows()
                && from.distance(*pixel) > DRAG_THRESHOLD * window.scale_factor()
            {
                gestures.write(Gesture::LetGo);
                *grab = Grab::View;
            }
            match grab {
                Grab::View => commands.trigger(Steer::Pan(*pixel - from)),
                Grab::Board { .. } => {}
                Grab::Nothing | Grab::Interface => pointer.move_to(*pixel),
            }
            gestures.write(Gesture::Mouse(MouseEvent::Move, on_board(&pointer, *pixel)));
        }
        WindowEvent::MouseButtonInput(input) => {
            let (button, pressed) = (input.button, input.state.is_pressed());
            if pressed && matches!(grab, Grab::Nothing) {
                *grab = if on_board(&pointer, *pixel).is_none() {
                    if button != MouseButton::Left {
                        return;
                    }
                    Grab::Interface
                } else if modifiers.control || *screen != Screen::Playing {
                    Grab::View
                } else {
                    Grab::Board { held: Vec::new(), from: *pixel }
                };
                pointer.press(*pixel);
            }
            let released_all = match grab {
                Grab::Board { held, .. } => {
                    held.retain(|&other| other != button);
                    held.extend(pressed.then_some(button));
                    let click = click_of(button, pressed, &modifiers, preferences.swap_buttons);
                    let at = on_board(&pointer, *pixel);
                    gestures.write_batch(click.map(|click| Gesture::Mouse(click, at)));
                    held.is_empty()
                }
                _ => !pressed,
            };
            if released_all {
                *grab = Grab::Nothing;
                pointer.release(*pixel);
            }
        }
        WindowEvent::CursorLeft(_) if matches!(grab, Grab::Nothing) => {
            *pixel = Vec2::NEG_ONE;
            pointer.leave();
            gestures.write(Gesture::Mouse(MouseEvent::Move, None));
        }
        // The releases would go to another window.
        WindowEvent::WindowFocused(focus) if !focus.focused => {
            *grab = Grab::Nothing;
            pointer.leave();
            gestures.write(Gesture::LetGo);
        }
        _ => {}
    }
}

fn click_of(
    button: MouseButton,
    pressed: bool,
    modifiers: &HeldModifiers,
    swapped: bool,
) -> Option<MouseEvent> {
    let (down, up) = match (button, swapped) {
        (MouseButton::Left, false) | (MouseButton::Right, true) if modifiers.shift => {
            (MouseEvent::ShiftLeftDown, MouseEvent::LeftUp)
        }
        (MouseButton::Left, false) | (MouseButton::Right, true) => {
            (MouseEvent::LeftDown, MouseEvent::LeftUp)
        }
        (MouseButton::Left | MouseButton::Right, _) => (MouseEvent::RightDown, MouseEvent::RightUp),
        (MouseButton::Middle, _) => (MouseEvent::MiddleDown, MouseEvent::MiddleUp),
        _ => return None,
    };
    Some(if pressed { down } else { up })
}

fn turn_wheel(
    event: On<FromWindow>,
    window: Single<&Window, With<PrimaryWindow>>,
    modifiers: Res<HeldModifiers>,
    mouse: Res<Mouse>,
    mut pointer: Pointer,
    mut commands: Commands,
) {
    let about = mouse.pixel;
    match event.0 {
        WindowEvent::MouseWheel(MouseWheel { unit, x, y, .. }) => {
            let by = match unit {
                MouseScrollUnit::Line => vec2(x, y) * PIXELS_PER_WHEEL_LINE * window.scale_factor(),
                MouseScrollUnit::Pixel => vec2(x, y),
            };
            if !pointer.placement.at(about).board {
                pointer.wheel(about, -by.y);
            } else if modifiers.control {
                let factor = (by.y / window.scale_factor() / WHEEL_PIXELS_PER_DOUBLING).exp2();
                commands.trigger(Steer::Zoom { factor, about });
            } else {
                commands.trigger(Steer::Pan(if modifiers.shift && x == 0.0 {
                    by.yx()
                } else {
                    by
                }));
            }
        }
        WindowEvent::PinchGesture(ref pinch) => {
            commands.trigger(Steer::Zoom { factor: 1.0 + pinch.0, about });
        }
        _ => {}
    }
}
