//! A rush's page: the position, the score, and the time that is left.

use minesweeper_core::versus::Rush;

use super::RUSH;
use super::run::{Answer, Running};
use crate::features::versus::name_of;
use crate::game::GameClock;
use crate::screens::parts::board_page::{BoardPage, steady_words};
use crate::screens::parts::hud::Hud;
use crate::screens::slots::HeaderReadout;
use crate::ui::prelude::*;

const CARD_WIDTH: f32 = 480.0;
/// With less time than this left, its bar changes colour.
const LAST_MOMENTS: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(RUSH), show_rush).fill_slot(10, count_down);
}

fn count_down(
    screen: Res<State<Screen>>,
    run: Option<Res<Running>>,
    clock: Single<&GameClock>,
) -> Option<HeaderReadout> {
    let left = run.filter(|_| *screen == RUSH)?.time_left(&clock);
    let number = left.as_millis().div_ceil(1000) as i64;
    Some(HeaderReadout { symbol: Icon::CLOCK, label: msg!("time-left"), number })
}

fn show_rush(
    hud: Hud,
    board_page: BoardPage,
    run: Res<Running>,
    clock: Single<&GameClock>,
    mut page: Page,
) {
    let end = icon_button(Icon::CLOSE, msg!("end-rush"), LeaveScreen).quiet();
    let bar = hud.bar([end], None, board_page.zoom_buttons());
    let left = run.time_left(&clock);
    let role = if left < LAST_MOMENTS { ColorRole::Danger } else { ColorRole::Accent };
    // The bar moves a second at a time, so that the window can sleep between.
    let time = colored_bar(left.as_secs_f32().ceil() / Rush::LENGTH.as_secs_f32(), role);
    let pips = (0..Rush::STREAK).map(|pip| {
        let role = if pip < run.rush.streak() { ColorRole::Success } else { ColorRole::Outline };
        Element::default().size(12.0, 12.0).surface(Surface::Pill(role))
    });
    let to_beat = run
        .dare
        .as_ref()
        .map(|dare| caption(msg!("labelled", label = name_of(&dare.player), value = dare.score)));
    let score = row(0.0)
        .spoken(super::points(run.rush.score()))
        .with(text(Phrase::count(run.rush.score()), Type::Title));
    let figures = row(space::M)
        .height(Type::Title.line_height())
        .with(score.rigid())
        .with(row(0.0).share().clips().with(to_beat))
        .with(row(space::XS).rigid().with_all(pips));
    let (words, role) = match run.last {
        None => (msg!("task-open-one"), ColorRole::Text),
        Some(answer @ Answer::Wrong) => (answer.words(), ColorRole::Danger),
        Some(answer) => (answer.words(), ColorRole::Success),
    };
    let card = card(space::XS)
        .pad(space::M, space::S)
        .up_to(CARD_WIDTH)
        .with(row(0.0).with(time))
        .with(figures)
        .with(steady_words(2.0 * Type::Body.line_height(), text(words, Type::Strong).color(role)));
    page.show_afresh("rush", board_page.with_panel(bar, board_page.board(), card));
}
