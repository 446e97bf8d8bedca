//! Chooses the hint that helps with an exercise, which is not always the simplest move.

use minesweeper_core::learn::Goal;
use minesweeper_core::rules::{Board, Grid, Move, View};
use minesweeper_core::solve::HintKind;

use super::attempt::Attempt;
use crate::basics::*;
use crate::features::hints::{Ending, HintWanted, Hints};
use crate::game::{ShownBoard, Tiles};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_hint);
}

fn choose_hint(
    wanted: On<HintWanted>,
    board: ShownBoard,
    tiles: Tiles,
    game: Single<(&Attempt, &mut Hints)>,
    mut commands: Commands,
) {
    let (attempt, mut hints) = game.into_inner();
    let HintWanted(near) = *wanted;
    let grid = tiles.snapshot();
    let view = View::of(&grid, board.mines());
    if let Some((at, kind)) = attempt.outcome.mistaken_tile() {
        hints.explain_tile(view, at, kind, Ending::Verdict);
    } else if let Some(clicks) = attempt.clicks_left() {
        match attempt.exercise.next_click(&grid, clicks) {
            Some(made) => lead_to(made, &grid, view, &mut hints),
            None => commands.trigger(Notice::Done(msg!("hint-too-few-clicks"))),
        }
    } else if attempt.exercise.goal() == Goal::FlagAll {
        let targets = attempt.exercise.targets().iter().copied();
        let unflagged = targets.filter(|&at| grid.tile(at).can_open());
        hints.explain_move(view, unflagged.collect(), near);
    } else {
        hints.find_move(grid, &board, near);
    }
}

/// Proves the tile that a sound move flags, or the first that it opens.
fn lead_to(made: Move, grid: &Grid, view: View, hints: &mut Hints) {
    match made {
        Move::Mark(at, _) => hints.explain_tile(view, at, HintKind::Mine, Ending::Move),
        Move::Reveal(at) => hints.explain_tile(view, at, HintKind::Safe, Ending::Move),
        Move::Chord(at) => {
            hints.explain_tile(view, made.targets(grid)[0], HintKind::Safe, Ending::Chord(at));
        }
    }
}
