//! Fingers and styluses.

use bevy::input::touch::TouchPhase::*;
use minesweeper_core::rules::{Action, Mark as Marking, Status};

use super::*;

impl Session {
    /// Expert on a phone, with an opening in the middle of the view.
    fn expert_on_phone() -> Self {
        let mut session = Self::on_phone(390, 844);
        session.start(recipe(Level::Expert.spec(), 7));
        session.act(Action::Open(Level::Expert.spec().size().center()));
        session.settle();
        session
    }

    /// Rests a finger until it has been there long enough for a long press.
    fn rest(&mut self, pixel: Vec2) {
        self.touch(&[(1, Started, pixel)]);
        self.settle();
    }
}

#[test]
fn only_a_tap_reveals() {
    let mut session = Session::at_menu();
    session.start(recipe(Level::Expert.spec(), 7));
    let here = session.pixel_of(START);
    let there = session.pixel_of(Position::new(9, 9));
    let tile_side = |session: &Session| {
        session.pixel_of(Position::new(0, 1)).x - session.pixel_of(Position::new(0, 0)).x
    };
    let side_before = tile_side(&session);
    let cancelled = [(1, Started, here), (1, Canceled, here)];
    let there_and_back =
        [(1, Started, here), (1, Moved, there), (1, Moved, here), (1, Ended, here)];
    let two_fingers =
        [(1, Started, here), (2, Started, there), (2, Ended, there), (1, Ended, here)];
    let pinch = [
        (1, Started, here),
        (2, Started, there),
        (2, Moved, there + 99.0),
        (1, Ended, here),
        (2, Ended, there + 99.0),
    ];
    for stroke in [&cancelled[..], &there_and_back, &two_fingers, &pinch] {
        session.touch(stroke);
        session.settle();
        assert_eq!(session.referee().status(), Status::Ready, "{stroke:?}");
    }
    assert!(tile_side(&session) > side_before);

    let target = session.pixel_of(Position::new(6, 8));
    session.touch(&[(1, Started, target), (1, Ended, target)]);
    session.settle();
    assert!(session.grid().tile(Position::new(6, 8)).revealed);
}

#[test]
fn taps_on_tools_and_tiles_within_one_frame_count_in_order() {
    let mut session = Session::expert_on_phone();
    let [flag, dig] = ["Flag", "Reveal"].map(|tool| session.control(tool).unwrap().center());
    let mine = session.covered_in_sight(true)[10];
    let safe = session.covered_in_sight(false)[40];
    for pixel in [flag, session.pixel_of(mine), dig, session.pixel_of(safe)] {
        session.tap(pixel);
    }
    session.settle();
    let grid = session.grid();
    assert_eq!((grid.tile(mine).mark, grid.tile(safe).revealed), (Marking::Flag, true));
}

#[test]
fn a_long_press_flags_and_its_release_does_nothing() {
    let (mut session, _) = Session::opened(Level::Beginner);
    let mine = session.covered(true)[0];
    let pixel = session.pixel_of(mine);
    session.touch(&[(1, Started, pixel)]);
    session.settle();
    session.touch(&[(1, Ended, pixel)]);
    session.settle();
    assert_eq!(
        (session.grid().tile(mine).mark, session.referee().status()),
        (Marking::Flag, Status::Playing)
    );
}

#[test]
fn a_long_press_digs_when_it_lifts_and_not_before() {
    let mut session = Session::expert_on_phone();
    session.activate("Flag");
    let safe = session.covered_in_sight(false)[40];
    let pixel = session.pixel_of(safe);
    session.rest(pixel);
    assert!(!session.grid().tile(safe).revealed);
    session.touch(&[(1, Ended, pixel)]);
    session.settle();
    assert!(session.grid().tile(safe).revealed);
}

#[test]
fn any_long_press_can_become_a_pan_or_a_pinch_and_leaves_no_move() {
    let mut session = Session::expert_on_phone();
    // A number with a wrong flag beside it, on which a chord would lose.
    let grid = session.grid();
    let safe = session.covered(false);
    let around = |at| grid.size().neighbors(at);
    let number = grid.size().positions().find(|&at| {
        let tile = grid.tile(at);
        tile.revealed && tile.neighbors == 1 && around(at).any(|near| safe.contains(&near))
    });
    let flagged = around(number.unwrap()).find(|near| safe.contains(near)).unwrap();
    let mine = around(number.unwrap()).find(|&near| grid.tile(near).mine).unwrap();
    session.act(Action::ToggleMark(flagged, Marking::Flag));
    session.settle();
    let before = session.grid();

    for (tool, way) in [("Reveal", 1.0), ("Flag", -1.0)] {
        session.activate(tool);
        for at in [number.unwrap(), flagged, mine] {
            let from = session.pixel_of(at);
            let by = Vec2::Y * 30.0 * way;
            session.rest(from);
            session.touch(&[(1, Moved, from + by), (1, Ended, from + by)]);
            session.settle();
            assert_eq!((session.grid(), session.pixel_of(at)), (before.clone(), from + by));

            let from = from + by;
            let side = session.tile_side();
            let other = from + Vec2::X * 60.0;
            session.rest(from);
            session.touch(&[(2, Started, other), (2, Moved, other + Vec2::X * 6.0)]);
            session.touch(&[(2, Ended, other), (1, Ended, from)]);
            session.settle();
            assert_eq!(session.grid(), before);
            assert!(session.tile_side() > side);
        }
    }
}

#[test]
fn a_touch_is_cancelled_by_turning_the_phone_and_by_a_new_game() {
    let interruptions: [fn(&mut Session); 2] =
        [|session| session.resize(844, 390), |session| session.press(&[KeyCode::F2])];
    for interrupt in interruptions {
        let mut session = Session::on_phone(390, 844);
        session.start(recipe(Level::Expert.spec(), 7));
        session.activate("Flag");
        let pixel = Vec2::splat(200.0);
        session.rest(pixel);
        interrupt(&mut session);
        session.touch(&[(1, Ended, pixel)]);
        session.settle();
        assert_eq!(
            (session.referee().status(), session.referee().mines_left()),
            (Status::Ready, 99)
        );
    }
}

#[test]
fn a_slide_within_a_tile_is_a_tap_only_where_there_is_nothing_to_pan() {
    for (level, slide, opens) in [
        (Level::Beginner, 15.0, true),
        (Level::Beginner, 40.0, false),
        (Level::Expert, 15.0, false),
    ] {
        let mut session = Session::on_phone(390, 844);
        session.start(recipe(level.spec(), 7));
        let from = session.pixel_of(level.spec().size().center()) - Vec2::X * 7.0;
        let to = from + Vec2::X * slide;
        session.touch(&[(1, Started, from), (1, Moved, to), (1, Ended, to)]);
        session.settle();
        assert_eq!(session.referee().status() != Status::Ready, opens, "{level:?} {slide}");
    }
}

#[test]
fn the_arrows_at_the_edges_pan_and_never_dig() {
    let mut session = Session::on_phone(390, 844);
    session.start(recipe(Level::Expert.spec(), 7));
    for (name, way) in [
        ("Pan up", Vec2::Y),
        ("Pan down", -Vec2::Y),
        ("Pan left", Vec2::X),
        ("Pan right", -Vec2::X),
    ] {
        let arrow = session.control(name).unwrap();
        assert!(arrow.size().min_element() >= 44.0);
        while session.control(name).is_some() {
            let before = session.pixel_of(START);
            session.tap(arrow.center());
            session.until("a pan", |session| (session.pixel_of(START) - before).dot(way) > 1.0);
            (0..2).for_each(|_| session.update());
        }
        // One tap too many, where the arrow has just been.
        session.tap(arrow.center());
        session.settle();
    }
    assert_eq!(session.referee().status(), Status::Ready);
}

/// X11 and macOS report a stylus as a mouse.
#[test]
fn the_switch_on_flag_holds_for_any_pointer_and_lasts_for_one_game() {
    let mut session = Session::expert_on_phone();
    session.activate("Flag");
    let mines = session.covered_in_sight(true);
    session.click(MouseButton::Left, mines[10]);
    session.settle();
    assert_eq!(session.grid().tile(mines[10]).mark, Marking::Flag);

    session.act(Action::Open(mines[11]));
    session.activate("Undo");
    let pixel = session.pixel_of(mines[11]);
    session.tap(pixel);
    session.settle();
    assert_eq!(session.grid().tile(mines[11]).mark, Marking::Flag);

    session.activate("New game");
    session.tap(pixel);
    session.settle();
    assert!(session.grid().tile(mines[11]).revealed);
}

#[test]
fn two_thumbs_that_overlap_both_count() {
    let mut session = Session::expert_on_phone();
    let numbers = |session: &mut Session| {
        let grid = session.grid();
        let mut safe = session.covered_in_sight(false);
        safe.retain(|&at| grid.tile(at).neighbors > 0);
        [safe[5], safe[safe.len() - 5]]
    };
    // One thumb lands before the other lifts, or taps while the other is down.
    for (first_up, last_up) in [(0, 1), (1, 0)] {
        let tiles = numbers(&mut session);
        let finger = |nth: usize, phase, session: &Session| {
            (nth as u64, phase, session.pixel_of(tiles[nth]))
        };
        for (nth, phase) in [(0, Started), (1, Started), (first_up, Ended), (last_up, Ended)] {
            let step = finger(nth, phase, &session);
            session.touch(&[step]);
            (0..4).for_each(|_| session.update());
        }
        assert_eq!(tiles.map(|at| session.grid().tile(at).revealed), [true; 2], "{first_up}");
    }

    let mine = session.covered_in_sight(true)[10];
    let switch = session.control("Flag").unwrap().center();
    let tile = session.pixel_of(mine);
    session.touch(&[
        (1, Started, switch),
        (2, Started, tile),
        (1, Ended, switch),
        (2, Ended, tile),
    ]);
    session.settle();
    assert_eq!(session.grid().tile(mine).mark, Marking::Flag);
}

#[test]
fn a_drag_from_an_edge_arrow_pans_with_the_finger() {
    let mut session = Session::expert_on_phone();
    let from = session.control("Pan down").unwrap().center();
    let before = session.pixel_of(START);
    let to = from - Vec2::Y * 60.0;
    session.touch(&[
        (1, Started, from),
        (1, Moved, from.midpoint(to)),
        (1, Moved, to),
        (1, Ended, to),
    ]);
    session.settle();
    assert_eq!(session.pixel_of(START) - before, to - from);
}
