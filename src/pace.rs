//! Draws frames only while something moves, so that an idle window costs nothing.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::host::Host;

/// Layout follows a change by a frame, and the board follows layout by another.
const FRAMES_TO_SETTLE: u8 = 3;
const TYPICAL_FRAME: Duration = Duration::from_millis(16);
/// A gamepad that is plugged in wakes nothing, so it is looked for now and then.
const LONGEST_SLEEP: Duration = Duration::from_secs(12);

pub(super) fn plugin(app: &mut App) {
    let mode = UpdateMode::reactive_low_power(Duration::MAX);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode });
    app.init_resource::<Pace>().add_systems(Last, schedule_next_frame);
}

/// When the next frame is wanted. Input and the host's events bring one by themselves.
#[derive(Resource, Default)]
pub(crate) struct Pace {
    frames_wanted: u8,
    alarm: Option<Duration>,
    slept: bool,
}

impl Pace {
    /// Something is moving: draw the next frame at once.
    pub(crate) fn keep_drawing(&mut self) {
        self.frames_wanted = self.frames_wanted.max(1);
    }

    /// Something has changed shape: draw until the rest has followed.
    pub(crate) fn settle(&mut self) {
        self.frames_wanted = FRAMES_TO_SETTLE;
    }

    /// Asks for a frame after `delay`. The request lasts for one frame.
    pub(crate) fn wake_in(&mut self, delay: Duration) {
        self.alarm = Some(self.alarm.map_or(delay, |sooner| sooner.min(delay)));
    }

    pub(crate) fn is_still(&self) -> bool {
        self.frames_wanted == 0
    }

    /// Whether the last frame asked for no other, and nothing has since.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn is_asleep(&self) -> bool {
        self.slept && self.is_still()
    }

    /// How far animations advance in this frame. Time spent asleep does not count.
    pub(crate) fn step(&self, time: &Time<Real>) -> Duration {
        if self.slept { TYPICAL_FRAME } else { time.delta() }
    }
}

fn schedule_next_frame(
    mut pace: ResMut<Pace>,
    host: Res<Host>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let alarm = pace.alarm.take().unwrap_or(LONGEST_SLEEP);
    pace.slept = pace.is_still();
    if pace.slept {
        // `UpdateMode::Reactive` has a wait of its own, but changing it costs an extra frame.
        host.alarm.set(alarm);
    } else {
        pace.frames_wanted -= 1;
        redraw.write(RequestRedraw);
    }
}
