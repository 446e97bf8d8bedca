//! Hexagons, wrapped boards and other reaches, as a player meets them.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use minesweeper_core::rules::{Shape, ShapeKind, Status};
use minesweeper_core::solve::Chance;

use super::*;

const HEX: Shape = Shape { kind: ShapeKind::Hex, wraps: false };
const KNIGHT: Shape = Shape { kind: ShapeKind::Knight, wraps: false };
const WRAPPED: Shape = Shape { kind: ShapeKind::Square, wraps: true };

impl Session {
    /// Opens the middle of an Intermediate board that needs no guess.
    fn begin_on(&mut self, shape: Shape) {
        let spec = Level::Intermediate.spec_on(shape);
        self.start(Recipe { guessing: Guessing::Never(None), ..recipe(spec, 7) });
        self.act(Action::Open(spec.size().center()));
        self.settle();
    }

    fn shape(&self) -> Shape {
        self.referee().spec().size().shape()
    }

    fn a_number(&mut self) -> Position {
        let grid = self.grid();
        let is_number = |&at: &Position| grid.tile(at).revealed && grid.tile(at).neighbors > 0;
        grid.size().positions().find(is_number).unwrap()
    }

    /// The tiles that have a highlight on them, in reading order.
    fn marked_tiles(&mut self) -> Vec<Position> {
        let marks = self.sprites("Highlight");
        let is_marked = |&at: &Position| {
            marks.iter().any(|(mark, _)| mark.center().distance(self.pixel_of(at)) < 2.0)
        };
        self.referee().spec().size().positions().filter(is_marked).collect()
    }

    fn scroll(&mut self, by: Vec2) {
        self.point_at(vec2(640.0, 400.0));
        let unit = MouseScrollUnit::Pixel;
        self.send(|window| MouseWheel { unit, x: by.x, y: by.y, window, phase: TouchPhase::Moved });
        self.settle();
    }
}

#[test]
fn every_shape_is_saved_won_by_mouse_replayed_and_recorded_on_its_own() {
    for shape in Shape::all() {
        let mut session = Session::at_menu();
        session.begin_on(shape);
        let opened = session.grid();
        let mut session = session.restarted();
        session.resume("Continue");
        assert_eq!((session.shape(), session.grid()), (shape, opened));
        while let Some(&at) = session.covered(false).first() {
            session.click(MouseButton::Left, at);
            session.update();
            assert!(session.grid().tile(at).revealed, "{shape} {at:?}");
        }
        session.until_shown("New best time!");
        let won = session.grid();
        session.until("Review", |session| session.press_control("Review"));
        session.until("the replay's end", |session| {
            session.page() == "replay" && session.referee().status() == Status::Won
        });
        assert_eq!(session.grid(), won);
        ["Back", "Menu"].into_iter().for_each(|name| session.activate(name));
        assert!(
            !session.shows("Best "),
            "{shape}: the menu is on plain squares that may need a guess"
        );
        session.choose_rules(&["No guessing"]);
        assert_eq!(session.shows("Best "), shape == Shape::PLAIN, "{shape}");
        session.choose_rules(&[["Squares", "Hexagons", "Knight", "Cross"][shape.kind as usize]]);
        if shape.wraps {
            session.choose_rules(&["Wrapped"]);
        }
        assert!(session.shows("Best "), "{shape}");
    }
}

#[test]
fn the_menus_shape_is_kept_and_goes_for_levels_custom_boards_and_new_game() {
    let mut session = Session::at_menu();
    session.choose_rules(&["Hexagons", "Wrapped"]);
    let mut session = session.restarted();
    session.activate("Beginner");
    let chosen = Shape { wraps: true, ..HEX };
    assert_eq!(session.referee().spec(), Level::Beginner.spec_on(chosen));
    assert_eq!(session.referee().spec().size().height(), 10);
    ["Menu", "Custom", "Less: Height"].into_iter().for_each(|name| session.activate(name));
    assert!(session.shows("24x16") && !session.press_control("Play"), "{:?}", session.texts());
    ["Back", "Daily"].into_iter().for_each(|name| session.activate(name));
    assert_eq!(session.shape(), Shape::PLAIN);
    ["Menu", "Rules", "Knight", "Wrapped", "Back"]
        .into_iter()
        .for_each(|name| session.activate(name));
    session.press(&[KeyCode::F2]);
    assert_eq!(session.shape(), KNIGHT);
}

#[test]
fn pointing_at_a_number_marks_its_tiles_where_they_do_not_touch_it() {
    for (settings, shape, is_marked) in [
        ("", KNIGHT, true),
        ("", HEX, false),
        ("", Shape::PLAIN, false),
        ("mark_reach = 'always'", HEX, true),
        ("mark_reach = 'never'", KNIGHT, false),
    ] {
        let mut session = Session::set_up(settings);
        session.begin_on(shape);
        let number = session.a_number();
        let pixel = session.pixel_of(number);
        session.point_at(pixel);
        let counted = session.referee().spec().size().neighbors(number).filter(|_| is_marked);
        assert_eq!(session.marked_tiles(), Vec::from_iter(counted), "{shape} {settings}");
    }
}

#[test]
fn a_resting_finger_marks_a_numbers_tiles_and_a_screen_reader_names_them() {
    let mut session = Session::on_phone(600, 900);
    session.begin_on(KNIGHT);
    let number = session.a_number();
    let counted = Vec::from_iter(session.referee().spec().size().neighbors(number));
    let pixel = session.pixel_of(number);
    session.touch(&[(1, TouchPhase::Started, pixel)]);
    (0..3).for_each(|_| session.update());
    assert_eq!(session.marked_tiles(), counted);

    let mut session = Session::at_menu();
    session.begin_on(KNIGHT);
    let pixel = session.pixel_of(Position::new(8, 9));
    session.point_at(pixel);
    session.press(&[KeyCode::ArrowLeft]);
    assert!(
        session.announced().contains("It counts: (7, 8) (7, 10) (8, 7)"),
        "{}",
        session.announced()
    );
}

#[test]
fn a_wrapped_board_has_a_ring_that_plays_the_tiles_across_the_edge() {
    let mut session = Session::at_menu();
    session.start(recipe(Level::Beginner.spec_on(WRAPPED), 7));
    assert_eq!(session.sprites("Ring tile").len(), 11 * 11 - 9 * 9);
    let left_of_edge = session.pixel_of(Position::new(3, 0)) - Vec2::X * session.tile_side();
    session.click_at(left_of_edge);
    session.settle();
    let grid = session.grid();
    assert!([8, 0].into_iter().all(|col| grid.tile(Position::new(3, col)).revealed));
}

#[test]
fn a_wrapped_board_pans_without_end_whether_it_fits_or_not() {
    for (settings, rows) in [("", 16.0), ("tile_size = 90", 16.0)] {
        let mut session = Session::set_up(settings);
        session.begin_on(WRAPPED);
        let at = Position::new(8, 8);
        let home = session.pixel_of(at);
        let side = session.pixel_of(at).distance(session.pixel_of(Position::new(8, 9)));
        session.scroll(Vec2::Y * side * 3.0);
        assert_eq!(session.pixel_of(at), home + Vec2::Y * side * 3.0, "{settings}");
        let mine = session.covered_in_sight(true)[0];
        session.click(MouseButton::Right, mine);
        session.settle();
        assert!(session.grid().tile(mine).mark.blocks());
        session.scroll(Vec2::Y * side * (5.0 * rows - 3.0));
        assert_eq!(session.pixel_of(at), home, "five times round, {settings}");
    }
}

#[test]
fn a_shapes_lesson_is_offered_at_its_first_game_and_leads_back_to_it() {
    let mut session = Session::at_menu();
    session.activate("Beginner");
    assert!(!session.shows("New to this shape?"));
    ["Menu", "Rules", "Knight", "Back", "Expert", "Learn it in a minute"]
        .into_iter()
        .for_each(|name| session.activate(name));
    assert_eq!((session.page(), session.shape()), ("lesson", KNIGHT));
    session.activate("Back");
    assert_eq!(
        (session.page(), session.referee().spec()),
        ("playing", Level::Expert.spec_on(KNIGHT))
    );
    assert!(!session.shows("New to this shape?"));

    session.begin_on(HEX);
    assert!(!session.shows("New to this shape?"), "a move takes the offer back");
    session.lose();
    let mut session = session.restarted();
    ["Rules", "Hexagons", "Back", "Beginner"].into_iter().for_each(|name| session.activate(name));
    assert!(!session.shows("New to this shape?"));
}

#[test]
fn the_analysis_board_reads_its_numbers_by_the_shape_that_is_chosen() {
    let mut session = Session::at_menu();
    session.drop_file("position.txt", "3x3x3\n...\n.3.\n...");
    session.until_shown("No: you must guess");
    ["Position", "Knight", "Back"].into_iter().for_each(|name| session.activate(name));
    // From the middle of nine tiles a knight reaches none.
    session.until("the conflict", |session| {
        !session.shows("No: you must guess") && session.sprites("Highlight").len() == 1
    });
}

#[test]
fn a_shaped_game_has_hints_odds_a_race_and_an_analysis_and_says_why_it_is_no_evf() {
    let shape = Shape { wraps: true, ..HEX };
    let mut session = Session::at_menu();
    session.begin_on(shape);
    let safe = session.tiles_that_are(|chance| chance == Chance::Safe);
    session.activate("Hint");
    while session.control("Close the hint").is_none() {
        session.activate("Next step");
    }
    let ringed = session.marked_tiles();
    let mines = session.covered(true);
    assert!(!ringed.is_empty() && ringed.iter().all(|at| safe.contains(at) || mines.contains(at)));
    ["Close the hint", "Odds"].into_iter().for_each(|name| session.activate(name));
    assert!(session.sprites("Odds").len() > safe.len());
    session.lose();
    ["Review", "Replay tools", "EVF"].into_iter().for_each(|name| session.activate(name));
    session.until_shown("Hexagons");
    session.activate("Analyse this moment");
    session.until_shown("Yes: this tile is safe");
    ["Back", "Replay tools", "Race"].into_iter().for_each(|name| session.activate(name));
    assert_eq!((session.page(), session.shape()), ("playing", shape));
}

#[test]
fn a_hints_circle_holds_the_numbers_that_its_first_step_frames() {
    for shape in [Shape::PLAIN, HEX, KNIGHT] {
        let mut session = Session::at_menu();
        session.begin_on(shape);
        session.activate("Hint");
        let discs = session.sprites("Highlight").into_iter().map(|(rect, _)| rect);
        let circle = discs.max_by_key(|rect| rect.width() as u32).unwrap();
        session.activate("Next step");
        let grid = session.grid();
        let numbers =
            Vec::from_iter(session.marked_tiles().into_iter().filter(|&at| grid.tile(at).revealed));
        let reach = |&at: &Position| {
            session.pixel_of(at).distance(circle.center()) + session.tile_side() / 2.0
        };
        assert!(
            !numbers.is_empty() && numbers.iter().all(|at| reach(at) < circle.width() / 2.0),
            "{shape}"
        );
    }
}
