//! The ways in which a game comes onto the board.

mod again;
mod continuing;
mod placing;

use minesweeper_core::generate::{Generator, GuessRules, Recipe, Seed, ThreeBvRange, daily};
use minesweeper_core::replay::{Day, GameId, Record};
use minesweeper_core::rules::{Action, BoardSpec, Layout, Position};

pub(crate) use self::again::mark_as_restarted;
pub(crate) use self::continuing::{ContinuedFrom, is_todays_board, today};
pub(super) use self::continuing::{Wanted, look_up};
pub(crate) use self::placing::{
    jump_to, put_on_board, put_tiles_on_board, return_to_result, show_result_of,
};
use super::options::follow_options;
use super::{Actor, Autosaved, CurrentGame, PlayerAction, Ranked, Repeatable, Timed};
use crate::basics::*;
use crate::host::Host;
use crate::launch::SaveId;
use crate::platform;
use crate::preferences::Preferences;
use crate::storage::Request;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameStarted>().add_message::<StartGame>();
    app.add_plugins((again::plugin, continuing::plugin)).add_observer(start);
    app.add_systems(PreUpdate, start_as_asked.before(Phase::Input));
    let ask_for_frame = |mut redraw: MessageWriter<Redraw>| _ = redraw.write(Redraw::UntilSettled);
    app.add_systems(PostUpdate, ask_for_frame.run_if(on_message::<StartGame>));
    app.add_systems(OnExit(Panel::None), let_go);
}

/// Puts a game on the board, from any screen.
///
/// As a message it is carried out when the next frame begins, once loading is done. A button
/// triggers it as an event, so that a click which follows within the frame is the new game's.
/// A request that may find a game in progress waits for storage, and shows that game paused.
#[derive(Message, Event, Clone, Debug)]
#[non_exhaustive]
pub enum StartGame {
    /// A random board, generated as the settings say.
    New(BoardSpec),
    /// A random board with a 3BV in this range.
    WithThreeBv(BoardSpec, ThreeBvRange),
    /// The board that a seed gives, by the recipe's rules for a guess if the board is small enough
    /// for them. It sets no record, since the seed tells where the mines are.
    FromRecipe(Recipe),
    /// Another board like the current one. A generated game that is in play is abandoned.
    /// A race is run again. From the menu, it has the rules that are chosen there.
    Again,
    /// The current board, from the beginning.
    Retry,
    /// Today's daily board, or the game in progress on it.
    Daily,
    /// The board of a day, or the game in progress on it. A day to come stands for today.
    DailyOf(Day),
    /// These mines and the tile to start from, if there is one, or the game in progress on them.
    Given(Layout, Option<Position>),
    /// The game in progress that was played last.
    Continue,
    /// One of the games in progress.
    Saved(SaveId),
    /// The current game, without its last move.
    Undo,
    /// A new game that takes over from part of another.
    TakeOver(Record),
}

/// A game has come onto the board to be played: a new one, or one that is continued.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GameStarted {
    /// The [`Game`](super::Game) entity.
    pub game: Entity,
    /// Whether the game has moves already: it is continued, undone or taken over from a replay.
    pub is_under_way: bool,
}

/// Carries out a message before the frame, and not within it, where systems would find the game gone that they had begun with.
fn start_as_asked(
    mut requests: MessageReader<StartGame>,
    screen: Res<State<Screen>>,
    host: Option<Res<Host>>,
    mut waiting: Local<Option<StartGame>>,
    mut commands: Commands,
) {
    *waiting = requests.read().last().cloned().or(waiting.take());
    // `GamePlugin` alone has no host, and nothing to load.
    let is_loading = host.is_some() && matches!(**screen, Screen::Loading | Screen::LoadFailed);
    if let Some(start) = waiting.take_if(|_| !is_loading) {
        commands.trigger(start);
    }
}

fn start(request: On<StartGame>, game: Option<CurrentGame>, mut commands: Commands) {
    match request.clone() {
        StartGame::New(spec) => commands.queue(deal_random(spec, None)),
        StartGame::WithThreeBv(spec, range) => commands.queue(deal_random(spec, Some(range))),
        StartGame::FromRecipe(recipe) => commands.queue(deal(recipe, true)),
        request @ (StartGame::Again | StartGame::Retry | StartGame::Undo) => {
            commands.run_system_cached_with(again::start_from_current, request);
        }
        StartGame::TakeOver(record) => {
            let record = Record { player: None, ..record };
            if game.is_some_and(|game| game.log.id == record.id) {
                commands.queue(again::begin_again(record));
            } else {
                commands.queue(begin(record));
            }
        }
        StartGame::Daily => commands.queue(look_up(Wanted::Daily(today()))),
        StartGame::DailyOf(day) => commands.queue(look_up(Wanted::Daily(day))),
        StartGame::Given(layout, start) => commands.queue(look_up(Wanted::Given(layout, start))),
        StartGame::Continue => commands.queue(look_up(Wanted::Latest)),
        StartGame::Saved(save) => commands.queue(look_up(Wanted::Save(save))),
    }
}

/// Begins a random game, as the settings say, with a 3BV in the range if there is one.
fn deal_random(spec: BoardSpec, three_bv: Option<ThreeBvRange>) -> impl FnOnce(&mut World) {
    move |world| {
        let preferences = world.resource::<Preferences>();
        let recipe = Recipe {
            spec,
            seed: Seed::from_entropy(rand::random()),
            first_click: preferences.chosen_first_click(),
            guessing: preferences.guessing(),
            rules: preferences.guess_rules(spec),
            three_bv,
            generator: Generator::NEWEST,
        };
        if !preferences.chosen_rules().fit(spec) {
            world.trigger(Notice::Trouble(msg!("rules-set-aside", most = GuessRules::MAX_TILES)));
        }
        deal(recipe, false)(world);
    }
}

/// Begins a game on a generated board. `is_seeded` says that somebody chose its seed.
pub(crate) fn deal(recipe: Recipe, is_seeded: bool) -> impl FnOnce(&mut World) {
    move |world| {
        if is_seeded && recipe.seed == daily(today()).0.seed {
            world.write_message(Request::NoteSeen(today()));
        }
        let options = world.resource::<Preferences>().options();
        begin(Record::from_recipe(recipe, is_seeded, options))(world);
    }
}

/// Makes `record` a game of its own, from now.
pub(crate) fn begin(mut record: Record) -> impl FnOnce(&mut World) {
    record.begin_as(GameId(rand::random()), platform::now().seconds());
    move |world| _ = play(world, record, Panel::None)
}

/// Puts an ordinary game on the board, to be played from the end of its record.
fn play(world: &mut World, record: Record, panel: Panel) -> Entity {
    let is_under_way = !record.actions.is_empty();
    let kind = (Timed, Autosaved, Ranked, Repeatable);
    let game = put_on_board(world, record, Go(Screen::Playing, panel), kind);
    world.write_message(GameStarted { game, is_under_way });
    if is_under_way {
        world.run_system_cached(let_go).ok();
        world.run_system_cached(follow_options).ok();
    }
    game
}

/// Lets go of the mouse buttons, since one that was down when play stopped comes up unseen.
fn let_go(mut actions: MessageWriter<PlayerAction>) {
    actions.write(PlayerAction { action: Action::LetGo, by: Actor::Game });
}
