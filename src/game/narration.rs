//! Says the tile under the cursor and the result of each move, for screen readers.

use bevy::prelude::*;
use minesweeper_core::rules::{Face, Position, Status};

use super::CurrentGame;
use super::finish::GameOver;
use crate::board::picking::CursorMoved;
use crate::board::reveal::Moved;
use crate::board::tiles::Tiles;
use crate::flow::Phase;
use crate::text::{Phrase, msg};
use crate::ui::Announce;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell_tile).add_observer(tell_end);
    app.add_systems(Update, tell_moves.in_set(Phase::Present));
}

fn tile_words(at: Position, tiles: &Tiles) -> Phrase {
    let face = match tiles.face(at, Status::Playing) {
        Face::Open(mines) => msg!("face-open", mines = mines),
        Face::Flag => msg!("face-flag"),
        Face::MineMark => msg!("face-mine-mark"),
        Face::Question => msg!("face-question"),
        _ => msg!("face-covered"),
    };
    msg!("say-tile", row = at.row + 1, col = at.col + 1, face = face)
}

fn tell_tile(moved: On<CursorMoved>, tiles: Tiles, mut commands: Commands) {
    commands.trigger(Announce(tile_words(moved.0, &tiles)));
}

fn tell_moves(
    mut moves: MessageReader<Moved>,
    game: Res<CurrentGame>,
    tiles: Tiles,
    mut commands: Commands,
) {
    if let Some(&Moved { made, opened }) =
        moves.read().last().filter(|_| !game.referee.status().is_over())
    {
        let tile = tile_words(made.position(), &tiles);
        commands.trigger(Announce(match opened {
            0 => msg!("say-marked", tile = tile, left = game.referee.mines_left()),
            _ => msg!("say-opened", tile = tile, opened = opened),
        }));
    }
}

fn tell_end(_: On<GameOver>, game: Res<CurrentGame>, mut commands: Commands) {
    let id = if game.referee.status() == Status::Won { "say-won" } else { "say-lost" };
    commands.trigger(Announce(msg!(id, seconds = game.record.clock.0 / 1000)));
}
