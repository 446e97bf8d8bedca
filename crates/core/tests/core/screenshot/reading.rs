//! A clear picture is read exactly.

use minesweeper_core::formats::read_positions;
use minesweeper_core::rules::{BoardSpec, Cut, Level, MineAmount, Position};
use minesweeper_core::screenshot::{Pixels, ScreenshotSearch};
use minesweeper_core::work::{Budget, Job};

use super::drawing::{
    MARGIN, STYLES, Style, draw, noise, painted, pixel, played, read, text, text_of, tiles_showing,
};

#[test]
fn every_style_is_read_at_any_scale() {
    for (seed, style) in (1..).zip(STYLES) {
        for (level, tile) in
            [(Level::Expert, 14.3), (Level::Intermediate, 21.7), (Level::Beginner, 61.4)]
        {
            let rows = played(level.spec(), seed, false);
            let reading = read(draw(&rows, style, tile)).unwrap();
            assert_eq!(text_of(&reading), text(&rows), "{style:?} at {tile}");
            assert_eq!(reading.cut(), Cut::NONE);
            assert_eq!(reading.standard_total(), Some(level.spec().mines()));
            let area = reading.tile_area(Position::new(8, 3));
            let misplaced = (area.left - MARGIN - 3.0 * tile).hypot(area.top - MARGIN - 8.0 * tile);
            assert!(misplaced < tile / 8.0, "{style:?} at {tile}: {area:?}");
        }
    }
}

#[test]
fn our_own_windows_give_their_positions() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/core/fixtures/screenshots");
    for name in ["beginner", "intermediate"] {
        let file = |extension| std::fs::read(format!("{folder}/{name}.{extension}")).unwrap();
        let image = image::load_from_memory(&file("png")).unwrap().into_rgba8();
        let (width, height) = image.dimensions();
        let reading = read(Pixels { width, height, rgba: image.into_raw() }).unwrap();
        assert_eq!(reading.doubts(), []);
        let position = reading.position(reading.standard_total());
        assert_eq!(read_positions(&file("txt"), None), Ok(vec![position]));
    }
}

#[test]
fn high_digits_of_one_colour_are_told_apart_and_a_custom_size_has_no_total() {
    let spec = BoardSpec::new(17, 15, MineAmount::Count(150)).unwrap();
    let has_every_digit = |rows: &_| (b'1'..=b'8').all(|it| !tiles_showing(rows, it).is_empty());
    let rows = (0..).map(|seed| played(spec, seed, false)).find(has_every_digit).unwrap();
    let reading = read(draw(&rows, Style::Dark, 24.0)).unwrap();
    assert_eq!(text_of(&reading), text(&rows));
    assert_eq!((reading.cut(), reading.standard_total()), (Cut::NONE, None));
    assert_eq!(reading.position(None).view.total(), None);
    assert_eq!(reading.position(Some(150)).view.total(), Some(150));
}

#[test]
fn a_question_mark_is_a_covered_tile() {
    let rows = played(Level::Intermediate.spec(), 4, false);
    let mut asked = rows.clone();
    for at in tiles_showing(&rows, b'.').into_iter().step_by(9) {
        asked[usize::from(at.row)][usize::from(at.col)] = b'?';
    }
    assert_eq!(text_of(&read(draw(&asked, Style::Bevelled, 20.0)).unwrap()), text(&rows));
}

#[test]
fn a_new_game_is_all_covered() {
    let rows = vec![vec![b'.'; 9]; 9];
    for style in STYLES {
        assert_eq!(text_of(&read(draw(&rows, style, 20.0)).unwrap()), text(&rows));
    }
}

#[test]
fn a_small_board_is_found_on_a_busy_and_partly_transparent_desktop() {
    let rows = played(Level::Beginner.spec(), 5, false);
    let window = draw(&rows, Style::Bevelled, 16.0);
    let mut desktop = painted(900, 600, |x, y| match (x.wrapping_sub(611), y.wrapping_sub(83)) {
        (x, y) if x < window.width && y < window.height => pixel(&window, x, y),
        _ if x < 400 && y > 200 => [if x % 25 == 0 || y % 25 == 0 { 150 } else { 255 }; 3],
        _ => [noise(x / 3, y / 3), noise(y / 7, x / 5), 90],
    });
    desktop.rgba.iter_mut().skip(3).step_by(4).take(900 * 50).for_each(|alpha| *alpha = 0);
    assert_eq!(text_of(&read(desktop).unwrap()), text(&rows));
}

#[test]
fn the_search_keeps_to_any_budget_and_gives_the_same_reading() {
    let picture = draw(&played(Level::Intermediate.spec(), 6, false), Style::Chequered, 19.2);
    let whole = read(picture.clone());
    for steps in [1, 3_000, 100_000] {
        let mut search = ScreenshotSearch::new(picture.clone());
        let mut turns = 1;
        let in_turns = loop {
            match search.advance(&mut Budget::steps(steps)) {
                Some(read) => break read,
                None => turns += 1,
            }
        };
        assert_eq!(in_turns, whole);
        assert!(turns > 150_000 / steps.max(1_000), "{turns} turns of {steps}");
    }
}
