//! The reveal queue: plays actions in order, and opens a bounded number of tiles each frame.

use std::collections::VecDeque;

use bevy::prelude::*;
use minesweeper_core::replay::TimedAction;
use minesweeper_core::rules::{Action, Move};
use minesweeper_core::work::Budget;

use super::NewBoard;
use super::tiles::{TileChanged, Tiles};
use crate::flow::{Phase, Screen};
use crate::game::CurrentGame;
use crate::game::clock::GameClock;
use crate::game::mines::MineLayer;
use crate::pace::Pace;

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
pub(crate) struct PlayerAction(pub(crate) Action);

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
    waiting: VecDeque<TimedAction>,
    under_way: Option<Move>,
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
    queue.waiting.extend(actions.read().map(|&PlayerAction(action)| TimedAction { time, action }));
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
    if mine_layer.is_holding_up_play() {
        // Clicks from before the dialog came up would land blind on whatever board follows.
        queue.waiting.retain(|timed| matches!(timed.action, Action::LetGo | Action::Configure(_)));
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
        let Some(next) = queue.waiting.pop_front() else { break };
        game.write_down(next);
        queue.under_way = game.referee.act(&mut tiles, next.action);
    }
    changes.write_batch(tiles.take_changes());
}
