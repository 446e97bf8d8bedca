//! Ends a move, and perhaps the game, and works out what the result screen says about it.

use minesweeper_core::replay::{Finding, Origin, Pencil, PostMortem, Record};
use minesweeper_core::rules::{Face, Move, Position, Status};
use minesweeper_core::solve::Hint;

use super::actions::ActionQueue;
use super::turn::StepsLeft;
use super::{
    GameData, GameReferee, Ranking, Rematch, RevealQueue, StartGame, Tiles, TilesMut, Turn,
    TurnStep, play_turns,
};
use crate::background::Pending;
use crate::basics::*;
use crate::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Moved>().add_message::<GameEnded>();
    app.add_systems(Turn, decide_outcome.in_set(TurnStep::Decide));
    let in_play =
        (end_game.in_set(Phase::Rules).after(play_turns), go_to_result.in_set(Phase::Transition));
    app.add_systems(Update, in_play.run_if(in_state(Screen::Playing)));
    app.add_systems(Update, gather_finding.in_set(Phase::Present).run_if(in_state(Screen::Result)));
}

/// A move has been played out, in a game or in a replay.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Moved {
    /// The move that was played.
    pub made: Move,
    /// How many tiles the move opened.
    pub opened: u32,
}

/// The game in play has been won or lost. One that is then undone can end again.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GameEnded {
    /// Whether the game was won.
    pub won: bool,
    /// The clock at the last move.
    pub time: Duration,
}

/// On a game that has ended. On a huge board the parts come a few frames late.
#[derive(Component)]
pub(crate) struct GameResult {
    /// The game as it was handed to storage.
    pub(crate) game: Record,
    /// What was pencilled on the board, for Undo to bring back.
    pub(super) pencil: Box<Pencil>,
    /// Whether the game was won or lost. A plugin may have decided that, so the record may not say.
    pub(super) status: Status,
    /// Where the game stands among others, once storage has it.
    pub(crate) ranking: Option<Ranking>,
    /// After a loss: the mine that went off.
    pub(crate) fatal: Option<Position>,
    /// After a loss: whether it was bad luck.
    pub(crate) finding: Option<Finding>,
    /// The game ended some time ago, and is only looked at again.
    pub(super) is_past: bool,
    examining: Option<Pending<Option<Finding>>>,
}

impl GameResult {
    pub(super) fn of_past(game: Record) -> Self {
        let played = game.play();
        let status = played.status();
        let examined = game.clone();
        Self {
            fatal: game.spec.size().positions().find(|&at| played.face(at) == Face::Exploded),
            game,
            pencil: default(),
            status,
            ranking: None,
            finding: None,
            is_past: true,
            examining: (status == Status::Lost)
                .then(|| Pending::later(move || PostMortem::new(&examined))),
        }
    }

    /// A tile that could have been opened instead of the fatal one, with its proof.
    pub(crate) fn safe_tile(&self) -> Option<&Hint> {
        self.finding.as_ref()?.safe.as_ref()
    }
}

fn decide_outcome(
    game: Single<(&mut GameReferee, &mut ActionQueue, &mut StepsLeft, &RevealQueue)>,
    tiles: TilesMut,
    mut moves: MessageWriter<Moved>,
) {
    let (mut referee, mut actions, mut steps, flood) = game.into_inner();
    if flood.is_empty() {
        referee.0.decide(&tiles, &mut steps);
    }
    let made = actions.under_way.take_if(|_| !referee.is_busy());
    moves.write_batch(made.map(|made| Moved { made, opened: referee.opened() }));
}

pub(super) fn end_game(
    game: Single<GameData, Without<GameResult>>,
    tiles: Tiles,
    mut ended: MessageWriter<GameEnded>,
    mut commands: Commands,
) {
    let status = game.referee.status();
    if !status.is_over() {
        return;
    }
    let clock = game.log.actions.last().map(|last| last.time).unwrap_or_default();
    let mut stored = game.stored(&tiles);
    stored.clock = clock;
    // As in storage, a replay has no pencil.
    let pencil = std::mem::take(&mut stored.pencil);
    let examined = stored.clone();
    let last = game.place_of_play();
    let mut chorded = [last].into_iter().chain(game.size().neighbors(last));
    commands.entity(game.entity).insert(GameResult {
        game: stored,
        pencil,
        status,
        ranking: None,
        fatal: chorded.find(|&at| tiles.face(at, status) == Face::Exploded),
        finding: None,
        is_past: false,
        examining: (status == Status::Lost && !game.log.abandoned)
            .then(|| Pending::later(move || PostMortem::new(&examined))),
    });
    ended.write(GameEnded { won: status == Status::Won, time: clock.into() });
}

fn go_to_result(
    game: Single<(GameData, Has<Rematch>), With<GameResult>>,
    preferences: Res<Preferences>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let (game, is_rematch) = game.into_inner();
    // A daily or a shared board has no next one like it, and its result is what it was played for.
    let has_next = matches!(game.log.origin, Origin::Generated(_)) || is_rematch;
    match preferences.restart_on_loss && has_next && game.referee.status() == Status::Lost {
        true => _ = commands.write_message(StartGame::Again),
        false => commands.trigger(Go(Screen::Result, Panel::None)),
    }
    redraw.write(Redraw::UntilSettled);
}

fn gather_finding(mut result: Single<&mut GameResult>, mut redraw: MessageWriter<Redraw>) {
    if let Some(finding) = Pending::collect(&mut result.examining, &mut redraw) {
        result.finding = finding;
    }
}
