//! A game's measures: a strip beside the board that follows it, and a page that explains them.

use bevy::ecs::system::SystemParam;
use minesweeper_core::replay::Performance;

use super::figures;
use crate::game::{GameClock, GameMeasures, Ghost};
use crate::settings::CustomBoard;
use crate::text::measures::{self, Measure, figure};
use crate::ui::prelude::*;

const ROOMY_WIDTH: f32 = 176.0;
const COMPACT_WIDTH: f32 = 84.0;
const ROW_HEIGHT: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(Panel::Measures), show_measures);
}

#[derive(SystemParam)]
pub(super) struct LiveMeasures<'w, 's> {
    form: Res<'w, Form>,
    preferences: Res<'w, Preferences>,
    screen: Res<'w, State<Screen>>,
    game: Single<'w, 's, (&'static GameMeasures, &'static GameClock, Option<&'static Ghost>)>,
}

/// What the strip takes from the board's zone: some of its width, or of its height.
pub(super) fn strip_size(form: &Form) -> Vec2 {
    match (form.is_narrow(), form.is_short()) {
        (true, _) => Vec2::Y * ROW_HEIGHT,
        (_, true) => Vec2::X * COMPACT_WIDTH,
        _ => Vec2::X * ROOMY_WIDTH,
    }
}

impl LiveMeasures<'_, '_> {
    /// The board's zone with the strip, if that is wanted. Its size never changes in a game.
    pub(super) fn beside(&self, zone: Element) -> Element {
        let (form, (measures, clock, ghost)) = (&*self.form, *self.game);
        let ghost = ghost.filter(|_| *self.screen != Screen::Replay);
        let is_game = matches!(**self.screen, Screen::Playing | Screen::Result | Screen::Replay);
        // A phone's replay has no room left.
        let has_room = !form.is_compact() || *self.screen != Screen::Replay;
        if !(is_game && has_room && (self.preferences.live_measures || ghost.is_some())) {
            return zone;
        }
        let solved = measures.performance.map_or(0, |it| it.measures.solved_three_bv);
        let lead = ghost.map(|ghost| lead(ghost.lead(solved, clock.read().into())));
        let lines = lead.into_iter().chain(live(measures));
        let stacked = |(name, value)| statistic(msg!(name), value, Type::Strong);
        let (size, strip) = (strip_size(form), column(0.0).rigid().centered());
        if form.is_narrow() {
            let figures = grid(4, 0.0).with_all(lines.take(4).map(stacked)).width(percent(100));
            let strip = strip.pad(space::S, 0.0).height(size.y);
            return column(0.0).share().min_height(0.0).with(zone).with(strip.with(plate(figures)));
        }
        let figures = match form.is_short() {
            true => column(2.0).pad(0.0, space::XS).with_all(lines.take(5).map(stacked)),
            false => {
                column(space::XS).pad(space::M, space::M).with_all(lines.map(|(name, value)| {
                    row(space::XS)
                        .with(caption(msg!(name)).share())
                        .with(text(value, Type::Strong).rigid())
                }))
            }
        };
        let strip = strip.width(px(size.x)).style(|node| node.padding.right = px(space::XS));
        Element::default().share().min_height(0.0).with(zone).with(strip.with(plate(figures)))
    }
}

fn plate(figures: Element) -> Element {
    figures.width(percent(100)).surface(Surface::Rounded(ColorRole::Panel))
}

fn lead(millis: Option<i32>) -> Measure {
    let seconds = figure(millis.map(|millis| f64::from(millis.abs()) / 1000.0), 1);
    let name = if millis.is_some_and(|millis| millis < 0) { "behind-by" } else { "ahead-by" };
    (name, if millis.is_some() { msg!("seconds", number = seconds) } else { seconds })
}

/// From the most watched. Even the 3BV solved so far would tell which numbers touch a hidden 0.
fn live(measures: &GameMeasures) -> Vec<Measure> {
    let Some(game) = &measures.performance else { return Vec::new() };
    let seconds = f64::from(game.time.0) / 1000.0;
    let pace = Some(game.clicks.total() as f64 / seconds).filter(|pace| pace.is_finite());
    let seen = [
        ("clicks", Phrase::count(game.clicks.total())),
        ("measure-click-rate", figure(pace, 2)),
        measures::path(game),
        ("measure-chords", Phrase::count(game.clicks.chord)),
    ];
    if measures.is_blind || game.measures.three_bv == 0 {
        return seen.into();
    }
    let zini = measures.board.map(|board| ("measure-zini", Phrase::count(board.zini)));
    speed(game).into_iter().chain(measures::of_play(game)).chain(zini).chain(seen).collect()
}

fn speed(game: &Performance) -> [Measure; 2] {
    let (solved, all) = (game.measures.solved_three_bv, game.measures.three_bv);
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
    let [islands, zini] = [measures.board.map(|it| it.islands), measures.board.map(|it| it.zini)];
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
    let (three_bv, margin) = (measures.three_bv, measures.three_bv.div_ceil(20));
    let fill_in = EditPreferences::new(move |now| {
        now.custom = CustomBoard {
            width: spec.size().width().to_string(),
            height: spec.size().height().to_string(),
            mines: spec.mines().to_string(),
            choose_three_bv: true,
            least_three_bv: (three_bv - margin).to_string(),
            most_three_bv: (three_bv + margin).to_string(),
        }
    });
    Reaction::from(fill_in).and(Go(Screen::Menu, Panel::Custom))
}
