//! The page of a puzzle's rules, its clock, and its ways out.

use minesweeper_core::puzzle::PuzzleSource;

use super::{Playing, StartAfresh};
use crate::features::puzzles::{door, editor, sharing};
use crate::input::Device;
use crate::screens::parts::sharing::Sharing;
use crate::ui::prelude::*;

pub(super) const OPTIONS: Panel = Panel::named("puzzle-options");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(OPTIONS), show_options);
}

fn show_options(
    form: Res<Form>,
    preferences: Res<Preferences>,
    device: Res<Device>,
    playing: Single<&Playing>,
    mut sharing: Sharing,
    mut page: Page,
) {
    let puzzle = &playing.saved.puzzle;
    let author =
        (!puzzle.author.is_empty()).then(|| msg!("puzzle-by", author = puzzle.author.as_str()));
    let note = (!puzzle.note.is_empty()).then(|| Phrase::verbatim(puzzle.note.replace('\n', " ")));
    let about = card(space::S)
        .with(text(door::title(&playing.saved), Type::Strong))
        .with(author.map(caption))
        .with(note.map(|note| text(note, Type::Body)))
        .with(text(device.instruct(msg!("puzzle-rules"), &preferences), Type::Body));
    let flip = EditPreferences::new(|now| now.puzzles.clock ^= true);
    let clock = switch(msg!("puzzle-clock"), None, preferences.puzzles.clock, flip);
    // The editor shows every mine, which nobody wants of a puzzle that was set for them.
    let may_edit = playing.saved.medal.is_some() || playing.saved.source == PuzzleSource::Opened;
    let own = grid(2, space::S).with(button(Icon::RETRY, msg!("start-afresh"), StartAfresh)).with(
        button(Icon::EDIT, msg!("edit-a-copy"), editor::NewDraft(Some(puzzle.clone())))
            .enabled(may_edit),
    );
    let content = column(space::M)
        .with(about)
        .with(list_card().with(clock))
        .with(sharing::buttons(puzzle, &mut sharing))
        .with(own);
    page.show("puzzle-options", sheet(&form, msg!("puzzle-options"), 480.0, content));
}
