//! The shape of the window, which screens lay themselves out for.

use bevy::input::touch::TouchPhase;
use bevy::window::{PrimaryWindow, WindowEvent};

use crate::basics::*;
use crate::platform;
use crate::preferences::Preferences;

/// The shorter and the longer side that every screen is laid out to fit.
const LEAST_ROOM: Vec2 = vec2(360.0, 600.0);
/// In a window larger than this, the interface grows too, in steps of an eighth.
const USUAL_ROOM: Vec2 = vec2(1280.0, 780.0);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Form {
        touch: platform::has_touch_screen(),
        by_finger: platform::has_touch_screen(),
        scale: 1.0,
        density: 1.0,
        ..default()
    });
    app.add_systems(PreUpdate, notice_touch_screen.before(Phase::Input));
    app.add_systems(Update, measure.in_set(Phase::Picking));
}

/// The shape of the window, which a page lays itself out for.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Form {
    /// The window, in the logical pixels that elements are measured in.
    pub(crate) size: Vec2,
    /// Physical pixels to one logical pixel.
    pub(crate) scale: f32,
    /// Physical pixels to one of the system's own, whatever the size of the interface.
    pub(crate) density: f32,
    /// The largest interface size that this window has room for, in percent.
    pub(crate) most_scale_percent: u16,
    /// The player has a touch screen, or has touched this one.
    pub(crate) touch: bool,
    /// The last press was a finger's, so a mouse and keys may not be at hand.
    pub(crate) by_finger: bool,
}

impl Form {
    /// The smallest window that is not laid out as a phone.
    pub(crate) const LEAST_ROOMY: Vec2 = vec2(LEAST_ROOM.y, 500.0);

    /// Whether the window is as narrow as a phone held upright.
    pub(crate) fn is_narrow(&self) -> bool {
        self.size.x < LEAST_ROOM.y - 1.0
    }

    /// Whether the window is as short as a phone on its side.
    pub(crate) fn is_short(&self) -> bool {
        self.size.y < Self::LEAST_ROOMY.y && !self.is_narrow()
    }

    pub(crate) fn is_compact(&self) -> bool {
        self.is_narrow() || self.is_short()
    }

    /// Physical pixels as those that elements are measured in.
    pub(crate) fn logical(&self, physical: Rect) -> Rect {
        Rect { min: physical.min / self.scale, max: physical.max / self.scale }
    }

    pub(crate) fn is_portrait(&self) -> bool {
        self.size.y > self.size.x
    }
}

/// Notes a touch screen when a finger lifts, since the layout then changes and must not move under
/// the finger.
fn notice_touch_screen(mut events: MessageReader<WindowEvent>, mut form: ResMut<Form>) {
    let is_lift_of_finger = |event: &WindowEvent| match event {
        WindowEvent::TouchInput(it) if it.phase == TouchPhase::Ended => Some(true),
        WindowEvent::MouseButtonInput(it) if !it.state.is_pressed() => Some(false),
        WindowEvent::KeyboardInput(it) if !it.state.is_pressed() => Some(false),
        _ => None,
    };
    for by_finger in events.read().filter_map(is_lift_of_finger) {
        let touch = form.touch || by_finger;
        form.set_if_neq(Form { touch, by_finger, ..*form });
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    mut ui_scale: ResMut<UiScale>,
    mut form: ResMut<Form>,
    mut redraw: MessageWriter<Redraw>,
) {
    let wanted = f32::from(preferences.scale_percent) / 100.0;
    let size = window.size().max(LEAST_ROOM / 4.0);
    let fits = (vec2(size.min_element(), size.max_element()) / LEAST_ROOM).min_element();
    // A browser's bars leave a phone on its side less height than that. It scrolls, then.
    let most = if size.x >= LEAST_ROOM.y { fits.max(1.0) } else { fits };
    let growth = ((size / USUAL_ROOM).min_element() * 8.0).floor().max(8.0) / 8.0;
    let zoom = (wanted * growth).min(most);
    let measured = Form {
        // A window too small for anything shows a corner of a page, and does not crush it.
        size: size / zoom,
        scale: window.scale_factor() * zoom,
        density: window.scale_factor(),
        most_scale_percent: (most / growth * 100.0).round() as u16,
        ..*form
    };
    if form.set_if_neq(measured) {
        ui_scale.0 = zoom;
        redraw.write(Redraw::UntilSettled);
    }
}
