//! In the desktop's `lean` builds, draws sprites for one 2D camera in place of
//! `CorePipelinePlugin` and `SpriteRenderPlugin`.
//!
//! Those also bring 3D passes, meshes, materials and tile maps, none of which can be left out.
//! This joins up the parts of them that the game runs.

#![cfg_attr(not(feature = "lean"), allow(dead_code, reason = "any build runs the test"))]

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::{Core2dPlugin, Transparent2d};
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::prelude::*;
use bevy::render::render_phase::AddRenderCommand;
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::sync_world::SyncToRenderWorld;
use bevy::render::{GpuResourceAppExt, Render, RenderApp, RenderStartup, RenderSystems};
use bevy::sprite_render as sprites;

/// Bevy's pipelines look for their shaders at these paths. Its own are private to its plugins.
const SHADERS: [(&str, &[u8]); 2] = [
    ("bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl", include_bytes!("screen.wgsl")),
    ("bevy_sprite_render/render/sprite.wgsl", include_bytes!("sprite.wgsl")),
];

pub(super) struct FlatRenderPlugin;

impl Plugin for FlatRenderPlugin {
    fn build(&self, app: &mut App) {
        let registry = app.world().resource::<EmbeddedAssetRegistry>();
        for (path, source) in SHADERS {
            registry.insert_asset(PathBuf::new(), Path::new(path), source);
        }
        // Nothing is tone-mapped, but the sprite pipeline binds that plugin's tables.
        app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
        app.register_required_components::<Sprite, SyncToRenderWorld>();
        if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
            run_cameras(renderer);
            draw_sprites(renderer);
        }
    }
}

fn run_cameras(renderer: &mut SubApp) {
    let submit = |mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>| {
        queue.submit(pending.take());
    };
    renderer.init_resource::<FullscreenShader>();
    renderer.add_systems(RenderGraph, camera_driver.in_set(RenderGraphSystems::Render));
    renderer.add_systems(RenderGraph, submit.in_set(RenderGraphSystems::Submit));
}

fn draw_sprites(renderer: &mut SubApp) {
    renderer.init_resource::<sprites::ExtractedSprites>();
    renderer.init_resource::<sprites::ExtractedSlices>();
    renderer.init_resource::<sprites::SpriteAssetEvents>();
    let extract = (sprites::extract_sprites, sprites::extract_text2d_sprite).chain();
    renderer.add_systems(ExtractSchedule, (extract, sprites::extract_sprite_events));

    renderer.init_gpu_resource::<SpecializedRenderPipelines<sprites::SpritePipeline>>();
    renderer.add_systems(RenderStartup, sprites::init_sprite_pipeline);
    renderer.add_render_command::<Transparent2d, sprites::DrawSprite>();
    renderer.add_systems(Render, sprites::queue_sprites.in_set(RenderSystems::Queue));

    renderer.init_resource::<sprites::ImageBindGroups>();
    renderer.init_resource::<sprites::SpriteMeta>();
    renderer.init_resource::<sprites::SpriteBatches>();
    let bind =
        (sprites::prepare_sprite_image_bind_groups, sprites::prepare_sprite_view_bind_groups);
    renderer.add_systems(Render, bind.in_set(RenderSystems::PrepareBindGroups));
}

#[cfg(test)]
mod tests {
    use bevy::asset::io::AssetSourceId;

    use super::*;
    use crate::headless::Headless;

    #[test]
    fn bevy_keeps_its_own_shaders_at_the_paths_that_ours_take() {
        let data = tempfile::tempdir().unwrap();
        let with_bevys_plugins = Headless::new(data.path());
        let server = with_bevys_plugins.world().resource::<AssetServer>();
        let embedded = server.get_source(AssetSourceId::from("embedded")).unwrap().reader();
        let exists = |path| bevy::tasks::block_on(embedded.read(Path::new(path))).is_ok();
        for (path, _) in SHADERS {
            assert!(exists(path), "Bevy has moved {path}");
        }
        assert!(!exists("bevy_sprite_render/sprite.wgsl"));
    }
}
