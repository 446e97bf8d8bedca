//! Learn: the course, practice in each pattern, and the drills.

use minesweeper_core::solve::Pattern;

use super::LEARN;
use super::course::{self, CourseLesson};
use super::picture::picture_of;
use super::progress::Learned;
use super::training::Train;
use crate::platform;
use crate::ui::prelude::*;

const ROOM_FOR_TWO_COLUMNS: f32 = 760.0;
const PICTURES_ACROSS: usize = 3;
/// The side of a tile in a picture. Three pictures then fit across a phone.
const TILE_SIDE: f32 = 19.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LearnTab>();
    app.add_systems(PageOf(LEARN), show_learn);
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum LearnTab {
    #[default]
    Course,
    Practice,
}

fn show_learn(
    form: Res<Form>,
    theme: Res<ActiveTheme>,
    learned: Res<Learned>,
    tab: Res<LearnTab>,
    mut page: Page,
) {
    let is_wide = form.size.x >= ROOM_FOR_TWO_COLUMNS;
    let tabs =
        [(LearnTab::Course, "course"), (LearnTab::Practice, "practice")].map(|(own, name)| {
            choice(msg!(name), own == *tab, Reaction::edit(move |tab: &mut LearnTab| *tab = own))
                .share()
        });
    let content = column(space::M).with(row(space::XS).with_all(tabs)).with(match *tab {
        LearnTab::Course => chapters(&learned, &theme, is_wide),
        LearnTab::Practice => {
            column(space::M).with(drills(&learned)).with(patterns(&learned, &theme, is_wide))
        }
    });
    page.show("learn", sheet(&form, msg!("learn"), if is_wide { 860.0 } else { 560.0 }, content));
}

fn chapters(learned: &Learned, theme: &ActiveTheme, is_wide: bool) -> Element {
    let all = course::lessons();
    let done = all.iter().filter(|lesson| learned.has_done(lesson.name)).count();
    let next = all.iter().find(|lesson| !learned.has_done(lesson.name)).map(|lesson| {
        let label =
            msg!(if done == 0 { "start-course" } else { "go-on-with" }, title = lesson.title());
        button(Icon::PLAY, label, Train::Course(lesson)).id("go-on").primary().preferred()
    });
    let help = button(Icon::HELP, msg!("how-to-play"), OpenPanel(Panel::Help));
    let progress = card(space::S)
        .pad(space::M, space::M)
        .with(caption(msg!("lessons-done", done = done, lessons = all.len())))
        .with(progress_bar(done as f32 / all.len() as f32))
        .with(wrapping(space::S).with(next).with(help).each(Element::grow));
    let chapters =
        all.chunk_by(|a, b| a.chapter == b.chapter).enumerate().map(|(index, lessons)| {
            let name = msg!(format!("chapter-{}", lessons[0].chapter.unwrap_or_default()));
            let tutorial = (index == 0).then(course::tutorial);
            let all = tutorial.into_iter().chain(lessons);
            let cards = all.map(|lesson| lesson_card(lesson, learned, theme));
            let list = in_rows(PICTURES_ACROSS, cards.collect());
            section(msg!("numbered", number = index + 1, name = name), list)
        });
    column(space::M).with(progress).with(grid(1 + u16::from(is_wide), space::M).with_all(chapters))
}

fn lesson_card(lesson: &'static CourseLesson, learned: &Learned, theme: &ActiveTheme) -> Element {
    let card = pictured(lesson.title(), Some(lesson), theme, Train::Course(lesson));
    let tick = row(0.0).centered().size(22.0, 22.0).surface(Surface::Pill(ColorRole::Success));
    let tick = tick.with(icon(Icon::CHECK).size(16.0, 16.0).color(ColorRole::Panel));
    let corner = UiRect { top: px(2), right: px(2), ..UiRect::AUTO };
    card.when(learned.has_done(lesson.name), |card| {
        card.value(msg!("done")).with(tick.pinned(corner))
    })
}

/// Not a grid, which would measure each name's height as if it had one line.
fn in_rows(across: usize, cards: Vec<Element>) -> Element {
    let line = |cards: &[Element]| {
        let blanks = (cards.len()..across).map(|_| spacer().pad(2.0, 0.0));
        // A card is as wide as the rest, unless its longest word needs more.
        let cards =
            cards.iter().map(|card| card.clone().share().style(|node| node.min_width = auto()));
        row(space::XS).align(AlignItems::Stretch).with_all(cards).with_all(blanks)
    };
    column(space::XS).with_all(cards.chunks(across).map(line))
}

fn pictured(
    name: Phrase,
    lesson: Option<&CourseLesson>,
    theme: &ActiveTheme,
    train: Train,
) -> Element {
    pressable(name.clone(), train)
        .pad(2.0, space::S)
        .stacked(space::XS)
        .justify(JustifyContent::Start)
        .with(lesson.map(|lesson| picture_of(lesson, theme, TILE_SIDE)))
        .with(button_text(name, Type::Small))
}

fn drills(learned: &Learned) -> Element {
    let counts = learned.drill_counts(platform::now().seconds());
    let figures = [
        ("drills-due-now", counts.due),
        ("drills-waiting", counts.waiting),
        ("drills-known", counts.known),
    ]
    .map(|(name, count)| statistic(msg!(name), Phrase::count(count), Type::Heading));
    let start = button(Icon::PLAY, msg!("start-drills"), Train::Drills);
    let content = card(space::S)
        .pad(space::M, space::M)
        .with(caption(studying(learned).unwrap_or(msg!("drills-detail"))))
        .with(grid(3, 0.0).with_all(figures))
        .with(start.primary().enabled(counts.due > 0));
    section(msg!("drills"), content)
}

pub(super) fn studying(learned: &Learned) -> Option<Phrase> {
    (learned.games_left > 0).then(|| msg!("studying-games", count = learned.games_left))
}

fn patterns(learned: &Learned, theme: &ActiveTheme, is_wide: bool) -> Element {
    let buttons = Pattern::ALL.iter().map(|&pattern| {
        let is_weakest = learned.weakest() == Some(pattern);
        pictured(pattern.describe(), course::lesson_on(pattern), theme, Train::Practice(pattern))
            .with(
                is_weakest
                    .then(|| caption(msg!("your-weakest")).center_text().color(ColorRole::Accent)),
            )
    });
    let across = PICTURES_ACROSS * (1 + usize::from(is_wide));
    section(msg!("practice-patterns"), in_rows(across, buttons.collect()))
}
