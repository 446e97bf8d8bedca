//! The fonts and icons that every theme shares, loaded through `bevy_asset_loader`.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::platform::collections::HashMap;
use bevy_asset_loader::prelude::*;

use crate::basics::*;
use crate::embedded;

pub(super) fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for (path, bytes) in embedded::under("") {
        registry.insert_asset(PathBuf::new(), Path::new(path), bytes);
    }
    // The screen that reports a failed load cannot itself wait for a font to load.
    if let Some((_, font)) = embedded::under("fonts/regular").next() {
        let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
        fonts
            .insert(AssetId::default(), Font::from_bytes(font.to_vec()))
            .expect("the default id is valid");
    }
    app.add_loading_state(
        LoadingState::new(Screen::Loading)
            .on_failure_continue_to_state(Screen::LoadFailed)
            .load_collection::<InterfaceAssets>(),
    );
}

#[derive(AssetCollection, Resource)]
pub(crate) struct InterfaceAssets {
    #[asset(path = "embedded://fonts/regular.otf")]
    pub(super) regular: Handle<Font>,
    #[asset(path = "embedded://fonts/bold.otf")]
    pub(super) bold: Handle<Font>,
    #[asset(path = "embedded://icons", collection(typed, mapped))]
    icons: HashMap<AssetFileStem, Handle<Image>>,
}

impl InterfaceAssets {
    pub(crate) fn icon(&self, icon: Icon) -> Option<&Handle<Image>> {
        self.icons.get(icon.0)
    }
}

/// The name of a picture in `assets/icons/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Icon(pub(crate) &'static str);

macro_rules! icons {
    ($($name:ident $file:literal)*) => {
        impl Icon {
            $(#[doc = concat!("The icon `", $file, "`.")] pub const $name: Self = Self($file);)*
            #[cfg(test)]
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

icons! {
    APP "app" BACK "back" CALENDAR "calendar" CHECK "check" CLOCK "clock" CLOSE "close" DIG "dig"
    DOWN "down" DOWNLOAD "download" EDIT "edit" FIT "fit" FLAG "flag" FORWARD "forward" HELP "help" HINT "hint"
    HOME "home" LEARN "learn" LINK "link" LIST "list" MINE "mine" MINUS "minus" ODDS "odds" OPEN "open" PASTE "paste"
    PAUSE "pause" PLAY "play" PLUS "plus" QUIT "quit" RECORDS "records" REPLAY "replay"
    RESTART "restart" RETRY "retry" SETTINGS "settings" SHARE "share" SLIDERS "sliders" STAR "star"
    STEP_BACK "step-back" STEP_FORWARD "step-forward" TARGET "target" UNDO "undo" UP "up"
    CROSS "cross" HEXAGONS "hexagons" KNIGHT "knight" SQUARES "squares" WRAP "wrap"
    ERASER "eraser" PUZZLE "puzzle" SCRIBBLE "scribble"
    BOLT "bolt" DIAMOND "diamond" DISC "disc" FILL "fill" PICTURE "picture" VERSUS "versus"
    WARNING "warning" ZOOM_IN "zoom-in" ZOOM_OUT "zoom-out"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icons_named_in_code_are_those_that_ship() {
        let shipped: Vec<_> =
            embedded::under("icons/").map(|(file, _)| file.trim_end_matches(".png")).collect();
        let unshipped: Vec<_> =
            Icon::ALL.iter().filter(|icon| !shipped.contains(&icon.0)).collect();
        let unnamed: Vec<_> =
            shipped.iter().filter(|&&name| !Icon::ALL.contains(&Icon(name))).collect();
        assert_eq!((unshipped, unnamed), (vec![], vec![]));
    }
}
