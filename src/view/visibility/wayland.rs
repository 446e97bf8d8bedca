//! Stops the clock while a Wayland window is out of sight.
//!
//! winit reports neither minimising nor occlusion there. But a compositor asks for frames only
//! from windows that it shows, so a window without the focus keeps offering it one.

use bevy::ecs::system::NonSendMarker;
use bevy::window::{PrimaryWindow, WindowCloseRequested, WindowFocused};
use bevy::winit::{RawWinitWindowEvent, WINIT_WINDOWS, WinitPlugin};
use winit::event::WindowEvent::RedrawRequested;

use crate::basics::*;
use crate::game::{GameClock, WindowIsHidden};
use crate::host::HiddenFor;

/// A running clock brings a frame, and so an offer, this often.
const BETWEEN_OFFERS: Duration = Duration::from_secs(1);
const LONGEST_SILENCE: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<WinitPlugin>() {
        app.add_systems(PreUpdate, follow_compositor.in_set(Phase::Input));
        app.add_systems(Last, quit.run_if(on_message::<WindowCloseRequested>));
    }
}

fn follow_compositor(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut events: MessageReader<RawWinitWindowEvent>,
    mut focus: MessageReader<WindowFocused>,
    mut last_seen: Local<Option<Instant>>,
    clocks: Query<&GameClock>,
    was_hidden: Res<WindowIsHidden>,
    _main_thread: NonSendMarker,
    mut commands: Commands,
) {
    let (entity, mut window) = window.into_inner();
    let is_redraw = |raw: &&RawWinitWindowEvent| matches!(raw.event, RedrawRequested);
    let is_answer = events.read().filter(is_redraw).count() > 0;
    // Some drivers hold up a frame until the window is back, and it may have the focus by then.
    let was_away = focus.read().count() > 0 || !window.focused;
    let silence = last_seen.map_or(Duration::ZERO, |seen| seen.elapsed());
    let is_running = clocks.iter().any(GameClock::is_running);
    let is_seen = window.focused || is_answer;
    let has_gone = was_away && silence > LONGEST_SILENCE && is_running;
    if has_gone {
        // The window may have been in sight until the first offer that went unanswered.
        commands.trigger(HiddenFor(Some(silence - BETWEEN_OFFERS)));
    }
    // Each return has the menu read storage again, whose answer brings another frame.
    if is_seen && (has_gone || was_hidden.0) {
        commands.trigger(HiddenFor(None));
    }
    if is_seen || has_gone || !is_running {
        *last_seen = Some(Instant::now());
    }

    let is_offering = !window.focused && (is_running || was_hidden.0);
    // This hides nothing under Wayland. It keeps Bevy's frames from waiting for an answer.
    if window.visible == is_offering {
        window.visible = !is_offering;
    }
    WINIT_WINDOWS.with_borrow(|all| {
        if let Some(surface) = all.get_window(entity).filter(|_| is_offering) {
            // From here on, winit holds back a redraw until the compositor asks for a frame.
            surface.pre_present_notify();
            if !is_answer {
                surface.request_redraw();
            }
        }
    });
}

/// Quits at once. Bevy closes a window over two frames, and one that is out of sight may not get
/// the second.
fn quit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
