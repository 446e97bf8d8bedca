//! `convert`: a board or a replay in another format.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use minesweeper_core::formats::{
    self, Document, share_code, write_evf, write_mbf, write_rawvf, write_text,
};
use minesweeper_core::replay::StoredGame;

use super::input;
use super::output::{Failure, Outcome, Output};
use super::usage::choice;
use crate::launch::values::Choice;
use crate::text::{Describe, msg};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE|CODE")]
    source: PathBuf,
    #[arg(long, value_name = "FORMAT", value_parser = choice::<Format>())]
    to: Format,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Evf,
    Rawvf,
    Mbf,
    Text,
    Code,
}

impl Choice for Format {
    const ALL: &[Self] = &[Self::Evf, Self::Rawvf, Self::Mbf, Self::Text, Self::Code];

    fn word(self) -> &'static str {
        match self {
            Self::Evf => "evf",
            Self::Rawvf => "rawvf",
            Self::Mbf => "mbf",
            Self::Text => "text",
            Self::Code => "code",
        }
    }
}

pub(super) fn run(args: &Args, output: &mut Output) -> Outcome {
    if matches!(args.to, Format::Evf | Format::Mbf) && io::stdout().is_terminal() {
        return Err(Failure::Usage(msg!("convert-to-terminal", format = args.to.word())));
    }
    let (document, mode, notes) =
        input::open(&args.source, |bytes| match StoredGame::decode(bytes) {
            // Our own file has notes too, which say whether the game had help.
            Ok(game) => Ok((Document::Replay(game.record), None, game.notes)),
            Err(_) => formats::open_one(bytes)
                .map(|it| (it.content, it.mode, Default::default()))
                .map_err(|error| error.describe()),
        })?;
    let layout = input::layout(&document)?;
    let game = || match &document {
        Document::Replay(record) => {
            let mut game = StoredGame::new(record.clone(), notes);
            mode.into_iter().for_each(|mode| mode.note_on(&mut game.record));
            Ok(game)
        }
        Document::Board { .. } => Err(input::in_file(&args.source, msg!("convert-needs-replay"))),
    };
    let bytes = match args.to {
        Format::Evf => write_evf(&game()?).map_err(|error| error.describe())?,
        Format::Rawvf => write_rawvf(&game()?).map_err(|error| error.describe())?.into(),
        Format::Mbf => write_mbf(layout).map_err(|error| error.describe())?,
        Format::Text => write_text(layout).into(),
        Format::Code => {
            let too_large =
                || msg!("generate-too-large-for-code", size = layout.size().to_string());
            (share_code(layout, document.start()).ok_or_else(too_large)? + "\n").into()
        }
    };
    Ok(output.stdout.write_all(&bytes)?)
}
