//! Puts the layers together as plugins.

use std::process::ExitCode;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;

use crate::features::FeaturesPlugin;
use crate::host::pacing::FramePacing;
use crate::launch::Launch;
use crate::preferences::Preferences;
use crate::redraw::Redraw;
use crate::text::{Languages, msg};
use crate::time_source::TimeSource;
use crate::{
    engine, flow, game, host, input, locale, platform, preferences, routes, screens, theme, trace,
    ui, view,
};

/// The whole game: Bevy's default plugins as it needs them, [`GamePlugin`], [`InterfacePlugin`] and
/// [`FeaturesPlugin`].
#[derive(Default)]
pub struct MinesweeperPlugins;

impl PluginGroup for MinesweeperPlugins {
    fn build(self) -> PluginGroupBuilder {
        let engine = PluginGroupBuilder::start::<Self>().add_group(engine::plugins());
        engine.add(GamePlugin).add(InterfacePlugin).add(FeaturesPlugin)
    }
}

/// Games, tiles and rules. It needs only `MinimalPlugins` and `StatesPlugin`, and stores nothing.
#[derive(Default)]
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<Redraw>().init_resource::<FramePacing>().init_resource::<Preferences>();
        app.init_resource::<TimeSource>();
        app.add_plugins((flow::plugin, game::plugin));
        flow::keep_to_one_thread(app);
        // Reflection would add to the download, where nobody has an inspector.
        #[cfg(not(target_arch = "wasm32"))]
        {
            use game::tiles::{Mark, Mine, Neighbors, Position, Revealed};
            use game::{Game, GameClock, GameLog, GameReferee, RevealQueue};
            app.register_type::<(Position, Mine, Neighbors, Revealed, Mark)>();
            app.register_type::<(Game, GameReferee, GameLog, GameClock, RevealQueue)>();
        }
    }
}

/// What a player meets of the base game: storage, themes, input, the board's sprites and sounds, and screens.
#[derive(Default)]
pub struct InterfacePlugin;

impl Plugin for InterfacePlugin {
    fn build(&self, app: &mut App) {
        app.world_mut().get_resource_or_insert_with(usual_launch);
        app.add_plugins((
            host::plugin,
            preferences::plugin,
            locale::plugin,
            theme::plugin,
            ui::plugin,
        ));
        app.add_plugins((
            input::plugin,
            view::plugin,
            screens::plugin,
            routes::plugin,
            trace::plugin,
        ));
        flow::keep_to_one_thread(app);
        #[cfg(not(target_arch = "wasm32"))]
        app.add_systems(Update, engine::set_icon.run_if(on_message::<bevy::window::WindowCreated>));
    }
}

/// What the page's address asks for. Another program's command line is its own.
pub(crate) fn usual_launch() -> Launch {
    cfg_select! {
        target_arch = "wasm32" => {
            use crate::launch::Destination;
            let mut launch = Launch::from_url_parameters(platform::url_parameters());
            let note = platform::browser::note_from_before_reload();
            launch.destination = Destination::of_note(&note).or(launch.destination);
            launch
        }
        _ => Launch { data_dir: crate::storage::default_folder(), ..default() },
    }
}

/// Plays in a window, or says why there can be none.
pub(crate) fn open_window(launch: Launch) -> ExitCode {
    let wish = launch.language.clone();
    let mut app = App::new();
    let played = engine::start(&mut app).map_err(|cause| msg!("no-window", cause = cause));
    let played = played.and_then(|()| {
        app.insert_resource(launch).add_plugins((GamePlugin, InterfacePlugin, FeaturesPlugin));
        engine::run(app).map_err(|cause| msg!("window-lost", cause = cause))
    });
    match played {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(_)) => ExitCode::FAILURE,
        Err(words) => {
            let languages = Languages::default();
            let wishes = wish.into_iter().chain(platform::system_locales());
            let language = languages.load(&languages.preferred(wishes));
            platform::report_failure(&language.say(&msg!("game-title")), &language.say(&words));
            ExitCode::FAILURE
        }
    }
}
