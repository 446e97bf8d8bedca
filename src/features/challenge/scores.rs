//! The tab of challenges: those that wait, and the score with each name.

use std::cmp::Reverse;

use minesweeper_core::versus::{Contest, Rivalry, Run, rivalries};

use super::comparison::feat;
use super::{TAB, own_run_on};
use crate::features::versus::{Ledger, VersusTab, name_of};
use crate::input::RequestPaste;
use crate::launch::Destination;
use crate::ui::prelude::*;

const MOST_WAITING: usize = 5;
const MOST_NAMES: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(30, describe_tab);
}

fn describe_tab(ledger: Res<Ledger>, mut lists: Local<Vec<Element>>) -> Option<VersusTab> {
    if ledger.is_changed() {
        *lists = describe_lists(&ledger);
    }
    let how = card(space::M).with(text(msg!("challenges-detail"), Type::Body)).with(button(
        Icon::PASTE,
        msg!("paste-challenge"),
        RequestPaste,
    ));
    Some(VersusTab { name: TAB, content: column(space::M).with(how).with_all(lists.clone()) })
}

fn describe_lists(ledger: &Ledger) -> Vec<Element> {
    let mut own = Vec::new();
    let mut received = Vec::new();
    for kept in ledger.all() {
        match &kept.contest {
            Contest::OwnRun(run) => own.push(run),
            Contest::Received(run) => received.push((run, kept.at)),
            Contest::Rush(_) | Contest::Duel(_) => {}
        }
    }
    received.sort_unstable_by_key(|&(_, opened)| Reverse(opened));
    let waiting = received.iter().filter(|(run, _)| own_run_on(run.board, ledger).is_none());
    let waiting = waiting.take(MOST_WAITING).enumerate().map(|(nth, (run, _))| way_to(run, nth));
    let waiting = Vec::from_iter(waiting);
    let scores = Vec::from_iter(rivalries(own, received).iter().take(MOST_NAMES).map(score));
    let lists = [("challenges-waiting", waiting), ("challenges-score", scores)].into_iter();
    let lists = lists.filter(|(_, lines)| !lines.is_empty());
    lists.map(|(heading, lines)| section(msg!(heading), list_card().with_all(lines))).collect()
}

fn way_to(run: &Run, nth: usize) -> Element {
    let label = msg!("labelled", label = name_of(&run.player), value = feat(run.finish));
    let run = run.clone();
    let open = Reaction::new(move |world| {
        if let Some(game) = run.record() {
            world.trigger(Destination::Challenge(game.into()));
        }
    });
    list_button(label, None, open).id(format!("waiting-{nth}")).with(chevron())
}

fn score(&Rivalry { ref player, won, lost, .. }: &Rivalry) -> Element {
    let figures = text(msg!("won-and-lost", won = won, lost = lost), Type::Strong).rigid();
    row(space::S).pad(space::S, space::S).with(labelled(name_of(player), None)).with(figures)
}
