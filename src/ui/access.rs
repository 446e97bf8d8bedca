//! Tells screen readers what is there and what happens: AccessKit, or a live region on the web.

use std::time::Duration;

use accesskit::{Action, Live, Node as AccessNode, Role};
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
    let mut status = AccessNode::new(Role::Label);
    status.set_live(Live::Polite);
    app.world_mut().spawn((LiveRegion, AccessibilityNode(status)));
    app.add_message::<ActionRequest>().add_observer(announce);
    app.add_systems(PreUpdate, obey_requests.in_set(Phase::Input));
    app.add_systems(Update, (name_controls, name_text, report_focus).after(Stage::Dress));
}

/// Something for a screen reader to say.
#[derive(Event)]
pub(crate) struct Announce(pub(crate) Phrase);

#[derive(Component)]
struct LiveRegion;

fn announce(
    event: On<Announce>,
    locale: Res<Locale>,
    host: Res<Host>,
    mut region: Single<&mut AccessibilityNode, With<LiveRegion>>,
) {
    let words = locale.say(&event.0);
    host.announce(&words);
    region.set_value(words);
}

fn name_controls(
    locale: Res<Locale>,
    controls: Query<(Entity, Ref<Control>, &Behavior)>,
    mut commands: Commands,
) {
    for (entity, control, behavior) in &controls {
        if !control.is_changed() && !locale.is_changed() {
            continue;
        }
        let mut node = AccessNode::new(match behavior {
            Behavior::Press(_) if control.checked.is_some() => Role::Switch,
            Behavior::Press(_) => Role::Button,
            Behavior::Slide(_) => Role::Slider,
            Behavior::Type(_) => Role::TextInput,
        });
        node.set_label(locale.say(&control.name));
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
        if let Some(value) = &control.value {
            node.set_value(locale.say(value));
        }
        if let Some(checked) = control.checked {
            node.set_toggled(checked.into());
        }
        if !control.enabled {
            node.set_disabled();
        }
        commands.entity(entity).insert(AccessibilityNode(node));
    }
}

/// Text inside a control is already part of that control's name.
fn name_text(
    texts: Query<(Entity, &Text), Changed<Text>>,
    parents: Query<&ChildOf>,
    controls: Query<(), With<Control>>,
    mut commands: Commands,
) {
    for (entity, text) in &texts {
        if !parents.iter_ancestors(entity).any(|parent| controls.contains(parent)) {
            let mut node = AccessNode::new(Role::Label);
            node.set_value(text.as_str());
            commands.entity(entity).insert(AccessibilityNode(node));
        }
    }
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
    controls: Query<&Control>,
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
        let Ok(control) = controls.get(entity) else { continue };
        focus.move_to(Some(control.id.clone()));
        if request.action == Action::Click {
            commands.trigger(Activate(entity));
        }
    }
}
