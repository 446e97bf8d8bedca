//! The games in storage: what it last said of them, and the game on the board on its way there.

mod autosave;
mod one_window;
mod ranking;
mod replays;

use bevy::window::WindowFocused;
use minesweeper_core::replay::Record;

pub(crate) use self::autosave::LastSave;
pub(super) use self::one_window::TakenOver;
pub(crate) use self::ranking::{NewBestTime, Ranking};
pub(crate) use self::replays::WithReplay;
use super::{GameData, GameEnded, GameResult, Ranked, Tiles};
use crate::basics::*;
use crate::host::HiddenFor;
use crate::storage::{Reply, Request, StoredGames};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, one_window::plugin, ranking::plugin, replays::plugin));
    app.init_resource::<SavedGames>().add_message::<Request>();
    app.add_observer(receive).add_observer(refresh).add_observer(abandon);
    app.add_message::<WindowFocused>().add_observer(refresh_when_shown);
    // After the last save of the game that has been left.
    let looks_again = state_changed::<Panel>.or_else(state_changed::<Screen>).or_else(is_focused);
    let at_menu = (|mut commands: Commands| commands.trigger(RefreshGames))
        .run_if(looks_again.and_then(in_state(Screen::Menu)));
    app.add_systems(PostUpdate, at_menu);
    app.add_systems(
        Update,
        keep_finished.in_set(Phase::Transition).run_if(on_message::<GameEnded>),
    );
}

#[derive(Resource, Default, Deref)]
pub(crate) struct SavedGames {
    #[deref]
    games: StoredGames,
    /// A count that goes up whenever the stored games change.
    pub(crate) edition: u32,
    /// How many requests storage has yet to answer, or `None` until it first speaks, as it never
    /// does with `GamePlugin` alone.
    unanswered: Option<u32>,
}

/// Has storage look for what other copies of the game have stored.
#[derive(Event)]
pub(super) struct RefreshGames;

/// Gives up the game that is on the board, unless another window has it.
#[derive(Event)]
pub(super) struct AbandonGame;

impl SavedGames {
    /// Whether a game is one of the player's own past ones.
    pub(crate) fn has_played(&self, game: &Record) -> bool {
        self.past.games().iter().any(|own| own.id == game.id && !own.is_collected)
    }

    /// Whether storage has done all that is waited for.
    pub(crate) fn is_fresh(&self) -> bool {
        self.unanswered.is_none_or(|count| count == 0)
    }

    fn ask(&mut self, request: Request) -> Request {
        self.unanswered = self.unanswered.map(|count| count + 1);
        request
    }
}

fn receive(reply: On<Reply>, mut saved: ResMut<SavedGames>) {
    match &*reply {
        Reply::Games(games) if !games.is_same_as(&saved.games) => {
            saved.games = games.clone();
            saved.edition += 1;
        }
        Reply::Opened(_) => saved.unanswered = Some(0),
        Reply::Answered => saved.unanswered = saved.unanswered.map(|count| count.saturating_sub(1)),
        _ => {}
    }
}

fn refresh(
    _: On<RefreshGames>,
    mut saved: ResMut<SavedGames>,
    mut storage: MessageWriter<Request>,
) {
    storage.write(saved.ask(Request::Refresh));
}

fn refresh_when_shown(news: On<HiddenFor>, screen: Res<State<Screen>>, mut commands: Commands) {
    if news.0.is_none() && *screen == Screen::Menu {
        commands.trigger(RefreshGames);
    }
}

fn is_focused(mut changes: MessageReader<WindowFocused>) -> bool {
    changes.read().last().is_some_and(|change| change.focused)
}

fn keep_finished(
    result: Single<&GameResult, With<Ranked>>,
    mut saved: ResMut<SavedGames>,
    mut storage: MessageWriter<Request>,
) {
    storage.write(saved.ask(Request::Finish(result.game.clone())));
}

fn abandon(
    _: On<AbandonGame>,
    game: Single<GameData, With<Ranked>>,
    tiles: Tiles,
    mut saved: ResMut<SavedGames>,
    mut storage: MessageWriter<Request>,
) {
    if game.referee.has_mines() && !game.is_taken_over {
        let mut game = game.stored(&tiles);
        game.abandoned = true;
        storage.write(saved.ask(Request::Finish(game)));
    }
}
