//! The analysis board's page: the answer, and the brushes that change the position.

use super::ANALYSIS;
use super::answer::Answer;
use super::brush::palette;
use super::editing::{DrawnPosition, EditPosition};
use super::sizes::POSITION;
use crate::features::hints::{Hints, controls};
use crate::features::odds::{OddsOverlay, key};
use crate::features::slots::HintLink;
use crate::game::Tiles;
use crate::input::Intent;
use crate::screens::parts::board_page::{BoardPage, steady_words};
use crate::screens::parts::hud::Hud;
use crate::ui::prelude::*;
use crate::view::{BoardView, Steer};

const CARD_WIDTH: f32 = 760.0;
const SHORTCUT_WIDTH: f32 = 132.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(ANALYSIS), show_analysis);
}

fn show_analysis(
    form: Res<Form>,
    theme: Res<ActiveTheme>,
    link: Res<Slot<HintLink>>,
    hud: Hud,
    board_page: BoardPage,
    view: Res<BoardView>,
    tiles: Tiles,
    game: Single<(&DrawnPosition, &OddsOverlay, &Hints)>,
    mut page: Page,
) {
    let (drawn, odds, hints) = *game;
    let answer = Answer::of(drawn, odds, &tiles);
    let back = icon_button(Icon::BACK, msg!("back"), LeaveScreen).quiet();
    let bar = hud.bar([back], None, board_page.zoom_buttons());
    let style = if form.is_compact() { Type::Small } else { Type::Body };
    let words = match hints.words() {
        Some(step) => column(0.0).with(text(step, style)),
        None => {
            let has_odds = drawn.total.is_some() && matches!(answer, Answer::Move(_));
            let key = (has_odds && !form.is_compact())
                .then(|| row(space::S).with(key()).with(odds.words().map(caption)));
            column(2.0).with(answer.words(drawn, style)).with(key)
        }
    };
    let out_of_sight = answer.tile().filter(|&at| !view.shows(at) && hints.words().is_none());
    let show = out_of_sight.map(|at| button(None, msg!("show-tile"), Steer::BringIntoView(at)));
    let words = match show {
        Some(show) => row(space::XS).with(words.share()).with(show.rigid()),
        None => words,
    };
    let height = if form.is_compact() { 4.5 } else { 4.2 } * style.line_height() + space::XS;
    let tools = match hints.shown() {
        Some(shown) => {
            // The shortcut's slot keeps its place while empty, so that the arrows hold still.
            let slot = row(0.0).centered().rigid().width(px(SHORTCUT_WIDTH)).clips();
            let turns = row(space::XS).with_all(controls::wide_turns(shown));
            turns.with(slot.with(controls::shortcut(shown, &link)))
        }
        None => {
            let why = button(Icon::HINT, msg!("why"), Intent::Hint);
            let undo = icon_button(Icon::UNDO, msg!("undo"), EditPosition::Undo);
            row(space::XS)
                .with(why.grow().enabled(matches!(answer, Answer::Move(_))))
                .with(undo.enabled(drawn.can_undo()))
                .with(button(Icon::SLIDERS, msg!("position"), OpenPanel(POSITION)).grow())
        }
    };
    let choose = |brush| EditPosition::Choose(Some(brush)).into();
    let fill = icon_button(Icon::FILL, msg!("fill-blanks"), EditPosition::Choose(None));
    let brushes = grid(if form.is_compact() { 6 } else { 12 }, 2.0)
        .with_all(palette(drawn.brush, tiles.size().shape(), &theme, choose))
        .with(fill.chosen(drawn.brush.is_none()));
    let card = card(space::XS)
        .pad(space::S, space::S)
        .up_to(CARD_WIDTH)
        .with(steady_words(height.round(), words))
        .with(brushes)
        .with(tools);
    page.show_afresh("analysis", board_page.with_panel(bar, board_page.board(), card));
}
