//! Fingers: taps and long presses play, drags pan, pinches zoom.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::{FromWindow, Gesture, dispatch_in_order};
use crate::board::view::Steer;
use crate::flow::{Phase, Screen, showing};
use crate::host::Host;
use crate::pace::Pace;
use crate::preferences::Preferences;
use crate::ui::form::Form;
use crate::ui::press::{DRAG_THRESHOLD, Pointer};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>().init_resource::<Tool>();
    app.add_observer(follow_fingers).add_observer(notice_touch_screen);
    // After the events, so that a slow frame cannot turn a finished tap into a long press.
    let long_press = time_long_press.after(dispatch_in_order).run_if(showing(Screen::Playing));
    app.add_systems(PreUpdate, long_press.in_set(Phase::Input));
}

/// What a tap does to a covered tile. A long press does the other.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Dig,
    Flag,
}

impl Tool {
    pub(crate) fn other(self) -> Self {
        if self == Self::Dig { Self::Flag } else { Self::Dig }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Fingers {
    /// Each finger's id and physical pixel, in the order that they landed.
    down: Vec<(u64, Vec2)>,
    stroke: Stroke,
}

/// What the fingers have been doing since the first of them landed.
#[derive(Clone, Copy, Default)]
enum Stroke {
    /// Nothing more happens until every finger has lifted.
    #[default]
    Spent,
    Interface,
    /// One finger, still: a tap if it lifts now.
    Resting {
        at: Vec2,
        since: Instant,
    },
    LongPressed {
        at: Vec2,
    },
    Steering,
}

impl Fingers {
    /// Where a finger rests on the board, and how far it is toward a long press, up to 1.
    pub(crate) fn long_press(&self, delay_ms: u16) -> Option<(Vec2, f32)> {
        match self.stroke {
            Stroke::Resting { at, since } => {
                let delay = Duration::from_millis(delay_ms.into());
                Some((at, since.elapsed().div_duration_f32(delay).min(1.0)))
            }
            Stroke::LongPressed { at } => Some((at, 1.0)),
            _ => None,
        }
    }

    pub(crate) fn are_steering(&self) -> bool {
        matches!(self.stroke, Stroke::Steering)
    }

    /// The point between the first two fingers, and their distance.
    fn grip(&self) -> (Vec2, f32) {
        match self.down[..] {
            [(_, first), (_, second), ..] => (first.midpoint(second), first.distance(second)),
            [(_, only)] => (only, 0.0),
            [] => (Vec2::ZERO, 0.0),
        }
    }
}

fn notice_touch_screen(event: On<FromWindow>, mut form: ResMut<Form>) {
    // On the lift, since the layout then changes and must not move under the finger.
    if matches!(event.0, WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Ended)
        && !form.touch
    {
        form.touch = true;
    }
}

fn follow_fingers(
    event: On<FromWindow>,
    window: Single<&Window, With<PrimaryWindow>>,
    tool: Res<Tool>,
    mut fingers: ResMut<Fingers>,
    mut pointer: Pointer,
    mut gestures: MessageWriter<Gesture>,
    mut commands: Commands,
) {
    let WindowEvent::TouchInput(touch) = event.0 else { return };
    let pixel = touch.position * window.scale_factor();
    let has_wandered = |from: Vec2| from.distance(pixel) > DRAG_THRESHOLD * window.scale_factor();
    let finger = fingers.down.iter().position(|&(id, _)| id == touch.id);
    match (touch.phase, finger) {
        (TouchPhase::Started, None) => {
            fingers.down.push((touch.id, pixel));
            fingers.stroke = match fingers.stroke {
                _ if fingers.down.len() == 1 => {
                    pointer.press(pixel);
                    let resting = Stroke::Resting { at: pixel, since: Instant::now() };
                    if pointer.placement.at(pixel).board { resting } else { Stroke::Interface }
                }
                Stroke::Interface | Stroke::Spent => {
                    pointer.leave();
                    Stroke::Spent
                }
                _ => Stroke::Steering,
            };
        }
        (TouchPhase::Moved, Some(finger)) => {
            let (middle_before, spread_before) = fingers.grip();
            fingers.down[finger].1 = pixel;
            let (middle, spread) = fingers.grip();
            match fingers.stroke {
                Stroke::Interface => pointer.move_to(pixel),
                Stroke::Resting { at, .. } if has_wandered(at) => {
                    fingers.stroke = Stroke::Steering;
                    commands.trigger(Steer::Pan(pixel - at));
                }
                Stroke::Steering => {
                    commands.trigger(Steer::Pan(middle - middle_before));
                    if spread_before > 0.0 {
                        commands
                            .trigger(Steer::Zoom { factor: spread / spread_before, about: middle });
                    }
                }
                _ => {}
            }
        }
        (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
            fingers.down.remove(finger);
            match fingers.stroke {
                _ if touch.phase == TouchPhase::Canceled => {}
                Stroke::Interface => pointer.release(pixel),
                Stroke::Resting { at, .. } if !has_wandered(at) => {
                    gestures.write(Gesture::Touch(*tool, at));
                }
                _ => {}
            }
            if fingers.down.is_empty() {
                fingers.stroke = Stroke::Spent;
                pointer.leave();
            }
        }
        _ => {}
    }
}

fn time_long_press(
    preferences: Res<Preferences>,
    tool: Res<Tool>,
    host: Res<Host>,
    mut fingers: ResMut<Fingers>,
    mut gestures: MessageWriter<Gesture>,
    mut pace: ResMut<Pace>,
) {
    let Stroke::Resting { at, .. } = fingers.stroke else { return };
    pace.keep_drawing();
    if fingers.long_press(preferences.long_press_ms).is_some_and(|(_, share)| share >= 1.0) {
        fingers.stroke = Stroke::LongPressed { at };
        gestures.write(Gesture::Touch(tool.other(), at));
        host.vibrate();
    }
}
