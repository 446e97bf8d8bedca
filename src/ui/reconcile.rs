//! Makes the interface's entities match the elements that were described this frame.

use std::mem::discriminant;

use bevy::ecs::system::SystemParam;

use super::UiStep;
use super::element::{Content, Control, Element};
use super::form::Form;
use crate::basics::*;
use crate::theme::ActiveTheme;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Description>().init_resource::<ShownPage>();
    app.add_systems(Update, reconcile.in_set(UiStep::Reconcile));
}

/// Where the current screen puts its description, every frame.
#[derive(SystemParam)]
pub(crate) struct Page<'w>(ResMut<'w, Description>);

#[derive(Resource, Default)]
struct Description {
    page: Option<(ShownPage, Element)>,
    /// What floats over every page.
    overlay: Vec<Element>,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct ShownPage {
    pub(crate) name: &'static str,
    pub(super) remembers_focus: bool,
}

impl Page<'_> {
    /// A page of another name than the last has its own focus and scrolling.
    pub(crate) fn show(&mut self, name: &'static str, element: Element) {
        self.0.page = Some((ShownPage { name, remembers_focus: true }, element));
    }

    /// For a page that is met anew each time, and so always opens on its preferred control.
    pub(crate) fn show_afresh(&mut self, name: &'static str, element: Element) {
        self.0.page = Some((ShownPage { name, remembers_focus: false }, element));
    }

    /// Puts an element over the page, for this frame.
    pub(crate) fn float(&mut self, element: Element) {
        self.0.overlay.push(element);
    }
}

fn reconcile(
    world: &mut World,
    mut root: Local<Option<Entity>>,
    mut overlay_root: Local<Option<Entity>>,
) {
    let Description { page, overlay } = std::mem::take(&mut *world.resource_mut());
    let (page, element) = page.unwrap_or_default();
    if world.resource_mut::<ShownPage>().set_if_neq(page) {
        root.take().map(|old| world.despawn(old));
    }
    let size = world.resource::<Form>().size;
    *root = Some(sync(world, *root, element.size(size.x, size.y)));
    let overlay =
        sync(world, *overlay_root, Element::default().with_all(overlay).size(size.x, size.y));
    put(&mut world.entity_mut(*overlay_root.insert(overlay)), GlobalZIndex(1));
}

/// Updates `existing` to match `element`, or replaces it if it is another kind of thing.
fn sync(world: &mut World, mut existing: Option<Entity>, mut element: Element) -> Entity {
    element.surface.shape(&mut element.node, &world.resource::<ActiveTheme>().style);
    let outdated = existing.take_if(|entity| !is_same_kind(world.entity(*entity), &element));
    outdated.map(|old| world.despawn(old));
    let entity = existing.unwrap_or_else(|| {
        let id = element.control.as_ref().map(|(control, _)| Name::new(control.id.clone()));
        world.spawn(id.unwrap_or(Name::new("Element"))).id()
    });
    let mut target = world.entity_mut(entity);
    let mut reshaped = put(&mut target, element.node);
    reshaped |= put(&mut target, element.zone);
    put(&mut target, element.surface);
    put(&mut target, element.content);
    if let Some((control, behavior)) = element.control {
        put(&mut target, control);
        match target.get_mut() {
            Some(mut old) => *old = behavior,
            None => _ = target.insert(behavior),
        }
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
        world.write_message(Redraw::UntilSettled);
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
