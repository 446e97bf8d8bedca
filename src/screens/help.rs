//! How to play: the rules in three pictures, then the controls.

use crate::input::Intent;
use crate::theme::package::Art::{self as Art, Flag, Mine, Number, Open, Pressed};
use crate::ui::prelude::*;

const LESSONS: [(&str, [Art; 9]); 3] = [
    (
        "guide-numbers",
        [Mine, Number(1), Open, Number(2), Number(2), Number(1), Number(1), Mine, Number(1)],
    ),
    ("guide-flags", [Flag, Number(1), Open, Number(1), Number(1), Open, Open, Open, Open]),
    (
        "guide-chords",
        [Flag, Pressed, Pressed, Number(1), Number(1), Pressed, Open, Number(1), Pressed],
    ),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(Panel::Help), show_help);
}

fn show_help(
    form: Res<Form>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
    mut page: Page,
) {
    let is_wide = form.size.x >= 780.0;
    let side = if form.is_narrow() { 28.0 } else { 36.0 };
    let lessons = LESSONS.map(|(id, scene)| {
        let tiles = scene.map(|art| tile_picture(&theme, art, side));
        let board = grid(3, 0.0)
            .rigid()
            .pad(space::XS, space::XS)
            .surface(Surface::Rounded(ColorRole::Background))
            .with_all(tiles);
        let words = column(space::XS)
            .with(text(msg!(id), Type::Strong))
            .with(text(msg!(format!("{id}-detail")), Type::Body));
        if is_wide {
            card(space::M).with(row(0.0).centered().with(board)).with(words)
        } else {
            row(space::L)
                .surface(Surface::Card)
                .pad(space::M, space::M)
                .with(board)
                .with(words.share())
        }
    });

    let keys = |intent: Intent| intent.key_labels(&preferences);
    let keyboard = msg!(
        "guide-keyboard-detail",
        open = keys(Intent::Open),
        flag = keys(Intent::Flag),
        mine = keys(Intent::MineMark),
        question = keys(Intent::QuestionMark),
        hint = keys(Intent::Hint),
        new = keys(Intent::NewGame),
        back = keys(Intent::Back),
    );
    let mut topics = [
        ("guide-mouse", msg!("guide-mouse-detail")),
        ("guide-keyboard", keyboard),
        ("guide-touch", msg!("guide-touch-detail")),
        ("guide-gamepad", msg!("guide-gamepad-detail")),
        ("guide-stuck", msg!("guide-stuck-detail")),
        ("guide-figures", msg!("guide-figures-detail")),
    ];
    if form.touch {
        topics.swap(0, 2);
    }
    let notes = topics.map(|(id, detail)| {
        column(space::XS)
            .with(text(msg!(id), Type::Strong).color(ColorRole::Accent))
            .with(text(detail, Type::Body))
    });
    let content = column(space::M)
        .with(text(msg!("guide-goal"), Type::Body))
        .with(grid(if is_wide { 3 } else { 1 }, space::M).with_all(lessons))
        .with(card(0.0).with(grid(if is_wide { 2 } else { 1 }, space::L).with_all(notes)));
    let width = if is_wide { 940.0 } else { 560.0 };
    page.show("help", sheet(&form, msg!("how-to-play"), width, content));
}
