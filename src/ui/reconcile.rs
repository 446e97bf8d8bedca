//! Makes the interface's entities match the elements that were described this frame.

use std::mem::discriminant;

use bevy::prelude::*;

use super::Stage;
use super::element::{Content, Control, Element};
use super::form::Form;
use crate::pace::Pace;
use crate::theme::Look;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>().add_systems(Update, reconcile.in_set(Stage::Reconcile));
}

/// Where the current screen puts its description, every frame.
#[derive(Resource, Default)]
pub(crate) struct Page {
    name: &'static str,
    described: Option<(&'static str, Element)>,
    /// What floats over every page.
    pub(super) overlay: Vec<Element>,
    root: Option<Entity>,
    overlay_root: Option<Entity>,
}

impl Page {
    /// A page of another name than the last starts afresh, with its own focus and scrolling.
    pub(crate) fn show(&mut self, name: &'static str, element: Element) {
        self.described = Some((name, element));
    }

    /// Puts an element over the page, for this frame.
    pub(crate) fn float(&mut self, element: Element) {
        self.overlay.push(element);
    }

    pub(crate) fn name(&self) -> &'static str {
        self.name
    }
}

fn reconcile(world: &mut World) {
    let mut page = std::mem::take(&mut *world.resource_mut::<Page>());
    let (name, element) = page.described.unwrap_or_default();
    if name != page.name
        && let Some(old) = page.root.take()
    {
        world.despawn(old);
    }
    let size = world.resource::<Form>().size;
    let full_window = |element: Element| element.size(size.x, size.y);
    let overlay = full_window(Element::default().with_all(page.overlay));
    let root = sync(world, page.root, full_window(element));
    let overlay_root = sync(world, page.overlay_root, overlay);
    if page.overlay_root.is_none() {
        world.entity_mut(overlay_root).insert(GlobalZIndex(1));
    }
    *world.resource_mut() =
        Page { name, root: Some(root), overlay_root: Some(overlay_root), ..default() };
}

/// Updates `existing` to match `element`, or replaces it if it is another kind of thing.
fn sync(world: &mut World, existing: Option<Entity>, mut element: Element) -> Entity {
    element.surface.shape(&mut element.node, &world.resource::<Look>().style);
    let entity = match existing {
        Some(entity) if is_same_kind(world.entity(entity), &element) => entity,
        other => {
            if let Some(entity) = other {
                world.despawn(entity);
            }
            world.spawn_empty().id()
        }
    };
    let mut target = world.entity_mut(entity);
    let mut reshaped = put(&mut target, element.node);
    reshaped |= put(&mut target, element.zone);
    put(&mut target, element.surface);
    put(&mut target, element.content);
    if let Some((control, behavior)) = element.control {
        put(&mut target, control);
        target.insert(behavior);
    }

    let old: Vec<Entity> = target.get::<Children>().map_or_else(Vec::new, |all| all.to_vec());
    let mut reusable = old.iter().copied();
    let new: Vec<Entity> =
        element.children.into_iter().map(|child| sync(world, reusable.next(), child)).collect();
    for surplus in reusable {
        world.despawn(surplus);
    }
    if new != old {
        world.entity_mut(entity).replace_children(&new);
        reshaped = true;
    }
    if reshaped {
        world.resource_mut::<Pace>().settle();
    }
    entity
}

fn is_same_kind(entity: EntityRef, element: &Element) -> bool {
    let id = element.control.as_ref().map(|(control, _)| &control.id);
    entity.get::<Content>().map(discriminant) == Some(discriminant(&element.content))
        && entity.get::<Control>().map(|control| &control.id) == id
}

/// Sets a component only if it differs, so that change detection means something.
fn put<C: Component + PartialEq>(entity: &mut EntityWorldMut, value: C) -> bool {
    let differs = entity.get::<C>() != Some(&value);
    if differs {
        entity.insert(value);
    }
    differs
}
