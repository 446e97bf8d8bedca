//! Mouse, keys, fingers and gamepad, from the window's events to the tiles.

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::touch::TouchPhase::{self, *};
use minesweeper_core::rules::{Mark as Marking, Status};

use super::*;

#[test]
fn several_clicks_in_one_frame_all_land_and_show_in_that_frame() {
    let (mut session, layout) = Session::opened(Level::Beginner);
    let numbers: Vec<_> =
        session.covered(false).into_iter().filter(|&at| layout.neighbors(at) > 0).collect();
    let mine = session.covered(true)[0];
    let looks = |session: &mut Session| -> Vec<_> {
        let mut sprites = session.world_mut().query::<(Entity, &Sprite)>();
        sprites
            .iter(session.world())
            .map(|(entity, sprite)| (entity, sprite.texture_atlas.clone()))
            .collect()
    };
    let before = looks(&mut session);
    session.click(MouseButton::Left, numbers[0]);
    session.click(MouseButton::Right, mine);
    session.click(MouseButton::Left, numbers[1]);
    session.update();
    let (grid, after) = (session.grid(), looks(&mut session));
    assert!(grid.tile(numbers[0]).revealed && grid.tile(numbers[1]).revealed);
    assert_eq!(grid.tile(mine).mark, Marking::Flag);
    assert_eq!(before.iter().filter(|look| !after.contains(look)).count(), 3);
}

#[test]
fn keys_mark_the_tile_under_the_pointer_or_the_cursor() {
    let mut session = Session::at_menu();
    session.start(recipe(Level::Beginner.spec(), 7));
    let position = session.pixel_of(Position::new(0, 0));
    session.send(|window| CursorMoved { window, position, delta: None });
    use KeyCode::*;
    session.press(&[Digit1, KeyL, Numpad2, KeyD, Digit3, ArrowRight, KeyF, KeyF]);
    let marks: Vec<_> = session.grid().tiles()[..4].iter().map(|tile| tile.mark).collect();
    assert_eq!(marks, [Marking::Mine, Marking::Question, Marking::Flag, Marking::None]);
    assert_eq!(session.referee().mines_left(), 8);
}

#[test]
fn a_paused_board_takes_no_click() {
    let (mut session, _) = Session::opened(Level::Beginner);
    let before = session.grid();
    session.press(&[KeyCode::Escape]);
    session.click(MouseButton::Left, Position::new(0, 0));
    session.click(MouseButton::Right, Position::new(8, 8));
    session.settle();
    assert_eq!((session.grid(), session.page()), (before, "pause"));
}

impl Session {
    fn touch(&mut self, steps: &[(u64, TouchPhase, Vec2)]) {
        for &(id, phase, position) in steps {
            self.send(|window| TouchInput { phase, position, window, force: None, id });
        }
    }
}

#[test]
fn only_a_tap_reveals() {
    let mut session = Session::at_menu();
    session.start(recipe(Level::Expert.spec(), 7));
    let (here, there) = (session.pixel_of(START), session.pixel_of(Position::new(9, 9)));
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
fn a_gamepad_goes_from_the_menu_to_a_flag_and_a_pause() {
    let mut session = Session::at_menu();
    let pad = session.world_mut().spawn_empty().id();
    let connection =
        GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
    session.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
    session.settle();
    use GamepadButton::*;
    // The first push only shows where the focus is.
    for button in [DPadRight, DPadRight, South, DPadUp, West, Start] {
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(pad, button, value);
            session.world_mut().write_message(RawGamepadEvent::Button(event));
            session.settle();
        }
    }
    assert_eq!((session.referee().spec(), session.page()), (Level::Intermediate.spec(), "pause"));
    assert_eq!(session.grid().tile(Position::new(7, 8)).mark, Marking::Flag);
}
