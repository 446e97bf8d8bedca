//! The tab that starts a duel, and lists the latest.

use std::cmp::Reverse;

use minesweeper_core::duel::{Duel, Field, Side, Strength, Terms};
use minesweeper_core::generate::Seed;
use minesweeper_core::versus::{Contest, Kept};

use super::{TAB, begin, status};
use crate::features::versus::{Keep, Ledger, VersusTab};
use crate::launch::Destination;
use crate::screens::parts::figures;
use crate::ui::prelude::*;

const MOST_LISTED: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Choices>().fill_slot(10, describe_tab);
}

#[derive(Resource, Clone, Copy, SmartDefault)]
struct Choices {
    #[default(Field::Standard)]
    field: Field,
    #[default(Some(Strength::Easy))]
    opponent: Option<Strength>,
}

/// Starts a duel on a random board.
pub(super) fn start(field: Field, opponent: Option<Strength>, starter: Side) -> Reaction {
    Reaction::new(move |world| {
        let seed = Seed::from_entropy(rand::random());
        let duel = Duel::new(Terms { field, opponent, starter, seed });
        world.trigger(Keep::now(Contest::Duel(duel.clone().into())));
        begin(duel)(world);
    })
}

fn opponent_name(opponent: Option<Strength>) -> Phrase {
    opponent.map_or(msg!("two-players"), |strength| msg!(format!("strength-{}", strength.name())))
}

fn describe_tab(
    window: Res<Form>,
    choices: Res<Choices>,
    ledger: Res<Ledger>,
) -> Option<VersusTab> {
    let Choices { field, opponent } = *choices;
    let opponents = Strength::ALL.map(Some).into_iter().chain([None]).map(|it| {
        let choose = Reaction::edit(move |choices: &mut Choices| choices.opponent = it);
        option(opponent_name(it), it == opponent, choose)
    });
    let fields = Field::ALL.map(|it| {
        let choose = Reaction::edit(move |choices: &mut Choices| choices.field = it);
        let id = format!("field-{}", it.spec().size());
        option(figures::dimensions(it.spec()), it == field, choose).id(id)
    });
    let go = button(Icon::PLAY, msg!("start-duel"), start(field, opponent, Side::First));
    let form = card(space::S)
        .with(text(msg!("duel-rule", goal = field.goal()), Type::Body))
        .with(grid(if window.is_short() { 4 } else { 2 }, space::XS).with_all(opponents))
        .with(caption(msg!(format!("{}-detail", opponent_name(opponent).id()))));
    let go = go.primary().preferred();
    let form = match window.is_short() {
        true => form.pad(space::M, space::S).with(row(space::XS).with_all(fields).with(go)),
        false => form.with(grid(2, space::XS).with_all(fields)).with(go.min_height(52.0)),
    };

    let mut kept = Vec::from_iter(ledger.all());
    kept.sort_unstable_by_key(|kept| Reverse(kept.at));
    let lines = Vec::from_iter(kept.into_iter().filter_map(line).take(MOST_LISTED));
    let latest =
        (!lines.is_empty()).then(|| section(msg!("your-duels"), list_card().with_all(lines)));
    Some(VersusTab { name: TAB, content: column(space::M).with(form).with(latest) })
}

/// The line of a duel that has had a move.
fn line(kept: &Kept) -> Option<Element> {
    let Contest::Duel(duel) = &kept.contest else { return None };
    duel.moves().first()?;
    let id = kept.contest.id();
    let detail = opponent_name(duel.terms().opponent).and(figures::local_time(kept.at));
    let score = format!("{} : {}", duel.score(Side::First), duel.score(Side::Second));
    let line = list_button(status(duel), Some(detail), Destination::Duel(id));
    let score = text(Phrase::verbatim(score), Type::Strong).rigid();
    Some(line.id(format!("duel-{:x}", id.0)).with(score).with(chevron()))
}
