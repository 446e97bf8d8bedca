//! Takes up a challenge: as a game, or as a result if the player has played its board already.

use minesweeper_core::versus::{Contest, Run};

use super::comparison::Compare;
use super::making::MakeChallenge;
use super::own_run_on;
use crate::basics::*;
use crate::features::versus::{Keep, Ledger, RereadLedger};
use crate::game::StartGame;
use crate::launch::Destination;
use crate::routes::OpenDocument;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_systems(PreUpdate, take_up.after(Phase::Input).run_if(resource_exists::<Opened>));
}

/// The challenge that waits for storage to say what is known of its board.
#[derive(Resource)]
struct Opened(Run);

fn open(opened: On<OpenDocument>, mut commands: Commands) {
    if let Destination::Challenge(game) = &opened.0
        && let Ok(run) = Run::of(game)
    {
        commands.trigger(RereadLedger);
        commands.insert_resource(Opened(run));
    }
}

fn take_up(opened: Res<Opened>, ledger: Res<Ledger>, mut commands: Commands) {
    if !ledger.is_ready(&mut commands) {
        return;
    }
    commands.remove_resource::<Opened>();
    commands.write_message(Redraw::UntilSettled);
    let theirs = &opened.0;
    let own = own_run_on(theirs.board, &ledger);
    let Some(game) = theirs.record() else { return };
    if own.is_some_and(|own| own.is_same_game(theirs)) {
        commands.trigger(Notice::Done(msg!("challenge-is-yours")));
        return commands.trigger(MakeChallenge { game: game.into(), is_own: true });
    }
    commands.trigger(Keep::now(Contest::Received(theirs.clone())));
    match (own, game.layout) {
        (Some(own), _) => commands.trigger(Compare { own: own.clone(), theirs: theirs.clone() }),
        (None, Some(layout)) => commands.trigger(StartGame::Given(layout, game.start)),
        (None, None) => {}
    }
}
