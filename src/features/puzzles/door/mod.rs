//! The page that leads to a puzzle, with a tab for each way to come by one.

mod campaign_tab;
mod endless_tab;
mod own_tab;
mod thumbnails;

use minesweeper_core::puzzle::{PuzzleSource, SavedPuzzle};

use self::thumbnails::Thumbnails;
use super::shelf::{Chapter, Shelf, WantChapter};
use super::starting::{Awaited, StopWaiting};
use super::{EDITOR, PUZZLE, PUZZLES};
use crate::campaign::CHAPTERS;
use crate::screens::parts::dialog::with_dialog;
use crate::screens::parts::figures;
use crate::screens::slots::MenuDoor;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let door = || Some(MenuDoor { symbol: Icon::PUZZLE, label: msg!("puzzles"), panel: PUZZLES });
    app.init_resource::<Door>().init_resource::<thumbnails::Drawn>().fill_slot(10, door);
    app.add_systems(PageOf(PUZZLES), show_door).add_plugins(own_tab::plugin);
    app.add_systems(OnExit(PUZZLE), turn_to_latest);
    app.add_systems(OnExit(EDITOR), |mut door: ResMut<Door>| door.tab = Tab::Own);
}

/// What the page is turned to.
#[derive(Resource, Clone, Copy, Default)]
struct Door {
    tab: Tab,
    /// Until the player chooses one, it is the chapter that they last played in.
    chapter: Option<usize>,
    page_of_own: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Campaign,
    Endless,
    Own,
}

/// Back from a puzzle leads to where that puzzle is listed.
fn turn_to_latest(shelf: Res<Shelf>, mut door: ResMut<Door>) {
    let tab = match shelf.saved.values().max_by_key(|saved| saved.played_at).map(|it| it.source) {
        Some(PuzzleSource::Campaign { .. }) => Tab::Campaign,
        Some(PuzzleSource::Daily(_) | PuzzleSource::Endless) => Tab::Endless,
        Some(PuzzleSource::Opened | PuzzleSource::Draft) => Tab::Own,
        None => door.tab,
    };
    *door = Door { tab, ..default() };
}

fn chapter_name(chapter: usize) -> Phrase {
    msg!(format!("chapter-{}", CHAPTERS[chapter]))
}

/// What a puzzle is called. A campaign's own titles are in English, so it goes by its place.
pub(super) fn title(SavedPuzzle { source, puzzle, .. }: &SavedPuzzle) -> Phrase {
    match *source {
        PuzzleSource::Campaign { chapter, number } if usize::from(chapter) < CHAPTERS.len() => {
            chapter_name(chapter.into()).and(Phrase::count(u32::from(number) + 1))
        }
        PuzzleSource::Daily(day) => msg!("daily-puzzle").and(figures::day(day)),
        PuzzleSource::Endless => msg!("puzzles-endless"),
        _ if puzzle.title.is_empty() => msg!("puzzle-untitled"),
        _ => Phrase::verbatim(&puzzle.title),
    }
}

/// A page, with a dialog over it while a puzzle takes long to make.
pub(super) fn while_making(page: Element, awaited: &Awaited) -> Element {
    let dialog = awaited.progress().map(|share| {
        let cancel = button(None, msg!("cancel"), StopWaiting).preferred().fleeting();
        (msg!("making-puzzle"), column(space::L).with(progress_bar(share)).with(cancel))
    });
    with_dialog(page, dialog)
}

fn show_door(
    form: Res<Form>,
    door: Res<Door>,
    shelf: Res<Shelf>,
    awaited: Res<Awaited>,
    preferences: Res<Preferences>,
    mut thumbnails: Thumbnails,
    mut page: Page,
    mut commands: Commands,
) {
    let tabs = [
        (Tab::Campaign, "puzzles-campaign"),
        (Tab::Endless, "puzzles-endless"),
        (Tab::Own, "puzzles-own"),
    ];
    let tabs = tabs.map(|(tab, name)| {
        choice(msg!(name), tab == door.tab, Reaction::edit(move |door: &mut Door| door.tab = tab))
            .share()
    });
    let body = match door.tab {
        Tab::Campaign => {
            let chapter = door.chapter.unwrap_or_else(|| campaign_tab::latest_chapter(&shelf));
            if shelf.is_up_to_date() && matches!(shelf.chapters[chapter], Chapter::Unread) {
                commands.trigger(WantChapter(chapter));
                commands.write_message(Redraw::UntilSettled);
            }
            campaign_tab::content(chapter, &shelf, &form, &mut thumbnails)
        }
        Tab::Endless => endless_tab::content(&preferences.puzzles, &shelf),
        Tab::Own => own_tab::content(door.page_of_own, &shelf, &mut thumbnails),
    };
    let content = column(space::M).with(row(space::XS).with_all(tabs)).with(body);
    page.show("puzzles", while_making(sheet(&form, msg!("puzzles"), 620.0, content), &awaited));
}
