//! Fetches a past game's replay from storage, for whoever has a use for it.

use minesweeper_core::replay::{GameId, Record};

use crate::basics::*;
use crate::storage::{Reply, Request};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(hand_over);
}

/// Has the function called with a past game's replay, once that is read. If it is gone, storage
/// says so.
#[derive(Event, Clone, Copy)]
pub(crate) struct WithReplay(pub(crate) GameId, pub(crate) fn(Record, &mut Commands));

#[derive(Resource)]
struct Awaited(WithReplay);

fn ask(wish: On<WithReplay>, mut commands: Commands) {
    commands.insert_resource(Awaited(*wish));
    commands.write_message(Request::LoadReplay(wish.0));
}

fn hand_over(reply: On<Reply>, awaited: Option<Res<Awaited>>, mut commands: Commands) {
    if let (Reply::Replay(game), Some(&Awaited(WithReplay(id, then)))) =
        (&*reply, awaited.as_deref())
        && game.id == id
    {
        commands.remove_resource::<Awaited>();
        then(game.clone(), &mut commands);
    }
}
