//! Opens the window as it was left, and notes where the player puts it.

use bevy::ecs::system::NonSendMarker;
use bevy::window::{Monitor, PrimaryWindow, WindowCloseRequested, WindowMode, WindowResized};
use bevy::winit::{WINIT_WINDOWS, WinitPlugin};

use crate::basics::*;
use crate::host::FillsScreen;
use crate::launch::Launch;
use crate::preferences::{EditPreferences, Preferences};
use crate::settings::WindowPlace;
use crate::storage::read_settings;

/// A window that is being dragged is noted once it has rested this long.
const REST: Duration = Duration::from_millis(400);
/// The largest side that a window is restored to. No GPU draws one much larger.
const LARGEST_SIDE: u16 = 8192;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Preferences>;
    app.add_systems(Update, follow_setting.in_set(Phase::Present).run_if(changed));
    if app.is_plugin_added::<WinitPlugin>() {
        restore(app.world_mut());
        app.add_systems(Startup, bring_onto_a_screen);
        app.add_systems(PreUpdate, note_place.in_set(Phase::Input));
    }
}

/// Opens the window as it was left. It reads the settings itself: storage answers only once the
/// window is open, and the window would be seen to jump.
fn restore(world: &mut World) {
    let settings = read_settings(&world.resource::<Launch>().data_dir);
    let mut windows = world.query_filtered::<&mut Window, With<PrimaryWindow>>();
    let Ok(mut window) = windows.single_mut(world) else { return };
    if let Some(WindowPlace { size, corner, maximized }) = settings.window {
        let least = window.resize_constraints.min_width;
        let [width, height] = size.map(|side| f32::from(side.min(LARGEST_SIDE)).max(least));
        window.resolution.set(width, height);
        window.position =
            corner.map_or(WindowPosition::Automatic, |at| WindowPosition::At(at.into()));
        if maximized {
            window.set_maximized(true);
        }
    }
    if settings.full_screen {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    }
}

/// Moves the window onto a screen, since the one that it was left on may have been unplugged.
fn bring_onto_a_screen(
    monitors: Query<&Monitor>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let WindowPosition::At(corner) = window.position else { return };
    let title_bar =
        Rect::from_corners(corner.as_vec2(), corner.as_vec2() + vec2(window.width(), 40.0));
    let holds_it = |screen: &Monitor| {
        let min = screen.physical_position.as_vec2();
        let seen =
            Rect::from_corners(min, min + screen.physical_size().as_vec2()).intersect(title_bar);
        seen.width() >= 100.0 && seen.height() >= 20.0
    };
    if !monitors.is_empty() && !monitors.iter().any(holds_it) {
        window.position = WindowPosition::Centered(MonitorSelection::Index(0));
    }
}

fn follow_setting(
    preferences: Res<Preferences>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut applied: Local<bool>,
    mut commands: Commands,
) {
    let is_on = preferences.full_screen;
    // Only a change is passed on, so that a plugin's own mode stays.
    if std::mem::replace(&mut *applied, is_on) != is_on {
        let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        window.mode = if is_on { full } else { WindowMode::Windowed };
        commands.trigger(FillsScreen(is_on));
    }
}

fn note_place(
    _main_thread: NonSendMarker,
    mut moves: MessageReader<WindowMoved>,
    mut resizes: MessageReader<WindowResized>,
    mut closings: MessageReader<WindowCloseRequested>,
    window: Single<Entity, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    time: Res<TimeSource>,
    mut changed: Local<Option<Instant>>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    if moves.read().count() + resizes.read().count() > 0 {
        *changed = Some(time.now());
    }
    let is_closing = closings.read().count() > 0;
    let Some(then) = changed.filter(|_| preferences.are_loaded()) else { return };
    if let Some(left) = REST.checked_sub(time.since(then)).filter(|_| !is_closing) {
        redraw.write(Redraw::After(left));
        return;
    }
    *changed = None;
    let before = preferences.window.unwrap_or_default();
    let place = WINIT_WINDOWS.with_borrow(|all| {
        let real = all.get_window(*window)?;
        if real.fullscreen().is_some() || real.is_minimized() == Some(true) {
            return None;
        }
        let size = real.inner_size().to_logical::<u16>(real.scale_factor()).into();
        let corner = real.outer_position().ok().map(Into::into);
        Some(match real.is_maximized() {
            true => WindowPlace { maximized: true, ..before },
            false if preferences.hugs_board_on(**screen) => {
                WindowPlace { corner, maximized: false, ..before }
            }
            false => WindowPlace { size, corner, maximized: false },
        })
    });
    if place.is_some() && place != preferences.window {
        commands.trigger(EditPreferences::new(move |now| now.window = place));
    }
}
