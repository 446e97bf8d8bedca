//! Where the picture ends is not taken for where the board does.

use std::ops::Range;

use minesweeper_core::rules::{Cut, Level, Position};
use minesweeper_core::screenshot::Pixels;
use minesweeper_core::solve::CertaintySearch;
use minesweeper_core::work::Job;

use super::drawing::{
    MARGIN, Rows, STYLES, Style, draw, painted, pixel, played, read, text, text_of,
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
