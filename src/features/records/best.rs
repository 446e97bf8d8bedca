//! The best ten times, and the other bests. Each row opens its replay.

use minesweeper_core::history::{PastGame, Records};

use super::{heading, replay_row};
use crate::screens::parts::figures;
use crate::ui::prelude::*;

pub(super) fn times(games: &[PastGame], has_heading: bool) -> Element {
    let rows = (1..).zip(games).map(|(rank, game): (u32, _)| {
        let time = figures::time(game.time);
        let speed = figures::speed(game.speed());
        let name = msg!("best-row", rank = rank, time = time.clone(), speed = speed.clone());
        let time = text(time, Type::Strong).when(rank == 1, |time| time.color(ColorRole::Accent));
        let comforts = figures::comforts(game.comforts);
        let sign = comforts.is_some().then(comforts_sign);
        replay_row(name.and(comforts), game)
            .id(format!("best-{rank}"))
            .with(cell(caption(Phrase::verbatim(rank)), 18))
            .with(cell(time, 76))
            .with(cell(caption(msg!("speed-with-unit", speed = speed)), 84))
            .with(row(0.0).grow().with(sign))
            .with(caption(figures::local_date(game.played_at())))
    });
    let key = games.iter().any(|game| game.comforts != default()).then(|| {
        row(space::XS)
            .pad(space::S, space::S)
            .with(comforts_sign())
            .with(caption(msg!("with-comforts")))
    });
    let heading = has_heading.then(|| heading(msg!("best-ten")));
    list_card().with(heading).with_all(rows).with(key)
}

/// The bests that are not times.
pub(super) fn others(records: &Records) -> Element {
    let efficiency = |game: &PastGame| figures::share(game.measures.efficiency(game.clicks));
    let time = |game: &PastGame| msg!("seconds", number = figures::time(game.time));
    let bests = [
        ("best-no-flags", records.best_no_flags.map(|it| (it, time(&it)))),
        ("best-speed", records.best_speed.map(|it| (it, figures::speed(it.speed())))),
        ("best-efficiency", records.best_efficiency.map(|it| (it, efficiency(&it)))),
    ];
    let rows = bests.into_iter().filter_map(|(name, best)| {
        let (game, value) = best?;
        let line = replay_row(msg!("labelled", label = msg!(name), value = value.clone()), &game);
        let date = caption(figures::local_date(game.played_at())).rigid();
        Some(line.id(name).with_all([labelled(msg!(name), None), text(value, Type::Strong), date]))
    });
    list_card().with_all(rows)
}

fn comforts_sign() -> Element {
    icon(Icon::HINT).size(14.0, 14.0).color(ColorRole::Muted)
}
