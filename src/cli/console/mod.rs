//! `console`: the game in a terminal, or as lines of JSON for a bot.

mod board;
mod duel;
mod line;
mod session;

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use minesweeper_core::duel::Strength;
use minesweeper_core::generate::{Recipe, Seed};
use minesweeper_core::rules::{Level, Measures, Status};
use serde::Serialize;

use self::line::TypedLine;
use self::session::Session;
use super::game_args::{GameArgs, Opening, within};
use super::hint::HintReport;
use super::input;
use super::output::{Outcome, Output};
use super::shape::ShapeKeys;
use super::tile::RowCol;
use super::usage::{choice, parser};
use crate::text::{Phrase, msg};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N", value_parser = parser(within::<1, { u32::MAX }>))]
    games: Option<u32>,
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    record: Option<PathBuf>,
    #[arg(long, value_name = "STRENGTH", value_parser = choice::<Strength>())]
    #[arg(conflicts_with_all = ["level", "size", "mines", "shape", "wrap", "board", "record"])]
    #[arg(conflicts_with_all = ["first_click", "no_guess", "grade", "fair", "strict"])]
    #[arg(conflicts_with_all = ["three_bv", "generator"])]
    duel: Option<Strength>,
    #[command(flatten)]
    game: GameArgs,
}

/// The answer to one line.
enum Response {
    Board,
    BoardWithNote(Phrase),
    /// A strict game has been lost, and this tile was safe.
    Missed(HintReport),
    /// The line was a move, but one that changes nothing.
    Note(Phrase),
    Error(Phrase),
    Hint(HintReport),
    Help,
    Goodbye,
}

#[derive(Default, Serialize)]
struct State {
    state: &'static str,
    mines_left: i64,
    #[serde(flatten)]
    shape: ShapeKeys,
    tiles: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<RowCol>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<HintReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<String>,
    #[serde(flatten)]
    ending: Option<Ending>,
}

/// What a bot learns once its game is over.
#[derive(Serialize)]
struct Ending {
    board: Vec<String>,
    seed: Option<u64>,
    time_ms: u32,
    three_bv: u32,
}

pub(super) fn run(args: &Args, output: &mut Output) -> Outcome {
    if let Some(strength) = args.duel {
        return duel::run(strength, args, output);
    }
    if let Some(folder) = &args.record {
        fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    }
    if args.json || args.games.is_some() || !args.game.is_empty() {
        let first = args.game.opening()?;
        for index in 0..args.games.unwrap_or(1) {
            let opening = match &first {
                &Opening::Generate { recipe, is_seeded } => {
                    Opening::Generate { recipe: recipe.nth(index.into()), is_seeded }
                }
                given => given.clone(),
            };
            if play(opening, args, output)?.is_break() {
                break;
            }
        }
        return Ok(());
    }
    loop {
        output.say(&msg!("console-menu"))?;
        let Some(choice) = ask(args, output)?.filter(|choice| choice != "0") else { return Ok(()) };
        match ["1", "2", "3", "4"].into_iter().zip(Level::ALL).find(|&(key, _)| key == choice) {
            Some((_, level)) => {
                let recipe = Recipe::new(level.spec(), Seed::from_entropy(rand::random()));
                if play(Opening::Generate { recipe, is_seeded: false }, args, output)?.is_break() {
                    return Ok(());
                }
            }
            None => output.warn(&msg!("console-menu-again")),
        }
        writeln!(output.stdout)?;
    }
}

/// Plays one game, and keeps as much of it as there was. Breaks if the player has left.
fn play(opening: Opening, args: &Args, output: &mut Output) -> Outcome<ControlFlow<()>> {
    let mut session = Session::new(opening)?;
    let end = take_moves(&mut session, args, output);
    if let Some(folder) = args.record.as_ref().filter(|_| session.game.status() != Status::Ready) {
        let seed = session.seed().map(|seed| format!("{seed}-")).unwrap_or_default();
        let file = folder.join(format!("{seed}{:016x}.game", session.log.id.0));
        fs::write(&file, session.log.encode()).map_err(|error| cannot_write(&file, &error))?;
    }
    end
}

fn cannot_write(path: &Path, error: &io::Error) -> Phrase {
    input::in_file(path, msg!("cli-cannot-write", cause = error.to_string()))
}

fn take_moves(session: &mut Session, args: &Args, output: &mut Output) -> Outcome<ControlFlow<()>> {
    let show = if args.json { show_json } else { show_text };
    if !args.json {
        output.say(&msg!("console-welcome"))?;
    }
    show(session, Response::Board, output)?;
    while !session.game.status().is_over() {
        let Some(line) = ask(args, output)? else {
            return Ok(ControlFlow::Break(()));
        };
        let size = session.game.referee().spec().size();
        let reply = match line::parse(&line, size, &output.language) {
            Ok(TypedLine::Play(action)) => session.play(action, output),
            Ok(TypedLine::Hint) => {
                session.hint(output).map_or_else(Response::Error, Response::Hint)
            }
            Ok(TypedLine::Help) => Response::Help,
            Ok(TypedLine::Quit) => {
                return Ok(ControlFlow::Break(show(session, Response::Goodbye, output)?));
            }
            Err(error) => Response::Error(error),
        };
        show(session, reply, output)?;
    }
    Ok(ControlFlow::Continue(()))
}

fn ask(args: &Args, output: &mut Output) -> Outcome<Option<String>> {
    output.stdout.flush()?;
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    Ok(if has_terminal && !args.json { line::edit(&mut output.editor) } else { line::read() }?)
}

fn show_text(session: &Session, reply: Response, output: &mut Output) -> io::Result<()> {
    match reply {
        Response::Board => show_board(session, output)?,
        Response::BoardWithNote(note) => {
            show_board(session, output)?;
            output.warn(&note);
        }
        Response::Missed(hint) => {
            show_board(session, output)?;
            output.say(&msg!("console-missed"))?;
            hint.print(output)?;
        }
        Response::Note(message) | Response::Error(message) => output.warn(&message),
        Response::Hint(hint) => hint.print(output)?,
        Response::Help => output.say(&msg!("console-help"))?,
        Response::Goodbye => {}
    }
    Ok(())
}

fn show_board(session: &Session, output: &mut Output) -> io::Result<()> {
    writeln!(output.stdout)?;
    board::print(&session.game, &mut output.stdout)?;
    writeln!(output.stdout)?;
    output.say(&status_line(session))
}

fn status_line(session: &Session) -> Phrase {
    let game = &session.game;
    match (game.status(), session.start()) {
        (Status::Won, _) => {
            let three_bv = Measures::of(game.grid()).three_bv;
            msg!("console-won", seconds = Phrase::time(session.log.clock), bv = three_bv)
        }
        (Status::Lost, _) => msg!("console-lost"),
        (_, Some(start)) => RowCol::from(start).named_in("console-start-here"),
        (_, None) => msg!("console-mines-left"),
    }
    .with("mines", game.referee().mines_left())
}

fn show_json(session: &Session, reply: Response, output: &mut Output) -> io::Result<()> {
    let game = &session.game;
    let mut state = State {
        state: match game.status() {
            Status::Ready => "ready",
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        },
        mines_left: game.referee().mines_left(),
        shape: game.referee().spec().size().shape().into(),
        tiles: game.rows().collect(),
        start: session.start().map(RowCol::from),
        ending: session.log.layout.as_ref().filter(|_| game.status().is_over()).map(|layout| {
            Ending {
                board: layout.rows().collect(),
                seed: session.seed().map(Seed::get),
                time_ms: session.log.clock.0,
                three_bv: Measures::of(game.grid()).three_bv,
            }
        }),
        ..State::default()
    };
    let say = |message| Some(output.language.say(&message));
    match reply {
        Response::Note(note) | Response::BoardWithNote(note) => state.note = say(note),
        Response::Error(error) => state.error = say(error),
        Response::Hint(hint) | Response::Missed(hint) => state.hint = Some(hint),
        Response::Help => state.help = say(msg!("console-help")),
        Response::Board | Response::Goodbye => {}
    }
    output.json(&state)
}
