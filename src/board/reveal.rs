//! The reveal queue: plays actions in order, and opens a bounded number of tiles each frame.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use minesweeper_core::replay::{Millis, TimedAction};
use minesweeper_core::rules::{Action, MouseEvent, Move, Status};
use minesweeper_core::work::Budget;

use super::NewBoard;
use super::tiles::{TileChanged, Tiles};
use crate::flow::{Phase, Screen};
use crate::game::CurrentGame;
use crate::game::clock::GameClock;
use crate::game::mines::MineLayer;
use crate::pace::Pace;
use crate::reaction_time::ReactionTime;

/// Nobody answers an opening this soon after it is drawn.
const QUICKEST_ANSWER: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlayerAction>().add_message::<Moved>();
    app.init_resource::<RevealQueue>().insert_resource(FloodBudget(Budget::steps(13_000)));
    app.add_observer(clear_queue);
    app.add_systems(
        Update,
        (queue_actions, flood_fill).chain().in_set(Phase::Rules).run_if(in_state(Screen::Playing)),
    );
}

#[derive(Message, Clone, Copy)]
pub(crate) struct PlayerAction {
    action: Action,
    /// It comes from a person, who aims at what the screen shows.
    by_hand: bool,
}

impl PlayerAction {
    pub(crate) fn new(action: Action) -> Self {
        Self { action, by_hand: false }
    }

    pub(super) fn by_hand(action: Action) -> Self {
        Self { action, by_hand: true }
    }
}

/// A move has been played out.
#[derive(Message, Clone, Copy)]
pub(crate) struct Moved {
    pub(crate) made: Move,
    pub(crate) opened: u32,
}

/// How much of a flood one frame does.
#[derive(Resource)]
pub(crate) struct FloodBudget(pub(crate) Budget);

/// Actions wait here behind a flood, so that no outcome depends on the frame rate.
#[derive(Resource, Default)]
pub(crate) struct RevealQueue {
    waiting: VecDeque<(Millis, PlayerAction)>,
    under_way: Option<Move>,
    /// From the first reveal of a no-guess board, where any further click would be a guess, until
    /// the player can have seen the opening.
    unseen_opening: Option<ReactionTime>,
}

impl RevealQueue {
    /// A mouse button that is dropped is let go of, or its release would play.
    fn drop_blind_actions(&mut self) {
        self.waiting.retain_mut(|(_, waiting)| match waiting.action {
            _ if !waiting.by_hand => true,
            Action::Mouse(MouseEvent::Move, _) | Action::LetGo | Action::Configure(_) => true,
            Action::Mouse(..) => {
                waiting.action = Action::LetGo;
                true
            }
            Action::Open(_) | Action::ToggleMark(..) => false,
        });
    }
}

fn clear_queue(
    _: On<NewBoard>,
    mut queue: ResMut<RevealQueue>,
    mut moves: ResMut<Messages<Moved>>,
) {
    *queue = RevealQueue::default();
    moves.clear();
}

/// An action is timed when it is made, not when its turn comes.
fn queue_actions(
    mut actions: MessageReader<PlayerAction>,
    clock: Res<GameClock>,
    mut queue: ResMut<RevealQueue>,
) {
    let time = clock.read().into();
    queue.waiting.extend(actions.read().map(|&action| (time, action)));
}

pub(crate) fn flood_fill(
    per_frame: Res<FloodBudget>,
    mut queue: ResMut<RevealQueue>,
    mut game: ResMut<CurrentGame>,
    mut mine_layer: ResMut<MineLayer>,
    mut tiles: Tiles,
    mut changes: MessageWriter<TileChanged>,
    mut moves: MessageWriter<Moved>,
    mut pace: ResMut<Pace>,
) {
    if queue.unseen_opening.is_some() || mine_layer.is_holding_up_play() {
        queue.drop_blind_actions();
    }
    let mut budget = per_frame.0;
    loop {
        mine_layer.attend(&mut game, &mut pace);
        game.referee.work(&mut tiles, &mut budget);
        if game.referee.is_busy() {
            if budget.is_spent() {
                pace.keep_drawing();
            }
            break;
        }
        if let Some(made) = queue.under_way.take() {
            moves.write(Moved { made, opened: game.referee.opened() });
        }
        let Some((time, PlayerAction { action, .. })) = queue.waiting.pop_front() else {
            queue.unseen_opening.take_if(|time| !time.tick(&mut pace));
            break;
        };
        let is_first = game.referee.status() == Status::Ready;
        game.write_down(TimedAction { time, action });
        queue.under_way = game.referee.act(&mut tiles, action);
        if is_first && game.needs_no_guess() && matches!(queue.under_way, Some(Move::Reveal(_))) {
            queue.unseen_opening = Some(ReactionTime::new(QUICKEST_ANSWER));
            queue.drop_blind_actions();
        }
    }
    changes.write_batch(tiles.take_changes());
}
