//! The custom board form, checked as it is typed. Sliders make it usable with no keyboard.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use minesweeper_core::rules::{BoardSpec, MineAmount, Size};

use super::figures;
use crate::flow::{Panel, Phase};
use crate::game::start::Start;
use crate::preferences::Preferences;
use crate::settings::{CustomBoard, Settings};
use crate::ui::focus::Focus;
use crate::ui::prelude::*;

type Field = fn(&mut Settings) -> &mut String;

const SIDES: RangeInclusive<u32> = BoardSpec::MIN_SIDE as u32..=Size::MAX_SIDE as u32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_form.in_set(Phase::Pages).run_if(in_state(Panel::Custom)));
}

fn check(form: &CustomBoard) -> Result<BoardSpec, Phrase> {
    let side = |text: &str, name| {
        text.trim().parse().map_err(|_| msg!("custom-not-a-number", name = msg!(name)))
    };
    let (width, height) = (side(&form.width, "width")?, side(&form.height, "height")?);
    let mines: Result<MineAmount, _> = form.mines.parse();
    mines.and_then(|mines| BoardSpec::new(width, height, mines)).map_err(|error| error.describe())
}

/// The board's size, whatever the state of the mines field.
fn tiles(form: &CustomBoard) -> u32 {
    let sized = check(&CustomBoard { mines: "1".into(), ..form.clone() });
    sized.map_or(100, |spec| spec.size().tiles() as u32)
}

/// The same mines, written the other way.
fn converted(form: &CustomBoard, to_percent: bool) -> String {
    let mines = check(form).map_or(tiles(form) / 6, BoardSpec::mines);
    match to_percent {
        true => format!(
            "{}%",
            (f64::from(mines) * 100.0 / f64::from(tiles(form))).round().clamp(1.0, 99.0)
        ),
        false => mines.to_string(),
    }
}

fn show_form(
    form: Res<Form>,
    preferences: Res<Preferences>,
    focus: Res<Focus>,
    mut page: ResMut<Page>,
) {
    let board = &preferences.custom;
    let in_percent = board.mines.ends_with('%');
    let (mine_range, unit) = if in_percent { (1..=99, "%") } else { (1..=tiles(board) - 1, "") };
    let unit_choice = |label, percent| {
        let convert = Reaction::edit(move |preferences: &mut Preferences| {
            if preferences.custom.mines.ends_with('%') != percent {
                preferences.custom.mines = converted(&preferences.custom, percent);
            }
        });
        choice(msg!(label), in_percent == percent, convert).share()
    };
    let entry = |name, value: &str, field, range, unit| {
        number_entry(msg!(name), value, field, range, unit, &focus)
    };
    let fields = card(space::XS)
        .with(entry("width", &board.width, |settings| &mut settings.custom.width, SIDES, ""))
        .with(entry("height", &board.height, |settings| &mut settings.custom.height, SIDES, ""))
        .with(entry("mines", &board.mines, |settings| &mut settings.custom.mines, mine_range, unit))
        .with(
            row(space::XS)
                .with(unit_choice("as-count", false))
                .with(unit_choice("as-percent", true)),
        );

    let checked = check(board);
    let verdict = match &checked {
        Ok(spec) => {
            let density =
                figures::share(Some(f64::from(spec.mines()) / spec.size().tiles() as f64));
            row(space::S).with(
                text(figures::joined(figures::dimensions(*spec), density), Type::Body)
                    .ink(Ink::Muted),
            )
        }
        Err(problem) => row(space::S)
            .with(icon(Icon::WARNING))
            .with(text(problem.clone(), Type::Body))
            .ink(Ink::Danger),
    };
    let spec = checked.ok();
    let start = Reaction::new(move |world| {
        spec.into_iter().for_each(|spec| world.trigger(Start::New(spec)))
    });
    let play =
        button(Icon::PLAY, msg!("play"), start).primary().preferred().enabled(spec.is_some());
    let submit = column(space::S)
        .with(verdict.centered().style(|node| node.min_height = px(space::CONTROL)))
        .with(play);
    let (width, content) = match form.is_short() {
        true => (
            720.0,
            row(space::M).with(fields.style(|node| node.width = percent(62))).with(submit.share()),
        ),
        false => (440.0, column(space::S).with(fields).with(submit)),
    };
    page.show("custom", sheet(&form, msg!("custom-board"), width, content));
}

fn number_entry(
    name: Phrase,
    value: &str,
    field: Field,
    range: RangeInclusive<u32>,
    unit: &'static str,
    focus: &Focus,
) -> Element {
    let (least, most) = (*range.start() as f32, *range.end() as f32);
    let number = |text: &str| {
        text.trim_end_matches('%').parse::<f32>().ok().filter(|number| number.is_finite())
    };
    let set = move |preferences: &mut Preferences, to: f32| {
        *field(preferences) = format!("{}{unit}", to.round().clamp(least, most))
    };
    let step = |by: i8| {
        Reaction::edit(move |preferences: &mut Preferences| {
            let current = number(field(preferences)).unwrap_or(least);
            set(preferences, current + f32::from(by));
        })
    };
    // Logarithmic, since most boards are small and a few are huge.
    let share =
        number(value).map_or(0.0, |number| (number.clamp(least, most) / least).log(most / least));
    let slide = move |world: &mut World, share| {
        set(&mut world.resource_mut(), least * (most / least).powf(share))
    };
    let typed = text_field(name.clone(), value, field, focus)
        .style(|node| (node.width, node.overflow) = (px(96), Overflow::clip()));
    column(0.0)
        .with(row(space::S).with(labelled(name.clone(), None)).with(stepper(&name, typed, step)))
        .with(slider(name.clone(), share, slide).id(format!("{}-slider", name.id())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn form(width: &str, height: &str, mines: &str) -> CustomBoard {
        CustomBoard { width: width.into(), height: height.into(), mines: mines.into() }
    }

    #[test]
    fn each_mistake_is_named() {
        let said = |form| Language::default().say(&check(&form).unwrap_err());
        assert_eq!(said(form("", "9", "10")), "Width needs a whole number.");
        assert_eq!(said(form("9", "1001", "10")), "The height must be 2 to 1000, not 1001.");
        assert_eq!(said(form("9", "9", "100%")), "A 9x9 board holds 1 to 80 mines, not 81.");
    }

    #[test]
    fn switching_the_unit_keeps_the_amount() {
        assert_eq!(converted(&form("10", "10", "20%"), false), "20");
        assert_eq!(converted(&form("30", "16", "96"), true), "20%");
    }
}
