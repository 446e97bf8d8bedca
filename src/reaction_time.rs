//! The time that a player needs to notice a change on the screen.

use std::time::Duration;

use bevy::platform::time::Instant;

use crate::pace::Pace;

/// A change is drawn in its own frame, and the board follows the layout by another.
const FRAMES_TO_APPEAR: u8 = 2;

/// Counts from when the change has been drawn, however slow the frames are.
///
/// Input carries no time of its own. So tick this after a frame's input has been handled: what
/// piled up during a slow frame then still falls within it.
#[derive(Clone, Copy)]
pub(crate) struct ReactionTime {
    length: Duration,
    frames_left: u8,
    since: Instant,
}

impl ReactionTime {
    pub(crate) fn new(length: Duration) -> Self {
        Self { length, frames_left: FRAMES_TO_APPEAR, since: Instant::now() }
    }

    /// Call once a frame. Says whether there is time left, and if so keeps the window awake.
    pub(crate) fn tick(&mut self, pace: &mut Pace) -> bool {
        if let Some(left) = self.frames_left.checked_sub(1) {
            (self.frames_left, self.since) = (left, Instant::now());
        } else if self.since.elapsed() >= self.length {
            return false;
        }
        pace.keep_drawing();
        true
    }
}
