//! The end of a rush: the score, the best, and the misses.

use std::cmp::Ordering;
use std::sync::Arc;

use minesweeper_core::formats::RushDare;
use minesweeper_core::generate::Seed;

use super::door::{another_rush, rush_name};
use super::misses::ShowMiss;
use super::run::Running;
use super::{TAB, points, score_on, scores};
use crate::features::versus::{Ledger, SendDare, TurnTo, VERSUS, name_of};
use crate::screens::slots::Verdict;
use crate::ui::prelude::*;

/// The misses are listed only here, so no key for a new game leaves it.
const SUMMARY: Panel = Panel::Added { name: "rush-summary", holds_work: true };
/// How long the page ignores presses. The next answer is on its way when the time runs out.
const STRAY_CLICK_GUARD: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Arriving>().add_observer(open).add_systems(PageOf(SUMMARY), show_summary);
}

#[derive(Event, Clone)]
pub(super) struct ShowSummary;

#[derive(Resource, Default)]
struct Arriving(Option<ReactionTime>);

fn open(
    _: On<ShowSummary>,
    on_screen: OnScreen,
    mut arriving: ResMut<Arriving>,
    mut commands: Commands,
) {
    arriving.0 = on_screen.takes_moves().then(|| ReactionTime::new(STRAY_CLICK_GUARD));
    commands.trigger(TurnTo(TAB));
    commands.trigger(Go(Screen::Menu, SUMMARY));
    commands.trigger(CloseTo(VERSUS));
}

/// The button that sends a friend these positions, with this score to beat.
pub(super) fn dare_button(label: &'static str, seed: Seed, score: u16) -> Element {
    let code_for = move |name: &str| RushDare { seed, score, player: name.to_owned() }.code();
    let feat = msg!("rush").and(points(score));
    let dare = SendDare { key: "#rush=", code_for: Arc::new(code_for), feat, author: None };
    button(Icon::VERSUS, msg!(label), dare)
}

/// Who has the higher score.
pub(super) fn against(dare: &RushDare, own: u16) -> Element {
    let order = own.cmp(&dare.score);
    let id = match order {
        Ordering::Greater => "rush-you-win",
        Ordering::Equal => "rush-tie",
        Ordering::Less => "rush-they-win",
    };
    let title = msg!(id, name = name_of(&dare.player), own = own, theirs = dare.score);
    let Verdict { symbol, title, role } = Verdict::of_contest(order, title);
    row(space::S).centered().with(icon(symbol)).with(text(title, Type::Strong)).color(role)
}

fn show_summary(
    form: Res<Form>,
    run: Res<Running>,
    ledger: Res<Ledger>,
    time: Res<TimeSource>,
    mut arriving: ResMut<Arriving>,
    mut redraw: MessageWriter<Redraw>,
    mut page: Page,
) {
    arriving.0.take_if(|guard| !guard.tick(&time, &mut redraw));
    let seed = run.rush.seed();
    let score = run.rush.score();
    let counted = score_on(seed, &ledger).unwrap_or(score);
    let best_other = scores(&ledger).filter(|it| it.seed != seed).map(|it| it.score).max();
    let standing = match best_other {
        _ if !run.is_first_try => caption(msg!("rush-seen-before", score = counted)),
        Some(best) if best >= score => caption(msg!("rush-best", score = best)),
        _ if score == 0 => caption(msg!("rush-best", score = 0)),
        _ => text(msg!("rush-new-best"), Type::Strong).color(ColorRole::Success),
    };
    let label = if run.dare.is_some() { "send-back" } else { "challenge" };
    let buttons = wrapping(space::S)
        .with(button(Icon::BOLT, msg!("new-rush"), another_rush()).primary().preferred())
        .with(dare_button(label, seed, counted));
    let result = card(space::S)
        .with(text(points(score), Type::Title).center_text())
        .with(standing.center_text())
        .with(run.dare.as_ref().map(|dare| against(dare, counted)))
        .with(buttons.each(Element::grow));
    let lines = run.misses.iter().enumerate().map(|(index, miss)| {
        let label = msg!("numbered", number = index + 1, name = miss.pattern());
        let line = list_button(label, Some(miss.fault()), ShowMiss(index));
        line.id(format!("miss-{}", index + 1)).with(chevron())
    });
    let misses = (!run.misses.is_empty()).then(|| {
        section(msg!("rush-misses"), list_card().with_all(lines))
            .with(caption(msg!("rush-misses-detail")))
    });
    let content = column(space::M).with(result).with(misses);
    let whole = sheet(&form, rush_name(seed), 440.0, content);
    page.show("rush-summary", whole.when(arriving.0.is_some(), Element::inert));
}
