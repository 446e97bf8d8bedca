//! Fingers: taps and long presses play, drags pan or draw, pinches zoom.

use bevy::input::touch::TouchPhase;
use bevy::window::PrimaryWindow;
use minesweeper_core::rules::MouseEvent;

use super::{AimLost, BoardGrid, Gesture, Pan, Zoom, thumbs};
use crate::basics::*;
use crate::game::InPlay;
use crate::preferences::Preferences;
use crate::ui::{DRAG_THRESHOLD, Pointer, Target};

/// The drag threshold after a long press. A finger rolls as it lifts, which must not take the flag
/// back.
const DRAG_THRESHOLD_AFTER_LONG_PRESS: f32 = 2.0 * DRAG_THRESHOLD;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fingers>().init_resource::<Tool>();
    app.add_observer(follow_fingers).add_observer(cancel);
    app.add_observer(|chosen: On<ChooseTool>, mut tool: ResMut<Tool>| *tool = chosen.0);
    // After the events, so that a slow frame cannot turn a finished tap into a long press.
    let long_press = time_long_press
        .after(thumbs::stop_waiting)
        .run_if(takes_moves.and_then(in_state(Panel::None)));
    app.add_systems(PreUpdate, long_press.in_set(Phase::Input));
}

/// What a tap does to a covered tile. A long press does the other.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Reveal,
    Flag,
}

#[derive(Event, Clone)]
pub(crate) struct ChooseTool(pub(crate) Tool);

/// A touch, once overlapping taps have been put in turn.
#[derive(Event)]
pub(super) struct Finger(pub(super) TouchInput);

impl Tool {
    fn other(self) -> Self {
        if self == Self::Reveal { Self::Flag } else { Self::Reveal }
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
    /// One finger on a control over the board, or where one just was. A drag pans.
    OverBoard {
        at: Vec2,
    },
    /// One finger, still: a tap if it lifts now.
    Resting {
        at: Vec2,
        since: Instant,
    },
    LongPressed {
        at: Vec2,
    },
    Drawing,
    Steering,
}

impl Fingers {
    /// Where a finger rests on the board, and how far it is toward a long press, up to 1.
    pub(crate) fn long_press(&self, time: &TimeSource, delay_ms: u16) -> Option<(Vec2, f32)> {
        match self.stroke {
            Stroke::Resting { at, since } => {
                let delay = Duration::from_millis(delay_ms.into());
                Some((at, time.since(since).div_duration_f32(delay).min(1.0)))
            }
            Stroke::LongPressed { at } => Some((at, 1.0)),
            _ => None,
        }
    }

    /// The pixel at which a lift would now play.
    pub(crate) fn aim(&self) -> Option<Vec2> {
        match self.stroke {
            Stroke::Resting { at, .. } | Stroke::LongPressed { at } => Some(at),
            _ => None,
        }
    }

    pub(super) fn are_lifted(&self) -> bool {
        self.down.is_empty()
    }

    /// Whether one finger is down, whose lift would be a tap.
    pub(super) fn may_tap(&self) -> bool {
        matches!(self.stroke, Stroke::Resting { .. } | Stroke::Interface | Stroke::OverBoard { .. })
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

    fn start_steering(&mut self, gestures: &mut MessageWriter<Gesture>) {
        match self.stroke {
            Stroke::LongPressed { .. } => _ = gestures.write(Gesture::LongPressDragged),
            Stroke::Drawing => _ = gestures.write(Gesture::LetGo),
            _ => {}
        }
        self.stroke = Stroke::Steering;
    }
}

impl Stroke {
    /// Where the press began, if a finger that is now at `pixel` has made a drag of it.
    fn dragged_from(self, pixel: Vec2, grid: &BoardGrid, scale: f32) -> Option<Vec2> {
        let (at, threshold) = match self {
            Self::Resting { at, .. } => (at, DRAG_THRESHOLD),
            Self::OverBoard { at } if grid.can_pan => (at, DRAG_THRESHOLD),
            Self::LongPressed { at } => (at, DRAG_THRESHOLD_AFTER_LONG_PRESS),
            _ => return None,
        };
        let could_be_a_drag = grid.can_pan || grid.cell_at(at) != grid.cell_at(pixel);
        (could_be_a_drag && at.distance(pixel) > threshold * scale).then_some(at)
    }
}

/// Forgets the stroke and the fingers too, since their lifts may never be reported.
fn cancel(_: On<AimLost>, mut fingers: ResMut<Fingers>, mut gestures: MessageWriter<Gesture>) {
    if matches!(fingers.stroke, Stroke::Drawing) {
        gestures.write(Gesture::LetGo);
    }
    *fingers = Fingers::default();
}

fn follow_fingers(
    event: On<Finger>,
    window: Single<&Window, With<PrimaryWindow>>,
    tool: Res<Tool>,
    grid: Res<BoardGrid>,
    in_play: InPlay,
    time: Res<TimeSource>,
    mut fingers: ResMut<Fingers>,
    mut pointer: Pointer,
    mut gestures: MessageWriter<Gesture>,
    mut commands: Commands,
) {
    let Finger(touch) = *event;
    let pixel = touch.position * window.scale_factor();
    let dragged_from = fingers.stroke.dragged_from(pixel, &grid, window.scale_factor());
    let finger = fingers.down.iter().position(|&(id, _)| id == touch.id);
    match (touch.phase, finger) {
        (TouchPhase::Started, None) => {
            fingers.down.push((touch.id, pixel));
            match fingers.stroke {
                _ if fingers.down.len() == 1 => {
                    fingers.stroke = match pointer.press(pixel) {
                        Target::Board if grid.takes_strokes && in_play.get() => {
                            gestures.write(Gesture::Mouse(MouseEvent::LeftDown, Some(pixel)));
                            Stroke::Drawing
                        }
                        Target::Board => Stroke::Resting { at: pixel, since: time.now() },
                        _ if pointer.drags_board(pixel) => Stroke::OverBoard { at: pixel },
                        Target::Interface => Stroke::Interface,
                        Target::Nothing => Stroke::Spent,
                    };
                }
                Stroke::Interface | Stroke::Spent => {
                    pointer.leave();
                    fingers.stroke = Stroke::Spent;
                }
                _ => {
                    pointer.leave();
                    fingers.start_steering(&mut gestures);
                }
            }
        }
        (TouchPhase::Moved, Some(finger)) => {
            let (middle_before, spread_before) = fingers.grip();
            fingers.down[finger].1 = pixel;
            let (middle, spread) = fingers.grip();
            match (fingers.stroke, dragged_from) {
                (_, Some(from)) => {
                    pointer.leave();
                    fingers.start_steering(&mut gestures);
                    commands.trigger(Pan(pixel - from));
                }
                (Stroke::Interface | Stroke::OverBoard { .. }, _) => pointer.move_to(pixel),
                (Stroke::Drawing, _) => {
                    gestures.write(Gesture::Mouse(MouseEvent::Move, Some(pixel)));
                }
                (Stroke::Steering, _) => {
                    commands.trigger(Pan(middle - middle_before));
                    if spread_before > 0.0 {
                        commands.trigger(Zoom { factor: spread / spread_before, about: middle });
                    }
                }
                _ => {}
            }
        }
        (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
            fingers.down.remove(finger);
            match fingers.stroke {
                Stroke::Drawing => _ = gestures.write(Gesture::Mouse(MouseEvent::LeftUp, None)),
                _ if touch.phase == TouchPhase::Canceled => {}
                Stroke::Interface | Stroke::OverBoard { .. } => pointer.release(pixel),
                _ if dragged_from.is_some() || !in_play.get() => {}
                Stroke::Resting { at, .. } => _ = gestures.write(Gesture::Tap(*tool, at)),
                Stroke::LongPressed { .. } => _ = gestures.write(Gesture::LongPressLifted),
                Stroke::Spent | Stroke::Steering => {}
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
    time: Res<TimeSource>,
    mut fingers: ResMut<Fingers>,
    mut gestures: MessageWriter<Gesture>,
    mut redraw: MessageWriter<Redraw>,
) {
    let Stroke::Resting { at, .. } = fingers.stroke else { return };
    redraw.write(Redraw::NextFrame);
    if fingers.long_press(&time, preferences.long_press_ms).is_some_and(|(_, share)| share >= 1.0) {
        fingers.stroke = Stroke::LongPressed { at };
        gestures.write(Gesture::LongPress(tool.other(), at));
    }
}
