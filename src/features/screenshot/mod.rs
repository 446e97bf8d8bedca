//! Reads a screenshot of any Minesweeper, and has the player confirm it before it is analysed.

mod checking;
mod page;
mod reading;

use crate::features::analysis::AnalysisOffer;
use crate::input::RequestPaste;
use crate::ui::prelude::*;

/// The board as it was read, beside its picture.
const CHECKING: Screen = Screen::Added { name: "screenshot", takes_moves: true };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((checking::plugin, page::plugin, reading::plugin)).fill_slot(10, offer);
}

fn offer() -> Option<AnalysisOffer> {
    let open = button(Icon::PICTURE, msg!("open-screenshot"), Reaction::pick_file());
    let buttons = wrapping(space::S).with(open.primary().preferred()).with(button(
        Icon::PASTE,
        msg!("paste-screenshot"),
        RequestPaste,
    ));
    let card = card(space::M)
        .with(text(msg!("am-i-stuck"), Type::Heading))
        .with(text(msg!("am-i-stuck-detail"), Type::Body))
        .with(buttons.each(Element::grow));
    Some(AnalysisOffer(card))
}
