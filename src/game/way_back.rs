//! The way from a lesson or the analysis board back to where it was opened.

use bevy::ecs::system::SystemParam;

use super::{Analyse, CurrentGame, StartGame, StartNow, Transport, Watch};
use crate::basics::*;

#[derive(Clone, Default)]
pub(crate) enum WayBack {
    #[default]
    Menu,
    Panel(Panel),
    /// It is among the saves.
    Game,
    /// With so many of its actions played.
    Replay(Box<Watch>, usize),
    Analysis,
}

impl WayBack {
    pub(super) fn take(self, commands: &mut Commands) {
        match self {
            Self::Menu => commands.trigger(Go::MENU),
            Self::Panel(panel) => commands.trigger(Go(Screen::Menu, panel)),
            Self::Game => {
                // The menu is where to be if the game has been finished elsewhere.
                commands.trigger(Go::MENU);
                commands.trigger(StartNow(StartGame::Continue));
            }
            Self::Replay(watch, played) => {
                commands.trigger(*watch);
                commands.trigger(Transport::GoTo(played));
            }
            Self::Analysis => commands.trigger(Analyse::Last),
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Whereabouts<'w, 's> {
    on_screen: OnScreen<'w>,
    game: Option<CurrentGame<'w, 's>>,
}

impl Whereabouts<'_, '_> {
    pub(super) fn screen(&self) -> Screen {
        self.on_screen.screen()
    }

    pub(super) fn way_back(&self) -> WayBack {
        match (self.screen(), self.on_screen.panel(), &self.game) {
            (Screen::Replay, _, Some(game)) if let Some(replay) = game.replay => {
                WayBack::Replay(replay.watch_again(**game.notes).into(), replay.played)
            }
            (Screen::Menu, panel @ (Panel::Learn | Panel::Records), _) => WayBack::Panel(panel),
            (Screen::Analysis, ..) => WayBack::Analysis,
            _ => WayBack::Menu,
        }
    }
}
