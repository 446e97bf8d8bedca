//! Learn: the course, practice in each pattern, and the drills.

use minesweeper_core::solve::Pattern;

use super::LEARN;
use super::course::{self, CourseLesson};
use super::progress::Learned;
use super::training::Train;
use crate::platform;
use crate::ui::prelude::*;

const ROOM_FOR_TWO_COLUMNS: f32 = 760.0;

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

fn show_learn(form: Res<Form>, learned: Res<Learned>, tab: Res<LearnTab>, mut page: Page) {
    let is_wide = form.size.x >= ROOM_FOR_TWO_COLUMNS;
    let tabs =
        [(LearnTab::Course, "course"), (LearnTab::Practice, "practice")].map(|(own, name)| {
            choice(msg!(name), own == *tab, Reaction::edit(move |tab: &mut LearnTab| *tab = own))
                .share()
        });
    let content = column(space::M).with(row(space::XS).with_all(tabs)).with(match *tab {
        LearnTab::Course => chapters(&learned, is_wide),
        LearnTab::Practice => {
            column(space::M).with(drills(&learned)).with(patterns(&learned, is_wide))
        }
    });
    page.show("learn", sheet(&form, msg!("learn"), if is_wide { 860.0 } else { 560.0 }, content));
}

fn chapters(learned: &Learned, is_wide: bool) -> Element {
    let all = course::lessons();
    let done = all.iter().filter(|lesson| learned.has_done(lesson.name)).count();
    let next = all.iter().find(|lesson| !learned.has_done(lesson.name)).map(|lesson| {
        let label =
            msg!(if done == 0 { "start-course" } else { "go-on-with" }, title = lesson.title());
        button(Icon::PLAY, label, Train::Course(lesson)).id("go-on").primary().preferred()
    });
    let progress = card(space::S)
        .pad(space::M, space::M)
        .with(caption(msg!("lessons-done", done = done, lessons = all.len())))
        .with(progress_bar(done as f32 / all.len() as f32))
        .with(next);
    let chapters =
        all.chunk_by(|a, b| a.chapter == b.chapter).enumerate().map(|(index, lessons)| {
            let name = msg!(format!("chapter-{}", lessons[0].chapter.unwrap_or_default()));
            let tutorial = (index == 0).then(course::tutorial);
            let rows =
                tutorial.into_iter().chain(lessons).map(|lesson| lesson_row(lesson, learned));
            let list = card(0.0).pad(space::XS, space::XS).grow().with_all(rows);
            section(msg!("numbered", number = index + 1, name = name), list)
        });
    column(space::M).with(progress).with(grid(1 + u16::from(is_wide), space::M).with_all(chapters))
}

fn lesson_row(lesson: &'static CourseLesson, learned: &Learned) -> Element {
    let is_done = learned.has_done(lesson.name);
    let state = match is_done {
        true => icon(Icon::CHECK).color(ColorRole::Success),
        false => chevron(),
    };
    list_button(lesson.title(), None, Train::Course(lesson))
        .when(is_done, |line| line.value(msg!("done")))
        .with(state)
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

fn patterns(learned: &Learned, is_wide: bool) -> Element {
    let buttons = Pattern::ALL.iter().map(|&pattern| {
        let is_weakest = learned.weakest() == Some(pattern);
        pressable(pattern.describe(), Train::Practice(pattern))
            .pad(space::XS, space::XS)
            .stacked(0.0)
            .with(text(pattern.describe(), Type::Body).center_text())
            .with(is_weakest.then(|| caption(msg!("your-weakest")).color(ColorRole::Accent)))
    });
    section(msg!("practice-patterns"), grid(2 + u16::from(is_wide), space::S).with_all(buttons))
}
