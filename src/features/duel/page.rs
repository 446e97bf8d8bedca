//! A duel's page: the board, the score, and whose turn it is.

use minesweeper_core::duel::{Duel, Side};

use super::door::start;
use super::drawing::{Emblem, emblem};
use super::review::{Browse, Review};
use super::{DUEL, Standing, side_name, status};
use crate::screens::parts::board_page::{BoardPage, steady_words};
use crate::screens::parts::hud::Hud;
use crate::ui::prelude::*;

const CARD_WIDTH: f32 = 560.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(DUEL), show_duel);
}

fn show_duel(
    hud: Hud,
    board_page: BoardPage,
    game: Single<(&Standing, Option<&Review>)>,
    mut page: Page,
) {
    let (duel, review) = *game;
    let back = icon_button(Icon::BACK, msg!("back"), LeaveScreen).quiet();
    let bar = hud.bar([back], None, board_page.zoom_buttons());
    let (words, tools) = match (review, duel.winner()) {
        (Some(review), _) => (text(review.words(duel), Type::Small), review.tools(duel)),
        (None, Some(_)) => (text(status(duel), Type::Heading), ways_on(duel)),
        (None, None) => {
            let rule = caption(msg!("duel-rule", goal = duel.terms().field.goal()));
            (text(status(duel), Type::Heading), vec![rule.center_text()])
        }
    };
    let words =
        row(0.0).centered().min_height(2.0 * Type::Small.line_height()).with(words.center_text());
    let card = card(space::XS)
        .pad(space::S, space::S)
        .up_to(CARD_WIDTH)
        .with(row(space::S).with_all(Side::ALL.map(|side| score(duel, side))))
        .with(steady_words(2.0 * Type::Small.line_height(), words))
        .with(row(space::XS).centered().height(space::CONTROL).with_all(tools));
    page.show_afresh("duel", board_page.with_panel(bar, board_page.board(), card));
}

/// A side's emblem, name and mines. The side whose turn it is stands out.
fn score(duel: &Duel, side: Side) -> Element {
    let Emblem { icon: symbol, role, .. } = emblem(side);
    let name = side_name(duel, side);
    let mines = duel.score(side);
    let figures = row(space::XS)
        .with(icon(symbol).size(18.0, 18.0).color(role))
        .with(text(name.clone(), Type::Small).share())
        .with(text(Phrase::count(mines), Type::Heading).rigid());
    let share = mines as f32 / duel.terms().field.goal() as f32;
    let ground = if duel.turn() == side { ColorRole::Control } else { ColorRole::Panel };
    column(0.0)
        .share()
        .surface(Surface::Rounded(ground))
        .pad(space::S, space::XS)
        .spoken(msg!("labelled", label = name, value = mines))
        .with(figures)
        .with(row(0.0).with(colored_bar(share, role)))
}

fn ways_on(duel: &Duel) -> Vec<Element> {
    let terms = duel.terms();
    let again = start(terms.field, terms.opponent, terms.starter.other());
    vec![
        button(Icon::PLAY, msg!("play-again"), again).primary().preferred().grow(),
        button(Icon::REPLAY, msg!("review"), Browse::Begin).grow(),
    ]
}
