//! A game as only the clicks that opened something. Flags follow from the chords that need them.

use crate::replay::{Millis, Record};
use crate::rules::{Action, Board, Game, Layout, Mark, Move, Options, Position, Status};

/// A reveal of a covered tile, or a chord on an open one.
#[derive(Clone, Copy)]
pub(super) struct Click {
    pub(super) at: Position,
    pub(super) time: Millis,
}

/// Plays a click and gives the actions that it comes to, unless it opens nothing.
pub(super) fn play(game: &mut Game, at: Position) -> Option<Vec<Action>> {
    let grid = game.grid();
    let mut actions = Vec::new();
    if grid.tile(at).revealed {
        let covered = grid.size().neighbors(at).filter(|&near| grid.tile(near).can_open());
        covered.clone().find(|&near| !grid.tile(near).mine)?;
        let mines = covered.filter(|&near| grid.tile(near).mine);
        actions.extend(mines.map(|mine| Action::ToggleMark(mine, Mark::Flag)));
    } else if grid.tile(at).mark.blocks() {
        // The player took this flag back, and then hit its mine.
        actions.push(Action::ToggleMark(at, Mark::Flag));
    }
    actions.iter().for_each(|&flag| _ = game.act(flag));
    game.act(Action::Open(at))?;
    actions.push(Action::Open(at));
    Some(actions)
}

/// The clicks that end a game as `record` ended it, and at the same time. There are none unless it
/// opened a safe tile, and was then won or lost.
pub(super) fn clicks_of(record: &Record, layout: &Layout) -> Option<Vec<Click>> {
    let mut played = record.opening_game();
    let mut plain = Game::on(layout, Options::default());
    let mut clicks: Vec<Click> = Vec::new();
    for timed in &record.actions {
        let Some(made @ (Move::Reveal(at) | Move::Chord(at))) = played.act(timed.action) else {
            continue;
        };
        let time = timed.time;
        if played.status() == Status::Lost {
            // A wrong flag can hold a flood back, so that the plain game is ahead of the real one.
            clicks.pop_if(|_| plain.status() == Status::Won);
            let is_hit =
                |&tile: &Position| layout.is_mine(tile) && played.grid().tile(tile).revealed;
            let at = layout.size().positions().find(is_hit)?;
            clicks.push(Click { at, time });
            return (clicks.len() > 1).then_some(clicks);
        }
        let is_done_already = matches!(made, Move::Reveal(_)) && plain.grid().tile(at).revealed;
        if !is_done_already && play(&mut plain, at).is_some() {
            clicks.push(Click { at, time });
        }
        if played.status() == Status::Won {
            clicks.last_mut()?.time = time;
            return Some(clicks);
        }
    }
    None
}
