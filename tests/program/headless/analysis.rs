//! The analysis board: the ways to it, drawing on it, and the ways back.

use bevy::input::touch::TouchPhase::*;
use minesweeper_core::rules::Mark as Marking;

use super::*;

const WALL: &str = "5x3x2\n.....\n11211\n00000\n";

impl Session {
    fn analysing(position: &str) -> Self {
        let mut session = Self::at_menu();
        session.drop_file("position.txt", position);
        session.until("the analysis board", |session| session.page() == "analysis");
        session.settle();
        session
    }

    /// What the tiles show, as `analyze` reads it.
    pub(super) fn drawing(&mut self) -> String {
        let symbol = |tile: &Tile| match tile.mark {
            _ if tile.revealed => char::from(b'0' + tile.neighbors),
            Marking::None => '.',
            _ => 'F',
        };
        let grid = self.grid();
        let rows = grid.tiles().chunks(grid.size().width().into());
        Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(symbol)))).join("/")
    }

    fn paint(&mut self, button: MouseButton, row: u16, col: u16) {
        self.click(button, Position::new(row, col));
        self.settle();
    }
}

#[test]
fn the_answer_and_its_proof_follow_each_edit() {
    let mut session = Session::analysing(WALL);
    session.until_shown("Yes: this tile is safe");
    session.activate("Why?");
    session.until_shown("1/");
    session.press(&[KeyCode::KeyT; 12]);

    session.paint(MouseButton::Right, 0, 1);
    session.activate("Paint: 4");
    session.paint(MouseButton::Left, 1, 2);
    assert_eq!(session.drawing(), ".F.../11411/00000");
    session.until_shown("framed number");
    session.activate("Undo");
    assert_eq!(session.drawing(), ".F.../11211/00000");
    session.until_shown("Yes: this tile is safe");

    ["Position", "More: Mines in all", "Back"].into_iter().for_each(|name| session.activate(name));
    session.until_shown("with a mine total of 3");
}

#[test]
fn a_position_is_drawn_by_key_and_by_finger_and_keeps_its_tiles_when_it_grows() {
    let mut session = Session::analysing("3x2x1\n...\n...\n");
    session.press(&[KeyCode::Digit0, KeyCode::Digit1]);
    assert_eq!(session.drawing(), "01./...");
    session.until_shown("Yes: this tile is safe");
    let mut session = session.picked_up(640, 360);
    for (brush, col) in [("Paint: 0", 0), ("Paint: 1", 1)] {
        session.activate(brush);
        let pixel = session.pixel_of(Position::new(1, col));
        session.tap(pixel);
        session.settle();
    }
    session.until_shown("No: you must guess");
    ["Position", "More: Width", "Back"].into_iter().for_each(|name| session.activate(name));
    assert_eq!(session.drawing(), "01../01..");
    session.press(&[KeyCode::KeyU]);
    assert_eq!(session.drawing(), "01./01.");

    session.go(&["Back", "Analyse", "Expert", "Back", "Your last position"]);
    assert_eq!(session.drawing(), "01./01.");
}

#[test]
fn with_no_total_the_numbers_still_prove_and_a_position_that_is_too_large_is_refused() {
    let mut session = Session::analysing("1.\n..");
    session.until_shown("The numbers alone prove no tile safe");
    let mut session = Session::analysing(WALL.split_once('\n').unwrap().1);
    session.until_shown("Yes: this tile is safe");
    session.drop_file("wide.txt", format!("101x2x9\n1{0}\n.{0}\n", ".".repeat(100)));
    session.until_shown("this position is 101x2");
    assert_eq!(session.drawing(), "...../11211/00000");
}

#[test]
fn a_live_game_comes_back_from_analysis_as_it_was_but_assisted() {
    let (mut session, _) = Session::opened(Level::Beginner);
    let game = session.grid();
    let seen = session.drawing();
    ["Pause", "Analyse this position"].into_iter().for_each(|name| session.activate(name));
    assert_eq!((session.drawing(), session.page()), (seen, "analysis"));
    assert!(session.grid().tiles().iter().all(|tile| !tile.mine));
    session.paint(MouseButton::Left, 0, 0);
    session.resume("Back");
    assert_eq!(session.grid(), game);
    session.win();
    session.until_shown("Beginner · Assisted");
}

#[test]
fn a_lost_replay_is_analysed_before_its_fatal_move_and_returned_to() {
    let (mut session, [_, second, third]) = Session::reviewing();
    ["Replay tools", "Analyse this moment"].into_iter().for_each(|name| session.activate(name));
    let open = |grid: Grid| Vec::from_iter(grid.tiles().iter().map(|tile| tile.revealed));
    assert_eq!(open(session.grid()), open(second));
    session.activate("Back");
    assert_eq!((session.grid(), session.page()), (third, "replay"));
}

#[test]
fn a_drawing_outlasts_a_restart_and_a_position_that_is_only_looked_at() {
    let mut session = Session::at_menu();
    session.go(&["Analyse", "Beginner"]);
    session.click(MouseButton::Left, START);
    session.settle();
    let drawn = session.grid();
    assert!(drawn.tile(START).revealed);
    session.drop_file("position.txt", "mines: 1\n1.\n..");
    session.settle();
    assert_ne!(session.grid(), drawn);
    let mut session = session.restarted();
    session.go(&["Analyse", "Your last position"]);
    assert_eq!(session.grid(), drawn);
}

#[test]
fn undo_brings_back_a_drawing_that_a_position_displaced_and_with_none_stores_nothing() {
    let mut session = Session::analysing("mines: 1\n1.\n..");
    session.press(&[KeyCode::KeyU]);
    let mut session = session.restarted();
    session.activate("Analyse");
    assert!(!session.shows("Your last position"));
    session.activate("Beginner");
    session.click(MouseButton::Left, START);
    session.settle();
    let drawn = session.grid();
    for position in ["mines: 1\n1.\n..", "mines: 1\n1..\n..."] {
        session.drop_file("position.txt", position);
        session.settle();
    }
    session.activate("Undo");
    assert_eq!(session.grid(), drawn);
}

#[test]
fn the_overview_of_a_position_with_no_flags_shows_its_numbers() {
    let mut rows = vec![".".repeat(100); 100];
    rows[0].replace_range(..1, "1");
    let mut session = Session::analysing(&format!("100x100x99\n{}", rows.join("\n")));
    let mut pictures = session.world_mut().query::<&ImageNode>();
    let images = session.world().resource::<Assets<Image>>();
    let mut shown = pictures.iter(session.world()).filter_map(|node| images.get(&node.image));
    let minimap = shown.find(|image| image.size() == UVec2::splat(100)).unwrap();
    assert_ne!(minimap.get_color_at(0, 0).unwrap(), minimap.get_color_at(5, 5).unwrap());
}

#[test]
fn digits_go_row_by_row_and_one_press_fills_what_they_close_in() {
    let mut session = Session::analysing("4x3x2\n....\n1111\n....");
    session.press(&[KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4]);
    session.press(&[KeyCode::Digit2]);
    assert_eq!(session.drawing(), "1234/2111/....");
    session.activate("Fill an area");
    session.paint(MouseButton::Left, 2, 3);
    assert_eq!(session.drawing(), "1234/2111/0000");
    session.activate("Undo");
    assert_eq!(session.drawing(), "1234/2111/....");
}

#[test]
fn a_quick_drag_of_a_finger_skips_no_tile_and_is_undone_whole() {
    let mut session = Session::analysing("6x2x2\n1.....\n......").picked_up(360, 640);
    let [from, to] = [0, 5].map(|col| session.pixel_of(Position::new(1, col)));
    session.touch(&[(1, Started, from), (1, Moved, to), (1, Ended, to)]);
    session.settle();
    assert_eq!(session.drawing(), "1...../111111");
    session.activate("Undo");
    assert_eq!(session.drawing(), "1...../......");
}

#[test]
fn the_width_follows_its_slider_through_a_drag_and_can_be_typed() {
    let mut session = Session::analysing(WALL);
    session.activate("Position");
    let mut named = session.controls();
    named.retain(|(name, _)| name == "Width");
    named.sort_by_key(|(_, rect)| rect.width() as u32);
    let [field, slider] = [named[0].1, named[1].1];
    let along = |share: f32| vec2(slider.min.x + share * slider.width(), slider.center().y);
    for (phase, share) in [(Started, 0.0), (Moved, 0.25), (Moved, 0.5), (Ended, 0.5)] {
        session.touch(&[(1, phase, along(share))]);
        session.settle();
    }
    assert_eq!(session.grid().size().width(), 51);
    assert!(session.drawing().contains("/11211."));
    session.click_at(field.center());
    session.settle();
    session.strike(KeyCode::Digit1, Key::Character("12".into()));
    session.settle();
    assert_eq!(session.grid().size().width(), 12);
}

#[test]
fn a_wrong_flag_is_called_out_before_any_other_safe_tile() {
    Session::analysing("5x3x2\n....F\n11211\n00000\n").until_shown("This flag is wrong");
}
