//! The custom board form, checked as it is typed. Sliders make it usable with no keyboard.

mod shortcuts;

use std::ops::RangeInclusive;

use minesweeper_core::generate::{GuessRules, ThreeBvRange};
use minesweeper_core::rules::{BoardSpec, MineAmount, Size};

use super::parts::figures;
use super::parts::setting_rows::toggle;
use crate::game::SavedGames;
use crate::launch::values;
use crate::platform::Typing;
use crate::settings::{CustomBoard, Settings};
use crate::ui::Focus;
use crate::ui::prelude::*;

const SIDES: RangeInclusive<u32> = BoardSpec::MIN_SIDE as u32..=Size::MAX_SIDE as u32;
const WIDTH: TextSetting = TextSetting {
    read: |settings| &settings.custom.width,
    write: |settings, typed| settings.custom.width = typed,
};
const HEIGHT: TextSetting = TextSetting {
    read: |settings| &settings.custom.height,
    write: |settings, typed| settings.custom.height = typed,
};
/// The mines field. Typing changes the number and keeps its unit, except that `%` makes a
/// percentage of it.
const MINES: TextSetting = TextSetting {
    read: |settings| settings.custom.mines.trim_end_matches('%'),
    write: |settings, typed| {
        let in_percent = settings.custom.mines.ends_with('%') || typed.contains('%');
        settings.custom.mines = typed.replace('%', "") + unit(in_percent);
    },
};

const LEAST_THREE_BV: TextSetting = TextSetting {
    read: |settings| &settings.custom.least_three_bv,
    write: |settings, typed| settings.custom.least_three_bv = typed,
};
const MOST_THREE_BV: TextSetting = TextSetting {
    read: |settings| &settings.custom.most_three_bv,
    write: |settings, typed| settings.custom.most_three_bv = typed,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(Panel::Custom), show_form);
}

fn unit(in_percent: bool) -> &'static str {
    if in_percent { "%" } else { "" }
}

fn check(form: &CustomBoard) -> Result<BoardSpec, Phrase> {
    let side = |text: &str, name| {
        text.trim().parse().map_err(|_| msg!("custom-not-a-number", name = msg!(name)))
    };
    let width = side(&form.width, "width")?;
    let height = side(&form.height, "height")?;
    let mines: Result<MineAmount, _> = form.mines.parse();
    mines.and_then(|mines| BoardSpec::new(width, height, mines)).map_err(|error| error.describe())
}

fn three_bv(form: &CustomBoard) -> Result<Option<ThreeBvRange>, Phrase> {
    let typed = format!("{}..{}", form.least_three_bv, form.most_three_bv);
    form.choose_three_bv.then(|| values::three_bv(&typed)).transpose()
}

/// The board's size, whatever the state of the mines field.
fn size(form: &CustomBoard) -> Option<Size> {
    check(&CustomBoard { mines: "1".into(), ..form.clone() }).ok().map(BoardSpec::size)
}

/// The same mines, written the other way. What cannot be worked out stays as it was typed.
fn converted(form: &CustomBoard, to_percent: bool) -> String {
    let exact = || {
        let size = size(form)?;
        let count_of = |text: &str| Some(text.parse::<MineAmount>().ok()?.on(size));
        let mines = count_of(&form.mines)?;
        if !to_percent {
            return Some(mines.to_string());
        }
        // Four decimals tell apart the counts on a million tiles.
        let share = mines as f64 * 100.0 / size.tiles() as f64;
        let mut candidates = (0..=4).map(|decimals| format!("{share:.decimals$}%"));
        candidates.find(|text| count_of(text) == Some(mines))
    };
    exact().unwrap_or_else(|| form.mines.replace('%', "") + unit(to_percent))
}

fn show_form(
    form: Res<Form>,
    preferences: Res<Preferences>,
    stored: Res<SavedGames>,
    focus: Focus,
    mut page: Page,
) {
    let board = &preferences.custom;
    let in_percent = board.mines.ends_with('%');
    let most_mines = size(board).filter(|_| !in_percent).map_or(99, |size| size.tiles() as u32 - 1);
    let unit_choice = |label, percent| {
        let convert = EditPreferences::new(move |preferences| {
            if preferences.custom.mines.ends_with('%') != percent {
                preferences.custom.mines = converted(&preferences.custom, percent);
            }
        });
        choice(msg!(label), in_percent == percent, convert).share()
    };
    let units =
        row(space::XS).with(unit_choice("as-count", false)).with(unit_choice("as-percent", true));
    let entry = |name, field, range, unit| {
        number_entry(msg!(name), field, range, unit, &preferences, &focus)
    };
    let fields = card(space::XS)
        .with(entry("width", WIDTH, SIDES, ""))
        .with(entry("height", HEIGHT, SIDES, ""))
        .with(entry("mines", MINES, 1..=most_mines, unit(in_percent)))
        .with(units);

    let tiles = size(board).map_or(999, |size| size.tiles() as u32);
    let range = board.choose_three_bv.then(|| {
        [
            entry("least-three-bv", LEAST_THREE_BV, 1..=tiles, ""),
            entry("most-three-bv", MOST_THREE_BV, 1..=tiles, ""),
        ]
    });
    let practice = card(0.0)
        .pad(space::S, space::XS)
        .with(toggle("choose-three-bv", &preferences, |now| &mut now.custom.choose_three_bv))
        .with(range.map(|range| column(space::XS).pad(space::S, 0.0).with_all(range)));

    let shaped = |spec: BoardSpec| {
        spec.with_shape(preferences.board_shape()).map_err(|error| error.describe())
    };
    let checked = check(board).and_then(shaped).and_then(|spec| three_bv(board).map(|_| spec));
    let verdict = match &checked {
        Ok(spec) => {
            let density = f64::from(spec.mines()) / spec.size().tiles() as f64;
            let summary = figures::dimensions(*spec)
                .and(figures::shape(*spec))
                .and(figures::share(Some(density)));
            let best = figures::time_to_beat(&stored.past, preferences.category(*spec));
            let range = three_bv(board).unwrap_or(None);
            let range = range.map(|it| msg!("three-bv-range", least = it.min(), most = it.max()));
            row(space::S)
                .with(text(summary.and(range.or(best)), Type::Body).color(ColorRole::Muted))
        }
        Err(problem) => row(space::S)
            .with(icon(Icon::WARNING))
            .with(text(problem.clone(), Type::Body))
            .color(ColorRole::Danger),
    };
    let spec = checked.ok();
    let start = spec.map_or_else(
        || Reaction::new(|_| {}),
        |spec| shortcuts::start(spec, three_bv(board).unwrap_or(None)),
    );
    let too_large = spec.filter(|&spec| !preferences.chosen_rules().fit(spec));
    let too_large = too_large
        .map(|_| caption(msg!("rules-set-aside", most = GuessRules::MAX_TILES)).center_text());
    let play =
        button(Icon::PLAY, msg!("play"), start).primary().preferred().enabled(spec.is_some());
    let submit = column(space::S)
        .with(verdict.centered().min_height(space::CONTROL))
        .with(too_large)
        .with(play);
    let fill = shortcuts::fill_screen(&form, &preferences);
    let recent = shortcuts::recent(&preferences);
    let elsewhere = shortcuts::from_elsewhere();
    let (width, content) = match form.is_short() {
        true => {
            let both =
                row(space::M).with(fields.width(percent(62))).with(submit.with(fill).share());
            (720.0, column(space::M).with(both).with(elsewhere).with(recent).with(practice))
        }
        false => (
            440.0,
            column(space::S)
                .with(fill)
                .with(fields)
                .with(submit)
                .with(elsewhere)
                .with(recent)
                .with(practice),
        ),
    };
    page.show("custom", sheet(&form, msg!("custom-board"), width, content));
}

fn number_entry(
    name: Phrase,
    field: TextSetting,
    range: RangeInclusive<u32>,
    unit: &str,
    settings: &Settings,
    focus: &Focus,
) -> Element {
    let least = *range.start() as f32;
    let most = *range.end() as f32;
    let number = (field.read)(settings).parse::<f32>().ok().filter(|number| number.is_finite());
    let set = move |preferences: &mut Preferences, to: f32| {
        (field.write)(preferences, to.round().clamp(least, most).to_string())
    };
    let step = |by: i8| {
        let has_room = number.is_none_or(|now| if by > 0 { now < most } else { now > least });
        let stepped = number.unwrap_or(least) + f32::from(by);
        has_room.then(|| EditPreferences::new(move |preferences| set(preferences, stepped)).into())
    };
    let now = number.map_or(least, |number| number.clamp(least, most));
    // Logarithmic, since most boards are small and a few are huge.
    let amount = Amount { now, least, most, is_logarithmic: true };
    let slide =
        move |world: &mut World, to| world.trigger(EditPreferences::new(move |now| set(now, to)));
    let editable = field.typed_as(Typing::Number);
    let shown = (field.read)(settings);
    let typed = text_field(name.clone(), editable, shown, unit, focus).width(px(96)).clips();
    number_row(name, typed, amount, step, slide)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    fn form(width: &str, height: &str, mines: &str) -> CustomBoard {
        CustomBoard { width: width.into(), height: height.into(), mines: mines.into(), ..default() }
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
        assert_eq!(converted(&form("200", "200", "50"), true), "0.125%");
        assert_eq!(converted(&form("", "16", "96"), true), "96%");
        for (width, height) in [("2", "2"), ("31", "17"), ("1000", "999"), ("1000", "1000")] {
            for mines in ["1", "3", "50", "526", "4321", "998999"] {
                let percent = converted(&form(width, height, mines), true);
                assert_eq!(converted(&form(width, height, &percent), false), mines, "{percent}");
            }
        }
    }
}
