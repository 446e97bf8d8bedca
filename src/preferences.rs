//! The settings in force: loaded, overridden by flags, and saved whenever they change.

use std::sync::Arc;

use minesweeper_core::generate::FirstClick;

use crate::basics::*;
use crate::host::PrefersReducedMotion;
use crate::launch::{Destination, Launch};
use crate::settings::Settings;
use crate::storage::{Reply, Request};

pub(super) fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>();
    let overrides = Overrides {
        language: launch.language.clone(),
        theme: launch.theme.clone(),
        first_click: match launch.destination {
            Some(Destination::Generate { recipe, .. }) => Some(recipe.first_click),
            _ => None,
        },
    };
    app.insert_resource(Preferences { overrides, ..default() });
    app.add_observer(edit).add_observer(take_stored).add_observer(follow_system);
    app.add_systems(Update, save.in_set(Phase::Picking).run_if(resource_changed::<Preferences>));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Preferences {
    #[deref]
    settings: Settings,
    /// The settings as storage has them, once it has answered.
    stored: Option<Settings>,
    pub(crate) overrides: Overrides,
    system_reduces_motion: bool,
}

/// What a flag or the URL chose, for this run only. Changing the setting ends its override.
#[derive(Default)]
pub(crate) struct Overrides {
    pub(crate) language: Option<String>,
    pub(crate) theme: Option<String>,
    pub(crate) first_click: Option<FirstClick>,
}

impl Preferences {
    pub(crate) fn are_loaded(&self) -> bool {
        self.stored.is_some()
    }

    /// The language that was asked for, if the system's is not to be followed.
    pub(crate) fn chosen_language(&self) -> Option<&str> {
        self.overrides.language.as_deref().or(self.language.as_deref())
    }

    pub(crate) fn choose_language(&mut self, tag: Option<String>) {
        self.language = tag;
        self.overrides.language = None;
    }

    /// The theme that was asked for, if the system's light or dark is not to be followed.
    pub(crate) fn chosen_theme(&self) -> Option<&str> {
        self.overrides.theme.as_deref().or(self.theme.as_deref())
    }

    pub(crate) fn choose_theme(&mut self, name: Option<String>) {
        self.theme = name;
        self.overrides.theme = None;
    }

    pub(crate) fn chosen_first_click(&self) -> FirstClick {
        self.overrides.first_click.unwrap_or(self.first_click)
    }

    /// Whether the window takes the board's size on this screen, and so not the player's.
    pub(crate) fn hugs_board_on(&self, screen: Screen) -> bool {
        let is_maximized = self.window.is_some_and(|place| place.maximized);
        self.hug_board && !is_maximized && matches!(screen, Screen::Playing | Screen::Result)
    }

    pub(crate) fn animates(&self) -> bool {
        !self.reduced_motion && !self.system_reduces_motion
    }
}

/// The way to change [`Preferences`].
#[derive(Event, Clone)]
pub(crate) struct EditPreferences(Arc<dyn Fn(&mut Preferences) + Send + Sync>);

impl EditPreferences {
    pub(crate) fn new(change: impl Fn(&mut Preferences) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }
}

fn edit(change: On<EditPreferences>, mut preferences: ResMut<Preferences>) {
    change.0(&mut preferences);
}

fn take_stored(reply: On<Reply>, mut preferences: ResMut<Preferences>) {
    if let Reply::Opened(settings) = &*reply {
        preferences.settings = settings.clone();
        preferences.stored = Some(settings.clone());
    }
}

fn follow_system(reduces: On<PrefersReducedMotion>, mut preferences: ResMut<Preferences>) {
    preferences.system_reduces_motion = reduces.0;
}

fn save(mut preferences: ResMut<Preferences>, mut storage: MessageWriter<Request>) {
    let Preferences { settings, stored, .. } = preferences.bypass_change_detection();
    if let Some(stored) = stored.as_mut().filter(|stored| *stored != settings) {
        let from = std::mem::replace(stored, settings.clone()).into();
        storage.write(Request::ChangeSettings { from, to: settings.clone().into() });
    }
}
