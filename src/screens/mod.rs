//! One file a screen or panel. Each has a system in [`Phase::Pages`](crate::flow::Phase::Pages)
//! that describes it from the game's state.

mod advice;
mod backdrop;
mod chart;
mod custom;
mod figures;
mod help;
mod hud;
mod keys;
mod loading;
mod menu;
mod playing;
mod records;
mod replay;
mod result;
mod settings;
mod share;
mod stage;
mod themes;

use bevy::prelude::*;

use crate::flow::{ClosePanel, Go, OpenPanel, Panel, Screen};
use crate::game::InPlay;
use crate::game::replay::Transport;
use crate::input::Intent;
use crate::ui::focus::Focus;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_back).add_plugins((
        custom::plugin,
        help::plugin,
        keys::plugin,
        loading::plugin,
        menu::plugin,
        playing::plugin,
        records::plugin,
        replay::plugin,
        result::plugin,
        settings::plugin,
        share::plugin,
        themes::plugin,
    ));
}

fn go_back(
    intent: On<Intent>,
    (screen, panel): (Res<State<Screen>>, Option<Res<State<Panel>>>),
    in_play: InPlay,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let Some(panel) = panel.filter(|_| *intent == Intent::Back) else { return };
    match (**screen, **panel) {
        (Screen::Playing, Panel::None) if !in_play.get() => commands.trigger(Go::MENU),
        (Screen::Playing, Panel::None) if focus.is_on_a_control() => focus.release(),
        (Screen::Playing, Panel::None) => commands.trigger(OpenPanel(Panel::Pause)),
        (Screen::Result, Panel::None) => commands.trigger(Go::MENU),
        (Screen::Replay, Panel::None) => commands.trigger(Transport::Leave),
        _ => commands.trigger(ClosePanel),
    }
}
