//! What each of `examples/` does for the player, and what other plugins may rely on.

#![allow(dead_code, reason = "each example has a `main`")]

#[path = "../../../examples/bot.rs"]
mod bot;
#[path = "../../../examples/crossing.rs"]
mod crossing;
#[path = "../../../examples/extra_life.rs"]
mod extra_life;
#[path = "../../../examples/sparks.rs"]
mod sparks;

use bevy::input::common_conditions::input_just_pressed;
use minesweeper::{Action, GameEnded, Phase, PlayerAction, StartGame};
use minesweeper_core::rules::{Mark as Marking, Status};

use super::*;

fn with(plugin: fn(&mut App)) -> Session {
    let data = TempDir::new().unwrap();
    Session { game: Headless::with(data.path(), plugin), data: data.into() }
}

#[test]
fn sparks_light_on_the_tiles_that_open_with_a_chime_and_go_out() {
    let mut session = with(sparks::plugin);
    session.start(recipe(Level::Beginner.spec(), 7));
    session.click(MouseButton::Left, START);
    session.update();
    let mut sparks = session.world_mut().query_filtered::<&GlobalTransform, With<sparks::Spark>>();
    let mut alight = |session: &Session| {
        Vec::from_iter(
            sparks.iter(session.world()).map(|at| at.translation().xy() * vec2(1.0, -1.0)),
        )
    };
    let grid = session.grid();
    let places = alight(&session);
    for at in grid.size().positions() {
        assert_eq!(places.contains(&session.pixel_of(at)), grid.tile(at).revealed);
    }
    let chime = include_bytes!("../../../assets/themes/classic/sounds/hint.ogg");
    let sounds = session.take_sounds();
    let mut is_chime = Vec::from_iter(sounds.iter().map(|(file, _)| **file == *chime));
    is_chime.sort();
    assert_eq!(is_chime, [false, true], "the theme's sound, and ours");
    session.settle();
    assert_eq!(alight(&session), []);
}

#[test]
fn the_bot_wins_a_no_guess_game_and_sets_no_record() {
    let mut session = with(bot::plugin);
    session
        .start(Recipe { guessing: Guessing::Never(None), ..recipe(Level::Intermediate.spec(), 7) });
    session.until_shown("Assisted");
    assert_eq!((session.referee().status(), session.page()), (Status::Won, "result"));
    assert!(!session.shows("New best time!"));
}

#[test]
fn the_extra_life_flags_the_first_mine_of_each_game_and_no_other() {
    let mut session = with(extra_life::plugin);
    for _game in 0..2 {
        session.start(recipe(Level::Beginner.spec(), 7));
        session.click(MouseButton::Left, START);
        session.settle();
        let mines = session.covered(true);
        session.click(MouseButton::Left, mines[0]);
        session.settle();
        assert_eq!(
            (session.grid().tile(mines[0]).mark, session.page()),
            (Marking::Flag, "playing")
        );
        assert!(session.shows("Assisted") && session.referee().mines_left() == 9);
        session.click(MouseButton::Left, mines[1]);
        session.settle();
        assert_eq!((session.page(), session.referee().status()), ("result", Status::Lost));
    }
}

#[test]
fn the_extra_life_does_not_cover_a_chord_on_two_mines() {
    let mut session = with(extra_life::plugin);
    let board = minesweeper_core::formats::read(b"**..\n....\n....\n...*").unwrap().content;
    session.world_mut().write_message(StartGame::Given(board.layout().unwrap().clone(), None));
    session.until("the board", |session| session.page() == "playing");
    session.act(Action::Open(Position::new(1, 1)));
    for col in [0, 1] {
        session.act(Action::ToggleMark(Position::new(2, col), Marking::Flag));
    }
    session.act(Action::Open(Position::new(1, 1)));
    session.settle();
    assert_eq!(session.referee().status(), Status::Lost);
}

#[test]
fn a_crossing_refuses_leaps_is_won_at_the_far_edge_and_is_not_stored() {
    let mut session = with(crossing::plugin);
    ["Crossing", "Start"].into_iter().for_each(|name| session.activate(name));
    session.start(recipe(Level::Intermediate.spec(), 7));
    let framed = session.sprites("Highlight");
    let start = Position::new(8, 0);
    assert_eq!(framed.len(), 16);
    assert!(framed.iter().any(|(frame, _)| frame.contains(session.pixel_of(start))));
    session.click(MouseButton::Left, Position::new(8, 8));
    session.settle();
    assert_eq!(session.referee().status(), Status::Ready);

    session.click(MouseButton::Left, start);
    session.settle();
    while session.page() == "playing" {
        let grid = session.grid();
        let touches_open =
            |&at: &Position| grid.size().neighbors(at).any(|it| grid.tile(it).revealed);
        let next = session.covered(false).into_iter().filter(touches_open).max_by_key(|at| at.col);
        session.click(MouseButton::Left, next.unwrap());
        session.settle();
    }
    assert!(session.shows("You won") && !session.covered(false).is_empty());
    ["Review", "Back"].into_iter().for_each(|name| session.activate(name));
    assert!(session.shows("You won"));

    session.activate("Menu");
    assert!(session.control("Continue").is_none());
    session.start(recipe(Level::Beginner.spec(), 7));
    session.click(MouseButton::Left, START);
    session.settle();
    assert_eq!(session.referee().status(), Status::Playing, "an ordinary game starts anywhere");
    assert!(!session.restarted().data.path().join("history.journal").exists());
}

#[test]
fn a_win_that_a_plugin_declares_is_no_win_in_the_records() {
    let mut session = with(|app| {
        let win = |mut outcome: minesweeper::Outcome| outcome.win();
        app.add_systems(minesweeper::Turn, win.in_set(minesweeper::TurnStep::Judge));
    });
    session.start(recipe(Level::Beginner.spec(), 7));
    session.click(MouseButton::Left, START);
    session.until_shown("You won");
    session.settle();
    let session = session.restarted();
    let bytes = std::fs::read(session.data.path().join("history.journal")).unwrap();
    let [game] = minesweeper_core::history::Journal::decode(&bytes).games[..] else { panic!() };
    assert!(!game.won && game.abandoned && !game.sets_records());
}

#[test]
fn a_plugin_may_start_a_game_while_loading_and_another_as_it_ends() {
    let mut session = with(|app| {
        let first = StartGame::FromRecipe(recipe(Level::Beginner.spec(), 7));
        app.world_mut().write_message(first);
        let again = |mut start: MessageWriter<StartGame>| _ = start.write(StartGame::Again);
        app.add_systems(Update, again.in_set(Phase::Present).run_if(on_message::<GameEnded>));
    });
    session.settle();
    session.click(MouseButton::Left, START);
    session.settle();
    let mine = session.covered(true)[0];
    session.click(MouseButton::Left, mine);
    session.settle();
    assert_eq!((session.page(), session.referee().status()), ("playing", Status::Ready));
    ["Menu", "Records", "Beginner"].into_iter().for_each(|name| session.activate(name));
    session.until_shown("Lost at");
}

#[test]
fn a_key_reaches_the_game_and_a_plugin_alike() {
    let mut session = with(|app| {
        let flag = |mut actions: MessageWriter<PlayerAction>| {
            actions.write(PlayerAction::new(Action::ToggleMark(START, Marking::Flag)));
        };
        app.add_systems(
            Update,
            flag.in_set(Phase::Picking).run_if(input_just_pressed(KeyCode::KeyB)),
        );
    });
    session.start(recipe(Level::Beginner.spec(), 7));
    for (key, page) in [(KeyCode::KeyB, "playing"), (KeyCode::Escape, "pause")] {
        session.press_key(key);
        session.settle();
        assert_eq!((session.referee().mines_left(), session.page()), (9, page));
    }
}
