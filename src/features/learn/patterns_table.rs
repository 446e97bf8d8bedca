//! A tab for Records: how the player fares with each pattern, over all boards.

use minesweeper_core::learn::PatternTally;
use minesweeper_core::solve::Pattern;

use super::course_page::studying;
use super::progress::Learned;
use super::training::Train;
use crate::features::slots::RecordsPart;
use crate::screens::parts::figures;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(10, |learned: Res<Learned>| {
        Some(RecordsPart { name: msg!("patterns"), content: table(&learned) })
    });
}

fn table(learned: &Learned) -> Element {
    if learned.patterns().is_empty() {
        return empty_card(Icon::LEARN, studying(learned).unwrap_or(msg!("no-patterns")));
    }
    let names = ["patterns-of-all-boards", "pattern-met", "pattern-missed", "time"];
    let heading = line(row(0.0).pad(space::S, space::XS), names.map(|name| caption(msg!(name))));
    let practise = learned.weakest().map(|weakest| {
        let label = msg!("practise-weakest", pattern = weakest.describe());
        button(Icon::LEARN, label, Train::Practice(weakest)).primary()
    });
    list_card()
        .with(practise)
        .with(studying(learned).map(|words| row(0.0).pad(space::S, space::XS).with(caption(words))))
        .with(heading.style(|node| node.margin.top = px(space::S)))
        .with_all(learned.patterns().iter().map(pattern_row))
}

fn pattern_row((&pattern, &tally): (&Pattern, &PatternTally)) -> Element {
    let time = tally.mean_time().map_or(figures::time(None), figures::gap);
    let said = msg!("pattern-row", met = tally.met, missed = tally.missed, time = time.clone());
    let cells = [pattern.describe(), Phrase::count(tally.met), Phrase::count(tally.missed), time];
    let button = pressable(pattern.describe(), Train::Practice(pattern)).value(said);
    line(button.quiet().pad(space::S, 0.0), cells.map(|words| text(words, Type::Body)))
}

fn line(line: Element, [name, figures @ ..]: [Element; 4]) -> Element {
    let name = row(0.0).share().with(name);
    line.gaps(0.0, 0.0).with(name).with_all(figures.map(|figure| cell(figure, 64)))
}
