//! Moves the focus between controls, and scrolls it into view.

use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::math::CompassOctant;

use super::element::{Behavior, Control, Zone};
use super::focus::{Focus, MoveFocus};
use super::form::Form;
use super::hit::Placement;
use super::press::{Activate, Scroll};
use super::stray::NotePress;
use super::style::space;
use crate::basics::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(navigate);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum Navigate {
    Toward(CompassOctant),
    Next,
    Previous,
    Press,
}

fn navigate(
    event: On<Navigate>,
    placement: Placement,
    controls: Query<(&Control, &Behavior)>,
    form: Res<Form>,
    focus: Focus,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let stops: Vec<FocusableArea> = placement
        .nodes()
        // A slider always has buttons beside it that do the same.
        .filter(|&node| {
            matches!(controls.get(node), Ok((_, Behavior::Press(_) | Behavior::Type(_))))
        })
        .filter_map(|entity| {
            let rect = placement.rect(entity)?;
            Some(FocusableArea { entity, position: rect.center(), size: rect.size() })
        })
        .collect();
    let current = stops.iter().position(|stop| Some(stop.entity) == focus.entity.get());
    let was_visible = focus.visible.0 || focus.is_in_field();
    commands.trigger(MoveFocus { to: focus.entity.get(), visible: true });
    let along = |offset: usize| stops.get(offset % stops.len().max(1)).map(|stop| stop.entity);
    let target = match (*event, current) {
        (Navigate::Press, Some(current)) if focus.is_in_field() => {
            let is_next = |&entity: &Entity| {
                controls.get(entity).is_ok_and(|(control, behavior)| {
                    control.preferred || matches!(behavior, Behavior::Type(_))
                })
            };
            // A page that opens on its only field ends in the button that answers.
            let leads = controls.get(stops[current].entity).is_ok_and(|(it, _)| it.preferred);
            let own_or_last = if leads { stops.len() - 1 } else { current };
            (current + 1..current + stops.len())
                .filter_map(along)
                .find(is_next)
                .or(along(own_or_last))
        }
        (Navigate::Press, Some(current)) => {
            commands.trigger(NotePress::ByKey);
            return commands.trigger(Activate(stops[current].entity));
        }
        (_, None) => along(0),
        (_, Some(current)) if !was_visible => along(current),
        (Navigate::Next, Some(current)) => along(current + 1),
        (Navigate::Previous, Some(current)) => along(current + stops.len() - 1),
        (Navigate::Toward(direction), Some(current)) => {
            nearest(&stops, &stops[current], direction, &placement)
        }
    };
    redraw.write(Redraw::UntilSettled);
    let Some(target) = target else {
        // Past the last control there may still be text to read.
        if let (Navigate::Toward(direction), Some(entity)) = (*event, placement.find(Zone::Scroll))
        {
            let by = -Dir2::from(direction).y * 2.0 * space::CONTROL * form.scale;
            commands.trigger(Scroll { entity, by });
        }
        return;
    };
    commands.trigger(MoveFocus { to: Some(target), visible: true });
    if let Some(entity) = placement.enclosing(target, Zone::Scroll)
        && let (Some(window), Some(rect)) = (placement.rect(entity), placement.rect(target))
    {
        let rect = rect.inflate(space::CONTROL * form.scale);
        let by = (rect.max.y - window.max.y).max(0.0) + (rect.min.y - window.min.y).min(0.0);
        commands.trigger(Scroll { entity, by });
    }
}

fn nearest(
    stops: &[FocusableArea],
    from: &FocusableArea,
    direction: CompassOctant,
    placement: &Placement,
) -> Option<Entity> {
    let level = |stop: &FocusableArea| {
        (stop.position.y - from.position.y).abs() < (stop.size.y + from.size.y) / 2.0
    };
    if matches!(direction, CompassOctant::East | CompassOctant::West) {
        let in_line: Vec<_> = stops.iter().copied().filter(level).collect();
        return find_best_candidate(from, direction, &in_line, &AutoNavigationConfig::default());
    }
    // The next row comes first, even if it has nothing straight above or below; and what is
    // scrolled out of sight comes before the header that it is hidden behind.
    let area = |stop: &FocusableArea| placement.enclosing(stop.entity, Zone::Scroll);
    let down = if direction == CompassOctant::South { 1.0 } else { -1.0 };
    let gap = |stop: &FocusableArea| {
        (stop.position - from.position).abs() - (stop.size + from.size) / 2.0
    };
    let cost = |stop: &FocusableArea| {
        let aside = (stop.position.x - from.position.x).abs();
        let distance = gap(stop).y + gap(stop).x.max(0.0) / 8.0 + aside / 100.0;
        (area(stop) != area(from), distance as i32)
    };
    let ahead =
        |stop: &&FocusableArea| !level(stop) && (stop.position.y - from.position.y) * down > 0.0;
    stops.iter().filter(ahead).min_by_key(|stop| cost(stop)).map(|stop| stop.entity)
}
