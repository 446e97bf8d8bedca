//! A challenge in play: the card that starts it, and the two bars.
//!
//! The rival's pointer is not drawn, as a race's is. It would point at safe tiles.

use std::ops::RangeInclusive;

use minesweeper_core::rules::{Action, Status};

use super::Rival;
use crate::game::{Actor, GameData, PlayerAction, ShownBoard, Tiles};
use crate::launch::Launch;
use crate::platform::IS_WEB;
use crate::screens::parts::figures;
use crate::screens::slots::BoardStrip;
use crate::ui::prelude::*;
use crate::view::BoardView;

/// How often the rival's bar moves.
const BAR_STEP: Duration = Duration::from_millis(100);
const CARD_WIDTH: RangeInclusive<f32> = 220.0..=280.0;

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(5, show_bars);
    app.add_systems(Update, offer_start.in_set(Phase::Pages).run_if(showing(Screen::Playing)));
    if IS_WEB {
        // The base game has said by now that there is no game for a reload to go back to.
        app.add_systems(Last, keep_for_reload);
    }
}

fn offer_start(
    form: Res<Form>,
    view: Res<BoardView>,
    board: ShownBoard,
    rival: Single<&Rival>,
    mut page: Page,
) {
    let Some(start) = board.awaited_start() else { return };
    let open = Reaction::write(PlayerAction { action: Action::Open(start), by: Actor::Game });
    let name = figures::board_name(rival.game.spec).and(rival.help());
    let area = form.logical(view.area().intersect(view.rect()));
    let card = card(space::S)
        .width(px(area.width().clamp(*CARD_WIDTH.start(), *CARD_WIDTH.end())))
        .pad(space::L, space::M)
        .with(text(rival.headline(), Type::Heading).center_text())
        .with(caption(name).center_text())
        .with(button(Icon::PLAY, msg!("start"), open).primary());
    // The ringed tile starts the race too, so the card keeps to the other half of the board.
    let is_high = form.logical(view.rect_of(start)).center().y < area.center().y;
    let side = if is_high { JustifyContent::End } else { JustifyContent::Start };
    let over_board = column(0.0).at(area).pad(0.0, space::S).align(AlignItems::Center);
    page.float(over_board.justify(side).with(card));
}

fn show_bars(
    form: Res<Form>,
    game: Single<(GameData, &Rival)>,
    tiles: Tiles,
    mut redraw: MessageWriter<Redraw>,
) -> Option<BoardStrip> {
    let (game, rival) = &*game;
    if game.clock.is_running() {
        redraw.write(Redraw::After(BAR_STEP));
    }
    let all = tiles.size().positions().map(|at| tiles.tile(at));
    let open = all.filter(|tile| tile.revealed && !tile.mine).count();
    let theirs = match game.referee.status() {
        Status::Ready => 0.0,
        _ => rival.pace.share_at(game.clock.read().into()),
    };
    let bar = |name: Phrase, share: f32, role| {
        let spoken =
            msg!("labelled", label = name.clone(), value = figures::share(Some(share.into())));
        let name = row(0.0)
            .align(AlignItems::Start)
            .height(Type::Small.line_height())
            .clips()
            .with(text(name, Type::Small));
        let bar = row(0.0).with(colored_bar(share, role));
        match form.is_narrow() {
            true => row(space::S).spoken(spoken).with(name.width(px(80))).with(bar.share()),
            false => column(2.0).spoken(spoken).with(name).with(bar),
        }
    };
    let bars = [
        bar(msg!("you"), rival.pace.share_of(open as u32), ColorRole::Accent),
        bar(rival.name(), theirs, ColorRole::Warning),
    ];
    Some(BoardStrip(match form.is_narrow() {
        true => column(0.0).pad(space::S, space::XS).with_all(bars),
        false => column(space::S).pad(space::S, space::S).with_all(bars),
    }))
}

/// Until its first move a challenge has no save.
fn keep_for_reload(game: Single<(GameData, &Rival), Added<Rival>>, launch: Res<Launch>) {
    let (game, rival) = &*game;
    if game.referee.status() == Status::Ready {
        launch.prepare_for_reload(&rival.run.code);
    }
}
