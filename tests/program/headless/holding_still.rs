//! From the moment that a board appears, only the player moves it, and nothing hides what matters.

use minesweeper_core::rules::{Action, MineAmount, Status};

use super::*;

const PHONES: [(u32, u32); 6] =
    [(360, 640), (360, 740), (390, 844), (412, 915), (640, 360), (640, 280)];
const WINDOWS: [(u32, u32); 5] = [(360, 640), (640, 360), (600, 900), (800, 600), (1280, 800)];

/// Runs `check` at each size: first with a mouse, then with a finger.
fn at_every_size(check: impl Fn(&mut Session, &str)) {
    let mut session = Session::at_menu();
    for (sizes, touched) in [(&WINDOWS[..], false), (&PHONES[..], true)] {
        for &(width, height) in sizes {
            session.resize(width, height);
            if touched {
                session = session.picked_up(width, height);
            }
            check(&mut session, &format!("at {width}x{height}, touched: {touched}"));
            session.activate("Menu");
        }
    }
}

impl Session {
    /// Runs frames until `words` show and all is still, and fails if the board moves in any.
    fn holds_until(&mut self, words: &str, place: [Vec2; 2], context: &str) {
        let mut frames_after = 0;
        self.until(words, |session| {
            assert_eq!(session.board_place(), place, "before {words:?} {context}");
            frames_after += u8::from(session.texts().iter().any(|text| text.contains(words)));
            frames_after > 4
        });
    }
}

#[test]
fn nothing_in_a_game_moves_the_board() {
    at_every_size(|session, context| {
        session.start(recipe(Level::Expert.spec(), 7));
        let place = session.board_place();
        session.click(MouseButton::Left, Level::Expert.spec().size().center());
        session.holds_until("99", place, context);
        for (key, words) in [
            (KeyCode::KeyT, "1/4"),
            (KeyCode::KeyT, "2/4"),
            (KeyCode::Escape, "Paused"),
            (KeyCode::Escape, "2/4"),
            (KeyCode::KeyT, "3/4"),
            (KeyCode::KeyT, "4/4"),
            (KeyCode::KeyT, "99"),
            (KeyCode::KeyO, "Chance of a mine"),
        ] {
            session.strike(key, Key::Dead(None));
            session.holds_until(words, place, context);
        }
        session.press(&[KeyCode::KeyO]);
        let mine = session.covered_in_sight(true)[0];
        session.click(MouseButton::Left, mine);
        session.holds_until("You hit a mine", place, context);
        for control in ["Fold the result", "Show the result", "Undo"] {
            session.activate(control);
            assert_eq!(session.board_place(), place, "{control} {context}");
        }
        assert_eq!(session.referee().status(), Status::Playing);
    });
}

#[test]
fn a_move_that_clears_the_advice_leaves_the_board_in_place() {
    at_every_size(|session, context| {
        session.world_mut().write_message(minesweeper::StartGame::Daily);
        session.until_shown("Start from the ringed tile.");
        session.until("the daily's mines", |session| !session.covered(true).is_empty());
        session.settle();
        let before = session.board_place();
        let (_, start) = minesweeper_core::generate::daily(today());
        assert!(session.is_in_sight(session.tile_rect(start)), "the ring {context}");
        session.click(MouseButton::Left, start);
        session.settle();
        assert_eq!(session.referee().status(), Status::Playing);
        assert_eq!(session.board_place(), before, "the start {context}");

        session.press(&[KeyCode::KeyT, KeyCode::KeyT]);
        session.until_shown("2/");
        session.settle();
        let before = session.board_place();
        let safe = session.covered(false)[0];
        session.act(Action::Open(safe));
        session.settle();
        assert!(!session.shows("2/"));
        assert_eq!(session.board_place(), before, "a hint {context}");
        // Or else it would be resumed.
        let mine = session.covered(true)[0];
        session.act(Action::Open(mine));
        session.settle();
    });
}

#[test]
fn the_result_never_covers_the_fatal_tile_and_folds_away() {
    at_every_size(|session, context| {
        session.start(recipe(Level::Expert.spec(), 7));
        session.act(Action::Open(Level::Expert.spec().size().center()));
        session.settle();
        let mines = session.covered_in_sight(true);
        for mine in [0, mines.len() / 2, mines.len() - 1].map(|nth| mines[nth]) {
            if session.page() == "result" {
                session.activate("Undo");
            }
            session.click(MouseButton::Left, mine);
            session.until_shown("Why?");
            session.settle();
            assert!(session.is_in_sight(session.tile_rect(mine)), "{mine:?} {context}");
            let again = session.control("Play again").unwrap();
            assert!(
                again.max.cmple(session.window().size()).all(),
                "{mine:?}: {again:?} {context}"
            );
        }
        session.activate("Fold the result");
        for mine in mines {
            assert!(session.is_in_sight(session.tile_rect(mine)), "folded: {mine:?} {context}");
        }
        session.activate("Show the result");
    });
}

#[test]
fn a_first_touch_in_mid_game_leaves_the_board_in_place() {
    let mut session = Session::at_menu();
    session.resize(360, 740);
    session.start(recipe(Level::Expert.spec(), 7));
    let place = session.board_place();
    let pixel = session.pixel_of(START);
    session.tap(pixel);
    session.holds_until("Reveal", place, "");
    assert!(session.grid().tile(START).revealed);
}

#[test]
fn under_a_finger_expert_starts_large_and_the_choice_of_the_whole_is_remembered() {
    let is_whole = |session: &mut Session| {
        let corners = [Position::new(0, 0), Position::new(15, 29)];
        corners.into_iter().all(|at| session.is_in_sight(session.tile_rect(at)))
    };
    for (width, height) in [(360, 740), (390, 844), (412, 915)] {
        let mut session = Session::on_phone(width, height);
        session.activate("Expert");
        assert_eq!(session.tile_side(), 36.0);
        session.activate("Whole board");
        assert!(is_whole(&mut session));

        let mut session = session.restarted().picked_up(width, height);
        session.activate("Expert");
        assert!(is_whole(&mut session));
        ["Larger tiles", "Menu", "Expert"].into_iter().for_each(|name| session.activate(name));
        assert_eq!(session.tile_side(), 36.0);
    }
}

#[test]
fn the_cursor_never_hides_under_the_minimap_or_an_arrow() {
    let spec = BoardSpec::new(120, 120, MineAmount::Count(2000)).unwrap();
    let mut session = Session::at_menu();
    session.resize(500, 400);
    session.start(recipe(spec, 7));
    assert!(session.control("Map of the board").is_some());
    let mut at = spec.size().center();
    for (key, rows, cols, steps) in [
        (KeyCode::ArrowDown, 1, 0, 6),
        (KeyCode::ArrowRight, 0, 1, 10),
        (KeyCode::ArrowLeft, 0, -1, 16),
    ] {
        for _ in 0..steps {
            session.press(&[key]);
            at = Position::new(at.row + rows, at.col.strict_add_signed(cols));
            assert!(session.is_in_sight(session.tile_rect(at)), "{at:?}");
        }
    }
}

#[test]
fn a_first_touch_that_starts_a_game_sizes_it_for_a_finger() {
    let mut session = Session::at_menu();
    session.resize(390, 844);
    let expert = session.control("Expert").unwrap().center();
    session.tap(expert);
    session.settle();
    assert_eq!(session.tile_side(), 36.0);
}
