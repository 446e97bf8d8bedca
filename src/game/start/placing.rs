//! Replaces what is on the board, with no move played.

use minesweeper_core::replay::Record;
use minesweeper_core::rules::{self, Grid};

use crate::basics::*;
use crate::game::actions::ActionQueue;
use crate::game::tiles::take_over_tiles;
use crate::game::{
    Game, GameClock, GameLog, GameReferee, GameResult, Moved, PlayerAction, Repeatable,
    RevealQueue, TileChanged, TileMarked, TileRevealed, TilesMut, Timed,
};

/// Replaces the game with one that stands at the end of its record, and goes to show it. `kind`
/// has the components that say what sort of game it is.
pub(crate) fn put_on_board(world: &mut World, record: Record, go: Go, kind: impl Bundle) -> Entity {
    let played = record.play();
    let referee = GameReferee(played.referee().clone());
    let clock = GameClock::at(record.clock);
    put_tiles_on_board(world, played.grid(), go, (referee, clock, GameLog::of(record), kind))
}

/// Replaces the game with these tiles, on which no rule acts unless `rest` has a referee.
pub(crate) fn put_tiles_on_board(
    world: &mut World,
    grid: &Grid,
    go: Go,
    rest: impl Bundle,
) -> Entity {
    let tiles = take_over_tiles(world, grid);
    // Messages that are left would be taken for news of the new board, which may not have their
    // tiles.
    world.resource_mut::<Messages<PlayerAction>>().clear();
    world.resource_mut::<Messages<TileChanged>>().clear();
    world.resource_mut::<Messages<TileRevealed>>().clear();
    world.resource_mut::<Messages<TileMarked>>().clear();
    world.resource_mut::<Messages<Moved>>().clear();
    world.trigger(go);
    world.spawn((Game, tiles, rest)).id()
}

/// Shows a finished game again, with the result that was taken from it.
pub(crate) fn return_to_result(result: GameResult) -> impl FnOnce(&mut World) {
    move |world| {
        let status = result.status;
        let go = Go(Screen::Result, Panel::None);
        let record = Record { pencil: result.pencil.clone(), ..result.game.clone() };
        let game = put_on_board(world, record, go, (result, Timed, Repeatable));
        world.get_mut::<GameReferee>(game).expect("a game has a referee").0.declare(status);
    }
}

/// Shows the result of a past game that was played to its end.
pub(crate) fn show_result_of(game: Record, commands: &mut Commands) {
    commands.queue(return_to_result(GameResult::of_past(game)));
}

/// Makes the game stand as `moment` does, and drops whatever it was about to play.
pub(crate) fn jump_to(moment: &rules::Game, tiles: &mut TilesMut, mut game: EntityCommands) {
    tiles.set_all(moment.grid());
    let referee = GameReferee(moment.referee().clone());
    game.insert((referee, ActionQueue::default(), RevealQueue::default()));
}
