//! The ways in which a game comes onto the board.

use bevy::prelude::*;
use minesweeper_core::generate::{Guessing, Recipe, Seed, daily};
use minesweeper_core::replay::{Aids, Day, GameId, Origin, Record};
use minesweeper_core::rules::{Action, BoardSpec, Layout, Position};

use super::CurrentGame;
use super::clock::GameClock;
use super::library::Library;
use crate::board::reveal::PlayerAction;
use crate::board::{NewBoard, tiles};
use crate::flow::{Go, Panel, Phase, Screen};
use crate::input::Intent;
use crate::platform;
use crate::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(start_by_key);
    app.add_systems(OnExit(Panel::None), let_go);
    let playing = in_state(Screen::Playing).and_then(resource_changed::<Preferences>);
    app.add_systems(Update, follow_options.in_set(Phase::Picking).run_if(playing));
}

#[derive(Event, Clone)]
pub(crate) enum Start {
    /// A random board, generated as the settings say.
    New(BoardSpec),
    FromRecipe(Recipe),
    /// Another board like the current one.
    Again,
    /// The current board, from the beginning.
    Retry,
    Daily,
    Given {
        layout: Layout,
        start: Option<Position>,
    },
    /// The saved game.
    Continue,
    /// The current game, without its fatal move.
    Undo,
    /// A new game that takes over from part of another.
    TakeOver(Record),
}

pub(crate) fn today() -> Day {
    Day::containing(platform::unix_time())
}

fn start(
    event: On<Start>,
    (game, library, preferences): (Res<CurrentGame>, Res<Library>, Res<Preferences>),
    mut commands: Commands,
) {
    let current = &game.record;
    let blank = |spec, origin| Record::new(spec, origin, preferences.options());
    let random = |spec, guessing: Guessing| {
        let seed = Seed::from_entropy(rand::random());
        let first_click = preferences.chosen_first_click();
        blank(spec, Origin::Generated(Recipe { spec, seed, first_click, guessing }))
    };
    let retried = |retried| Aids { retried, ..default() };
    let record = match event.clone() {
        Start::New(spec) => random(spec, preferences.guessing()),
        Start::FromRecipe(recipe) => blank(recipe.spec, Origin::Generated(recipe)),
        Start::Again => match current.origin {
            Origin::Generated(recipe) => random(recipe.spec, recipe.guessing),
            Origin::Daily(day) => random(current.spec, daily(day).0.guessing),
            Origin::Imported => random(current.spec, preferences.guessing()),
        },
        Start::Retry => Record {
            layout: current.layout.clone(),
            start: current.start,
            aids: retried(current.layout.is_some()),
            ..blank(current.spec, current.origin)
        },
        Start::Daily => {
            let (origin, (recipe, start)) = (Origin::Daily(today()), daily(today()));
            if library.saved_game().is_some_and(|saved| saved.origin == origin) {
                return commands.trigger(Start::Continue);
            }
            let seen = library.history.games().iter().any(|game| game.day == Some(today()));
            Record { start: Some(start), aids: retried(seen), ..blank(recipe.spec, origin) }
        }
        Start::Given { layout, start } => {
            Record { start, layout: Some(layout.clone()), ..blank(layout.spec(), Origin::Imported) }
        }
        Start::Undo => current.before_last_move(),
        Start::TakeOver(record) => Record { player: None, ..record },
        Start::Continue => {
            if let Some(saved) = library.saved_game().cloned() {
                commands.queue(|world: &mut World| resume(world, saved));
            }
            return;
        }
    };
    let record = Record { id: GameId(rand::random()), unix_time: platform::unix_time(), ..record };
    commands.queue(|world: &mut World| resume(world, record));
}

fn resume(world: &mut World, record: Record) {
    let is_under_way = !record.actions.is_empty();
    put_on_board(world, record, Screen::Playing);
    if is_under_way {
        world.run_system_cached(let_go).ok();
        world.run_system_cached(follow_options).ok();
    }
}

/// Plays a record onto the tiles, and shows them on `screen`.
pub(super) fn put_on_board(world: &mut World, record: Record, screen: Screen) {
    let played = record.play();
    tiles::lay_out(world, played.grid());
    world.resource_mut::<GameClock>().stop_at(record.clock.into());
    world.resource_mut::<Messages<PlayerAction>>().clear();
    world.insert_resource(CurrentGame { referee: played.referee().clone(), record });
    world.trigger(NewBoard);
    world.trigger(Go(screen, Panel::None));
}

fn start_by_key(
    intent: On<Intent>,
    (screen, panel): (Res<State<Screen>>, Option<Res<State<Panel>>>),
    game: Res<CurrentGame>,
    mut commands: Commands,
) {
    if panel.is_none_or(|panel| !matches!(**panel, Panel::None | Panel::Pause)) {
        return;
    }
    match (*intent, **screen) {
        (Intent::NewGame, Screen::Menu | Screen::Playing | Screen::Result) => {
            commands.trigger(Start::Again)
        }
        (Intent::Undo, Screen::Result) if game.can_undo() => commands.trigger(Start::Undo),
        _ => {}
    }
}

/// A button that was down when play stopped comes up unseen.
fn let_go(mut actions: MessageWriter<PlayerAction>) {
    actions.write(PlayerAction::new(Action::LetGo));
}

fn follow_options(
    preferences: Res<Preferences>,
    game: Res<CurrentGame>,
    mut actions: MessageWriter<PlayerAction>,
) {
    if game.referee.options() != preferences.options() {
        actions.write(PlayerAction::new(Action::Configure(preferences.options())));
    }
}
