//! Prints the board, in colour on a terminal.

use std::cell::OnceCell;
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use minesweeper_core::rules::{Face, Game};

use crate::cli::table::Table;

pub(super) fn print(game: &Game, out: &mut impl Write) -> io::Result<()> {
    // Heeds `NO_COLOR`, and on Windows switches the console to ANSI codes.
    let in_color = AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
    let table = Table::new(game.referee().spec().size(), 1);
    let padding = " ".repeat(table.cell_width - 1);
    // A million tiles have only a few looks between them, so each is formatted once.
    let looks = [const { OnceCell::<String>::new() }; 128];
    table.print(out, |tile| {
        let face = game.face(tile);
        looks[face.symbol() as usize].get_or_init(|| {
            let style = if in_color { style(face) } else { Style::new() };
            format!("{padding}{style}{}{style:#}", face.symbol())
        })
    })
}

/// A tile's colours, from the terminal's own palette, so that it suits both light and dark
/// backgrounds.
fn style(face: Face) -> Style {
    use AnsiColor::*;
    match face {
        Face::Covered => Style::new(),
        Face::Open(0) => BrightBlack.on_default().dimmed(),
        Face::Open(1) => BrightBlue.on_default(),
        Face::Open(2) => Green.on_default(),
        Face::Open(3) => BrightRed.on_default(),
        Face::Open(4) => Magenta.on_default(),
        Face::Open(5) => Yellow.on_default(),
        Face::Open(6) => Cyan.on_default(),
        Face::Open(_) => Style::new().bold(),
        Face::Flag | Face::MineMark => Black.on(Yellow),
        Face::Question => Black.on(Cyan),
        Face::Mine => Red.on_default().bold(),
        Face::Exploded => BrightWhite.on(Red).bold(),
        Face::WrongMark => BrightWhite.on(Magenta).bold(),
    }
}
