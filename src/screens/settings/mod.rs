//! The settings. Each takes effect, and is saved, as it is changed.

mod desk;
mod imported;
mod keys;
mod languages;
mod themes;

use std::ops::{Deref, RangeInclusive};

use minesweeper_core::generate::FirstClick;

use self::languages::chosen_name;
use super::parts::setting_rows::{SettingField, group, toggle};
use super::slots::SpeedSetting;
use crate::input::Intent;
use crate::platform::{IS_WEB, browser};
use crate::settings::{MarkReach, Settings};
use crate::text::Languages;
use crate::theme::package::Sound;
use crate::ui::prelude::*;
use crate::view::FullScreen;
use crate::view::Play;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((imported::plugin, keys::plugin, languages::plugin, themes::plugin));
    app.init_resource::<OpenSections>().add_systems(PageOf(Panel::Settings), show_settings);
}

/// A window this wide has every section open, in two columns.
const ROOM_FOR_ALL_SECTIONS: f32 = 780.0;

/// The sections that a small window has open, by the ids of their headings. Opening one closes no
/// other, which would move the page under the finger.
#[derive(Resource, SmartDefault)]
struct OpenSections(#[default(vec!["settings-display"])] Vec<&'static str>);

fn show_settings(
    form: Res<Form>,
    theme: Res<ActiveTheme>,
    languages: Res<Languages>,
    preferences: Res<Preferences>,
    full_screen: Res<FullScreen>,
    added: Res<Slot<SpeedSetting>>,
    open: Res<OpenSections>,
    mut page: Page,
) {
    let settings: &Settings = &preferences;
    let chosen = match preferences.chosen_theme() {
        Some(_) => theme.credits.short_label(),
        None => msg!("follow-system"),
    };
    let fill = switch(Intent::FullScreen.describe(), None, full_screen.is_on, Intent::FullScreen);
    let display = [
        Some(link(msg!("language"), Some(chosen_name(&preferences, &languages)), Panel::Languages)),
        Some(link(msg!("theme"), Some(chosen), Panel::Themes).preferred()),
        Some(scale_row(settings, &form)),
        full_screen.is_possible.then_some(fill),
        Some(toggle("reduced-motion", settings, |settings| &mut settings.reduced_motion)),
    ];
    let has_mouse = !form.by_finger;
    let hover = has_mouse.then(|| toggle("hover", settings, |settings| &mut settings.hover));
    let board = tile_size_rows(settings).chain(hover).chain([mark_reach_row(settings)]);
    let muted = toggle("muted", settings, |settings| &mut settings.muted);
    let volume = volume_row("volume", settings, |it| &mut it.volume_percent);
    let sound = [volume, muted].into_iter().chain(music_rows(settings, &theme));
    let by_device = |id, field| toggle_by_device(id, &form, settings, field);
    let rules = vec![
        first_click_row(&preferences),
        by_device("question-marks", |settings| &mut settings.question_marks),
        by_device("mine-marks", |settings| &mut settings.mine_marks),
    ];
    let comforts = vec![
        toggle("flag-by-number", settings, |settings| &mut settings.flag_by_number),
        toggle("dim-numbers", settings, |settings| &mut settings.dim_numbers),
        toggle("count-down", settings, |settings| &mut settings.count_down),
        row(0.0).pad(space::S, space::XS).with(caption(msg!("comforts-are-noted"))),
    ];
    let controls = [
        has_mouse.then(|| toggle("left-click-chords", settings, |it| &mut it.left_click_chords)),
        has_mouse.then(|| toggle("swap-buttons", settings, |settings| &mut settings.swap_buttons)),
        form.touch.then(|| long_press_row(settings)),
        (form.touch && browser::can_vibrate())
            .then(|| toggle("vibration", settings, |settings| &mut settings.vibration)),
        has_mouse.then(|| link(msg!("keys"), None, Panel::Keys)),
    ];
    let desk = has_mouse.then(|| desk::row(&preferences));
    let speed = desk.into_iter().chain(added.all().map(|SpeedSetting(row)| row)).chain([
        toggle("restart-on-loss", settings, |settings| &mut settings.restart_on_loss),
        toggle("small-beginner", settings, |settings| &mut settings.small_beginner),
    ]);
    let hug = (!IS_WEB).then(|| toggle("hug-board", settings, |settings| &mut settings.hug_board));
    let sections = [
        ("settings-display", display.into_iter().flatten().collect()),
        ("settings-board", board.collect()),
        ("settings-sound", sound.collect()),
        ("settings-controls", controls.into_iter().flatten().collect()),
        ("settings-speed", speed.chain(hug).collect()),
        ("settings-rules", rules),
        ("settings-comforts", comforts),
    ];
    let (width, content) = if form.size.x >= ROOM_FOR_ALL_SECTIONS && !form.is_short() {
        let mut groups = sections.into_iter().map(|(heading, rows)| group(heading, rows));
        let first = column(space::L).share().with_all(groups.by_ref().take(4));
        let second = column(space::L).share().with_all(groups);
        (900.0, Element::default().gaps(space::L, 0.0).with(first).with(second))
    } else {
        let folded =
            sections.map(|(heading, rows)| folding(heading, rows, open.0.contains(&heading)));
        (520.0, column(space::S).with_all(folded))
    };
    let quit =
        (!IS_WEB).then(|| button(Icon::QUIT, msg!("quit"), Reaction::write(AppExit::Success)));
    let content =
        column(space::M).with(content).with(row(0.0).centered().with(quit.map(Element::quiet)));
    page.show("settings", sheet(&form, msg!("settings"), width, content));
}

/// A section that shows its rows only while it is open.
fn folding(heading: &'static str, rows: Vec<Element>, is_open: bool) -> Element {
    let turn = Reaction::edit(move |open: &mut OpenSections| {
        open.0.retain(|&other| other != heading);
        open.0.extend((!is_open).then_some(heading));
    });
    let title = pressable(msg!(heading), turn)
        .quiet()
        .checked(is_open)
        .pad(space::S, 0.0)
        .with(row(0.0).share().with(text(msg!(heading), Type::Strong)))
        .with(icon(if is_open { Icon::UP } else { Icon::DOWN }).color(ColorRole::Muted));
    card(0.0).pad(space::S, 2.0).with(title).with_all(rows.into_iter().filter(|_| is_open))
}

/// A switch whose explanation speaks of a right click, or of a long press.
fn toggle_by_device(
    id: &'static str,
    form: &Form,
    settings: &Settings,
    field: SettingField<bool>,
) -> Element {
    let flip = EditPreferences::new(move |preferences| *field(preferences) ^= true);
    let detail = msg!(format!("{id}-{}", if form.by_finger { "by-finger" } else { "detail" }));
    switch(msg!(id), Some(detail), *field(&mut settings.clone()), flip)
}

/// Shows the size in force, which a small screen keeps below the one that is stored.
fn scale_row(settings: &Settings, form: &Form) -> Element {
    let (least, most) = Settings::SCALE_PERCENT.into_inner();
    let most = most.min(form.most_scale_percent);
    let shown = settings.scale_percent.min(most);
    amount("interface-scale", "percent", shown, |it| &mut it.scale_percent, least..=most, 10)
}

fn volume_row(id: &'static str, settings: &Settings, field: SettingField<u16>) -> Element {
    amount(id, "percent", *field(&mut settings.clone()), field, Settings::VOLUME_PERCENT, 10)
}

fn music_rows(settings: &Settings, theme: &ActiveTheme) -> impl Iterator<Item = Element> {
    let flip = EditPreferences::new(|preferences| preferences.music ^= true);
    let lacking = theme.takes(Sound::Music).is_empty().then(|| msg!("music-none"));
    let volume = volume_row("music-volume", settings, |it| &mut it.music_volume_percent);
    let switch = switch(msg!("music"), lacking, settings.music, flip);
    [switch].into_iter().chain(settings.music.then_some(volume))
}

fn tile_size_rows(settings: &Settings) -> impl Iterator<Item = Element> {
    const USUAL: u16 = 32;
    let flip = EditPreferences::new(|now| {
        now.tile_size = now.tile_size.xor(now.largest_tile.take().or(Some(USUAL)));
    });
    let detail = match (settings.tile_size, settings.largest_tile) {
        (Some(_), _) => None,
        (None, Some(side)) => Some(msg!("tiles-fit-up-to", number = side)),
        (None, None) => Some(msg!("tiles-fit")),
    };
    let field: SettingField<u16> = |settings| settings.tile_size.get_or_insert(USUAL);
    let side = settings
        .tile_size
        .map(|side| amount("tile-size", "pixels", side, field, Settings::TILE_SIZE, 4));
    [switch(msg!("fixed-tile-size"), detail, side.is_some(), flip)].into_iter().chain(side)
}

fn long_press_row(settings: &Settings) -> Element {
    let field: SettingField<u16> = |settings| &mut settings.long_press_ms;
    amount("long-press", "milliseconds", settings.long_press_ms, field, Settings::LONG_PRESS_MS, 50)
}

fn amount(
    id: &'static str,
    unit: &'static str,
    shown: u16,
    field: SettingField<u16>,
    range: RangeInclusive<u16>,
    step: u16,
) -> Element {
    let (least, most) = range.into_inner();
    let set = move |world: &mut World, to: u16| {
        if *field(&mut world.resource::<Preferences>().deref().clone()) != to {
            world.trigger(EditPreferences::new(move |now| *field(now) = to));
            world.trigger(Play::from(Sound::Mark));
        }
    };
    let change = |direction: i8| {
        let (stepped, has_room) = match direction {
            1 => (((shown / step + 1) * step).min(most), shown < most),
            _ => ((shown.saturating_sub(1) / step * step).max(least), shown > least),
        };
        has_room.then(|| Reaction::new(move |world| set(world, stepped)))
    };
    let range = Amount::within(shown.into(), least.into(), most.into());
    let slide = move |world: &mut World, to: f32| {
        let stepped = (to / f32::from(step)).round() as u16 * step;
        set(world, if to >= range.most { most } else { stepped.clamp(least, most) })
    };
    let value = stepper_value(msg!(unit, number = shown));
    number_row(msg!(id), value, range, change, slide).pad(space::S, space::XS)
}

fn link(label: Phrase, value: Option<Phrase>, panel: Panel) -> Element {
    // A long value wraps, and leaves the label its share of the line.
    let shown = |value| {
        let room = row(0.0).justify(JustifyContent::End).clips();
        room.style(|node| node.max_width = percent(55)).with(text(value, Type::Body))
    };
    list_button(label, None, OpenPanel(panel))
        .with(value.map(|value| shown(value).color(ColorRole::Muted)))
        .with(chevron())
}

fn mark_reach_row(settings: &Settings) -> Element {
    let options = [
        (MarkReach::Never, "mark-reach-never"),
        (MarkReach::WhenFar, "mark-reach-when-far"),
        (MarkReach::Always, "mark-reach-always"),
    ];
    let choices = options.map(|(when, label)| {
        let choose = EditPreferences::new(move |now| now.mark_reach = when);
        choice(msg!(label), settings.mark_reach == when, choose).grow()
    });
    let label = row(0.0).with(labelled(msg!("mark-reach"), None));
    column(space::XS)
        .pad(space::S, space::XS)
        .with(label)
        .with(wrapping(space::XS).with_all(choices))
}

fn first_click_row(preferences: &Preferences) -> Element {
    let option = |rule, label| {
        let choose = EditPreferences::new(move |preferences| {
            preferences.first_click = rule;
            preferences.overrides.first_click = None;
        });
        choice(msg!(label), preferences.chosen_first_click() == rule, choose)
    };
    let choices = wrapping(space::XS)
        .with(option(FirstClick::Opening, "first-click-opening"))
        .with(option(FirstClick::Safe, "first-click-safe"))
        .each(|choice| choice.grow().style(|node| node.flex_basis = px(88)));
    let label = labelled(msg!("first-click"), Some(msg!("first-click-detail")));
    column(space::XS).pad(space::S, space::XS).with(row(0.0).with(label)).with(choices)
}
