//! A lesson's idea as a few tiles, cut from one of its pages.

use std::cmp::Reverse;

use super::course::CourseLesson;
use crate::screens::parts::shape_choice::shape_icon;
use crate::theme::package::Art;
use crate::ui::prelude::*;

const WIDTH: usize = 5;
const HEIGHT: usize = 3;

/// The symbols of a lesson's file, in reading order.
pub(super) type Excerpt = [u8; WIDTH * HEIGHT];

/// The part of a lesson that points out the most, and then has the most numbers. Of equals, the
/// first. It goes by the text, as reading a lesson has the solver check each page.
pub(super) fn excerpt_of(lesson: &str) -> Excerpt {
    let boards = lesson.split("\n\n").map(|page| {
        let rows = page.lines().filter(|line| !line.contains(':'));
        Vec::from_iter(rows.map(|row| Vec::from_iter(row.bytes().filter(u8::is_ascii_graphic))))
    });
    let parts = boards.filter(|rows| !rows.is_empty()).flat_map(|rows| parts_of(&rows));
    let worth = |part: &Excerpt| {
        let count = |symbols: &[u8]| part.iter().filter(|it| symbols.contains(it)).count();
        (count(b"SM").min(2), count(b".*SMF").min(4), count(b"12345678").min(5))
    };
    parts.min_by_key(|part| Reverse(worth(part))).unwrap_or([b'.'; WIDTH * HEIGHT])
}

/// Every part of a board that has the picture's size. Past a small board's edge there are spaces.
fn parts_of(rows: &[Vec<u8>]) -> Vec<Excerpt> {
    let part = |top: usize, left: usize| {
        let symbol = |nth: usize| rows.get(top + nth / WIDTH)?.get(left + nth % WIDTH).copied();
        std::array::from_fn(|nth| symbol(nth).unwrap_or(b' '))
    };
    let lefts = 0..=rows[0].len().saturating_sub(WIDTH);
    let tops = 0..=rows.len().saturating_sub(HEIGHT);
    tops.flat_map(|top| lefts.clone().map(move |left| part(top, left))).collect()
}

/// The picture, with tiles of this side. A lesson on a shape has that shape's sign instead.
pub(super) fn picture_of(lesson: &CourseLesson, theme: &ActiveTheme, side: f32) -> Element {
    let plate = Element::default().centered().size(WIDTH as f32 * side, HEIGHT as f32 * side);
    if let Some(shape) = lesson.shape() {
        let symbol = if shape.wraps { Icon::WRAP } else { shape_icon(shape.kind) };
        return plate.with(icon(symbol).size(2.5 * side, 2.5 * side).color(ColorRole::Accent));
    }
    let tile = |symbol: &u8| match symbol {
        b' ' => None,
        b'0' => Some(tile_picture(theme, Art::Open, side)),
        b'1'..=b'8' => Some(tile_picture(theme, Art::Number(symbol - b'0'), side)),
        b'F' | b'M' => Some(tile_picture(theme, Art::Flag, side)),
        b'S' => {
            let tick = icon(Icon::CHECK).size(side - 4.0, side - 4.0).color(ColorRole::OnAccent);
            Some(
                row(0.0)
                    .centered()
                    .size(side, side)
                    .surface(Surface::Flat(ColorRole::Accent))
                    .with(tick),
            )
        }
        _ => Some(tile_picture(theme, Art::Covered, side)),
    };
    let rows =
        lesson.excerpt.chunks(WIDTH).map(|line| row(0.0).with_all(line.iter().filter_map(tile)));
    plate.with(column(0.0).surface(Surface::Flat(ColorRole::Background)).with_all(rows))
}
