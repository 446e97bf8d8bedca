//! Minesweeper for the desktop, the web and the console. `docs/architecture.md` is the map.

mod background;
mod board;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod embedded;
mod flow;
mod game;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
mod host;
mod input;
mod launch;
mod pace;
mod platform;
mod preferences;
mod reaction_time;
mod screens;
mod settings;
mod storage;
mod text;
mod theme;
mod ui;
mod window;

use std::ops::ControlFlow;
use std::process::ExitCode;

use bevy::prelude::*;

pub use board::tiles::{Mark, Mine, Neighbors, Position, Revealed};
#[cfg(not(target_arch = "wasm32"))]
pub use headless::Headless;

/// Runs a subcommand, or else the window, as the command line or the page's URL asks.
pub fn run() -> ExitCode {
    match platform::launch() {
        ControlFlow::Continue(launch) => window::run(launch),
        ControlFlow::Break(status) => status,
    }
}

/// The whole game, on top of Bevy's default plugins.
struct GamePlugin(launch::Launch);

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(host::Launched(self.0.clone())).add_plugins((
            flow::plugin,
            pace::plugin,
            host::plugin,
            preferences::plugin,
            theme::plugin,
            ui::plugin,
            input::plugin,
            board::plugin,
            game::plugin,
            screens::plugin,
        ));
    }
}
