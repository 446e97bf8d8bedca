//! The control that chooses a board's shape, with a picture of each.

use minesweeper_core::rules::{Shape, ShapeKind};

use crate::ui::prelude::*;

/// A button for each kind of shape, and a switch for wrapping.
pub(crate) fn shape_choice(chosen: Shape, choose: impl Fn(Shape) -> Reaction) -> Element {
    let kinds = ShapeKind::ALL.map(|kind| {
        option(
            shape_icon(kind),
            kind.describe(),
            kind == chosen.kind,
            choose(Shape { kind, ..chosen }),
        )
    });
    let flip = choose(Shape { wraps: !chosen.wraps, ..chosen });
    let divider = Element::default().size(1.0, 28.0).surface(Surface::Flat(ColorRole::Outline));
    row(2.0).with_all(kinds).with(divider).with(option(
        Icon::WRAP,
        msg!("shape-wrap"),
        chosen.wraps,
        flip,
    ))
}

pub(crate) fn shape_icon(kind: ShapeKind) -> Icon {
    match kind {
        ShapeKind::Square => Icon::SQUARES,
        ShapeKind::Hex => Icon::HEXAGONS,
        ShapeKind::Knight => Icon::KNIGHT,
        ShapeKind::Cross => Icon::CROSS,
    }
}

/// A chosen one is not in the accent's fill, which is for the button that starts a game.
fn option(symbol: Icon, label: Phrase, is_chosen: bool, choose: Reaction) -> Element {
    let button =
        pressable(label, choose).share().checked(is_chosen).with(icon(symbol).size(28.0, 28.0));
    if is_chosen { button.color(ColorRole::Accent) } else { button.quiet().color(ColorRole::Muted) }
}

/// The control for the shape of new games, with its name and what any but the plain one means.
pub(crate) fn card_for_new_games(preferences: &Preferences) -> Element {
    let chosen = preferences.board_shape();
    let choose = |shape| EditPreferences::new(move |now| now.choose_shape(shape)).into();
    let of_kind = (chosen.kind != ShapeKind::Square)
        .then(|| msg!(format!("shape-{}-detail", chosen.kind.name())));
    let meanings = [chosen.describe()]
        .into_iter()
        .chain(of_kind)
        .chain(chosen.wraps.then(|| msg!("shape-wrap-detail")));
    card(0.0)
        .pad(space::XS, space::XS)
        .with(shape_choice(chosen, choose))
        .with(column(0.0).pad(space::XS, 0.0).with_all(meanings.map(caption)))
}
