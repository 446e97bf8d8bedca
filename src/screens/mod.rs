//! The base game's screens and panels. Each adds a system that describes it from the game's state.
//!
//! `parts/` has what pages share, and `slots` the places that they leave for features.

mod calendar;
mod custom;
mod help;
mod hugging;
mod loading;
mod menu;
pub(crate) mod parts;
mod playing;
mod result;
mod saves;
mod settings;
pub(crate) mod slots;
mod storage;

use bevy::prelude::*;

pub(crate) use self::result::{GameShared, share_game};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        calendar::plugin,
        custom::plugin,
        help::plugin,
        hugging::plugin,
        loading::plugin,
        menu::plugin,
        parts::plugin,
        playing::plugin,
        result::plugin,
        saves::plugin,
        settings::plugin,
        slots::plugin,
        storage::plugin,
    ));
}
