//! The themes that can be chosen: built in, in the data folder, or handed to the game as a file.

use bevy::prelude::*;

use super::Look;
use super::package::{Problem, Shelf, same_name};
use crate::background::Pending;
use crate::flow::Phase;
use crate::host::{FromHost, Host};
use crate::pace::Pace;
use crate::platform::Event;
use crate::preferences::Preferences;
use crate::storage::{Reply, Request};
use crate::text::{Describe, msg};
use crate::ui::Notify;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Themes(Shelf::built_in())).init_resource::<Installing>();
    app.add_observer(receive_kept).add_observer(try_out).add_observer(forget_removed);
    app.add_systems(Update, install.in_set(Phase::Picking));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(Startup, on_disk::find).add_observer(on_disk::find_again);
}

/// Changes whenever a theme's files do.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Themes(Shelf);

/// A theme file to keep and switch to, if it proves to load.
#[derive(Event, Clone)]
pub(crate) struct InstallTheme {
    pub(crate) file_name: String,
    pub(crate) bytes: Vec<u8>,
}

#[derive(Resource, Default)]
struct Installing(Option<Pending<Result<InstallTheme, Problem>>>);

fn receive_kept(event: On<FromHost>, mut themes: ResMut<Themes>) {
    if let Event::Stored(Reply::Themes(files)) = &event.0 {
        for (file_name, bytes) in files {
            themes.add_file(file_name, bytes.clone());
        }
    }
}

fn forget_removed(
    event: On<FromHost>,
    look: Res<Look>,
    mut themes: ResMut<Themes>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let Event::Stored(Reply::ThemeRemoved(stored_as)) = &event.0 else { return };
    let names = themes.forget(stored_as);
    let is_gone = |name: &str| names.iter().any(|gone| same_name(gone, name));
    let has_lost_ancestor = look.ancestors.iter().any(|name| is_gone(name));
    let is_unusable =
        |name: &mut String| is_gone(name) || (has_lost_ancestor && same_name(name, &look.name));
    preferences.theme.take_if(is_unusable);
    preferences.overrides.theme.take_if(is_unusable);
    commands.trigger(Notify::Done(msg!("theme-removed")));
}

fn try_out(file: On<InstallTheme>, themes: Res<Themes>, mut installing: ResMut<Installing>) {
    let (mut trial, file) = (themes.0.clone(), file.clone());
    installing.0 = Some(Pending::once(move || {
        let name = trial.add_file(&file.file_name, file.bytes.clone());
        trial.load(&name).map(|_| file)
    }));
}

fn install(
    host: Res<Host>,
    mut installing: ResMut<Installing>,
    mut themes: ResMut<Themes>,
    mut preferences: ResMut<Preferences>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    match Pending::collect(&mut installing.0, &mut pace) {
        Some(Ok(InstallTheme { file_name, bytes })) => {
            let name = themes.add_file(&file_name, bytes.clone());
            host.store(Request::KeepTheme { file_name, bytes });
            commands.trigger(Notify::Done(msg!("theme-installed", name = name.as_str())));
            preferences.choose_theme(Some(name));
        }
        Some(Err(problem)) => commands.trigger(Notify::Trouble(problem.describe())),
        None => {}
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod on_disk {
    use std::path::{Path, PathBuf};

    use super::*;
    use crate::host::Launched;

    fn folder(launch: &Launched) -> PathBuf {
        launch.data_dir.join("themes")
    }

    pub(super) fn find(
        launch: Res<Launched>,
        host: Res<Host>,
        mut themes: ResMut<Themes>,
        mut preferences: ResMut<Preferences>,
        mut commands: Commands,
    ) {
        themes.scan(&folder(&launch));
        host.watch_themes(&folder(&launch));
        let Some(asked) = launch.theme.as_deref().map(Path::new) else { return };
        if asked.exists() {
            host.watch_themes(asked);
        }
        let report = |problem: &Problem| commands.trigger(Notify::Trouble(problem.describe()));
        preferences.overrides.theme = themes.add_name_or_path(asked).inspect_err(report).ok();
    }

    pub(super) fn find_again(
        event: On<FromHost>,
        launch: Res<Launched>,
        mut themes: ResMut<Themes>,
    ) {
        if matches!(event.0, Event::ThemeFilesChanged) {
            themes.scan(&folder(&launch));
        }
    }
}
