//! Plays a duel's moves: the players', and the game's at a pace that can be followed.

use minesweeper_core::duel::{Duel, Played, Side};
use minesweeper_core::rules::{Action, MouseEvent, Position};
use minesweeper_core::versus::Contest;

use super::{DUEL, Standing, grid_of, mine_count, side_name, status};
use crate::background::Pending;
use crate::basics::*;
use crate::features::versus::Keep;
use crate::game::{Actor, Frozen, PlaceOfPlay, PlayerAction, TileRevealed, TilesMut};
use crate::theme::package::Sound;
use crate::ui::Announce;
use crate::view::{Play, Steer};

/// How long each move stands before the game makes its next.
const PACE: Duration = Duration::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play);
    let systems = (read_actions, let_game_move).chain().in_set(Phase::Rules);
    app.add_systems(Update, systems.run_if(showing(DUEL)));
}

#[derive(Component, Default)]
pub(super) struct Turns {
    is_pressing: bool,
    /// When the game's turn began, or it last found a mine.
    waiting_since: Option<Instant>,
    search: Option<Pending<Position>>,
}

/// A side chooses a tile. It comes to nothing unless the turn is still theirs.
#[derive(Event)]
struct Choose {
    at: Position,
    is_by_game: bool,
}

fn is_games_turn(duel: &Duel) -> bool {
    duel.terms().opponent.is_some() && duel.turn() == Side::Second
}

/// A mine is what is wanted here, so a flag chooses a tile just as a reveal does.
fn read_actions(
    mut actions: MessageReader<PlayerAction>,
    game: Single<(&mut Turns, &Standing)>,
    mut commands: Commands,
) {
    use MouseEvent::*;
    let (mut turns, duel) = game.into_inner();
    for PlayerAction { action, .. } in actions.read().filter(|it| it.by != Actor::Plugin) {
        let at = match *action {
            Action::Open(at) | Action::ToggleMark(at, _) => Some(at),
            Action::Mouse(LeftUp | RightUp, point) if std::mem::take(&mut turns.is_pressing) => {
                point.tile(duel.layout().size())
            }
            Action::Mouse(Move, _) => None,
            other => {
                turns.is_pressing = matches!(other, Action::Mouse(LeftDown | RightDown, _));
                None
            }
        };
        at.into_iter().for_each(|at| commands.trigger(Choose { at, is_by_game: false }));
    }
}

fn let_game_move(
    game: Single<(&mut Turns, &Standing), Without<Frozen>>,
    time: Res<TimeSource>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let (mut turns, duel) = game.into_inner();
    let Some(strength) = duel.terms().opponent.filter(|_| is_games_turn(duel)) else { return };
    if turns.waiting_since.is_none() {
        let search = duel.reply(strength);
        turns.search = Some(Pending::later(|| search));
    }
    let waited = time.since(*turns.waiting_since.get_or_insert(time.now()));
    if waited < PACE {
        redraw.write(Redraw::After(PACE - waited));
    } else if let Some(at) = Pending::collect(&mut turns.search, &mut redraw) {
        turns.waiting_since = None;
        commands.trigger(Choose { at, is_by_game: true });
    }
}

fn play(
    choice: On<Choose>,
    game: Single<(Entity, &mut Standing), Without<Frozen>>,
    mut tiles: TilesMut,
    mut reveals: MessageWriter<TileRevealed>,
    mut commands: Commands,
) {
    let (game, mut duel) = game.into_inner();
    let is_allowed = choice.is_by_game == is_games_turn(&duel);
    let Some(played) = is_allowed.then(|| duel.play(choice.at)).flatten() else { return };
    tiles.set_all(&grid_of(&duel));
    reveals
        .write_batch(played.opened.iter().map(|&at| TileRevealed { tile: tiles.entity(at), at }));
    commands.entity(game).insert((mine_count(&duel), PlaceOfPlay(played.at)));
    if duel.winner().is_some() {
        commands.entity(game).insert(Frozen);
    }
    commands.trigger(Steer::BringIntoView(played.at));
    commands.trigger(sound_of(&played, &duel));
    let said = msg!(
        if played.found_mine { "duel-found-mine" } else { "duel-missed" },
        side = side_name(&duel, played.side),
        row = played.at.row + 1,
        col = played.at.col + 1,
    );
    commands.trigger(Announce(msg!("two-sentences", first = said, second = status(&duel))));
    commands.trigger(Keep::now(Contest::Duel(duel.0.clone().into())));
    commands.write_message(Redraw::UntilSettled);
}

/// Each side's mines have a pitch of their own.
fn sound_of(played: &Played, duel: &Duel) -> Play {
    match (duel.winner(), played.side) {
        (Some(_), _) if is_games_turn(duel) => Sound::Loss.into(),
        (Some(_), _) => Sound::Win.into(),
        (_, Side::First) if played.found_mine => Play { sound: Sound::Mark, semitones: 4.0 },
        (_, Side::Second) if played.found_mine => Play { sound: Sound::Mark, semitones: -3.0 },
        _ if played.opened.len() > 1 => Sound::Cascade.into(),
        _ => Sound::Reveal.into(),
    }
}
