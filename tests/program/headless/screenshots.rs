//! From a screenshot to its answer.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, RgbImage};

use super::*;

const PICTURE: &[u8] =
    include_bytes!("../../../crates/core/tests/core/fixtures/screenshots/beginner.png");
const TRUTH: &str =
    include_str!("../../../crates/core/tests/core/fixtures/screenshots/beginner.txt");

fn truth() -> String {
    Vec::from_iter(TRUTH.lines().skip(1)).join("/")
}

fn checking() -> Session {
    let mut session = Session::at_menu();
    session.drop_file("Screenshot.png", PICTURE);
    session.until_page("screenshot");
    session
}

#[test]
fn a_reading_is_shown_beside_its_picture_before_there_is_an_answer() {
    let mut session = checking();
    assert_eq!(session.drawing(), truth());
    assert!(session.shows("Your picture") && session.shows("10") && !session.shows("Yes:"));
    session.activate("Find a safe tile");
    session.until_shown("Yes: this tile is safe");
    assert_eq!(session.drawing(), truth());
    session.activate("Why?");
    session.until_shown("1/");
    session.activate("Back");
    assert_eq!((session.drawing(), session.page()), (truth(), "screenshot"));
}

#[test]
fn one_correction_mends_every_tile_of_a_look() {
    let mut session = checking();
    session.click(MouseButton::Left, Position::new(3, 1));
    session.until_shown("all 8 that look like it");
    session.activate("Paint: covered");
    assert_eq!(session.drawing(), truth().replace('F', "."));
}

#[test]
fn a_picture_with_no_board_or_a_damaged_one_is_refused_and_the_game_goes_on() {
    let (mut session, _) = Session::opened(Level::Beginner);
    let game = session.grid();
    let sky = RgbImage::from_fn(400, 300, |x, y| [(x / 2) as u8, (y / 2) as u8, 200].into());
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(sky).write_to(&mut bytes, ImageFormat::Png).unwrap();
    session.drop_file("sky.png", bytes.into_inner());
    session.until_shown("No board of square tiles was found");
    session.drop_file("half.png", &PICTURE[..PICTURE.len() / 2]);
    session.until_shown("This picture is damaged");
    assert_eq!((session.grid(), session.page()), (game, "playing"));
}
