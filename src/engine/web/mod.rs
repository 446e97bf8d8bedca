//! Loading, layout and drawing in a browser, without the plugins that would weigh most in a download.

mod assets;
mod camera;
mod drawing;
mod log;

use bevy::prelude::*;

pub(super) fn add_plugins(app: &mut App) {
    log::print_errors();
    app.add_plugins((assets::plugin, camera::plugin, drawing::plugin));
    app.add_plugins((bevy::text::TextPlugin, bevy::ui::UiPlugin));
}
