//! A puzzle as a code, a link or a file.

use minesweeper_core::formats::{puzzle_code, write_puzzle};
use minesweeper_core::puzzle::Puzzle;

use crate::host::Host;
use crate::screens::parts::links;
use crate::screens::parts::sharing::{Shared, Sharing};
use crate::ui::prelude::*;

pub(super) fn buttons(puzzle: &Puzzle, sharing: &mut Sharing) -> Element {
    let code = puzzle_code(puzzle);
    let text = write_puzzle(puzzle);
    // A title is anybody's text, and so stays out of the file's name.
    let name = format!("{}-{:08x}.puzzle", puzzle.size(), puzzle.id().0 as u32);
    let saved = text.clone();
    let save = Reaction::new(move |world| {
        world.resource::<Host>().save_file(&name, saved.clone().into_bytes())
    });
    let as_text = grid(2, space::S)
        .with(button(Icon::LIST, msg!("copy-text"), links::copy(Some(text))))
        .with(button(Icon::DOWNLOAD, msg!("save-puzzle"), save));
    let ways = sharing.ways(Shared { key: "?puzzle=", code: &code, message: None, leads: false });
    column(space::M).with(as_text).with(card(0.0).with(ways))
}
