//! The custom board, the settings, and pages in small windows.

use minesweeper_core::rules::{Action, MineAmount};

use super::*;

impl Session {
    fn fill_in(&mut self, texts: [&str; 3]) {
        for typed in texts {
            self.strike(KeyCode::Digit1, Key::Character(typed.into()));
            self.press(&[KeyCode::Enter]);
        }
    }

    fn shows_exactly(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text == words)
    }
}

#[test]
fn enter_walks_through_the_custom_form_to_a_game() {
    let mut session = Session::at_menu();
    ["Custom", "As a count", "Width"].into_iter().for_each(|name| session.activate(name));
    session.fill_in(["12", "１４", "25%"]);
    session.press(&[KeyCode::Enter]);
    assert_eq!(Ok(session.referee().spec()), BoardSpec::new(12, 14, MineAmount::Count(42)));
}

#[test]
fn a_typed_number_is_in_the_chosen_unit_and_switching_keeps_the_amount() {
    let mut session = Session::at_menu();
    for (unit, typed, mines) in
        [("As a percentage", ["30", "30", "20"], 180), ("As a count", ["200", "200", "50"], 50)]
    {
        ["Custom", unit].into_iter().for_each(|name| session.activate(name));
        // The slider has the field's name too.
        let width = session.controls().into_iter().filter(|(name, _)| name == "Width");
        let field = width.map(|(_, rect)| rect).min_by_key(|rect| rect.width() as u32).unwrap();
        session.click_at(field.center());
        session.settle();
        session.fill_in(typed);
        for name in ["As a count", "As a percentage", "As a count", "Play"] {
            session.activate(name);
        }
        assert_eq!(session.referee().spec().mines(), mines);
        session.activate("Menu");
    }
}

#[test]
fn the_interface_size_says_what_the_screen_allows() {
    let mut session = Session::at_menu();
    session.resize(1600, 1200);
    session.activate("Settings");
    (0..10).for_each(|_| session.activate("More: Interface size"));
    assert!(session.shows_exactly("200%"));
    for (width, height, shown) in [(360, 640, "100%"), (412, 915, "114%")] {
        session.resize(width, height);
        assert!(session.shows_exactly(shown) && !session.shows("200%"), "{:?}", session.texts());
        assert!(!session.press_control("More: Interface size"));
    }
    session.activate("Less: Interface size");
    assert!(session.shows_exactly("110%"));
}

#[test]
fn every_page_outlasts_a_window_of_any_size() {
    let (mut session, _) = Session::opened(Level::Expert);
    let mine = session.covered(true)[0];
    session.act(Action::Open(mine));
    for name in [
        "Undo",
        "Pause",
        "Settings",
        "Theme",
        "Back",
        "Keys",
        "Back",
        "Back",
        "How to play",
        "Back",
        "Menu",
        "Custom",
        "Back",
        "Records",
        "Expert",
        "Lost at",
        "Next guess",
    ] {
        session.activate(name);
        let page = session.page().to_owned();
        for (width, height) in [(10, 600), (600, 10), (1, 1), (40, 40), (1280, 800)] {
            session.resize(width, height);
        }
        assert_eq!(session.page(), page);
    }
    assert_eq!(session.page(), "replay");
}

#[test]
fn the_tools_and_the_legend_fit_a_phone_on_its_side() {
    let mut session = Session::at_menu();
    for (width, height) in [(640, 280), (640, 300), (640, 360), (360, 640), (320, 568)] {
        session = session.picked_up(width, height);
        session.start(recipe(Level::Expert.spec(), 7));
        let window = Rect::from_corners(Vec2::ZERO, session.window().size());
        for (name, rect) in session.controls() {
            assert_eq!(window.union(rect), window, "{name} at {width}x{height}");
        }
        session.act(Action::Open(START));
        session.settle();
        let mine = session.covered(true)[0];
        session.act(Action::Open(mine));
        session.activate("Review");
        session.until_shown("Blunder");
        session.settle();
        let mut texts = session.world_mut().query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        for (text, node, place) in texts.iter(session.world()) {
            let rect = Rect::from_center_size(place.translation, node.size());
            assert_eq!(window.union(rect), window, "{:?} at {width}x{height}", text.0);
        }
        ["Back", "Menu"].into_iter().for_each(|name| session.activate(name));
    }
}
