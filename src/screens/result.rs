//! The result, beside or below the board, whichever leaves the board larger.

use std::time::Duration;

use bevy::prelude::*;
use minesweeper_core::replay::{Finding, Verdict};
use minesweeper_core::rules::Status;

use super::figures;
use super::hud::Hud;
use super::stage::{BAR_HEIGHT, SIDE_PANEL_WIDTH, Stage};
use crate::board::view::BoardView;
use crate::flow::{Go, OpenPanel, Panel, Phase, Screen, showing};
use crate::game::CurrentGame;
use crate::game::finish::Outcome;
use crate::game::mines::MineLayer;
use crate::game::replay::Watch;
use crate::game::start::Start;
use crate::pace::Pace;
use crate::ui::prelude::*;

const BOTTOM_PANEL_HEIGHT: f32 = 170.0;
/// A fast player's next click is already on its way when the panel appears under it.
const STRAY_CLICK_GUARD: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_result.in_set(Phase::Pages).run_if(showing(Screen::Result)));
}

fn show_result(
    (form, view, hud, stage): (Res<Form>, Res<BoardView>, Hud, Stage),
    (game, outcome, mine_layer): (Res<CurrentGame>, Res<Outcome>, Res<MineLayer>),
    mut pace: ResMut<Pace>,
    mut page: ResMut<Page>,
) {
    let tile_with = |taken: Vec2| {
        ((form.size - taken - Vec2::Y * BAR_HEIGHT) / view.extent().as_vec2()).min_element()
    };
    let beside = !form.is_narrow()
        && (form.is_short()
            || tile_with(Vec2::X * SIDE_PANEL_WIDTH) >= tile_with(Vec2::Y * BOTTOM_PANEL_HEIGHT));
    let headline =
        headline(&game, &outcome, figures::game_name(&game.record, mine_layer.grade), &form);
    let again = button(Icon::PLAY, msg!("play-again"), Start::Again).primary().preferred();
    let tight = card(space::S).pad(space::M, space::S);
    let panel = if form.is_compact() {
        let choices =
            row(0.0).with_all(choices(&game).map(|(symbol, label, reaction)| {
                tile_button(symbol, label, reaction).quiet().grow()
            }));
        tight
            .with(headline)
            .with(measures(&game, &outcome, 4, Type::Strong))
            .with(again)
            .with(choices)
    } else if beside {
        let choices =
            choices(&game).map(|(symbol, label, reaction)| tile_button(symbol, label, reaction));
        let figures = measures(&game, &outcome, 2, Type::Heading);
        card(space::M).with(headline).with(figures).with(column(space::S).with(again).with(
            row(space::S).style(|node| node.flex_wrap = FlexWrap::Wrap).with_all(
                choices.map(|choice| choice.grow().style(|node| node.flex_basis = percent(40))),
            ),
        ))
    } else {
        let choices =
            choices(&game).map(|(symbol, label, reaction)| button(symbol, label, reaction));
        let figures =
            measures(&game, &outcome, 4, Type::Heading).rigid().style(|node| node.width = px(380));
        let buttons = row(space::S)
            .style(|node| node.flex_wrap = FlexWrap::Wrap)
            .with(again)
            .with_all(choices);
        let grown = buttons.each(Element::grow);
        tight
            .pad(space::L, space::M)
            .up_to(1040.0)
            .with(row(space::L).with(headline.share()).with(figures))
            .with(grown)
    };
    let guard = outcome.ended.and_then(|ended| STRAY_CLICK_GUARD.checked_sub(ended.elapsed()));
    guard.into_iter().for_each(|left| pace.wake_in(left));
    let panel = panel.when(guard.is_some(), Element::inert);

    let bar = hud.bar(row(0.0), Some(hud.restart_button()), row(0.0).with(stage.zoom_buttons()));
    page.show("result", stage.with_panel(bar, panel, beside));
}

fn headline(game: &CurrentGame, outcome: &Outcome, name: Phrase, form: &Form) -> Element {
    let (symbol, title, ink) = match game.referee.status() {
        Status::Won if outcome.is_best_time => (Icon::STAR, "won-best", Ink::Success),
        Status::Won => (Icon::CHECK, "won", Ink::Success),
        _ => (Icon::MINE, "lost", Ink::Danger),
    };
    let title = row(space::S).with(icon(symbol)).with(text(msg!(title), Type::Heading)).ink(ink);
    let top = row(space::S)
        .style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(0)))
        .with(title)
        .with(caption(name));
    let style = if form.is_compact() || form.size.x < 1000.0 { Type::Small } else { Type::Body };
    column(space::XS)
        .with(top)
        .with(outcome.finding.as_ref().map(|finding| text(post_mortem(finding), style)))
}

/// Bad luck or a mistake, and the proof of what was safe.
fn post_mortem(Finding { fatal, safe }: &Finding) -> Phrase {
    let risk = figures::share(Some(fatal.risk.clamp(0.01, 0.99)));
    let verdict = match fatal.verdict {
        Verdict::ForcedGuess => msg!("lost-by-luck", risk = risk),
        Verdict::Blunder => msg!("lost-by-blunder"),
        Verdict::NeedlessGuess | Verdict::Proven => msg!("lost-by-guess", risk = risk),
    };
    match safe {
        Some(hint) => msg!("lost-with-proof", verdict = verdict, proof = hint.describe()),
        None => verdict,
    }
}

fn measures(game: &CurrentGame, outcome: &Outcome, columns: u16, style: Type) -> Element {
    let summary = outcome.summary.as_ref();
    let three_bv = summary.map_or("–".to_owned(), |summary| match summary.won {
        true => summary.measures.three_bv.to_string(),
        false => format!("{}/{}", summary.measures.solved_three_bv, summary.measures.three_bv),
    });
    let figures = [
        ("time", figures::time(game.record.clock)),
        ("three-bv", Phrase::verbatim(three_bv)),
        ("three-bv-per-second", figures::speed(summary.and_then(|summary| summary.speed()))),
        (
            "efficiency",
            figures::share(summary.and_then(|summary| summary.measures.efficiency(summary.clicks))),
        ),
    ];
    row(space::XS)
        .style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(space::S)))
        .with_all(figures.map(|(name, value)| statistic(msg!(name), value, style)))
        .each(|figure| {
            figure.style(|node| {
                (node.flex_grow, node.min_width) = (1.0, percent(85.0 / f32::from(columns)))
            })
        })
}

fn choices(game: &CurrentGame) -> impl Iterator<Item = (Icon, Phrase, Reaction)> {
    let watch = Reaction::new(|world| {
        let record = world.resource::<CurrentGame>().record.clone();
        world.trigger(Watch { record, back: Go(Screen::Result, Panel::None) });
    });
    [
        Some((Icon::RETRY, "retry", Start::Retry.into())),
        game.can_undo().then(|| (Icon::UNDO, "undo", Start::Undo.into())),
        Some((Icon::REPLAY, "review", watch)),
        Some((Icon::SHARE, "share", OpenPanel(Panel::Share).into())),
        Some((Icon::HOME, "menu", Go::MENU.into())),
    ]
    .into_iter()
    .flatten()
    .map(|(symbol, label, reaction)| (symbol, msg!(label), reaction))
}
