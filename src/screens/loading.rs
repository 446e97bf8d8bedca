//! The wait for assets and settings, and the screen that says why a load failed.

use bevy::asset::UntypedAssetLoadFailedEvent;

use crate::game::StartGame;
use crate::host::Host;
use crate::launch::Launch;
use crate::launch::values::Choice;
use crate::locale::WantedLanguage;
use crate::platform::browser;
use crate::theme::{InterfaceAssets, ThemeLoad};
use crate::ui::prelude::*;
use minesweeper_core::rules::Level;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        start_chosen_level.in_set(Phase::Transition).run_if(not(in_state(Screen::Loading))),
    );
    app.init_resource::<LoadFailure>().add_systems(PageOf(Screen::LoadFailed), show_failure);
    let wait = (note_failure, finish_loading).in_set(Phase::Transition);
    app.add_systems(Update, wait.run_if(in_state(Screen::Loading)));
    app.add_systems(OnExit(Screen::Loading), browser::ready);
}

#[derive(Resource, Default)]
struct LoadFailure(String);

fn note_failure(
    mut failures: MessageReader<UntypedAssetLoadFailedEvent>,
    mut cause: ResMut<LoadFailure>,
) {
    if let Some(failure) = failures.read().next() {
        cause.0 = failure.error.to_string();
    }
}

fn finish_loading(
    assets: Option<Res<InterfaceAssets>>,
    theme: Res<State<ThemeLoad>>,
    language: Res<WantedLanguage>,
    host: Res<Host>,
    mut launch: ResMut<Launch>,
    mut is_on_its_way: Local<bool>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    // A finished load does not wake the window.
    redraw.write(Redraw::UntilSettled);
    let is_loaded = assets.is_some() && *theme == ThemeLoad::Done && language.is_settled;
    if !is_loaded || std::mem::replace(&mut is_on_its_way, true) {
        return;
    }
    if let Some(problem) = launch.problem.take() {
        commands.trigger(Notice::Trouble(problem));
    }
    launch.to_install.take().into_iter().for_each(|path| host.read_file(path));
    match launch.destination.take() {
        Some(destination) => commands.trigger(destination),
        None => commands.trigger(Go::MENU),
    }
}

/// Starts the level that was pressed on the page's cover. That lifts a little after loading ends.
fn start_chosen_level(preferences: Res<Preferences>, mut starts: MessageWriter<StartGame>) {
    let level = browser::take_chosen_level().and_then(|name| Level::parse(&name).ok());
    starts.write_batch(level.map(|level| StartGame::New(preferences.spec_of(level))));
}

fn show_failure(cause: Res<LoadFailure>, mut page: Page) {
    let content = card(space::M)
        .up_to(560.0)
        .with(text(msg!("load-failed"), Type::Heading).color(ColorRole::Danger))
        .with(text(Phrase::verbatim(&cause.0), Type::Body));
    page.show("load-failed", column(0.0).centered().pad(space::L, space::L).with(content));
}
