//! The menu, from which any level is one click away.

mod backdrop;
mod daily;
mod rules;

use minesweeper_core::history::Category;
use minesweeper_core::replay::Day;
use minesweeper_core::rules::{BoardSpec, Level};

use self::backdrop::backdrop;
use self::daily::Today;
use super::parts::figures;
use super::parts::memo::Memo;
use super::saves;
use super::slots::{MenuButton, MenuDoor, MenuOffer};
use super::storage::StorageNews;
use crate::game::{SavedGames, StartGame, today};
use crate::theme::InterfaceAssets;
use crate::theme::package::Scenery;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(rules::plugin).add_systems(PageOf(Screen::Menu), show_menu);
}

/// What the menu quotes from the history.
#[derive(Clone)]
struct Achievements {
    best_times: [Option<Phrase>; Level::ALL.len()],
    daily: Today,
}

fn show_menu(
    form: Res<Form>,
    theme: Res<ActiveTheme>,
    assets: Res<InterfaceAssets>,
    preferences: Res<Preferences>,
    saved_games: Res<SavedGames>,
    storage: Res<StorageNews>,
    offer: Res<Slot<MenuOffer>>,
    doors: Res<Slot<MenuDoor>>,
    buttons: Res<Slot<MenuButton>>,
    mut achievements: Local<Memo<(u32, [Category; Level::ALL.len()], Day), Achievements>>,
    mut page: Page,
) {
    let past = &saved_games.past;
    let today = today();
    let categories = Level::ALL.map(|level| preferences.category(preferences.spec_of(level)));
    let Achievements { best_times, daily } =
        achievements.get((saved_games.edition, categories, today), || Achievements {
            best_times: categories.map(|category| figures::time_to_beat(past, category)),
            daily: Today::of(&saved_games, today),
        });
    let roomy = form.size.y >= 720.0 && !form.is_narrow();
    let (gap, logo_side, level_height) = match (roomy, form.is_short()) {
        (true, _) => (space::M, 72.0, 88.0),
        (_, true) => (space::XS, 48.0, 56.0),
        _ => (space::S, 48.0, 64.0),
    };
    let own = theme
        .image(Scenery::Logo)
        .map(|(logo, size)| (logo, size.as_vec2() / size.y.max(size.x / 2) as f32 * 1.2));
    let logo = own.or(assets.icon(Icon::APP).map(|logo| (logo, Vec2::ONE)));
    let title = row(space::M)
        .centered()
        .pad(0.0, if roomy { space::S } else { space::XS })
        .with(logo.map(|(logo, shape)| {
            picture(logo, None).size(shape.x * logo_side, shape.y * logo_side)
        }))
        .with(text(msg!("game-title"), Type::Title));
    let resume = saved_games.saves.first().map(|latest| {
        let label = saves::label("continue-game", latest);
        let all = pressable(msg!("saves"), OpenPanel(Panel::Saves))
            .rigid()
            .pad(space::S, 0.0)
            .value(Phrase::verbatim(saved_games.saves.len()))
            .with(icon(Icon::LIST))
            .with(text(Phrase::verbatim(saved_games.saves.len()), Type::Strong));
        let latest = button(Icon::PLAY, label, StartGame::Continue).primary().preferred();
        with_more(latest.min_height(52.0), all)
    });
    let has_game = resume.is_some();
    let resume = resume.or(offer.first().map(|MenuOffer(line)| line));
    let resume = match storage.warning() {
        Some(warning) => Some(column(gap).with(warning).with(resume)),
        None => resume,
    };
    let levels = Level::ALL.into_iter().zip(best_times.clone()).map(|(level, best)| {
        level_button(level, preferences.spec_of(level), best, roomy)
            .min_height(level_height)
            .when(level == Level::default() && !has_game, |first| first.primary().preferred())
    });
    let custom =
        wide_button(Icon::SLIDERS, msg!("custom"), msg!("custom-detail"), OpenPanel(Panel::Custom));
    let boards = grid(2, gap).with_all(levels).with(custom).with(daily.button());
    let play = column(gap).with(resume).with(rules::line(&preferences)).with(boards);
    let doors = doors_row(&doors);
    let tools = tools(&buttons);

    let (width, content) = if form.is_short() {
        let left = column(space::M).share().with(title).with(doors).with(tools);
        (760.0, row(space::M).with(left).with(play.share()))
    } else {
        let all = column(gap).with(title).with(doors).with(play).with(tools);
        (if roomy { 520.0 } else { 480.0 }, all)
    };
    let (behind, width, content) = match theme.has_backdrop() {
        true if form.is_compact() => (Some(veil()), width, content),
        true => {
            let plate = content.surface(Surface::Rounded(ColorRole::Background));
            (None, width + 2.0 * space::XL, plate.pad(space::XL, space::M))
        }
        false => (backdrop(&form, &theme, width), width, content),
    };
    page.show("menu", column(0.0).with(behind).with(scrolling_centered(width, content)));
}

fn veil() -> Element {
    Element::default().pinned(UiRect::ZERO).surface(Surface::Flat(ColorRole::Background))
}

fn level_button(level: Level, spec: BoardSpec, best: Option<Phrase>, roomy: bool) -> Element {
    let best = best.map(|words| caption(words).center_text());
    let lines = column(0.0)
        .centered()
        .with(text(level.describe(), if roomy { Type::Heading } else { Type::Strong }))
        .with(caption(figures::dimensions(spec)))
        .with(best);
    pressable(level.describe(), StartGame::New(spec)).pad(space::XS, space::XS).with(lines)
}

fn wide_button(
    symbol: Icon,
    label: Phrase,
    detail: Phrase,
    reaction: impl Into<Reaction>,
) -> Element {
    let heading = wrapping(space::S)
        .centered()
        .gaps(space::S, 0.0)
        .with(icon(symbol).size(18.0, 18.0).color(ColorRole::Accent))
        .with(text(label.clone(), Type::Strong));
    let lines = column(0.0).share().centered().with(heading).with(caption(detail).center_text());
    pressable(label, reaction).pad(space::XS, space::S).with(lines)
}

/// The things to do. Play is this page, and so is marked and not pressed.
fn doors_row(doors: &Slot<MenuDoor>) -> Option<Element> {
    doors.first()?;
    let underline = Element::default().size(32.0, 3.0).surface(Surface::Pill(ColorRole::Accent));
    let play = column(2.0)
        .centered()
        .pad(space::XS, 0.0)
        .with(spacer().min_height(3.0))
        .with(icon(Icon::PLAY))
        .with(text(msg!("play"), Type::Small))
        .color(ColorRole::Accent)
        .with(underline);
    let others = doors.all().map(|MenuDoor { symbol, label, panel }| {
        tile_button(symbol, label, OpenPanel(panel)).quiet().pad(0.0, space::XS)
    });
    Some(row(0.0).align(AlignItems::Stretch).with(play).with_all(others).each(Element::grow))
}

fn tools(added: &Slot<MenuButton>) -> Element {
    let settings = tile_button(Icon::SETTINGS, msg!("settings"), OpenPanel(Panel::Settings));
    let small = added.among([(40, MenuButton(settings))]).into_iter().map(|MenuButton(button)| {
        let in_a_line = button.style(|node| node.flex_direction = FlexDirection::Row);
        in_a_line
            .quiet()
            .gaps(space::S, 0.0)
            .pad(space::M, 0.0)
            .min_height(space::CONTROL)
            .color(ColorRole::Muted)
    });
    wrapping(0.0).centered().with_all(small)
}
