//! The page that says how to ask about a position.

use minesweeper_core::rules::Level;

use super::{Analyse, AnalysisVisit};
use crate::input::RequestPaste;
use crate::screens::parts::figures;
use crate::screens::slots::MenuDoor;
use crate::ui::prelude::*;

pub(in crate::features) const ANALYSE: Panel = Panel::named("analyse");

pub(super) fn plugin(app: &mut App) {
    add_slot::<AnalysisOffer, _>(app, in_state(ANALYSE));
    let door = || Some(MenuDoor { symbol: Icon::ODDS, label: msg!("analyse"), panel: ANALYSE });
    app.fill_slot(40, door).add_systems(PageOf(ANALYSE), show_door);
}

/// A card at the head of the page, with a quicker way than drawing.
#[derive(Clone)]
pub(in crate::features) struct AnalysisOffer(pub(in crate::features) Element);

/// A button for each level, which does what `choose` gives for it.
pub(super) fn levels(choose: impl Fn(Level) -> Reaction) -> Element {
    grid(2, space::XS).with_all(Level::ALL.map(|level| {
        let lines = column(0.0)
            .centered()
            .with(button_text(level.describe(), Type::Strong))
            .with(caption(figures::dimensions(level.spec())).center_text());
        pressable(level.describe(), choose(level)).pad(space::XS, space::XS).with(lines)
    }))
}

fn show_door(
    form: Res<Form>,
    visit: Res<AnalysisVisit>,
    offers: Res<Slot<AnalysisOffer>>,
    mut page: Page,
) {
    let last = visit.last.as_ref().map(|position| {
        let size = position.view.size();
        let size = Phrase::verbatim(format!("{}×{}", size.width(), size.height()));
        list_button(msg!("last-position"), Some(size), Analyse::Last).with(chevron())
    });
    let paste =
        list_button(msg!("paste-position"), Some(msg!("paste-position-detail")), RequestPaste);
    let by_hand = card(space::S)
        .with(text(msg!("draw-it-detail"), Type::Body))
        .with(levels(|level| Analyse::Blank(level.spec()).into()));
    let content = column(space::M)
        .with_all(offers.all().map(|AnalysisOffer(card)| card))
        .with(section(msg!("draw-it"), by_hand))
        .with(list_card().with(last).with(paste.with(chevron())));
    page.show("analyse", sheet(&form, msg!("analyse"), 480.0, content));
}
