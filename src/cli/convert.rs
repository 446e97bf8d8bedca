//! `convert`: a board or a replay in another format.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use minesweeper_core::formats::{
    Document, MAX_NAME_CHARS, Opened, challenge_code, write_evf, write_rawvf,
};
use minesweeper_core::replay::Record;

use super::generate::Format::{self as BoardFormat, Code, Mbf, Text};
use super::input;
use super::output::{Failure, Outcome, Output};
use super::usage::{choice, parser};
use crate::launch::values::Choice;
use crate::text::{Phrase, msg};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE|CODE")]
    source: PathBuf,
    #[arg(long, value_name = "FORMAT", value_parser = choice::<Format>())]
    to: Format,
    #[arg(long = "name", value_name = "NAME", value_parser = parser(name))]
    player_name: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Evf,
    Rawvf,
    Challenge,
    Board(BoardFormat),
}

impl Choice for Format {
    const ALL: &[Self] = &[
        Self::Evf,
        Self::Rawvf,
        Self::Board(Mbf),
        Self::Board(Text),
        Self::Board(Code),
        Self::Challenge,
    ];

    fn word(self) -> &'static str {
        match self {
            Self::Evf => "evf",
            Self::Rawvf => "rawvf",
            Self::Challenge => "challenge",
            Self::Board(format) => format.word(),
        }
    }
}

fn name(text: &str) -> Result<String, Phrase> {
    match text.trim() {
        name if name.chars().count() <= MAX_NAME_CHARS => Ok(name.to_owned()),
        _ => Err(msg!("name-too-long", most = MAX_NAME_CHARS)),
    }
}

pub(super) fn run(args: &Args, output: &mut Output) -> Outcome {
    if matches!(args.to, Format::Evf | Format::Board(Mbf)) && io::stdout().is_terminal() {
        return Err(Failure::Usage(msg!("convert-to-terminal", format = args.to.word())));
    }
    let Opened { content: document, mode, .. } = input::document(&args.source)?;
    let layout = input::layout(&document)?;
    let game = || match &document {
        Document::Replay(record) => {
            let player = args.player_name.clone().or(record.player.clone());
            Ok(Record { player, ..record.clone() })
        }
        Document::Board { .. } => Err(input::in_file(&args.source, msg!("convert-needs-replay"))),
    };
    let bytes = match args.to {
        Format::Evf => write_evf(&game()?, mode)?,
        Format::Rawvf => write_rawvf(&game()?, mode)?.into(),
        Format::Challenge => {
            let mut game = game()?;
            mode.into_iter().for_each(|mode| mode.note_on(&mut game));
            format!("{}\n", challenge_code(&game)?).into()
        }
        Format::Board(format) => format.encode(layout, document.start())?,
    };
    Ok(output.stdout.write_all(&bytes)?)
}
