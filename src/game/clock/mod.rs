//! The game clock: monotonic time, less every moment that the board was out of sight.

#[cfg(target_os = "linux")]
mod wayland;

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowOccluded};
use bevy::winit::WINIT_WINDOWS;
use minesweeper_core::rules::Status;

use super::{CurrentGame, InPlay};
use crate::board::reveal::flood_fill;
use crate::flow::Phase;
use crate::host::FromHost;
use crate::pace::Pace;
use crate::platform::{Event, IS_WEB, is_wayland};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameClock>().add_observer(follow_page_visibility);
    if is_wayland() {
        #[cfg(target_os = "linux")]
        app.add_plugins(wayland::plugin);
    } else if !IS_WEB {
        app.add_systems(PreUpdate, follow_window_visibility.in_set(Phase::Input));
    }
    app.add_systems(Update, run_clock.in_set(Phase::Rules).after(flood_fill));
}

#[derive(Resource, Default)]
pub(crate) struct GameClock {
    banked: Duration,
    running_since: Option<Instant>,
    hidden: bool,
}

impl GameClock {
    pub(crate) fn read(&self) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn stop_at(&mut self, reading: Duration) {
        (self.banked, self.running_since) = (reading, None);
    }

    /// Stops the clock as it stood `ago`.
    fn stop(&mut self, ago: Duration) {
        self.stop_at(self.read().saturating_sub(ago).max(self.banked));
    }
}

fn follow_page_visibility(event: On<FromHost>, mut clock: ResMut<GameClock>) {
    match event.0 {
        Event::Hidden { ago } => {
            clock.stop(ago);
            clock.hidden = true;
        }
        Event::Shown => clock.hidden = false,
        _ => {}
    }
}

/// X11, Windows and macOS say whether a window is minimised. Failing that, occlusion tells.
fn follow_window_visibility(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut occlusions: MessageReader<WindowOccluded>,
    mut is_occluded: Local<bool>,
    mut clock: ResMut<GameClock>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    *is_occluded = occlusions.read().last().map_or(*is_occluded, |event| event.occluded);
    let is_minimized = || WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.is_minimized());
    clock.hidden = !window.focused && is_minimized().unwrap_or(*is_occluded);
}

fn run_clock(
    in_play: InPlay,
    game: Res<CurrentGame>,
    mut clock: ResMut<GameClock>,
    mut pace: ResMut<Pace>,
) {
    let in_sight = in_play.get() && !clock.hidden;
    if in_sight && game.referee.status() == Status::Playing && game.record.layout.is_some() {
        clock.running_since.get_or_insert_with(Instant::now);
        let into_second = Duration::from_nanos(clock.read().subsec_nanos().into());
        pace.wake_in(Duration::from_secs(1) - into_second);
    } else {
        clock.stop(Duration::ZERO);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_spent_hidden_is_taken_back_but_never_more_than_the_clock_ran() {
        let seconds = Duration::from_secs;
        let started = |ago| GameClock {
            banked: seconds(5),
            running_since: Instant::now().checked_sub(ago),
            hidden: false,
        };
        let (mut long_ago, mut just_now) = (started(seconds(20)), started(seconds(1)));
        long_ago.stop(Duration::from_millis(17_900));
        just_now.stop(seconds(60));
        assert_eq!((long_ago.read().as_secs(), just_now.read()), (7, seconds(5)));
    }
}
