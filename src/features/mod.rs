//! What is built on the base game. Each feature is a folder with its model, drawing and pages.
//!
//! A feature imports only those that `tests/program/layers.rs` lists for it. The files here
//! are shared by features that know nothing of each other.

mod analysis;
mod challenge;
mod duel;
mod earlier;
mod hints;
mod learn;
mod measures;
mod odds;
mod pencil;
mod puzzles;
mod race;
mod records;
mod replay;
mod rush;
mod screenshot;
mod slots;
mod theme_editor;
mod tint;
mod versus;
mod way_back;

use bevy::prelude::*;

/// Hints, odds, measures, replays, races, lessons, the analysis board and its screenshots,
/// the pencil, puzzles,
/// challenges, duels, the rush, records and the theme editor.
#[derive(Default)]
pub struct FeaturesPlugin;

impl Plugin for FeaturesPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(hints::plugin);
        app.add_plugins(odds::plugin);
        app.add_plugins(measures::plugin);
        app.add_plugins(replay::plugin);
        app.add_plugins(race::plugin);
        app.add_plugins(learn::plugin);
        app.add_plugins(analysis::plugin);
        app.add_plugins(screenshot::plugin);
        app.add_plugins(pencil::plugin);
        app.add_plugins(puzzles::plugin);
        app.add_plugins(versus::plugin);
        app.add_plugins(challenge::plugin);
        app.add_plugins(duel::plugin);
        app.add_plugins(rush::plugin);
        app.add_plugins(records::plugin);
        app.add_plugins(theme_editor::plugin);
        crate::flow::keep_to_one_thread(app);
    }
}
