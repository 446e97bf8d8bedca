//! Tells the camera what the layout of pages and of text asks of it.
//!
//! Not Bevy's `CameraPlugin` and `SpritePlugin`, which also cull meshes, and so bring them.

use std::any::TypeId;

use bevy::asset::AssetEventSystems;
use bevy::camera::visibility::VisibleEntities;
use bevy::camera::{CameraUpdateSystems, RenderTargetInfo};
use bevy::prelude::*;
use bevy::sprite::update_text2d_layout;
use bevy::text::detect_text_needs_rerender;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, follow_window.in_set(CameraUpdateSystems));
    app.add_systems(
        PostUpdate,
        update_text2d_layout
            .after(CameraUpdateSystems)
            .after(detect_text_needs_rerender)
            .before(AssetEventSystems),
    );
}

fn follow_window(window: Single<&Window>, camera: Single<(&mut Camera, &mut VisibleEntities)>) {
    let (mut camera, mut seen) = camera.into_inner();
    camera.computed.target_info = Some(RenderTargetInfo {
        physical_size: window.physical_size(),
        scale_factor: window.scale_factor(),
    });
    // Bevy lays out the board's text only for a camera that sees some sprite.
    let sprites = TypeId::of::<Sprite>();
    if seen.is_empty(sprites) {
        seen.push(Entity::PLACEHOLDER, sprites);
    }
}
