//! Answers the first reveal with a layout, which for a no-guess board can take many frames.

use bevy::prelude::*;
use minesweeper_core::generate::{Generated, Generation, Grade, Guessing, NoBoardFound, daily};
use minesweeper_core::replay::Origin;

use super::CurrentGame;
use crate::background::Pending;
use crate::board::NewBoard;
use crate::flow::Screen;
use crate::pace::Pace;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MineLayer>().add_observer(settle_for_ordinary);
    app.add_systems(OnEnter(Screen::Menu), |mut layer: ResMut<MineLayer>| layer.generation = None);
    app.add_observer(|_: On<NewBoard>, mut layer: ResMut<MineLayer>| *layer = MineLayer::default());
}

#[derive(Resource, Default)]
pub(crate) struct MineLayer {
    generation: Option<Pending<Result<Generated, NoBoardFound>>>,
    /// The search ended with no board, and the player has to choose what to do.
    pub(crate) gave_up: bool,
    pub(crate) grade: Option<Grade>,
}

/// Plays the first reveal on an ordinary board after all.
#[derive(Event, Clone)]
pub(crate) struct SettleForOrdinary;

impl MineLayer {
    /// Starts a generation if the game needs one, and lays its result when there is one.
    pub(crate) fn attend(&mut self, game: &mut CurrentGame, pace: &mut Pace) {
        if game.record.layout.is_some() || self.gave_up {
            return;
        }
        let (recipe, start) = match (game.record.origin, game.referee.awaiting_mines()) {
            (Origin::Generated(recipe), Some(first_reveal)) => (recipe, first_reveal),
            (Origin::Daily(day), _) => daily(day),
            _ => return,
        };
        self.generation.get_or_insert_with(|| Pending::eagerly(Generation::new(recipe, start)));
        match Pending::collect(&mut self.generation, pace) {
            Some(Ok(Generated { layout, no_guess })) => {
                self.grade = no_guess.map(|proof| proof.grade);
                (game.record.layout, game.record.start) = (Some(layout.clone()), Some(start));
                game.referee.lay(layout);
            }
            Some(Err(NoBoardFound)) => self.gave_up = true,
            None => {}
        }
    }

    /// Whether the player is shown a dialog: the search is slow, or has failed.
    pub(crate) fn is_holding_up_play(&self) -> bool {
        self.gave_up || self.progress().is_some()
    }

    pub(crate) fn progress(&self) -> Option<f32> {
        self.generation.as_ref()?.progress_worth_showing()
    }
}

fn settle_for_ordinary(
    _: On<SettleForOrdinary>,
    mut game: ResMut<CurrentGame>,
    mut layer: ResMut<MineLayer>,
) {
    if let Origin::Generated(recipe) = &mut game.record.origin {
        recipe.guessing = Guessing::Allowed;
        *layer = MineLayer::default();
    }
}
