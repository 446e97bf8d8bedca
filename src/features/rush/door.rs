//! The ways into a rush: the tab on the Versus page, and the page that a friend's link opens.

use minesweeper_core::formats::RushDare;
use minesweeper_core::generate::Seed;
use minesweeper_core::versus::Rush;

use super::run::StartRush;
use super::summary::{against, dare_button};
use super::{TAB, points, score_on, scores};
use crate::features::versus::{Ledger, RereadLedger, TurnTo, VERSUS, VersusTab, name_of};
use crate::game::today;
use crate::launch::{Destination, Launch};
use crate::routes::OpenDocument;
use crate::screens::parts::figures;
use crate::ui::prelude::*;

const DARED: Panel = Panel::named("rush-dare");

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(20, describe_tab).add_observer(open).add_systems(PageOf(DARED), show_dare);
    // The base game has said by now that there is no game for a reload to go back to.
    app.add_systems(Last, keep_for_reload.run_if(state_changed::<Panel>).run_if(in_state(DARED)));
    app.add_systems(OnExit(DARED), |launch: Res<Launch>| launch.prepare_for_reload(""));
}

#[derive(Resource, Deref)]
struct Dared(RushDare);

pub(super) fn another_rush() -> Reaction {
    Reaction::new(|world| {
        world.trigger(StartRush { seed: Seed::from_entropy(rand::random()), dare: None });
    })
}

pub(super) fn rush_name(seed: Seed) -> Phrase {
    msg!("rush").and(Rush::new(seed).day().map(figures::day))
}

fn rules() -> Element {
    let words = msg!(
        "rush-rules",
        streak = Rush::STREAK,
        bonus = Rush::BONUS.as_secs(),
        penalty = Rush::PENALTY.as_secs(),
    );
    text(words, Type::Body)
}

fn describe_tab(ledger: Res<Ledger>) -> Option<VersusTab> {
    let seed = Rush::daily_seed(today());
    let done = score_on(seed, &ledger);
    let best = scores(&ledger).map(|kept| kept.score).max();
    let start = card(space::S)
        .with(rules())
        .with(
            button(Icon::BOLT, msg!("new-rush"), another_rush())
                .primary()
                .preferred()
                .min_height(52.0),
        )
        .with(best.map(|best| caption(msg!("rush-best", score = best)).center_text()));
    let detail =
        done.map_or(msg!("daily-rush-detail"), |score| points(score).and(msg!("play-again")));
    let daily = list_button(msg!("daily-rush"), Some(detail), StartRush { seed, dare: None });
    let daily = list_card()
        .with(daily.with(chevron()))
        .with(done.map(|score| dare_button("challenge", seed, score)));
    Some(VersusTab { name: TAB, content: column(space::M).with(start).with(daily) })
}

fn open(opened: On<OpenDocument>, mut commands: Commands) {
    if let Destination::Rush(dare) = &opened.0 {
        commands.insert_resource(Dared(dare.clone()));
        commands.trigger(RereadLedger);
        commands.trigger(TurnTo(TAB));
        commands.trigger(Go(Screen::Menu, DARED));
        commands.trigger(CloseTo(VERSUS));
    }
}

/// Offers the rush. If the player has run it already, the two scores decide.
fn show_dare(form: Res<Form>, dare: Res<Dared>, ledger: Res<Ledger>, mut page: Page) {
    let title = msg!("labelled", label = name_of(&dare.player), value = points(dare.score));
    let start = StartRush { seed: dare.seed, dare: Some(dare.0.clone()) };
    let card = card(space::M).with(text(title, Type::Heading).center_text());
    let content = match score_on(dare.seed, &ledger) {
        Some(own) => card
            .with(against(&dare, own))
            .with(dare_button("send-back", dare.seed, own).primary().preferred())
            .with(button(Icon::RETRY, msg!("retry"), start)),
        None => {
            card.with(rules()).with(button(Icon::BOLT, msg!("start"), start).primary().preferred())
        }
    };
    page.show_afresh("rush-dare", sheet(&form, rush_name(dare.seed), 440.0, content));
}

fn keep_for_reload(dare: Res<Dared>, launch: Res<Launch>) {
    launch.prepare_for_reload(&dare.code());
}
