//! The speedrunner's desk, and the column beside the board.

use minesweeper_core::rules::Status;

use super::*;

impl Session {
    fn at_desk() -> Self {
        let mut session = Self::at_menu();
        session.go(&["Settings", "Speedrunner’s desk", "Back"]);
        session
    }

    fn type_letter(&mut self, place: KeyCode, letter: &str) {
        self.strike(place, Key::Character(letter.into()));
        self.settle();
    }

    /// Where the text that starts with these words lies.
    fn place_of_text(&mut self, words: &str) -> Rect {
        let mut texts = self.world_mut().query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        let (_, node, at) =
            texts.iter(self.world()).find(|it| it.0.starts_with(words)).expect(words);
        Rect::from_center_size(at.translation, node.size())
    }
}

#[test]
fn one_press_sets_up_small_tiles_on_8x8_with_no_key_that_voids_a_run() {
    let mut session = Session::at_desk();
    session.type_letter(KeyCode::KeyB, "b");
    assert_eq!((session.referee().spec(), session.tile_side()), (BoardSpec::SMALL_BEGINNER, 24.0));
    session.click(MouseButton::Left, START);
    session.settle();
    session.type_letter(KeyCode::KeyT, "t");
    session.type_letter(KeyCode::KeyO, "o");
    session.type_letter(KeyCode::KeyV, "v");
    assert!(session.control("Hint").is_none() && session.shows("Clicks/s"));
    session.win();
    session.until_shown("New best time!");
    assert!(session.shows("Beginner 8×8"));

    session.go(&["Menu", "Settings", "Speedrunner’s desk", "Back", "Beginner"]);
    assert_eq!(session.referee().spec(), Level::Beginner.spec());
    assert!(session.control("Hint").is_some());
}

#[test]
fn the_desk_gives_back_the_theme_and_the_tiles_that_it_replaced() {
    let mut session = Session::set_up("theme = 'light'\ntile_size = 40");
    session.go(&["Settings", "Speedrunner’s desk"]);
    let mut session = session.restarted();
    session.go(&["Settings", "Speedrunner’s desk"]);
    session.until_shown("Light");
    assert!(session.shows("40 px"));
}

#[test]
fn the_window_hugs_the_board_with_the_measures_against_it() {
    let mut session = Session::at_desk();
    session.type_letter(KeyCode::KeyX, "x");
    let size = session.window().size();
    assert!(size.x < 720.0 + 400.0 && size.y < 384.0 + 200.0, "{size}");
    session.resize(size.x as u32, size.y as u32);
    let last = session.tile_rect(Position::new(15, 29));
    assert!(session.is_in_sight(last) && last.width() == 24.0);
    assert!((0.0..50.0).contains(&(session.place_of_text("Path").min.x - last.max.x)));
    session.activate("Menu");
    assert_eq!(session.window().size(), vec2(1280.0, 800.0));
}

#[test]
fn after_a_loss_one_line_leads_to_its_replay_and_to_a_retry() {
    let mut session = Session::at_desk();
    for key in [KeyCode::F4, KeyCode::F3] {
        session.start(recipe(Level::Intermediate.spec(), 7));
        session.act(Action::Open(START));
        session.settle();
        session.wait(Duration::from_secs(2));
        let mines = session.covered(true);
        session.lose();
        session.until_shown("Last game: ");
        assert!(session.shows("on course for") && session.referee().status() == Status::Ready);
        session.strike(key, Key::Dead(None));
        session.until("the lost board", |session| session.covered(true) == mines);
        session.settle();
        if key == KeyCode::F4 {
            assert_eq!(session.page(), "replay");
            session.activate("Back");
            session.until_shown("Last game: ");
        }
    }
    session.activate("Pause");
    assert!(session.shows("Retried"));
}

#[test]
fn the_result_hides_no_tile_of_expert_and_none_of_the_measures() {
    for (settings, width, height) in
        [("", 1920, 1080), ("", 1280, 800), ("live_measures = true", 1280, 800)]
    {
        let mut session = Session::set_up(settings);
        session.resize(width, height);
        session.start(recipe(Level::Expert.spec(), 7));
        session.act(Action::Open(START));
        session.settle();
        let place = session.board_place();
        session.lose();
        let edge = session.tile_rect(Position::new(15, 29)).max.x;
        assert_eq!(session.board_place(), place);
        let measures = ["STNB", "Chords"].into_iter().filter(|_| !settings.is_empty());
        for words in ["You hit a mine", "Efficiency", "Menu"].into_iter().chain(measures) {
            let rect = session.place_of_text(words);
            assert!(
                rect.min.x > edge && rect.max.cmple(session.window().size()).all(),
                "{words} at {width}"
            );
        }
    }
}

#[test]
fn back_leads_to_the_result_however_far_the_player_has_gone_from_it() {
    let (mut session, _) = Session::opened(Level::Beginner);
    session.lose();
    let lost = session.grid();
    session.press(&[KeyCode::F4]);
    session.go(&["Replay tools", "Analyse this moment", "Back", "Back"]);
    assert_eq!((session.grid(), session.page()), (lost, "result"));
    session.go(&["More", "Practise", "Back", "Back"]);
    assert!(session.shows("You hit a mine"));
}

#[test]
fn a_phone_is_told_of_no_mouse() {
    let mut session = Session::on_phone(360, 640);
    session.activate("Settings");
    for section in ["Board", "Controls", "Speed play", "Rules"] {
        session.activate(section);
        let said = session.texts().join("\n");
        assert!(
            !["Right click", "mouse", "pointer", "Keys"].iter().any(|it| said.contains(it)),
            "{said}"
        );
    }
    assert!(session.shows("A long press goes on from flag"));
}
