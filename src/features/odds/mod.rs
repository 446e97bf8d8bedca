//! The odds: keeps each tile's chance of a mine up to date while the overlay is on.

mod controls;
mod drawing;

use std::sync::Arc;

use minesweeper_core::rules::{Board, Position, Status};
use minesweeper_core::solve::{Analysis, Chance, Contradiction, Hint, HintKind, HintSearch, Odds};

pub(super) use self::controls::key;
use crate::background::Pending;
use crate::basics::*;
use crate::game::{
    Game, GameDataItem, ShownBoard, TileChanged, TileMarked, Tiles, note_assistance,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Game, OddsOverlay>();
    app.add_plugins((controls::plugin, drawing::plugin));
    app.add_systems(Update, analyze.in_set(Phase::Present).run_if(takes_moves));
}

#[derive(Component, Default)]
pub(crate) struct OddsOverlay {
    is_on: bool,
    /// Whether every tile shows its chance, and no move is recommended.
    is_survey: bool,
    analysis: Option<Pending<Result<Odds, Contradiction>>>,
    odds: Option<Result<Arc<Odds>, Contradiction>>,
    /// The chance that all tiles away from the numbers share, unless it is a certainty.
    elsewhere: Option<Chance>,
    guess_search: Option<Pending<Result<Option<Hint>, Contradiction>>>,
    /// A safe tile, or else the best guess.
    pub(crate) best_move: Option<Hint>,
}

impl OddsOverlay {
    /// An overlay that is on from the start.
    pub(super) fn shown() -> Self {
        Self { is_on: true, ..default() }
    }

    /// An overlay that gives every tile's figure, and recommends no move.
    pub(super) fn survey() -> Self {
        Self { is_survey: true, ..Self::shown() }
    }

    pub(crate) fn best_guess(&self) -> Option<Position> {
        self.best_move.as_ref().filter(|hint| hint.kind == HintKind::Guess).map(|hint| hint.at)
    }

    /// Whether the search for the best move is over, be there one or not.
    pub(crate) fn is_settled(&self) -> bool {
        self.odds().is_some() && self.guess_search.is_none()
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

/// A chance in percent, which is 0 or 100 only for what is certain.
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

fn analyze(
    tiles: Tiles,
    mut changes: MessageReader<TileChanged>,
    mut marks: MessageReader<TileMarked>,
    board: ShownBoard,
    mut overlay: Single<&mut OddsOverlay>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let view_of = board.viewer();
    match (changes.read().count(), marks.read().count()) {
        (0, _) => {}
        // A mark changes no odds, but it hides or uncovers a label.
        (changed, marked) if changed == marked => overlay.set_changed(),
        // The last figure stays until the next is known, so that the words do not flicker.
        _ => {
            let OddsOverlay { is_on, is_survey, elsewhere, .. } = **overlay;
            **overlay = OddsOverlay { is_on, is_survey, elsewhere, ..default() };
        }
    }
    let is_unfit =
        |game: &GameDataItem| game.referee.status() != Status::Playing || game.referee.is_busy();
    if !overlay.is_on || board.game.as_ref().is_some_and(is_unfit) {
        return;
    }
    // An analysis board with no number yet has nothing to say.
    let has_number = || tiles.size().positions().any(|at| tiles.tile(at).revealed);
    if overlay.odds.is_none() && overlay.analysis.is_none() && has_number() {
        let grid = tiles.snapshot();
        overlay.analysis = Some(Pending::later(move || Analysis::new(view_of(&grid))));
    }
    let analysis = &mut overlay.bypass_change_detection().analysis;
    if let Some(found) = Pending::collect(analysis, &mut redraw) {
        overlay.odds = Some(found.map(Arc::new));
        commands.entity(board.entity).queue(note_assistance);
        let Some(Ok(odds)) = overlay.odds.clone() else { return };
        let far = |at| odds.chance(at).filter(|_| !is_on_frontier(&odds, at));
        let elsewhere = odds.size().positions().find_map(far);
        overlay.elsewhere = elsewhere.filter(|chance| matches!(chance, Chance::Risk(_)));
        let grid = tiles.snapshot();
        let near = board.pointer().tile(odds.size()).unwrap_or(odds.size().center());
        overlay.guess_search = Some(Pending::later(move || {
            // With every certain mine taken as marked, a hint is a safe tile or else a guess. A
            // safe tile under a flag comes first.
            let known = odds.size().positions().filter(|&at| match odds.chance(at) {
                Some(Chance::Safe) => grid.tile(at).mark.blocks(),
                chance => chance == Some(Chance::Mine),
            });
            HintSearch::new(view_of(&grid), known.collect(), near)
        }));
    }
    let search = &mut overlay.bypass_change_detection().guess_search;
    if let Some(Ok(hint)) = Pending::collect(search, &mut redraw) {
        overlay.best_move = hint.filter(|_| !overlay.is_survey);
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
