//! `analyze`: each covered tile's chance of a mine, and a hint.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::PathBuf;

use minesweeper_core::formats::{MarkedView, Overrides, ReadError, read_positions_with};
use minesweeper_core::rules::{Cut, Position, ShapeKind, Size, View};
use minesweeper_core::screenshot::ScreenshotSearch;
use minesweeper_core::solve::{Analysis, Chance, Contradiction, Hint, HintSearch, Odds, Walk};
use serde::Serialize;

use super::game_args::within;
use super::hint::HintReport;
use super::input;
use super::output::{Outcome, Output};
use super::shape::ShapeKeys;
use super::table::Table;
use super::usage::{choice, parser};
use crate::launch::Screenshot;
use crate::text::hint::percent;
use crate::text::{Describe, Phrase, msg};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE|CODE|PICTURE")]
    position: PathBuf,
    #[arg(long = "mines", value_name = "N", value_parser = parser(within::<0, { u32::MAX }>))]
    total: Option<u32>,
    #[arg(long, value_parser = choice::<ShapeKind>())]
    shape: Option<ShapeKind>,
    #[arg(long)]
    wrap: bool,
    #[arg(long)]
    whole: bool,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    shape: ShapeKeys,
    /// The rows as they were read, with `.` for a covered tile and `F` for a flag.
    position: Vec<String>,
    mines: Option<u32>,
    cut: Vec<&'static str>,
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    hint: Option<HintReport>,
}

pub(super) fn run(args: &Args, output: &mut Output) -> Outcome {
    let overrides = Overrides { mines: args.total, kind: args.shape, wraps: args.wrap };
    let read = |bytes: &[u8]| match read_positions_with(bytes, overrides) {
        Err(ReadError::Picture) => read_picture(bytes, args, output).map(|position| vec![position]),
        read => Ok(read?),
    };
    let positions = input::open(&args.position, read)?;
    for (index, position) in positions.into_iter().enumerate() {
        if index > 0 && !args.json {
            writeln!(output.stdout)?;
        }
        analyze(&position, args, output)?;
    }
    Ok(())
}

/// The position in a screenshot, unless any of its tiles is in doubt.
fn read_picture(bytes: &[u8], args: &Args, output: &Output) -> Result<MarkedView, Phrase> {
    if args.wrap || args.shape.is_some_and(|kind| kind != ShapeKind::Square) {
        return Err(msg!("picture-only-squares"));
    }
    let search = ScreenshotSearch::new(Screenshot::File(bytes.into()).pixels()?);
    let mut reading = output.work(&msg!("reading-picture"), search)?;
    if args.whole {
        reading.correct_cut(Cut::NONE);
    }
    let doubts = reading.doubts();
    if !doubts.is_empty() {
        let named = doubts.iter().map(|at| format!("({}, {})", at.row + 1, at.col + 1));
        return Err(msg!("picture-doubts", tiles = Vec::from_iter(named).join(" ")));
    }
    Ok(reading.position(args.total.or(reading.standard_total())))
}

/// The part of a position that was given, without the padding of its cut sides. Rows and columns
/// are counted in this.
#[derive(Clone, Copy)]
struct Given {
    size: Size,
    /// Where its first tile lies in the position.
    corner: Position,
}

impl Given {
    fn of(view: &View) -> Self {
        let Cut { top, right, bottom, left } = view.cut();
        let width =
            u64::from(view.size().width()).saturating_sub(u64::from(left) + u64::from(right));
        let height =
            u64::from(view.size().height()).saturating_sub(u64::from(top) + u64::from(bottom));
        match Size::new(width, height) {
            Ok(size) if view.cut().any() => {
                Self { size, corner: Position::new(top.into(), left.into()) }
            }
            _ => Self { size: view.size(), corner: Position::default() },
        }
    }

    fn in_position(self, at: Position) -> Position {
        Position::new(at.row + self.corner.row, at.col + self.corner.col)
    }

    fn rows<T, Row: FromIterator<T>>(self, of_tile: impl Fn(Position) -> T) -> Vec<Row> {
        let tile = |row, col| of_tile(self.in_position(Position::new(row, col)));
        let row = |row| (0..self.size.width()).map(|col| tile(row, col)).collect();
        (0..self.size.height()).map(row).collect()
    }

    /// The hint in the given rows and columns. Where those are shifted it loses its steps, which
    /// may speak of tiles before the first row or column.
    fn renumbered(self, hint: Hint) -> Hint {
        if self.corner == Position::default() {
            return hint;
        }
        let shift = |at: Position| {
            Position::new(
                at.row.saturating_sub(self.corner.row),
                at.col.saturating_sub(self.corner.col),
            )
        };
        let clues = hint.clues.iter().copied().map(shift).collect();
        Hint { at: shift(hint.at), clues, walk: Walk::default(), ..hint }
    }
}

fn analyze(position: &MarkedView, args: &Args, output: &mut Output) -> Outcome {
    let MarkedView { view, marked } = position;
    let in_file = |error: Contradiction| input::in_file(&args.position, error.describe());
    let progress = msg!("analyze-progress");
    let odds = output.work(&progress, Analysis::new(view.clone())).map_err(in_file)?;
    let search = HintSearch::with_walk(view.clone(), marked.clone(), Position::default());
    let given = Given::of(view);
    let hint = output.work(&progress, search).map_err(in_file)?;
    let hint = hint.map(|hint| HintReport::of(&given.renumbered(hint), output));
    if args.json {
        let marked = HashSet::<&Position>::from_iter(marked);
        let Cut { top, right, bottom, left } = view.cut();
        let sides = [(top, "top"), (right, "right"), (bottom, "bottom"), (left, "left")];
        return Ok(output.json(&Report {
            shape: view.size().shape().into(),
            position: given.rows(|at| match view.clue(at) {
                Some(number) => char::from(b'0' + number),
                None if marked.contains(&at) => 'F',
                None => '.',
            }),
            mines: view.total(),
            cut: sides.into_iter().filter_map(|(is_cut, side)| is_cut.then_some(side)).collect(),
            exact: odds.is_exact(),
            probabilities: given.rows(|at| odds.chance(at).map(Chance::probability)),
            hint,
        })?);
    }
    print_table(view, &odds, output)?;
    writeln!(output.stdout)?;
    if view.total().is_none() {
        output.say(&msg!(if view.cut().any() { "position-is-cut" } else { "analyze-no-total" }))?;
    } else if !odds.is_exact() {
        output.say(&msg!("analyze-estimate"))?;
    }
    match hint {
        Some(hint) => hint.print(output)?,
        None if view.total().is_none() => output.say(&msg!("answer-none-proven"))?,
        None => output.say(&msg!("analyze-no-move"))?,
    }
    Ok(())
}

fn print_table(view: &View, odds: &Odds, output: &mut Output) -> io::Result<()> {
    let given = Given::of(view);
    let language = output.language.clone();
    let width = language.say(&percent(0.9999)).chars().count();
    let table = Table::new(given.size, width);
    // A million tiles have few chances between them, so each is put into words once.
    let [safe, mine] = [0.0, 1.0].map(|certain| language.say(&Phrase::percent(certain, 0)));
    let mut risks = HashMap::new();
    table.print(&mut output.stdout, |tile| {
        let tile = given.in_position(tile);
        let cell = match odds.chance(tile) {
            Some(Chance::Safe) => &safe,
            Some(Chance::Mine) => &mine,
            Some(Chance::Risk(risk)) => {
                risks.entry(risk.to_bits()).or_insert_with(|| language.say(&percent(risk)))
            }
            None => &view.clue(tile).map_or(".".into(), |clue| clue.to_string()),
        };
        format!("{cell:>width$}", width = table.cell_width)
    })
}
