//! The asset server, and pictures as assets.
//!
//! Not Bevy's `AssetPlugin` and `ImagePlugin`, which also bring an asset processor, and reflection
//! and a settings file for every picture.

use std::sync::Arc;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::io::{AssetSourceBuilders, Reader};
use bevy::asset::{
    AssetLoader, AssetMetaCheck, AssetServerMode, AssetTrackingSystems, LoadContext, LoadedFolder,
    LoadedUntypedAsset, UntypedAssetLoadFailedEvent, handle_internal_asset_events,
};
use bevy::prelude::*;
use image::ImageFormat;

use crate::theme::texture;

pub(super) fn plugin(app: &mut App) {
    add_server(app);
    app.init_asset::<Image>().init_asset::<TextureAtlasLayout>().register_asset_loader(PngLoader);
    // A sprite of one colour shows the default picture, which is one white texel.
    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    images.insert(AssetId::default(), Image::default()).expect("the default id is valid");
}

fn add_server(app: &mut App) {
    let embedded = EmbeddedAssetRegistry::default();
    let mut sources = AssetSourceBuilders::default();
    sources.init_default_source("assets", None);
    embedded.register_source(&mut sources);
    let watches = false;
    app.insert_resource(embedded).insert_resource(AssetServer::new_with_meta_check(
        Arc::new(sources.build_sources(watches, watches)),
        AssetServerMode::Unprocessed,
        AssetMetaCheck::Never,
        watches,
        default(),
    ));
    // The server's own assets: a folder, a file of unknown type, and one that has no loader.
    app.init_asset::<LoadedFolder>().init_asset::<LoadedUntypedAsset>().init_asset::<()>();
    app.add_message::<UntypedAssetLoadFailedEvent>();
    app.add_systems(PreUpdate, handle_internal_asset_events.before(AssetTrackingSystems));
}

/// Loads the icons. A theme's pictures are decoded as the theme is read.
#[derive(TypePath)]
struct PngLoader;

impl AssetLoader for PngLoader {
    type Asset = Image;
    type Settings = ();
    type Error = BevyError;

    async fn load(&self, file: &mut dyn Reader, _: &(), _: &mut LoadContext<'_>) -> Result<Image> {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).await?;
        Ok(texture(image::load_from_memory_with_format(&bytes, ImageFormat::Png)?.into_rgba8()))
    }

    fn extensions(&self) -> &[&str] {
        &["png"]
    }
}
