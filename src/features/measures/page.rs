//! The page that explains every measure of a game, and the result's link to it.

use minesweeper_core::replay::Performance;

use super::{GameMeasures, MEASURES};
use crate::features::slots::ReplayWay;
use crate::screens::parts::figures;
use crate::screens::slots::ResultAddition;
use crate::settings::CustomBoard;
use crate::text::measures::{self, Measure, figure};
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(MEASURES), show_measures).fill_slot(10, link_from_result);
    app.fill_slot(30, || Some(ReplayWay(ReplayWay::line("measures", OpenPanel(MEASURES)))));
}

fn link_from_result() -> Option<ResultAddition> {
    let label = text(msg!("more-measures"), Type::Small).color(ColorRole::Accent);
    let link = pressable(msg!("more-measures"), OpenPanel(MEASURES)).quiet().rigid();
    Some(ResultAddition::Link(link.with(label)))
}

pub(super) fn speed(game: &Performance) -> [Measure; 2] {
    let solved = game.measures.solved_three_bv;
    let all = game.measures.three_bv;
    [
        ("three-bv", figures::out_of(solved, all)),
        ("three-bv-per-second", figures::speed(game.measures.speed(game.time.into()))),
    ]
}

fn show_measures(form: Res<Form>, measures: Single<&GameMeasures>, mut page: Page) {
    let Some(game) = measures.performance else {
        return page
            .show("measures", sheet(&form, msg!("measures"), 560.0, caption(msg!("thinking"))));
    };
    let [three_bv, speed] = speed(&game);
    let islands = measures.board.map(|it| it.islands);
    let zini = measures.board.and_then(|it| it.zini);
    let of_board = [
        three_bv,
        ("measure-openings", Phrase::count(game.measures.openings)),
        ("measure-islands", figure(islands.map(f64::from), 0)),
        ("measure-zini", figure(zini.map(f64::from), 0)),
    ];
    let clicks = format!("{} + {} + {}", game.clicks.left, game.clicks.right, game.clicks.chord);
    let of_play =
        [speed, ("clicks", Phrase::count(clicks))].into_iter().chain(measures::of_play(&game));
    let of_play = of_play.chain([measures::path(&game), measures::no_flags(&game)]);
    let columns = 1 + u16::from(form.size.x >= 780.0);
    let table = |heading, lines: Vec<Measure>| {
        let lines = lines.into_iter().map(|(name, value)| {
            let label = labelled(msg!(name), Some(msg!(format!("{name}-detail"))));
            row(space::M).pad(space::S, 0.0).with(label).with(text(value, Type::Strong).rigid())
        });
        section(
            msg!(heading),
            card(0.0).pad(space::S, space::M).with(grid(columns, space::M).with_all(lines)),
        )
    };
    let content = column(space::M)
        .with(table("measures-of-board", of_board.into()))
        .with(table("measures-of-play", of_play.collect()))
        .with(button(Icon::SLIDERS, msg!("practise-like-this"), practise_like(&game)));
    page.show("measures", sheet(&form, msg!("measures"), 440.0 * f32::from(columns), content));
}

/// Fills in the custom board's form, with a 3BV within a twentieth of this one.
fn practise_like(&Performance { spec, measures, .. }: &Performance) -> Reaction {
    let three_bv = measures.three_bv;
    let margin = measures.three_bv.div_ceil(20);
    let fill_in = EditPreferences::new(move |now| {
        now.choose_shape(spec.size().shape());
        now.custom = CustomBoard {
            width: spec.size().width().to_string(),
            height: spec.size().height().to_string(),
            mines: spec.mines().to_string(),
            choose_three_bv: true,
            least_three_bv: (three_bv - margin).to_string(),
            most_three_bv: (three_bv + margin).to_string(),
        }
    });
    Reaction::from(fill_in).and(OpenPanel(Panel::Custom))
}
