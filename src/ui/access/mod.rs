//! Tells screen readers what is there and what happens: AccessKit, or a live region on the web.

mod nodes;
mod tree;

use std::time::Duration;

use accesskit::{Action, ActionData, Live, Node as AccessNode, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;

use super::Stage;
use super::element::{Behavior, Control};
use super::focus::Focus;
use super::press::Activate;
use crate::flow::Phase;
use crate::host::Host;
use crate::pace::Pace;
use crate::preferences::Locale;
use crate::text::{Phrase, msg};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((nodes::plugin, tree::plugin));
    app.add_message::<ActionRequest>().add_observer(announce);
    app.add_systems(PreUpdate, obey_requests.in_set(Phase::Input));
    app.add_systems(Update, report_focus.after(Stage::Dress));
}

/// Something for a screen reader to say.
#[derive(Event)]
pub(crate) struct Announce(pub(crate) Phrase);

/// The node that holds the last thing said.
#[derive(Component)]
struct Announcement;

fn announce(
    event: On<Announce>,
    locale: Res<Locale>,
    host: Res<Host>,
    last: Query<Entity, With<Announcement>>,
    mut commands: Commands,
) {
    let words = locale.say(&event.0);
    host.announce(&words);
    // A new node each time: the same words in the same node are no change, and go unsaid.
    last.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut node = AccessNode::new(Role::Label);
    node.set_live(Live::Polite);
    node.set_value(words);
    commands.spawn((Announcement, AccessibilityNode(node)));
}

fn report_focus(
    focus: Res<Focus>,
    controls: Query<(Entity, Ref<Control>)>,
    locale: Res<Locale>,
    host: Res<Host>,
    mut reported: ResMut<InputFocus>,
) {
    let Some((entity, control)) = controls.iter().find(|(_, control)| focus.is_on(&control.id))
    else {
        if reported.get().is_some() {
            reported.clear();
        }
        return;
    };
    let moved = reported.get() != Some(entity);
    if moved {
        reported.set(entity, FocusCause::Navigated);
    }
    // A canvas has no accessibility tree, so the page has to be told in words.
    if focus.is_visible() && (moved || control.is_changed()) {
        let state = control.checked.map(|on| msg!(if on { "state-on" } else { "state-off" }));
        host.announce(&locale.say(&match state.or_else(|| control.value.clone()) {
            Some(value) => msg!("labelled", label = control.name.clone(), value = value),
            None => control.name.clone(),
        }));
    }
}

fn obey_requests(
    mut requests: MessageReader<ActionRequest>,
    reader_present: Res<AccessibilityRequested>,
    controls: Query<(&Control, &Behavior)>,
    mut focus: ResMut<Focus>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    // A request does not wake the window.
    if reader_present.get() {
        pace.wake_in(Duration::from_millis(200));
    }
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        let Ok((control, behavior)) = controls.get(entity) else { continue };
        focus.move_to(Some(control.id.clone()));
        if request.action == Action::Click {
            commands.trigger(Activate(entity));
        }
        if let (Behavior::Slide(slide), Some(amount)) = (behavior, control.amount)
            && let Some(share) = wanted_value(request, amount.now).and_then(|to| amount.share(to))
            && control.enabled
        {
            let slide = slide.clone();
            commands.queue(move |world: &mut World| slide(world, vec2(share, 0.5)));
        }
    }
}

fn wanted_value(request: &ActionRequest, now: f32) -> Option<f32> {
    match (request.action, &request.data) {
        (Action::Increment, _) => Some(now + 1.0),
        (Action::Decrement, _) => Some(now - 1.0),
        (Action::SetValue, Some(ActionData::NumericValue(value))) => Some(*value as f32),
        _ => None,
    }
}
