//! What several pages share, the features' pages too.

pub(crate) mod advice;
mod board_frame;
pub(crate) mod board_page;
pub(crate) mod dialog;
pub(crate) mod figures;
pub(crate) mod hud;
pub(crate) mod links;
pub(crate) mod memo;
pub(crate) mod page_turner;
mod panning;
pub(crate) mod setting_rows;
pub(crate) mod shape_choice;
pub(crate) mod sharing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(advice::plugin);
}
