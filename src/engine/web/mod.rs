//! What a browser runs in place of those of Bevy's plugins that would weigh most in its download.

mod assets;
mod camera;
mod drawing;
mod log;

use bevy::prelude::*;

pub(super) fn add_plugins(app: &mut App) {
    log::print_errors();
    app.add_plugins((assets::plugin, camera::plugin, drawing::plugin));
}
