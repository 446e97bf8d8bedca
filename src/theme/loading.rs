//! Loads the wanted theme in a state of its own, so that a switch never interrupts a game.

use std::convert::Infallible;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowTheme, WindowThemeChanged};
use bevy_asset_loader::prelude::*;

use super::Look;
use super::package::{Problem, Theme};
use super::shelf::Themes;
use crate::flow::Phase;
use crate::host::FromHost;
use crate::pace::Pace;
use crate::platform::Event;
use crate::preferences::Preferences;
use crate::text::Describe;
use crate::ui::Notify;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<ThemeAsset>().init_state::<ThemeLoad>().init_resource::<Wanted>();
    app.add_loading_state(
        LoadingState::new(ThemeLoad::Loading)
            .continue_to_state(ThemeLoad::Done)
            .load_collection::<ThemeCollection>(),
    );
    app.add_observer(hear_system_preference);
    app.add_systems(Update, request_theme.in_set(Phase::Transition));
    app.add_systems(OnEnter(ThemeLoad::Done), wear_theme);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum ThemeLoad {
    #[default]
    AwaitingSettings,
    Loading,
    Done,
}

/// A broken theme is an asset that says what is wrong with it, and not a failed load: a loading
/// state that has failed once fails ever after, and a mended theme has to load.
#[derive(Asset, TypePath)]
struct ThemeAsset(Result<Arc<Theme>, Problem>);

#[derive(Resource, Default)]
struct Wanted {
    name: String,
    asset: Handle<ThemeAsset>,
    /// The files have changed since `asset` was asked for.
    stale: bool,
    /// As the system last said, if it has since the window opened.
    system: Option<WindowTheme>,
}

#[derive(Resource)]
struct ThemeCollection(Handle<ThemeAsset>);

impl AssetCollection for ThemeCollection {
    fn load(world: &mut World) -> Vec<UntypedHandle> {
        let (shelf, name) =
            ((**world.resource::<Themes>()).clone(), world.resource::<Wanted>().name.clone());
        let read = async move { Ok::<_, Infallible>(ThemeAsset(shelf.load(&name).map(Arc::new))) };
        let asset = world.resource::<AssetServer>().add_async(read);
        world.resource_mut::<Wanted>().asset = asset.clone();
        vec![asset.untyped()]
    }

    fn create(world: &mut World) -> Self {
        Self(world.resource::<Wanted>().asset.clone())
    }
}

fn hear_system_preference(event: On<FromHost>, mut wanted: ResMut<Wanted>) {
    if let Event::PrefersDark(dark) = event.0 {
        wanted.system = Some(if dark { WindowTheme::Dark } else { WindowTheme::Light });
    }
}

fn request_theme(
    (preferences, themes, state): (Res<Preferences>, Res<Themes>, Res<State<ThemeLoad>>),
    window: Single<&Window, With<PrimaryWindow>>,
    mut switches: MessageReader<WindowThemeChanged>,
    mut wanted: ResMut<Wanted>,
    mut next: ResMut<NextState<ThemeLoad>>,
    mut pace: ResMut<Pace>,
) {
    wanted.system = switches.read().last().map(|switch| switch.theme).or(wanted.system);
    wanted.stale |= themes.is_changed();
    if *state == ThemeLoad::Loading || !preferences.are_loaded() {
        // A finished load does not wake the window.
        return pace.settle();
    }
    let is_light = wanted.system.or(window.window_theme) == Some(WindowTheme::Light);
    let name = preferences.chosen_theme().unwrap_or(if is_light { "light" } else { "dark" });
    if std::mem::take(&mut wanted.stale) || wanted.name != name {
        wanted.name = name.to_owned();
        next.set(ThemeLoad::Loading);
        pace.settle();
    }
}

fn wear_theme(
    (collection, loaded, wanted): (Res<ThemeCollection>, Res<Assets<ThemeAsset>>, Res<Wanted>),
    mut commands: Commands,
) {
    match loaded.get(&collection.0).map(|asset| asset.0.clone()) {
        Some(Ok(theme)) => {
            let name = wanted.name.clone();
            commands.queue(move |world: &mut World| Look::put_on(world, name, theme));
        }
        Some(Err(problem)) => commands.trigger(Notify::Trouble(problem.describe())),
        None => {}
    }
}
