//! Which control the keyboard or gamepad is on, and typing into it.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::element::{Behavior, Control};
use super::form::Form;
use super::press::Activate;
use super::{Page, Stage};
use crate::host::{FromHost, Host};
use crate::platform::{Event, Prompt};
use crate::preferences::{Locale, Preferences};
use crate::text::{ascii_forms, msg, printable};

const LONGEST_FIELD: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_observer(edit_text);
    app.add_observer(ask_for_keyboard).add_observer(take_answer);
    app.add_systems(Update, keep_focus_on_page.after(Stage::Reconcile).before(Stage::Dress));
}

#[derive(Resource, Default)]
pub(crate) struct Focus {
    /// A [`Control::id`], which outlasts the entity when a page is rearranged.
    pub(super) id: Option<String>,
    /// Keys have been used since the pointer last was.
    pub(super) visible: bool,
    pub(super) in_field: bool,
    /// Typing has begun in this field; until then, it replaces the text.
    typing: bool,
    page: &'static str,
    /// Where the focus was on each page, for coming back to it.
    remembered: HashMap<&'static str, String>,
}

impl Focus {
    pub(crate) fn is_on(&self, id: &str) -> bool {
        self.id.as_deref() == Some(id)
    }

    pub(super) fn is_visibly_on(&self, id: &str) -> bool {
        self.visible && self.is_on(id)
    }

    pub(super) fn is_visible(&self) -> bool {
        self.visible
    }

    pub(crate) fn is_on_a_control(&self) -> bool {
        self.visible && self.id.is_some()
    }

    pub(crate) fn is_in_field(&self) -> bool {
        self.in_field
    }

    /// Gives the keys back to the board.
    pub(crate) fn release(&mut self) {
        (self.id, self.visible) = (None, true);
    }

    pub(super) fn follow_pointer(&mut self, pressed: Option<&Control>) {
        self.visible = false;
        self.move_to(pressed.map(|control| control.id.clone()));
    }

    pub(super) fn move_to(&mut self, id: Option<String>) {
        (self.id, self.typing) = (id, false);
    }
}

#[derive(Event, Clone)]
pub(crate) enum EditText {
    Insert(String),
    Erase,
}

/// Pages that are met anew each time, and so always open on their preferred control.
const FORGETFUL_PAGES: [&str; 3] = ["playing", "pause", "result"];

fn keep_focus_on_page(
    page: Res<Page>,
    controls: Query<(&Control, &Behavior)>,
    mut focus: ResMut<Focus>,
) {
    if focus.page != page.name() {
        let left = std::mem::replace(&mut focus.page, page.name());
        if let Some(id) = focus.id.take().filter(|_| !FORGETFUL_PAGES.contains(&left)) {
            focus.remembered.insert(left, id);
        }
        let id = focus.remembered.remove(page.name());
        focus.move_to(id);
    }
    let focused = controls.iter().find(|(control, _)| focus.is_on(&control.id));
    let focused = focused.or_else(|| controls.iter().find(|(control, _)| control.preferred));
    let id = focused.map(|(control, _)| &control.id);
    let in_field = matches!(focused, Some((_, Behavior::Type(_))));
    if focus.id.as_ref() != id || focus.in_field != in_field {
        focus.move_to(id.cloned());
        focus.in_field = in_field;
    }
}

fn edit_text(
    event: On<EditText>,
    controls: Query<(&Control, &Behavior)>,
    mut focus: ResMut<Focus>,
    mut preferences: ResMut<Preferences>,
) {
    let focused = controls.iter().find(|(control, _)| focus.is_on(&control.id));
    let Some((_, Behavior::Type(field))) = focused else { return };
    let mut text = (field.read)(&preferences).to_owned();
    let continues = std::mem::replace(&mut focus.typing, true);
    match &*event {
        EditText::Erase => drop(text.pop()),
        EditText::Insert(typed) => {
            if !continues {
                text.clear();
            }
            let room = LONGEST_FIELD.saturating_sub(text.chars().count());
            text.extend(printable(ascii_forms(typed).trim()).chars().take(room));
        }
    }
    (field.write)(&mut preferences, text);
}

/// A phone raises its keyboard only for a field of the page's own.
fn ask_for_keyboard(
    event: On<Activate>,
    controls: Query<(&Control, &Behavior)>,
    (form, preferences): (Res<Form>, Res<Preferences>),
    (host, locale): (Res<Host>, Res<Locale>),
) {
    if let Ok((control, Behavior::Type(field))) = controls.get(event.0)
        && form.touch
    {
        let [title, ok, cancel] =
            [control.name.clone(), msg!("ok"), msg!("cancel")].map(|words| locale.say(&words));
        host.request_number(Prompt { title, ok, cancel }, (field.read)(&preferences));
    }
}

fn take_answer(event: On<FromHost>, mut focus: ResMut<Focus>, mut commands: Commands) {
    if let Event::Typed(text) = &event.0 {
        focus.typing = false;
        commands.trigger(EditText::Insert(text.clone()));
    }
}
