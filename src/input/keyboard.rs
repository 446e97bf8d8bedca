//! Keys: typed into a field, taken as a new binding, or turned into an intent.

use bevy::input::keyboard::KeyboardInput;

use super::bindings::{Keystroke, mistakes};
use super::modifiers::is_modifier;
use super::{FromWindow, Intent};
use crate::basics::*;
use crate::game::{InPlay, TakesDigits};
use crate::platform::IS_WEB;
use crate::preferences::{EditPreferences, Preferences};
use crate::storage::Reply;
use crate::ui::{EditText, Focus, Navigate};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().add_observer(press_key).add_observer(report_mistakes);
    app.add_observer(|wait: On<AwaitKey>, mut rebinding: ResMut<Rebinding>| rebinding.0 = wait.0);
    app.add_systems(OnExit(Panel::Keys), |mut rebinding: ResMut<Rebinding>| rebinding.0 = None);
}

/// The intent that the next key will be bound to.
#[derive(Resource, Default)]
pub(crate) struct Rebinding(pub(crate) Option<Intent>);

/// Starts the wait for a key to bind to this intent or, with `None`, ends it.
#[derive(Event, Clone)]
pub(crate) struct AwaitKey(pub(crate) Option<Intent>);

/// A digit from 0 to 8 was typed on a board that [`TakesDigits`].
#[derive(Event)]
pub(super) struct DigitTyped(pub(super) u8);

/// Asks for the text on the clipboard.
#[derive(Event, Clone)]
pub(crate) struct RequestPaste;

fn report_mistakes(reply: On<Reply>, mut commands: Commands) {
    const MOST_REPORTED: usize = 5;
    if let Reply::Opened(settings) = &*reply {
        mistakes(settings).take(MOST_REPORTED).for_each(|it| commands.trigger(Notice::Trouble(it)));
    }
}

fn press_key(
    event: On<FromWindow<KeyboardInput>>,
    focus: Focus,
    mut rebinding: ResMut<Rebinding>,
    preferences: Res<Preferences>,
    in_play: InPlay,
    boards_for_digits: Query<(), With<TakesDigits>>,
    mut commands: Commands,
) {
    let FromWindow(input, held) = &*event;
    if !input.state.is_pressed() || is_modifier(input) {
        return;
    }
    let key = input.key_code;
    let stroke = Keystroke::from(input);
    if let Some(edit) = edit_of(input).filter(|_| focus.is_in_field() && held.let_keys_type()) {
        commands.trigger(edit);
    } else if held.any_but_shift() {
        // A browser has a paste event of its own.
        if held.command() && stroke.character == Some('v') && !IS_WEB {
            commands.trigger(RequestPaste);
        }
    } else if let Some(intent) = rebinding.0 {
        if !input.repeat {
            rebinding.0 = None;
            let cancels = key == KeyCode::Tab || key == KeyCode::Escape && intent != Intent::Back;
            if !cancels {
                let taken = intent.bind(stroke, &mut preferences.clone());
                taken.into_iter().for_each(|taken| commands.trigger(Notice::Trouble(taken)));
                commands.trigger(EditPreferences::new(move |now| _ = intent.bind(stroke, now)));
            }
        }
    } else if let Some(number) =
        number_of(input).filter(|_| in_play.get() && !boards_for_digits.is_empty())
    {
        commands.trigger(DigitTyped(number));
    } else if key == KeyCode::Tab {
        commands.trigger(if held.shift() { Navigate::Previous } else { Navigate::Next });
    } else {
        let bound = Intent::of_key(stroke, &preferences);
        let fixed = Intent::of_menu_key(stroke);
        let intent = match focus.is_on_a_control() {
            true => fixed.or(bound),
            false if in_play.get() => bound,
            false => bound.or(fixed),
        };
        if let Some(intent) = intent.filter(|intent| !input.repeat || intent.repeats()) {
            commands.trigger(intent);
        }
    }
}

/// The digit of a key by its place, since some layouts type a digit only with Shift.
fn number_of(input: &KeyboardInput) -> Option<u8> {
    let place = format!("{:?}", input.key_code);
    let digit = place.strip_prefix("Digit").or(place.strip_prefix("Numpad"))?;
    digit.parse().ok().filter(|&number| number <= 8)
}

fn edit_of(input: &KeyboardInput) -> Option<EditText> {
    if matches!(input.key_code, KeyCode::Backspace | KeyCode::Delete) {
        return Some(EditText::Erase);
    }
    let typed = input.text.as_ref().filter(|text| !text.contains(char::is_control))?;
    Some(EditText::Insert(typed.to_string()))
}
