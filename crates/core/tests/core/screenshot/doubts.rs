//! What cannot be read is doubted, and one correction mends it.

use minesweeper_core::rules::{Level, Position};
use minesweeper_core::screenshot::Seen;

use super::drawing::{
    MARGIN, Rows, Style, draw, noise, painted, pixel, played, read, text, text_of, tiles_showing,
};

fn game() -> Rows {
    played(Level::Intermediate.spec(), 3, false)
}

fn with_sign(rows: &Rows, tiles: &[Position], sign: u8) -> Rows {
    let mut rows = rows.clone();
    tiles.iter().for_each(|at| rows[usize::from(at.row)][usize::from(at.col)] = sign);
    rows
}

#[test]
fn a_strange_glyph_is_doubted_until_one_of_its_tiles_is_corrected() {
    let rows = game();
    let twos = tiles_showing(&rows, b'2');
    let mut reading = read(draw(&with_sign(&rows, &twos, b'V'), Style::Chequered, 23.4)).unwrap();
    assert_eq!(reading.doubts(), twos);
    assert_eq!(reading.alike(twos[3]), twos);
    reading.correct(twos[3], Seen::Number(2));
    assert_eq!(text_of(&reading), text(&rows));
}

#[test]
fn a_look_is_all_the_tiles_that_a_person_takes_for_the_same() {
    let rows = game();
    for style in [Style::Chequered, Style::Dark] {
        let reading = read(draw(&rows, style, 17.6)).unwrap();
        for sign in *b".F012" {
            let tiles = tiles_showing(&rows, sign);
            assert_eq!(reading.alike(tiles[0]), tiles, "{style:?} {}", char::from(sign));
        }
    }
}

#[test]
fn a_clear_digit_that_breaks_the_rules_is_doubted() {
    let rows = game();
    let at = tiles_showing(&rows, b'1')[5];
    let reading = read(draw(&with_sign(&rows, &[at], b'6'), Style::Bevelled, 24.0)).unwrap();
    assert_eq!(reading.doubts(), [at]);
}

#[test]
fn a_correction_stands_and_can_be_taken_back() {
    let rows = game();
    let mut reading = read(draw(&rows, Style::Bevelled, 24.0)).unwrap();
    let at = tiles_showing(&rows, b'2')[0];
    reading.correct(at, Seen::Number(5));
    assert_eq!(reading.seen(at), Seen::Number(5));
    assert!(!reading.doubts().contains(&at));
    reading.correct(at, Seen::Number(2));
    assert_eq!(text_of(&reading), text(&rows));
}

#[test]
fn a_tile_that_is_held_down_is_not_taken_for_a_blank() {
    let rows = game();
    let held = Position::new(14, 8);
    assert_eq!(rows[14][8], b'.');
    let reading = read(draw(&with_sign(&rows, &[held], b'0'), Style::Bevelled, 24.0)).unwrap();
    assert_eq!((reading.doubts(), reading.seen(held)), (vec![held], Seen::Covered));
}

#[test]
fn the_tiles_under_a_dialog_are_one_doubt() {
    let rows = game();
    let board = draw(&rows, Style::Bevelled, 20.0);
    let is_under = |place: u32, tiles: u32| {
        (MARGIN as u32 + 100..MARGIN as u32 + 100 + 20 * tiles).contains(&place)
    };
    let picture =
        painted(board.width, board.height, |x, y| match is_under(x, 5) && is_under(y, 3) {
            true if noise(x / 2, y / 2) < 40 => [0; 3],
            true => [255, 250, 150],
            false => pixel(&board, x, y),
        });
    let mut reading = read(picture).unwrap();
    let hidden =
        Vec::from_iter((5..8).flat_map(|row| (5..10).map(move |col| Position::new(row, col))));
    assert!(hidden.iter().all(|at| reading.doubts().contains(at)), "{}", text_of(&reading));
    let doubts = reading.doubts();
    reading.correct(hidden[0], Seen::Covered);
    assert_eq!(text_of(&reading), text(&with_sign(&rows, &doubts, b'.')));
}

#[test]
fn a_faint_speck_on_a_covered_tile_is_not_taken_for_a_flag() {
    let rows = game();
    assert_eq!(rows[14][8], b'.');
    let board = draw(&rows, Style::Dark, 20.0);
    let is_speck = |x: u32, y: u32| {
        (x as f32 - MARGIN - 170.0).abs() < 4.0 && (y as f32 - MARGIN - 290.0).abs() < 2.0
    };
    let picture = painted(board.width, board.height, |x, y| {
        pixel(&board, x, y).map(|level| level + if is_speck(x, y) { 48 } else { 0 })
    });
    let reading = read(picture).unwrap();
    let at = Position::new(14, 8);
    assert_eq!((reading.doubts(), reading.seen(at)), (vec![at], Seen::Covered));
}

#[test]
fn a_question_mark_with_a_blot_on_its_hook_is_not_taken_for_a_flag() {
    let rows = game();
    let marred = Position::new(14, 8);
    let mut asked = Vec::from_iter(tiles_showing(&rows, b'.').into_iter().step_by(9));
    asked.push(marred);
    let board = draw(&with_sign(&rows, &asked, b'?'), Style::Bevelled, 20.0);
    let (left, top) = (MARGIN as u32 + 160, MARGIN as u32 + 280);
    for place in 0..10 {
        let (right, down) = (left + 4 + 2 * (place % 5), top + 4 + 2 * (place / 5));
        let is_blot = |x, y| (right..right + 4).contains(&x) && (down..down + 4).contains(&y);
        let color = |x, y| if is_blot(x, y) { [60; 3] } else { pixel(&board, x, y) };
        let reading = read(painted(board.width, board.height, color)).unwrap();
        let is_silent_flag = reading.seen(marred) == Seen::Flag && reading.doubts().is_empty();
        assert!(!is_silent_flag, "with a blot at {place}");
    }
}
