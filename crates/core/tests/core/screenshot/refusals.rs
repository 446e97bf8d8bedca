//! A picture with no game to advise on is refused.

use minesweeper_core::rules::Level;
use minesweeper_core::screenshot::{MAX_PIXELS, Pixels, Unreadable};
use proptest::prelude::*;

use super::drawing::{MARGIN, STYLES, Style, draw, noise, painted, pixel, played, read};
use crate::support::seeded;

#[test]
fn pictures_of_other_things_have_no_board() {
    let digit = |col, row| b"000012345"[usize::from(noise(col, row)) % 9];
    let table = (0..9).map(|row| (0..9).map(|col| digit(col, row)).collect()).collect();
    for (name, picture) in [
        ("noise", painted(300, 200, |x, y| [noise(x, y); 3])),
        ("a mosaic", painted(300, 200, |x, y| [noise(x / 20, y / 20), noise(y / 20, x / 20), 0])),
        ("a gradient", painted(300, 200, |x, y| [x as u8, y as u8, 0])),
        ("a chessboard", painted(240, 240, |x, y| [60 + 90 * ((x / 30 + y / 30) % 2) as u8; 3])),
        ("a table of digits", draw(&table, Style::Bevelled, 24.0)),
        ("letters", draw(&vec![b"XV.XVX.V".to_vec(); 8], Style::Dark, 24.0)),
    ] {
        assert_eq!(read(picture), Err(Unreadable::NoBoard), "{name}");
    }
}

#[test]
fn a_scrap_that_is_mostly_hidden_is_no_board() {
    let board = draw(&played(Level::Intermediate.spec(), 3, false), Style::Bevelled, 20.0);
    let is_under = |place: u32| (2..14).contains(&(place.saturating_sub(MARGIN as u32) / 20));
    let is_seam = |place: u32| place % 20 == 10;
    let scrap = painted(MARGIN as u32 + 310, board.height, |x, y| {
        match is_under(x) && is_under(y) && !is_seam(x) && !is_seam(y) {
            true => [255, noise((x - 10) / 20, (y - 10) / 20), 0],
            false => pixel(&board, x, y),
        }
    });
    assert_eq!(read(scrap), Err(Unreadable::NoBoard));
}

#[test]
fn a_scrap_with_no_glyph_is_no_board_though_it_has_a_standard_size() {
    let board = draw(&vec![vec![b'.'; 12]; 9], Style::Bevelled, 20.0);
    let scrap = painted(MARGIN as u32 + 190, board.height, |x, y| pixel(&board, x, y));
    assert_eq!(read(scrap), Err(Unreadable::NoBoard));
}

#[test]
fn a_lost_game_is_over() {
    for style in STYLES {
        let rows = played(Level::Intermediate.spec(), 1, true);
        assert_eq!(read(draw(&rows, style, 22.0)), Err(Unreadable::Finished), "{style:?}");
    }
}

#[test]
fn the_limit_admits_8k_and_no_size_is_trusted() {
    const { assert!(MAX_PIXELS >= 7680 * 4320) };
    let empty = |width, height| read(Pixels { width, height, rgba: Vec::new() });
    assert_eq!(empty(u32::MAX, u32::MAX), Err(Unreadable::TooLarge));
    assert_eq!(empty(8000, 5001), Err(Unreadable::TooLarge));
    for (width, height) in [(0, 0), (0, 100), (100, 100)] {
        assert_eq!(empty(width, height), Err(Unreadable::NoBoard));
    }
    for (width, height) in [(1, 1), (1, 5000), (5000, 40), (40, 40)] {
        assert_eq!(read(painted(width, height, |x, y| [noise(x, y); 3])), Err(Unreadable::NoBoard));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_scrap_of_a_board_makes_it_panic(
        style in prop::sample::select(&STYLES[..]),
        tile in 5.0..30f32,
        corner in (0..200u32, 0..200u32),
        size in (30..160u32, 30..160u32),
        grain in 1..80u8,
    ) {
        let board = draw(&played(Level::Beginner.spec(), 1, false), style, tile);
        let scrap = painted(size.0, size.1, |x, y| {
            let color = pixel(&board, (x + corner.0) % board.width, (y + corner.1) % board.height);
            color.map(|level| level.saturating_add(noise(x, y) % grain))
        });
        if let Ok(reading) = read(scrap) {
            prop_assert!(reading.position(None).view.size().tiles() >= reading.size().tiles());
        }
    }
}
