//! Keeps each tile's chance of a mine up to date while the overlay is on.

use bevy::prelude::*;
use minesweeper_core::rules::{Status, View};
use minesweeper_core::solve::{Analysis, Contradiction, Odds};

use super::{CurrentGame, InPlay};
use crate::background::Pending;
use crate::board::NewBoard;
use crate::board::reveal::Moved;
use crate::board::tiles::Tiles;
use crate::flow::{Phase, Screen};
use crate::input::Intent;
use crate::pace::Pace;
use crate::text::{Phrase, msg};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OddsOverlay>().add_observer(toggle);
    app.add_observer(|_: On<NewBoard>, mut overlay: ResMut<OddsOverlay>| {
        *overlay = OddsOverlay::default()
    });
    app.add_systems(Update, analyze.in_set(Phase::Present).run_if(in_state(Screen::Playing)));
}

#[derive(Resource, Default)]
pub(crate) struct OddsOverlay {
    pub(crate) is_on: bool,
    analysis: Option<Pending<Result<Odds, Contradiction>>>,
    odds: Option<Result<Odds, Contradiction>>,
}

impl OddsOverlay {
    pub(crate) fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()?.as_ref().ok()
    }

    /// What the player should know about the numbers on the tiles.
    pub(crate) fn words(&self) -> Option<Phrase> {
        self.is_on.then(|| match (self.odds(), &self.analysis) {
            (Some(odds), _) if !odds.is_exact() => msg!("odds-estimated"),
            (None, Some(analysis)) if analysis.progress_worth_showing().is_some() => {
                msg!("thinking")
            }
            _ => msg!("odds-exact"),
        })
    }
}

fn toggle(intent: On<Intent>, in_play: InPlay, mut overlay: ResMut<OddsOverlay>) {
    if *intent == Intent::Odds && in_play.get() {
        *overlay = OddsOverlay { is_on: !overlay.is_on, ..default() };
    }
}

fn analyze(
    tiles: Tiles,
    mut moves: MessageReader<Moved>,
    mut overlay: ResMut<OddsOverlay>,
    mut game: ResMut<CurrentGame>,
    mut pace: ResMut<Pace>,
) {
    let opened = moves.read().map(|moved| moved.opened).max();
    if !overlay.is_on || game.referee.status() != Status::Playing || game.referee.is_busy() {
        return;
    }
    if opened.is_some_and(|tiles| tiles > 0)
        || (overlay.odds.is_none() && overlay.analysis.is_none())
    {
        let (grid, mines) = (tiles.snapshot(), game.record.spec.mines());
        overlay.analysis = Some(Pending::later(move || Analysis::new(View::of(&grid, mines))));
        overlay.odds = None;
    } else if opened.is_some() {
        // A mark changes no odds, but it hides or uncovers a label.
        overlay.set_changed();
    }
    if let Some(odds) = Pending::collect(&mut overlay.bypass_change_detection().analysis, &mut pace)
    {
        overlay.odds = Some(odds);
        game.record.aids.assisted = true;
        pace.settle();
    }
}
