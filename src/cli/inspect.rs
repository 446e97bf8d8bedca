//! `inspect`: what a board, a replay or a share code holds.

use std::io::{self, Write};
use std::path::PathBuf;

use minesweeper_core::formats::{
    self, Document, Format, Opened, ReplayMode, share_code, write_shape_line,
};
use minesweeper_core::replay::{Aids, Millis, Performance, Record};
use minesweeper_core::rules::{Clicks, Measures, Status, islands, zini};
use serde::{Serialize, Serializer};

use super::input;
use super::output::{Outcome, Output};
use super::shape::ShapeKeys;
use super::tile::RowCol;
use crate::text::{Describe, Phrase, measures, msg, printable};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE|CODE")]
    document: PathBuf,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    format: &'static str,
    width: u16,
    height: u16,
    mines: u32,
    #[serde(flatten)]
    shape: ShapeKeys,
    board: Vec<String>,
    three_bv: u32,
    openings: u32,
    islands: u32,
    zini: Option<u32>,
    start: Option<RowCol>,
    code: Option<String>,
    #[serde(flatten)]
    replay: Option<ReplayReport>,
}

#[derive(Serialize)]
struct ReplayReport {
    player: Option<String>,
    #[serde(serialize_with = "by_name")]
    mode: Option<ReplayMode>,
    outcome: &'static str,
    had_help: bool,
    time_ms: u32,
    solved_three_bv: u32,
    #[serde(with = "ClickCounts")]
    clicks: Clicks,
    effective_clicks: u32,
    ioe: Option<f64>,
    correctness: Option<f64>,
    throughput: Option<f64>,
    rqp: Option<f64>,
    stnb: Option<f64>,
    path: Option<f64>,
    no_flags: bool,
    estimated_time_ms: Option<u32>,
    #[serde(skip)]
    performance: Performance,
}

#[derive(Serialize)]
#[serde(remote = "Clicks")]
struct ClickCounts {
    left: u32,
    right: u32,
    chord: u32,
}

fn by_name<S: Serializer>(mode: &Option<ReplayMode>, out: S) -> Result<S::Ok, S::Error> {
    mode.map(ReplayMode::name).serialize(out)
}

pub(super) fn run(args: &Args, output: &mut Output) -> Outcome {
    let Opened { format, content: documents, mode, .. } =
        input::open(&args.document, formats::read_all)?;
    for (index, document) in documents.iter().enumerate() {
        if index > 0 && !args.json {
            writeln!(output.stdout)?;
        }
        let report = inspect(format, mode, document)?;
        if args.json { output.json(&report) } else { print(&report, output) }?;
    }
    Ok(())
}

fn inspect(format: Format, mode: Option<ReplayMode>, document: &Document) -> Outcome<Report> {
    let layout = input::layout(document)?;
    let measures = Measures::of_layout(layout);
    Ok(Report {
        format: format.name(),
        width: layout.size().width(),
        height: layout.size().height(),
        mines: layout.spec().mines(),
        shape: layout.size().shape().into(),
        board: layout.rows().collect(),
        three_bv: measures.three_bv,
        openings: measures.openings,
        islands: islands(layout),
        zini: zini(layout),
        start: document.start().map(RowCol::from),
        code: share_code(layout, document.start()),
        replay: match document {
            Document::Replay(record) => Some(play(record, mode)),
            Document::Board { .. } => None,
        },
    })
}

fn play(record: &Record, mode: Option<ReplayMode>) -> ReplayReport {
    let game = record.play();
    let performance = Performance::of(record);
    ReplayReport {
        player: record.player.as_deref().map(printable),
        mode,
        outcome: match game.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Ready | Status::Playing => "unfinished",
        },
        had_help: record.aids != Aids::default()
            || matches!(mode, Some(ReplayMode::Cheat | ReplayMode::KnownBoard)),
        time_ms: record.clock.0,
        solved_three_bv: performance.measures.solved_three_bv,
        clicks: performance.clicks,
        effective_clicks: performance.effective_clicks,
        ioe: performance.ioe(),
        correctness: performance.correctness(),
        throughput: performance.throughput(),
        rqp: performance.rqp(),
        stnb: performance.stnb(),
        path: performance.path,
        no_flags: performance.no_flags,
        estimated_time_ms: performance.estimated_time().map(|time| time.0),
        performance,
    }
}

fn print(report: &Report, output: &mut Output) -> io::Result<()> {
    let Report { format, width, height, mines, three_bv, openings, .. } = *report;
    let board =
        msg!("inspect-board", format = format, width = width, height = height, mines = mines);
    output.say(&board.with("bv", three_bv).with("openings", openings))?;
    for (name, value) in [("measure-islands", Some(report.islands)), ("measure-zini", report.zini)]
    {
        let Some(value) = value else { continue };
        output.say(&msg!("labelled", label = msg!(name), value = value))?;
    }
    if let Some(start) = report.start {
        output.say(&start.named_in("inspect-start"))?;
    }
    if let Some(code) = &report.code {
        output.say(&msg!("inspect-code", code = code.as_str()))?;
    }
    if let Some(replay) = &report.replay {
        if let Some(player) = &replay.player {
            output.say(&msg!("inspect-player", player = player.as_str()))?;
        }
        if let Some(mode) = replay.mode.filter(|&mode| mode != ReplayMode::Standard) {
            output.say(&mode.describe())?;
        } else if replay.had_help {
            output.say(&ReplayMode::Cheat.describe())?;
        }
        output.say(&msg!(
            "inspect-replay",
            outcome = msg!(format!("outcome-{}", replay.outcome)),
            seconds = Phrase::time(Millis(replay.time_ms)),
            solved = replay.solved_three_bv,
            left = replay.clicks.left,
            right = replay.clicks.right,
            chord = replay.clicks.chord,
        ))?;
        let game = &replay.performance;
        let of_hand = [measures::path(game), measures::no_flags(game)];
        for (name, value) in measures::of_play(game).into_iter().chain(of_hand) {
            output.say(&msg!("labelled", label = msg!(name), value = value))?;
        }
    }
    let shape = write_shape_line(report.shape.into());
    writeln!(output.stdout, "\n{shape}{}", report.board.join("\n"))
}
