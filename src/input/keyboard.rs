//! Keys: typed into a field, taken as a new binding, or turned into an intent.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{FromWindow, HeldModifiers, Intent};
use crate::flow::Panel;
use crate::game::sharing::RequestPaste;
use crate::platform::IS_WEB;
use crate::preferences::Preferences;
use crate::ui::Notify;
use crate::ui::focus::{EditText, Focus};
use crate::ui::navigation::Navigate;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().add_observer(track_modifiers).add_observer(press_key);
    app.add_systems(OnExit(Panel::Keys), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None);
}

/// The intent that the next key will be bound to.
#[derive(Resource, Default)]
pub(crate) struct Rebinding(pub(crate) Option<Intent>);

fn modifier(key: KeyCode, held: &mut HeldModifiers) -> Option<&mut bool> {
    use KeyCode::*;
    match key {
        ShiftLeft | ShiftRight => Some(&mut held.shift),
        ControlLeft | ControlRight | SuperLeft | SuperRight => Some(&mut held.control),
        AltLeft | AltRight => Some(&mut held.alt),
        _ => None,
    }
}

fn track_modifiers(event: On<FromWindow>, mut held: ResMut<HeldModifiers>) {
    match &event.0 {
        WindowEvent::KeyboardInput(key) => {
            if let Some(is_held) = modifier(key.key_code, &mut held) {
                *is_held = key.state.is_pressed();
            }
        }
        WindowEvent::WindowFocused(_) => *held = HeldModifiers::default(),
        _ => {}
    }
}

fn press_key(
    event: On<FromWindow>,
    held: Res<HeldModifiers>,
    focus: Res<Focus>,
    mut rebinding: ResMut<Rebinding>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let WindowEvent::KeyboardInput(input) = &event.0 else { return };
    let key = input.key_code;
    if !input.state.is_pressed() || modifier(key, &mut HeldModifiers::default()).is_some() {
        return;
    }
    if held.control || held.alt {
        // A browser has a paste event of its own.
        if held.control && key == KeyCode::KeyV && !IS_WEB {
            commands.trigger(RequestPaste);
        }
    } else if let Some(intent) = rebinding.0 {
        if !input.repeat {
            rebinding.0 = None;
            let cancels = key == KeyCode::Tab || key == KeyCode::Escape && intent != Intent::Back;
            if !cancels && let Some(taken) = intent.bind(key, &mut preferences) {
                commands.trigger(Notify::Trouble(taken));
            }
        }
    } else if key == KeyCode::Tab {
        commands.trigger(if held.shift { Navigate::Previous } else { Navigate::Next });
    } else if let Some(edit) = edit_of(input).filter(|_| focus.is_in_field()) {
        commands.trigger(edit);
    } else {
        let (bound, fixed) = (Intent::of_key(key, &preferences), Intent::of_menu_key(key));
        let intent = if focus.is_on_a_control() { fixed.or(bound) } else { bound.or(fixed) };
        if let Some(intent) = intent.filter(|intent| !input.repeat || intent.repeats()) {
            commands.trigger(intent);
        }
    }
}

fn edit_of(input: &KeyboardInput) -> Option<EditText> {
    if matches!(input.key_code, KeyCode::Backspace | KeyCode::Delete) {
        return Some(EditText::Erase);
    }
    let typed = input.text.as_ref().filter(|text| !text.contains(char::is_control))?;
    Some(EditText::Insert(typed.to_string()))
}
