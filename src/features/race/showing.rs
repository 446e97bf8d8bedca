//! What a race shows: the ghost's pointer, the player's lead, and who was quicker.

use minesweeper_core::replay::Millis;
use minesweeper_core::rules::Status;

use super::Ghost;
use crate::features::measures::{GameMeasures, LeadingMeasure, measure};
use crate::features::replay::place_in_sight;
use crate::game::{GameClock, GameReferee, GameResult, ShownBoard};
use crate::screens::parts::figures;
use crate::screens::slots::{ResultAddition, Verdict};
use crate::text::measures::{Measure, figure};
use crate::ui::prelude::*;
use crate::view::{Highlights, no_spotlight};

const FRAME: Duration = Duration::from_millis(16);

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<Ghost, _>(|| LeadingMeasure(lead(None)));
    app.add_systems(Update, measure_lead.in_set(Phase::Present).after(measure).run_if(has_board));
    let pointer = draw_pointer.run_if(in_state(Screen::Playing)).run_if(no_spotlight);
    app.add_systems(Update, pointer.in_set(Phase::Highlights)).fill_slot(10, compare_times);
}

fn measure_lead(
    game: Single<(&Ghost, &GameMeasures, &GameClock, &mut LeadingMeasure)>,
    mut redraw: MessageWriter<Redraw>,
) {
    let (ghost, measures, clock, mut leading) = game.into_inner();
    let solved = measures.performance.map_or(0, |it| it.measures.solved_three_bv);
    leading.0 = lead(ghost.lead(solved, clock.read().into()));
    if clock.is_running() {
        redraw.write(Redraw::After(FRAME));
    }
}

fn lead(millis: Option<i32>) -> Measure {
    let seconds = figure(millis.map(|millis| f64::from(millis.abs()) / 1000.0), 1);
    let name = if millis.is_some_and(|millis| millis < 0) { "behind-by" } else { "ahead-by" };
    (name, if millis.is_some() { msg!("seconds", number = seconds) } else { seconds })
}

/// Draws the ghost's pointer without its buttons, which would tell a mine from a safe tile.
fn draw_pointer(
    ghost: Single<&Ghost>,
    board: ShownBoard,
    clock: Single<&GameClock>,
    mut highlights: Highlights,
) {
    if board.awaited_start().is_none()
        && let Some(point) = ghost.pointer(clock.read().into())
        && let Some(center) = place_in_sight(&highlights, point)
    {
        highlights.dot(center, 0.72, highlights.theme.color(ColorRole::Background).with_alpha(0.6));
        highlights.dot(center, 0.52, highlights.theme.color(ColorRole::Text).with_alpha(0.7));
    }
}

fn compare_times(game: Single<(&Ghost, &GameReferee, &GameResult)>) -> Option<ResultAddition> {
    let (ghost, referee, result) = *game;
    let rival = ghost.winning_time().filter(|_| referee.status() == Status::Won)?;
    let own = result.game.clock;
    let gap = figures::gap(Millis(own.0.abs_diff(rival.0)));
    let title = msg!(if own <= rival { "beat-ghost" } else { "lost-to-ghost" }, gap = gap);
    Some(ResultAddition::Verdict(Verdict::of_contest(rival.cmp(&own), title)))
}
