//! How the game looks and sounds. [`package`] reads themes; the rest hands them to Bevy.

mod active;
mod assets;
mod colors;
mod installed;
mod interface;
mod loading;
pub(crate) mod package;
pub(crate) mod previews;

use bevy::prelude::*;

pub(crate) use active::ActiveTheme;
pub(crate) use assets::texture;
pub(crate) use colors::ColorRole;
pub(crate) use installed::InstallTheme;
pub(crate) use interface::{Icon, InterfaceAssets};
pub(crate) use loading::ThemeLoad;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((interface::plugin, installed::plugin, active::plugin));
    app.add_plugins((loading::plugin, previews::plugin));
}
