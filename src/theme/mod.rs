//! How the game looks and sounds. [`package`] reads themes; the rest hands them to Bevy.

mod interface;
mod loading;
mod look;
pub(crate) mod package;
pub(crate) mod previews;
mod shelf;
mod sounds;

use bevy::prelude::*;

pub(crate) use interface::InterfaceAssets;
pub(crate) use loading::ThemeLoad;
pub(crate) use look::{Look, texture};
pub(crate) use shelf::InstallTheme;
pub(crate) use sounds::Play;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        interface::plugin,
        shelf::plugin,
        look::plugin,
        loading::plugin,
        previews::plugin,
        sounds::plugin,
    ));
}
