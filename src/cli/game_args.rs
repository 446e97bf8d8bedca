//! The options that choose a board, which the window and several subcommands share.

use std::path::PathBuf;

use minesweeper_core::formats::Document;
use minesweeper_core::generate::{
    FirstClick, Generator, Grade, GuessRules, Recipe, Seed, ThreeBvRange,
};
use minesweeper_core::rules::{Level, MineAmount, ShapeKind};

use super::input;
use super::usage::{choice, parser};
use crate::launch::values::{self, quoted};
use crate::launch::{BoardOptions, Destination};
use crate::text::{Phrase, msg};

#[derive(clap::Args)]
#[command(next_help_heading = "game")]
pub(super) struct GameArgs {
    #[arg(long, value_parser = choice::<Level>(), conflicts_with_all = ["size", "mines"])]
    level: Option<Level>,
    #[arg(long, value_name = "WxH", value_parser = parser(values::size), requires = "mines")]
    size: Option<(u64, u64)>,
    #[arg(long, value_name = "N|P%", value_parser = parser(values::mines), requires = "size")]
    mines: Option<MineAmount>,
    #[arg(long, value_parser = choice::<ShapeKind>())]
    shape: Option<ShapeKind>,
    #[arg(long)]
    wrap: bool,
    #[arg(long, value_name = "FILE|CODE")]
    #[arg(conflicts_with_all = ["level", "size", "mines", "shape", "wrap"])]
    #[arg(conflicts_with_all = ["no_guess", "grade", "fair", "strict", "three_bv"])]
    board: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = parser(values::seed))]
    pub(super) seed: Option<Seed>,
    #[arg(long, value_name = "RULE", value_parser = choice::<FirstClick>())]
    first_click: Option<FirstClick>,
    #[arg(long)]
    no_guess: bool,
    #[arg(long, value_parser = choice::<Grade>())]
    grade: Option<Grade>,
    #[arg(long)]
    fair: bool,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "MIN..MAX", value_parser = parser(values::three_bv))]
    three_bv: Option<ThreeBvRange>,
    #[arg(long, value_name = "N", value_parser = parser(values::generator))]
    generator: Option<Generator>,
}

#[derive(Clone)]
pub(super) enum Opening {
    Generate {
        recipe: Recipe,
        /// Somebody chose the seed, and so may know the mines.
        is_seeded: bool,
    },
    Open(Document),
}

impl GameArgs {
    pub(super) fn is_empty(&self) -> bool {
        self.board.is_none() && self.options().is_empty()
    }

    /// The board that the options ask for, which is a random Beginner one if there are none.
    pub(super) fn opening(&self) -> Result<Opening, Phrase> {
        match &self.board {
            Some(file) => Ok(Opening::Open(input::document(file)?.content)),
            None => Ok(Opening::Generate {
                recipe: self.options().recipe()?,
                is_seeded: self.seed.is_some(),
            }),
        }
    }

    /// What the options ask the window to open.
    pub(super) fn destination(&self) -> Result<Destination, Phrase> {
        self.board.as_deref().map_or_else(|| self.options().destination(), input::destination)
    }

    fn options(&self) -> BoardOptions {
        let Self { level, size, mines, seed, first_click, no_guess, grade, generator, .. } = *self;
        let rules = GuessRules::new(self.fair, self.strict);
        let three_bv = self.three_bv;
        BoardOptions {
            level,
            size,
            mines,
            shape: self.shape,
            wrap: self.wrap,
            seed,
            first_click,
            no_guess,
            grade,
            generator,
            rules,
            three_bv,
        }
    }
}

/// Reads a number from `MIN` to `MAX`.
pub(super) fn within<const MIN: u32, const MAX: u32>(text: &str) -> Result<u32, Phrase> {
    values::number(text)
        .filter(|number| (MIN..=MAX).contains(number))
        .ok_or_else(|| msg!("option-not-a-number", text = quoted(text), min = MIN, max = MAX))
}
