//! The model: a game, its tiles, and the rules at work on them. It runs on `MinimalPlugins`.
//!
//! Minesweeper itself is the files of this folder, best read in the order of a click: `tiles`,
//! `turn`, `actions`, `mines`, `flood`, `outcome` and `clock`. `current` reads the game, `kinds`
//! says what sort of game it is, and `hooks` and `edits` are the ways in for a plugin.

mod actions;
mod clock;
mod current;
mod edits;
mod flood;
mod hooks;
mod kinds;
mod mines;
mod options;
mod outcome;
mod saves;
mod start;
pub(crate) mod tiles;
mod turn;

use minesweeper_core::replay::Record;
use minesweeper_core::rules::Referee;

pub(crate) use self::actions::{Actor, StartMissed};
pub use self::actions::{PlayerAction, TileMarked};
pub use self::clock::GameClock;
pub(crate) use self::clock::WindowIsHidden;
pub(crate) use self::current::{
    CurrentGame, GameData, GameDataItem, InPlay, ShownBoard, note_assistance,
};
pub use self::flood::{RevealQueue, TileRevealed};
pub use self::hooks::{NextMove, Outcome};
pub use self::kinds::{Autosaved, Ranked, Timed};
pub(crate) use self::kinds::{
    Frozen, Look, Looks, Margins, MineCount, PlaceOfPlay, Recorded, Rematch, Repeatable, Restarted,
    ShownWhole, Spotlight, TakesDigits, TakesStrokes, Turning, Unaided,
};
pub(crate) use self::mines::{MineSearch, SettleForOrdinary};
pub(crate) use self::options::GuessWeighing;
pub(crate) use self::outcome::GameResult;
pub use self::outcome::{GameEnded, Moved};
pub(crate) use self::saves::{LastSave, NewBestTime, Ranking, SavedGames, WithReplay};
pub(crate) use self::start::{
    ContinuedFrom, begin, deal, is_todays_board, jump_to, mark_as_restarted, put_on_board,
    put_tiles_on_board, return_to_result, show_result_of, today,
};
pub use self::start::{GameStarted, StartGame};
pub(crate) use self::tiles::{TileChanged, Tiles, TilesMut};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::turn::FloodBudget;
pub(crate) use self::turn::play_turns;
pub use self::turn::{Turn, TurnStep};
use crate::basics::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        tiles::plugin,
        turn::plugin,
        actions::plugin,
        mines::plugin,
        flood::plugin,
        outcome::plugin,
        clock::plugin,
        edits::plugin,
        start::plugin,
        saves::plugin,
        options::plugin,
    ));
}

/// The game that is on the board, played or watched. The next one replaces this entity.
///
/// So state that a plugin keeps for one game is a component that `Game` requires, and what it
/// draws on the board is a child.
#[derive(Component, Reflect)]
#[reflect(Component, no_auto_register)]
#[require(Name::new("Game"))]
#[non_exhaustive]
pub struct Game;

/// All that the rules know of a [`Game`] but its tiles: its status, counter and clicks.
///
/// A board that is only looked at, such as the analysis board, has none, and no clock.
#[derive(Component, Reflect, Clone, Debug, Deref)]
#[reflect(opaque, Component, Debug, no_auto_register)]
pub struct GameReferee(pub(crate) Referee);

/// Where a game came from, and its actions so far. It has no layout: the mines are in the tiles.
#[derive(Component, Reflect, Clone, Debug, Deref, DerefMut)]
#[reflect(opaque, Component, Debug, no_auto_register)]
pub(crate) struct GameLog(Record);

impl GameLog {
    fn of(record: Record) -> Self {
        Self(Record { layout: None, ..record })
    }
}
