//! The components by which a game says what it is. The base game goes by these, and never asks
//! which feature has put the game on the board.

use std::sync::Arc;

use bevy::prelude::*;
use minesweeper_core::replay::{GameId, Record};
use minesweeper_core::rules::{Cut, Position};

/// On a [`Game`](super::Game) whose clock is shown, and runs while it is played.
#[derive(Component, Default)]
pub struct Timed;

/// On a [`Game`](super::Game) that is saved as it is played, so that it can be continued.
#[derive(Component, Default)]
pub struct Autosaved;

/// On a [`Game`](super::Game) that goes into the history and the records when it ends.
///
/// Only that ends its save, so remove [`Autosaved`] with it.
#[derive(Component, Default)]
pub struct Ranked;

/// On a game that New game, Retry and Undo start from.
#[derive(Component)]
pub(crate) struct Repeatable;

/// On a game after which New game plays the same board again.
#[derive(Component)]
pub(crate) struct Rematch;

/// On a game that took the place of the one with this id, with no result in between.
#[derive(Component, Clone, Copy)]
pub(crate) struct Restarted(pub(crate) GameId);

/// On a game that follows this record, so that an edit to its tiles is put back.
#[derive(Component, Deref)]
pub(crate) struct Recorded(pub(crate) Arc<Record>);

/// On a game that takes no further move, though it has not ended.
#[derive(Component)]
pub(crate) struct Frozen;

/// On a board on which the player gets no hint.
#[derive(Component)]
pub(crate) struct Unaided;

/// The counter's figures, on a board that has no referee to count them.
#[derive(Component, Default)]
pub(crate) struct MineCount {
    pub(crate) total: u32,
    pub(crate) flags: u32,
    /// The player is not told the total, so there is no counter.
    pub(crate) is_secret: bool,
    /// The sides where the board goes on beyond its tiles.
    pub(crate) cut: Cut,
}

/// The tile that the player's eye starts on, on a board where their own moves do not say.
#[derive(Component)]
pub(crate) struct PlaceOfPlay(pub(crate) Position);

/// On a board while words speak of its tiles. Nothing may cover those, or restyle their numbers.
#[derive(Component)]
pub(crate) struct Spotlight {
    /// The tile that is spoken of now.
    pub(crate) at: Position,
    /// Every tile that the words will come to, or have come to.
    pub(crate) all: Vec<Position>,
}

/// When a board is shown a quarter turn, to make it larger. Without this, only a wide board is, on
/// an upright screen.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) enum Turning {
    Never,
    EitherWay,
}

/// On a board that starts with all of it in sight, however small its tiles then are.
#[derive(Component)]
pub(crate) struct ShownWhole;

/// On a board whose feature says what its tiles show.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Looks {
    /// In reading order.
    pub(crate) tiles: Vec<Look>,
    pub(crate) margins: Margins,
}

/// How a tile differs from one of an ordinary game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Look {
    Usual,
    /// There is no tile here.
    Hole,
    /// Once open, the tile has no number.
    Blank,
    /// The tile's number has nothing more to tell.
    Dimmed,
}

/// The sides of a board, as it is written, that have room to draw one more row or column in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Margins {
    pub(crate) left: bool,
    pub(crate) top: bool,
    pub(crate) right: bool,
    pub(crate) bottom: bool,
}

/// On a board that is drawn on for now. Presses and drags become strokes, and play no move.
#[derive(Component)]
pub(crate) struct TakesStrokes;

/// On a board that the digit keys write on, whatever they are bound to.
#[derive(Component)]
pub(crate) struct TakesDigits;
