//! Challenges: a game goes to a friend as a link, and they race it on the same board.
//!
//! A challenge is played as any shared board is. Its rival joins every game on that board, and so
//! is there again after a reload, an Undo or a review.

mod comparison;
mod making;
mod opening;
mod racing;
mod scores;

use std::sync::Arc;

use minesweeper_core::replay::{Foreknown, Origin, Record};
use minesweeper_core::versus::{BoardId, Contest, Run};

use self::comparison::Runner;
use crate::basics::*;
use crate::features::versus::{Keep, Ledger};
use crate::game::{GameData, GameEnded, GameResult, Recorded, Repeatable, Tiles};
use crate::screens::GameShared;

/// The name of the tab on the Versus page.
const TAB: &str = "challenges";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep_shared_run);
    app.add_plugins((
        comparison::plugin,
        making::plugin,
        opening::plugin,
        racing::plugin,
        scores::plugin,
    ));
    let systems = (find_rival, keep_own_run.run_if(on_message::<GameEnded>)).chain();
    app.add_systems(Update, systems.in_set(Phase::Present).run_if(has_board));
}

/// On a game whose board somebody has sent as a challenge.
#[derive(Component, Deref)]
struct Rival(Arc<Runner>);

/// On a game whose rival has been looked for.
#[derive(Component)]
struct LookedUp;

fn find_rival(
    game: Single<GameData, (With<Repeatable>, Without<Recorded>, Without<LookedUp>)>,
    tiles: Tiles,
    ledger: Res<Ledger>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let is_race = game.log.aids.foreknown == Some(Foreknown::Race);
    let may_have_one = !is_race && !matches!(game.log.origin, Origin::Generated(_));
    if may_have_one && !(game.referee.has_mines() && ledger.is_ready(&mut commands)) {
        return;
    }
    commands.entity(game.entity).insert(LookedUp);
    let Some(board) = may_have_one.then(|| tiles.layout().ok()).flatten() else { return };
    let board = BoardId::of(&board);
    let on_board = ledger.all().filter_map(|kept| match &kept.contest {
        Contest::Received(run) if run.board == board => Some((kept.at, run)),
        _ => None,
    });
    if let Some(runner) = on_board.max_by_key(|&(at, _)| at).and_then(|(_, run)| Runner::of(run)) {
        commands.entity(game.entity).insert(Rival(runner.into()));
        redraw.write(Redraw::UntilSettled);
    }
}

/// Keeps the result on any board that others have too, since a challenge on it may yet come.
fn keep_own_run(game: Single<(&GameResult, Has<Rival>)>, mut commands: Commands) {
    let (result, has_rival) = *game;
    if has_rival || result.game.origin.recipe().is_none() {
        keep_as_own(&result.game, &mut commands);
    }
}

fn keep_shared_run(shared: On<GameShared>, mut commands: Commands) {
    if !shared.0.is_collected {
        keep_as_own(&shared.0, &mut commands);
    }
}

/// Only the first run on a board stays.
fn keep_as_own(game: &Record, commands: &mut Commands) {
    if let Ok(run) = Run::of(game) {
        commands.trigger(Keep::now(Contest::OwnRun(run)));
    }
}

fn own_run_on(board: BoardId, ledger: &Ledger) -> Option<&Run> {
    ledger.all().find_map(|kept| match &kept.contest {
        Contest::OwnRun(run) if run.board == board => Some(run),
        _ => None,
    })
}
