//! A hint as `analyze` and the console give it: the move and its reason at once.

use std::io;

use minesweeper_core::rules::{Position, View};
use minesweeper_core::solve::{HintKind, HintSearch};
use serde::Serialize;

use super::output::Output;
use super::tile::RowCol;
use crate::text::hint::the_move;
use crate::text::{Describe, Phrase, msg};

#[derive(Serialize)]
pub(super) struct HintReport {
    kind: &'static str,
    #[serde(flatten)]
    tile: RowCol,
    clues: Vec<RowCol>,
    uses_mine_count: bool,
    text: String,
}

impl HintReport {
    /// The hint nearest to `near`. There is none if every covered tile is a marked mine.
    pub(super) fn find(
        view: View,
        marked: Vec<Position>,
        near: Position,
        output: &Output,
    ) -> Result<Option<Self>, Phrase> {
        let found = output.work(&msg!("analyze-progress"), HintSearch::new(view, marked, near));
        Ok(found.map_err(|error| error.describe())?.map(|hint| {
            let text = msg!("analyze-hint", action = the_move(&hint), why = hint.describe());
            Self {
                kind: match hint.kind {
                    HintKind::Safe => "safe",
                    HintKind::Mine => "mine",
                    HintKind::Guess => "guess",
                },
                tile: hint.at.into(),
                clues: hint.clues.into_iter().map(RowCol::from).collect(),
                uses_mine_count: hint.uses_mine_count,
                text: output.language.say(&text),
            }
        }))
    }

    /// A first reveal that is safe by the rules, and not by any clue.
    pub(super) fn first_reveal(tile: Position, why: &'static str, output: &Output) -> Self {
        let tile = RowCol::from(tile);
        let text = output.language.say(&tile.named_in(why));
        Self { kind: "safe", tile, clues: Vec::new(), uses_mine_count: false, text }
    }

    pub(super) fn print(&self, output: &mut Output) -> io::Result<()> {
        output.say(&Phrase::verbatim(&self.text))?;
        if self.clues.is_empty() {
            return Ok(());
        }
        let clues: Vec<_> =
            self.clues.iter().map(|at| format!("({}, {})", at.row, at.col)).collect();
        output.say(&msg!("analyze-clues", clues = clues.join(" ")))
    }
}
