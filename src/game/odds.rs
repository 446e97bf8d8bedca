//! Keeps each tile's chance of a mine up to date while the overlay is on.

use std::sync::Arc;

use minesweeper_core::rules::{Position, Status, View};
use minesweeper_core::solve::{Analysis, Chance, Contradiction, Hint, HintKind, HintSearch, Odds};

use super::{
    Attempt, DrawnPosition, Game, GameLog, GameReferee, InPlay, TileChanged, TileMarked, Tiles,
};
use crate::background::Pending;
use crate::basics::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Game, OddsOverlay>().add_observer(toggle);
    app.add_systems(Update, analyze.in_set(Phase::Present).run_if(takes_moves));
}

#[derive(Event)]
pub(crate) struct ToggleOdds;

#[derive(Component, Default)]
pub(crate) struct OddsOverlay {
    pub(crate) is_on: bool,
    analysis: Option<Pending<Result<Odds, Contradiction>>>,
    odds: Option<Result<Arc<Odds>, Contradiction>>,
    /// The chance that all tiles away from the numbers share, unless it is a certainty.
    elsewhere: Option<Chance>,
    guess_search: Option<Pending<Result<Option<Hint>, Contradiction>>>,
    /// A safe tile, or else the best guess.
    pub(crate) best_move: Option<Hint>,
}

impl OddsOverlay {
    pub(crate) fn best_guess(&self) -> Option<Position> {
        self.best_move.as_ref().filter(|hint| hint.kind == HintKind::Guess).map(|hint| hint.at)
    }

    pub(crate) fn contradiction(&self) -> Option<Contradiction> {
        self.odds.as_ref()?.as_ref().err().copied()
    }

    pub(crate) fn odds(&self) -> Option<&Odds> {
        self.odds.as_ref()?.as_deref().ok()
    }

    /// What the player should know about the numbers on the tiles.
    pub(crate) fn words(&self) -> Option<Phrase> {
        let elsewhere =
            self.elsewhere.map(|chance| msg!("odds-elsewhere", risk = percentage(chance)));
        self.is_on.then(|| match (self.odds(), &self.analysis) {
            (None, Some(analysis)) if analysis.progress_worth_showing().is_some() => {
                msg!("thinking")
            }
            (Some(odds), _) if !odds.is_exact() => msg!("odds-estimated").and(elsewhere),
            _ => msg!("odds-exact").and(elsewhere),
        })
    }
}

/// It is 0 or 100 only for what is certain.
pub(crate) fn percentage(chance: Chance) -> u8 {
    match chance {
        Chance::Safe => 0,
        Chance::Mine => 100,
        Chance::Risk(risk) => (risk * 100.0).round().clamp(1.0, 99.0) as u8,
    }
}

/// Whether a covered tile touches an open one.
pub(crate) fn is_on_frontier(odds: &Odds, at: Position) -> bool {
    odds.size().neighbors(at).any(|near| odds.chance(near).is_none())
}

fn toggle(
    _: On<ToggleOdds>,
    in_play: InPlay,
    mut overlay: Single<&mut OddsOverlay, (Without<Attempt>, Without<DrawnPosition>)>,
) {
    if in_play.get() {
        **overlay = OddsOverlay { is_on: !overlay.is_on, ..default() };
    }
}

fn analyze(
    tiles: Tiles,
    (mut changes, mut marks): (MessageReader<TileChanged>, MessageReader<TileMarked>),
    game: Single<(&mut OddsOverlay, &mut GameLog, &GameReferee, Option<&Attempt>)>,
    drawn: Option<Single<&DrawnPosition>>,
    mut redraw: MessageWriter<Redraw>,
) {
    let (mut overlay, mut log, referee, attempt) = game.into_inner();
    let mines = drawn.as_ref().map_or(log.spec.mines(), |drawn| drawn.total);
    if !overlay.is_on && (drawn.is_some() || attempt.is_some_and(Attempt::has_guessed)) {
        overlay.is_on = true;
    }
    match (changes.read().count(), marks.read().count()) {
        (0, _) => {}
        // A mark changes no odds, but it hides or uncovers a label.
        (changed, marked) if changed == marked => overlay.set_changed(),
        // The last figure stays until the next is known, so that the words do not flicker.
        _ => {
            *overlay =
                OddsOverlay { is_on: overlay.is_on, elsewhere: overlay.elsewhere, ..default() }
        }
    }
    let has_numbers = referee.status() == Status::Playing || drawn.is_some();
    if !overlay.is_on || !has_numbers || referee.is_busy() {
        return;
    }
    if overlay.odds.is_none() && overlay.analysis.is_none() {
        let grid = tiles.snapshot();
        overlay.analysis = Some(Pending::later(move || Analysis::new(View::of(&grid, mines))));
    }
    let analysis = &mut overlay.bypass_change_detection().analysis;
    if let Some(found) = Pending::collect(analysis, &mut redraw) {
        (overlay.odds, log.aids.assisted) = (Some(found.map(Arc::new)), true);
        let Some(Ok(odds)) = overlay.odds.clone() else { return };
        let far = |at| odds.chance(at).filter(|_| !is_on_frontier(&odds, at));
        let elsewhere = odds.size().positions().find_map(far);
        overlay.elsewhere = elsewhere.filter(|chance| matches!(chance, Chance::Risk(_)));
        let grid = tiles.snapshot();
        let near = referee.pointer().tile(odds.size()).unwrap_or(odds.size().center());
        overlay.guess_search = Some(Pending::later(move || {
            // With every certain mine taken as marked, a hint is a safe tile or else a guess.
            let known = odds.size().positions().filter(|&at| odds.chance(at) == Some(Chance::Mine));
            HintSearch::new(View::of(&grid, mines), known.collect(), near)
        }));
    }
    let search = &mut overlay.bypass_change_detection().guess_search;
    if let Some(Ok(hint)) = Pending::collect(search, &mut redraw) {
        overlay.best_move = hint.filter(|_| attempt.is_none());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_never_makes_a_risk_look_certain() {
        assert_eq!([1e-9, 0.494, 0.9999].map(|risk| percentage(Chance::Risk(risk))), [1, 49, 99]);
    }
}
