//! Makes a challenge of a game: from its result, or from its replay.

use std::sync::Arc;

use minesweeper_core::formats::challenge_code;
use minesweeper_core::replay::Record;
use minesweeper_core::rules::Status;
use minesweeper_core::versus::Run;

use super::comparison::feat;
use super::{Rival, keep_as_own};
use crate::features::slots::ReplayWay;
use crate::features::versus::SendDare;
use crate::game::{GameReferee, GameResult, Recorded, SavedGames};
use crate::screens::slots::ResultAddition;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(make).fill_slot(10, offer_on_result);
    app.fill_slot(15, || Some(ReplayWay(ReplayWay::line("challenge", Reaction::run(of_replay)))));
}

#[derive(Event, Clone)]
pub(super) struct MakeChallenge {
    pub(super) game: Arc<Record>,
    /// The game is the player's, and goes out under their name.
    pub(super) is_own: bool,
}

fn offer_on_result(
    game: Single<(&GameReferee, Has<Rival>), With<GameResult>>,
) -> Option<ResultAddition> {
    let (referee, has_rival) = *game;
    let offer = |label| button(Icon::VERSUS, msg!(label), Reaction::run(of_result));
    match referee.status() {
        _ if has_rival => Some(ResultAddition::FirstStep(offer("send-back"))),
        Status::Won => Some(ResultAddition::LastStep(offer("challenge"))),
        _ => None,
    }
}

fn of_result(result: Single<&GameResult>, mut commands: Commands) {
    // Storage may have found the game to be a retry.
    let aids = result.ranking.map_or(result.game.aids, |ranking| ranking.game.aids);
    let game = Record { aids, ..result.game.clone() }.into();
    commands.trigger(MakeChallenge { game, is_own: true });
}

fn of_replay(game: Single<&Recorded>, saved: Res<SavedGames>, mut commands: Commands) {
    commands.trigger(MakeChallenge { game: Arc::clone(&game), is_own: saved.has_played(&game) });
}

fn make(event: On<MakeChallenge>, mut commands: Commands) {
    let MakeChallenge { game, is_own } = event.clone();
    let run = match Run::of(&game) {
        Ok(run) => run,
        Err(cause) => return commands.trigger(Notice::Trouble(cause.describe())),
    };
    if is_own {
        keep_as_own(&game, &mut commands);
    }
    let code_for = move |name: &str| {
        let signed = Record { player: Some(name.to_owned()), ..Record::clone(&game) };
        challenge_code(&signed).expect("a name makes no game unwritable")
    };
    commands.trigger(SendDare {
        key: "#challenge=",
        code_for: Arc::new(code_for),
        feat: feat(run.finish),
        author: (!is_own).then_some(run.player),
    });
}
