//! Where the picture ends is not taken for where the board does.

use std::ops::Range;

use minesweeper_core::rules::{Cut, Level, Position};
use minesweeper_core::screenshot::Pixels;
use minesweeper_core::solve::CertaintySearch;
use minesweeper_core::work::Job;

use super::drawing::{
    MARGIN, Rows, STYLES, Style, draw, painted, pixel, played, read, text, text_of, tiles_showing,
};

const TILE: f32 = 20.0;
const ALL_ROUND: Cut = Cut { top: true, right: true, bottom: true, left: true };

/// The part of a board's picture between these columns and rows.
fn part(rows: &Rows, style: Style, cols: Range<f32>, lines: Range<f32>) -> Pixels {
    let whole = draw(rows, style, TILE);
    let place = |tiles: f32| (MARGIN + tiles * TILE) as u32;
    let (left, top) = (place(cols.start), place(lines.start));
    painted(place(cols.end) - left, place(lines.end) - top, |x, y| pixel(&whole, left + x, top + y))
}

fn rows_of(rows: &Rows, cols: Range<usize>, lines: Range<usize>) -> String {
    text(&rows[lines].iter().map(|row| row[cols.clone()].to_vec()).collect())
}

#[test]
fn a_board_that_runs_off_the_picture_is_cut_there_and_proves_only_what_is_true() {
    for (seed, style) in (1..).zip(STYLES) {
        let rows = played(Level::Expert.spec(), seed, false);
        let mines = played(Level::Expert.spec(), seed, true);
        // What is left has the size of Intermediate.
        for sliver in [0.0, 0.3, 0.7] {
            let reading = read(part(&rows, style, 14.0 - sliver..31.0, -1.0..17.0)).unwrap();
            assert_eq!(text_of(&reading), rows_of(&rows, 14..30, 0..16));
            assert_eq!(reading.cut(), Cut { left: true, ..Cut::NONE });
            assert_eq!((reading.standard_total(), reading.offset()), (None, Position::new(0, 1)));
            let view = reading.position(Some(40)).view;
            assert_eq!((view.size().width(), view.total()), (17, None));
            let certain = CertaintySearch::new(view).finish().unwrap();
            let is_mine =
                |at: &Position| mines[usize::from(at.row)][usize::from(at.col) + 13] == b'*';
            assert!(!certain.mines.is_empty() && certain.mines.iter().all(is_mine));
            assert!(!certain.safe.iter().any(is_mine));
        }
    }
}

#[test]
fn a_picture_cropped_to_a_standard_board_is_whole() {
    let rows = played(Level::Intermediate.spec(), 7, false);
    let reading = read(part(&rows, Style::Bevelled, 0.0..16.0, 0.0..16.0)).unwrap();
    assert_eq!((text_of(&reading), reading.standard_total()), (text(&rows), Some(40)));
}

#[test]
fn a_crop_of_a_standard_size_is_cut_if_its_numbers_reach_outside() {
    let rows = played(Level::Expert.spec(), 7, false);
    let reading = read(part(&rows, Style::Bevelled, 5.0..21.0, 0.0..16.0)).unwrap();
    assert_eq!((text_of(&reading), reading.cut()), (rows_of(&rows, 5..21, 0..16), ALL_ROUND));
}

#[test]
fn a_window_over_one_side_is_a_cut() {
    let rows = played(Level::Expert.spec(), 8, false);
    let whole = draw(&rows, Style::Bevelled, TILE);
    for tiles in [20.0, 20.2, 20.6] {
        let edge = (MARGIN + tiles * TILE) as u32;
        let color = |x, y| if x < edge { pixel(&whole, x, y) } else { [250; 3] };
        let reading = read(painted(whole.width, whole.height, color)).unwrap();
        assert_eq!(text_of(&reading), rows_of(&rows, 0..20, 0..16), "at {tiles}");
        assert_eq!(reading.cut(), Cut { right: true, ..Cut::NONE }, "at {tiles}");
    }
}

#[test]
fn a_person_can_say_that_the_board_is_whole() {
    let rows = played(Level::Evil.spec(), 9, false);
    let mut reading = read(part(&rows, Style::Dark, 0.0..30.0, 0.0..20.0)).unwrap();
    assert_eq!(reading.cut(), ALL_ROUND);
    reading.correct_cut(Cut::NONE);
    assert_eq!(text_of(&reading), text(&rows));
    assert_eq!(reading.position(Some(130)).view.total(), Some(130));
}

/// A custom board whose right part is covered, so that no number there needs a hidden mine.
fn covered_at_the_right(width: usize, height: usize) -> Rows {
    let mut rows = played(Level::Evil.spec(), 8, false);
    rows.truncate(height);
    for (index, row) in rows.iter_mut().enumerate() {
        row.truncate(if index + 1 < height { 7 } else { 0 });
        row.resize(width, b'.');
    }
    // A blank tile would have opened its neighbours.
    for at in tiles_showing(&rows, b'0') {
        let (row, col) = (usize::from(at.row), usize::from(at.col));
        if col == 6 || row + 2 == height {
            rows[row][col] = b'.';
        }
    }
    rows
}

/// A board with a plain window over it, from so many `tiles` on.
fn under_a_window(rows: &Rows, tiles: f32, window: [u8; 3]) -> Pixels {
    let whole = draw(rows, Style::Bevelled, TILE);
    let edge = (MARGIN + tiles * TILE) as u32;
    painted(whole.width, whole.height, |x, y| if x < edge { pixel(&whole, x, y) } else { window })
}

#[test]
fn a_window_much_like_the_frame_is_known_by_its_long_edge() {
    let rows = covered_at_the_right(14, 12);
    assert_eq!(read(draw(&rows, Style::Bevelled, TILE)).unwrap().cut(), Cut::NONE);
    let reading = read(under_a_window(&rows, 12.0, [100, 80, 70])).unwrap();
    assert_eq!(text_of(&reading), rows_of(&rows, 0..12, 0..12));
    assert_eq!(reading.cut(), Cut { right: true, ..Cut::NONE });
}

#[test]
fn a_line_that_is_partly_under_a_window_is_not_read() {
    let rows = played(Level::Expert.spec(), 8, false);
    let whole = draw(&rows, Style::Bevelled, TILE);
    let edge = (MARGIN + 20.7 * TILE) as u32;
    // The ends of the window's lines of text stand in for the seams that it hides.
    let picture = painted(whole.width, whole.height, |x, y| match x.checked_sub(edge) {
        None => pixel(&whole, x, y),
        Some(2..10) if y % 20 == 10 => [30; 3],
        Some(_) => [250; 3],
    });
    let reading = read(picture).unwrap();
    assert_eq!(text_of(&reading), rows_of(&rows, 0..20, 0..16));
    assert_eq!(reading.cut(), Cut { right: true, ..Cut::NONE });
}

#[test]
fn a_board_just_short_of_a_level_may_be_under_a_window_with_no_edge() {
    let rows = covered_at_the_right(16, 16);
    let frame = pixel(&draw(&rows, Style::Bevelled, TILE), 0, 0);
    let reading = read(under_a_window(&rows, 13.0, frame)).unwrap();
    assert_eq!(text_of(&reading), rows_of(&rows, 0..13, 0..16));
    assert_eq!(reading.cut(), Cut { left: true, right: true, ..Cut::NONE });
}

#[test]
fn a_doubtful_line_with_no_glyph_is_left_out_where_the_grid_is_cut() {
    let mut rows = covered_at_the_right(14, 12);
    rows[5][10] = b'0';
    let reading = read(part(&rows, Style::Bevelled, -1.0..11.5, -1.0..13.0)).unwrap();
    assert_eq!(text_of(&reading), rows_of(&rows, 0..10, 0..12));
    assert_eq!(reading.cut(), Cut { right: true, ..Cut::NONE });
}

#[test]
fn no_side_is_trusted_where_two_are_unclear() {
    let rows = covered_at_the_right(14, 12);
    let whole = draw(&rows, Style::Bevelled, TILE);
    let place = |tiles: f32| (MARGIN + tiles * TILE) as u32;
    // Half of the right side and of the bottom are smeared outward.
    let smeared =
        painted(whole.width, whole.height, |x, y| match (x < place(7.0), y < place(6.0)) {
            (false, true) => pixel(&whole, x.min(place(14.0) - 1), y),
            (true, false) => pixel(&whole, x, y.min(place(12.0) - 1)),
            _ => pixel(&whole, x, y),
        });
    assert_eq!(read(smeared).unwrap().cut(), ALL_ROUND);
}
