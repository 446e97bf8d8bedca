//! `console --duel`: the caller and the game take turns to hunt for mines.

use std::io::{self, Write};
use std::ops::ControlFlow;

use minesweeper_core::duel::{Duel, Field, Side, Strength, Terms};
use minesweeper_core::generate::Seed;
use minesweeper_core::rules::{Action, Face, Position};
use serde::Serialize;

use super::line::{self, TypedLine};
use super::{Args, ask};
use crate::cli::output::{Outcome, Output};
use crate::cli::table::Table;
use crate::cli::tile::RowCol;
use crate::launch::values::Choice;
use crate::text::{Phrase, msg};

const CALLER: Side = Side::First;

impl Choice for Strength {
    const ALL: &[Self] = &Self::ALL;

    fn word(self) -> &'static str {
        self.name()
    }
}

/// The answer to one line.
enum Response {
    /// The board, after these moves of the game's.
    Board(Vec<Position>),
    Error(Phrase),
    Help,
}

#[derive(Serialize)]
struct State {
    state: &'static str,
    tiles: Vec<String>,
    score: [u32; 2],
    replies: Vec<RowCol>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

pub(super) fn run(strength: Strength, args: &Args, output: &mut Output) -> Outcome {
    for index in 0..args.games.unwrap_or(1) {
        // A seed is told at the end of its game, and must not give the next one away.
        let random = || Seed::from_entropy(rand::random());
        let seed = args.game.seed.map_or_else(random, |first| first.nth(index.into()));
        let terms =
            Terms { field: Field::Standard, opponent: Some(strength), starter: CALLER, seed };
        if play(Duel::new(terms), strength, args, output)?.is_break() {
            break;
        }
    }
    Ok(())
}

/// Plays one duel. Breaks if the caller has left.
fn play(
    mut duel: Duel,
    strength: Strength,
    args: &Args,
    output: &mut Output,
) -> Outcome<ControlFlow<()>> {
    let show = if args.json { show_json } else { show_text };
    if !args.json {
        output.say(&help(&duel))?;
    }
    show(&duel, Response::Board(Vec::new()), output)?;
    while duel.winner().is_none() {
        let Some(line) = ask(args, output)? else { return Ok(ControlFlow::Break(())) };
        let response = match line::parse(&line, duel.layout().size(), &output.language) {
            Ok(TypedLine::Play(Action::Open(at))) => take_turn(&mut duel, at, strength, output),
            Ok(TypedLine::Play(_) | TypedLine::Hint) => {
                Response::Error(msg!("console-duel-only-tiles"))
            }
            Ok(TypedLine::Help) => Response::Help,
            Ok(TypedLine::Quit) => {
                if args.json {
                    show(&duel, Response::Board(Vec::new()), output)?;
                }
                return Ok(ControlFlow::Break(()));
            }
            Err(error) => Response::Error(error),
        };
        show(&duel, response, output)?;
    }
    Ok(ControlFlow::Continue(()))
}

/// Plays the caller's tile, and then the game's moves until the turn comes back.
fn take_turn(duel: &mut Duel, at: Position, strength: Strength, output: &Output) -> Response {
    if duel.play(at).is_none() {
        return Response::Error(RowCol::from(at).named_in("console-duel-taken"));
    }
    let played = duel.moves().len();
    while duel.turn() != CALLER && duel.winner().is_none() {
        duel.play(output.work(&msg!("thinking"), duel.reply(strength)));
    }
    Response::Board(duel.moves()[played..].to_vec())
}

fn help(duel: &Duel) -> Phrase {
    let rule = msg!("duel-rule", goal = duel.terms().field.goal());
    msg!("two-sentences", first = rule, second = msg!("console-duel-help"))
}

fn symbol(duel: &Duel, at: Position) -> char {
    match duel.owner(at) {
        Some(CALLER) => 'A',
        Some(_) => 'B',
        None if duel.is_open(at) => Face::Open(duel.layout().neighbors(at)).symbol(),
        None => Face::Covered.symbol(),
    }
}

fn show_text(duel: &Duel, response: Response, output: &mut Output) -> io::Result<()> {
    let replies = match response {
        Response::Board(replies) => replies,
        Response::Help => return output.say(&help(duel)),
        Response::Error(error) => {
            output.warn(&error);
            return Ok(());
        }
    };
    writeln!(output.stdout)?;
    let table = Table::new(duel.layout().size(), 1);
    let width = table.cell_width;
    table.print(&mut output.stdout, |at| format!("{:>width$}", symbol(duel, at)))?;
    writeln!(output.stdout)?;
    for at in replies {
        let id = if duel.layout().is_mine(at) { "duel-found-mine" } else { "duel-missed" };
        output.say(&RowCol::from(at).named_in(id).with("side", msg!("the-game")))?;
    }
    let [own, theirs] = Side::ALL.map(|side| duel.score(side));
    output.say(&msg!("console-duel-score", own = own, theirs = theirs))?;
    match duel.winner() {
        Some(CALLER) => output.say(&msg!("duel-won-you")),
        Some(_) => output.say(&msg!("duel-won-the-game")),
        None => Ok(()),
    }
}

fn show_json(duel: &Duel, response: Response, output: &mut Output) -> io::Result<()> {
    let size = duel.layout().size();
    let row = |row| (0..size.width()).map(|col| symbol(duel, Position::new(row, col))).collect();
    let mut state = State {
        state: match duel.winner() {
            None => "playing",
            Some(CALLER) => "won",
            Some(_) => "lost",
        },
        tiles: (0..size.height()).map(row).collect(),
        score: Side::ALL.map(|side| duel.score(side)),
        replies: Vec::new(),
        error: None,
        help: None,
        board: duel.winner().map(|_| duel.layout().rows().collect()),
        seed: duel.winner().map(|_| duel.terms().seed.get()),
    };
    match response {
        Response::Board(replies) => state.replies = replies.into_iter().map(RowCol::from).collect(),
        Response::Error(error) => state.error = Some(output.language.say(&error)),
        Response::Help => state.help = Some(output.language.say(&help(duel))),
    }
    output.json(&state)
}
