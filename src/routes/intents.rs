//! Carries out the intents that concern a whole game, or the settings.

use minesweeper_core::rules::Status;

use crate::basics::*;
use crate::game::{CurrentGame, StartGame};
use crate::input::Intent;
use crate::preferences::{EditPreferences, Preferences};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_by_key).add_observer(mute_by_key);
}

fn start_by_key(
    intent: On<Intent>,
    on_screen: OnScreen,
    game: Option<CurrentGame>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    // No key gives up a game that is out of sight.
    let is_in_sight = on_screen.shows_board();
    let is_under_way = game.as_ref().is_some_and(|game| game.referee.status() == Status::Playing);
    match (*intent, on_screen.screen()) {
        // The levels' keys lie beside those that play.
        (Intent::Start(_), Screen::Playing) if is_under_way => {}
        (Intent::NewGame, Screen::Menu | Screen::Result) if !on_screen.panel().holds_work() => {
            commands.trigger(StartGame::Again);
        }
        (Intent::NewGame, Screen::Playing) if is_in_sight => commands.trigger(StartGame::Again),
        (Intent::Start(level), Screen::Menu | Screen::Playing | Screen::Result)
            if on_screen.panel() == Panel::None =>
        {
            commands.trigger(StartGame::New(preferences.spec_of(level)));
        }
        (Intent::Retry, Screen::Result) if is_in_sight => commands.trigger(StartGame::Retry),
        (Intent::Undo, Screen::Result)
            if is_in_sight && game.is_some_and(|game| game.can_undo()) =>
        {
            commands.trigger(StartGame::Undo);
        }
        _ => {}
    }
}

fn mute_by_key(intent: On<Intent>, preferences: Res<Preferences>, mut commands: Commands) {
    if *intent == Intent::Mute {
        commands.trigger(EditPreferences::new(|preferences| preferences.muted ^= true));
        let now = if preferences.muted { "sound-on" } else { "sound-off" };
        commands.trigger(Notice::Done(msg!(now)));
    }
}
