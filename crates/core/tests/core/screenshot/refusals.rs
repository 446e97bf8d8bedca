//! A picture with no game to advise on is refused.

use minesweeper_core::rules::Level;
use minesweeper_core::screenshot::{MAX_PIXELS, Pixels, Unreadable};
use proptest::prelude::*;

use super::drawing::{STYLES, Style, draw, noise, painted, pixel, played, read};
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
