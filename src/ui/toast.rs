//! Short messages that appear over any screen and go away by themselves.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Announce;
use super::element::Behavior;
use super::prelude::*;
use crate::flow::{Phase, Screen};
use crate::host::FromHost;
use crate::pace::Pace;
use crate::platform::Event;
use crate::storage::Reply;

const MOST_AT_ONCE: usize = 3;
/// The notices from the host that report no trouble.
const GOOD_NEWS: [&str; 2] = ["platform-saved", "storage-imported"];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>().add_observer(add).add_observer(relay_notices);
    app.add_systems(Update, show.in_set(Phase::Pages).run_if(not(in_state(Screen::Loading))));
}

#[derive(Event, Clone, PartialEq)]
pub(crate) enum Notify {
    /// Something worked.
    Done(Phrase),
    /// Something went wrong, or cannot be done. It stays long enough to be read twice.
    Trouble(Phrase),
}

/// Each with the time that it was first shown.
#[derive(Resource, Default)]
struct Toasts(Vec<(Notify, Option<Instant>)>);

fn relay_notices(event: On<FromHost>, mut commands: Commands) {
    if let Event::Notice(message) | Event::Stored(Reply::Notice(message)) = &event.0 {
        let kind = if GOOD_NEWS.contains(&message.id()) { Notify::Done } else { Notify::Trouble };
        commands.trigger(kind(message.clone()));
    }
}

fn add(event: On<Notify>, mut toasts: ResMut<Toasts>, mut commands: Commands) {
    let (Notify::Done(message) | Notify::Trouble(message)) = &*event;
    commands.trigger(Announce(message.clone()));
    toasts.0.retain(|(shown, _)| shown != &*event);
    toasts.0.push((event.clone(), None));
}

fn show(
    mut toasts: ResMut<Toasts>,
    (form, screen): (Res<Form>, Res<State<Screen>>),
    mut page: ResMut<Page>,
    mut pace: ResMut<Pace>,
) {
    let mut cards = Vec::new();
    toasts.0.retain_mut(|(toast, since)| {
        if cards.len() == MOST_AT_ONCE {
            return true;
        }
        let (message, symbol, ink, seconds) = match &*toast {
            Notify::Done(message) => (message, Icon::CHECK, Ink::Success, 4),
            Notify::Trouble(message) => (message, Icon::WARNING, Ink::Warning, 12),
        };
        let age = since.get_or_insert_with(Instant::now).elapsed();
        let Some(left) = Duration::from_secs(seconds).checked_sub(age) else { return false };
        pace.wake_in(left);
        let this = toast.clone();
        let dismiss =
            Reaction::edit(move |all: &mut Toasts| all.0.retain(|(toast, _)| *toast != this));
        cards.push(
            row(space::M)
                .surface(Surface::Button)
                .pad(space::L, space::M)
                .style(|node| node.max_width = px((form.size.x - space::XL).min(560.0)))
                .with(icon(symbol).ink(ink))
                .with(text(message.clone(), Type::Body))
                .with(icon(Icon::CLOSE).ink(Ink::Muted))
                .control(message.clone(), Behavior::Press(dismiss))
                .id(format!("toast-{}", message.id()))
                .fleeting(),
        );
        true
    });
    // Away from whichever end of the page has the controls that are wanted next.
    let (top, bottom) = match **screen {
        Screen::Result | Screen::Replay => (px(space::S), auto()),
        Screen::Playing if form.is_narrow() => (auto(), px(space::CONTROL + space::XL)),
        _ => (auto(), px(space::S)),
    };
    let edges = UiRect { left: px(0), right: px(0), top, bottom };
    page.float(column(space::S).centered().pinned(edges).with_all(cards));
}
