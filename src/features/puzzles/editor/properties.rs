//! The page of a draft's name, shape and size, and its ways out.

use std::sync::Arc;

use minesweeper_core::puzzle::Puzzle;
use minesweeper_core::rules::{Shape, Size};

use super::EditPuzzle;
use crate::features::puzzles::board::PuzzleBoard;
use crate::features::puzzles::sharing;
use crate::platform::Typing;
use crate::screens::parts::shape_choice::shape_choice;
use crate::screens::parts::sharing::Sharing;
use crate::ui::Focus;
use crate::ui::prelude::*;

pub(super) const PROPERTIES: Panel = Panel::named("puzzle-properties");
const LEAST_SIDE: u16 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(PROPERTIES), show_properties);
}

fn show_properties(
    form: Res<Form>,
    focus: Focus,
    board: Single<&PuzzleBoard>,
    mut sharing: Sharing,
    mut page: Page,
) {
    let puzzle = &board.puzzle;
    let size = puzzle.size();
    let shape = size.shape();
    let resize = |size| EditPuzzle::Resize(size).into();
    let sized = |width: u16, height: u16| {
        let sides = LEAST_SIDE..=Puzzle::MAX_SIDE;
        let plain = Size::new(width.into(), height.into()).ok()?;
        plain
            .with_shape(shape)
            .ok()
            .filter(|_| sides.contains(&width) && sides.contains(&height))
            .map(resize)
    };
    // Wrapped hexagons have their rows in pairs.
    let rows = if shape.wraps { shape.row_period() as i16 } else { 1 };
    let wider = |by: i8| sized(size.width().saturating_add_signed(by.into()), size.height());
    let taller =
        |by: i8| sized(size.width(), size.height().saturating_add_signed(i16::from(by) * rows));
    let flip_total = EditPuzzle::change(|puzzle| puzzle.shows_total ^= true);
    let board_card = card(space::XS)
        .with(shape_choice(shape, |shape: Shape| resize(size.nearest_with_shape(shape))))
        .with(side_row(msg!("width"), size.width(), wider))
        .with(side_row(msg!("height"), size.height(), taller))
        .with(switch(msg!("shows-total"), None, puzzle.shows_total, flip_total));
    let names = card(space::XS)
        .with(name_field(msg!("puzzle-title"), &puzzle.title, |puzzle| &mut puzzle.title, &focus))
        .with(name_field(
            msg!("puzzle-author"),
            &puzzle.author,
            |puzzle| &mut puzzle.author,
            &focus,
        ));
    let content =
        column(space::M).with(board_card).with(names).with(sharing::buttons(puzzle, &mut sharing));
    page.show("puzzle-properties", sheet(&form, msg!("puzzle-options"), 480.0, content));
}

fn side_row(name: Phrase, now: u16, step: impl Fn(i8) -> Option<Reaction>) -> Element {
    let stepper = stepper(&name, stepper_value(Phrase::verbatim(now)), step);
    row(space::S).with(labelled(name, None)).with(stepper)
}

fn name_field(
    name: Phrase,
    value: &str,
    text_of: fn(&mut Puzzle) -> &mut String,
    focus: &Focus,
) -> Element {
    let current = |world: &World| {
        let mut boards = world.try_query::<&PuzzleBoard>()?;
        Some(boards.single(world).ok()?.puzzle.clone())
    };
    let field = Editable {
        typing: Typing::Words,
        read: Arc::new(move |world| {
            current(world).map(|mut it| text_of(&mut it).clone()).unwrap_or_default()
        }),
        write: Arc::new(move |world, text| {
            let Some(mut puzzle) = current(world) else { return };
            *text_of(&mut puzzle) = text.chars().take(Puzzle::MAX_NAME_CHARS).collect();
            world.trigger(EditPuzzle::Show(puzzle));
        }),
    };
    column(2.0).with(caption(name.clone())).with(text_field(name, field, value, "", focus))
}
