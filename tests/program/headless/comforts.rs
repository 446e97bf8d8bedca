//! The options that count for the player, the shortcuts to custom boards, and the sliders.

use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use minesweeper_core::rules::Mark as Marking;

use super::*;

/// In the Beginner game of seed 7: a 1 that touches one covered tile, that mine, and a 1 by it
/// that touches safe tiles too.
const LONE_ONE: Position = Position::new(3, 4);
const MINE: Position = Position::new(2, 5);
const OTHER_ONE: Position = Position::new(2, 4);
const TWO: Position = Position::new(3, 6);

impl Session {
    fn playing_with(settings: &str) -> Self {
        let mut session =
            Self::set_up(&format!("reduced_motion = true\nhover = false\n{settings}"));
        session.start(recipe(Level::Beginner.spec(), 7));
        session.clicks(MouseButton::Left, START);
        session
    }

    fn clicks(&mut self, button: MouseButton, at: Position) {
        self.click(button, at);
        self.settle();
    }

    /// The pixels of a tile as it is drawn.
    fn picture_of(&mut self, at: Position) -> Vec<Srgba> {
        let pixel = self.pixel_of(at);
        let sprites = self.sprites("Tile sprite");
        let (_, sprite) = sprites.into_iter().find(|(rect, _)| rect.contains(pixel)).unwrap();
        let cell = sprite.texture_atlas.unwrap().texture_rect(self.world().resource()).unwrap();
        let sheet = self.world().resource::<Assets<Image>>().get(&sprite.image).unwrap();
        let places =
            (cell.min.y..cell.max.y).flat_map(|y| (cell.min.x..cell.max.x).map(move |x| (x, y)));
        places.map(|(x, y)| sheet.get_color_at(x, y).unwrap().to_srgba()).collect()
    }

    fn slider(&mut self, name: &str) -> Rect {
        self.controls()
            .into_iter()
            .find(|(own, rect)| own == name && rect.width() > 100.0)
            .unwrap()
            .1
    }
}

fn contrast(picture: &[Srgba]) -> f32 {
    let brightness = picture.iter().map(|pixel| pixel.luminance());
    brightness.clone().fold(0.0, f32::max) - brightness.fold(1.0, f32::min)
}

#[test]
fn a_click_on_a_number_flags_only_what_must_be_mines_and_is_noted() {
    let mut plain = Session::playing_with("");
    plain.clicks(MouseButton::Left, LONE_ONE);
    assert_eq!(plain.referee().mines_left(), 10);

    let mut session = Session::playing_with("flag_by_number = true\nleft_click_chords = false");
    session.clicks(MouseButton::Left, OTHER_ONE);
    session.clicks(MouseButton::Right, LONE_ONE);
    assert_eq!(session.referee().mines_left(), 10);
    session.clicks(MouseButton::Left, LONE_ONE);
    session.clicks(MouseButton::Left, LONE_ONE);
    assert_eq!(
        (session.grid().tile(MINE).mark, session.referee().mines_left()),
        (Marking::Flag, 9)
    );

    let mut session = Session::set_up("flag_by_number = true\nno_guess = true\ngrade = 'easy'");
    session.activate("Intermediate");
    session.clicks(MouseButton::Left, START);
    session.until("a flag", |session| {
        let grid = session.grid();
        for at in grid.size().positions().filter(|&at| grid.tile(at).revealed) {
            let pixel = session.pixel_of(at);
            session.tap(pixel);
        }
        session.referee().mines_left() < 40
    });
    session.win();
    session.until_shown("New best time!");
    assert!(session.shows("Easy · Quick flags"));
    ["Menu", "Records", "Intermediate"].into_iter().for_each(|name| session.activate(name));
    assert!(session.shows("Played with a comfort"));
}

#[test]
fn a_finished_number_dims_and_one_with_too_many_flags_is_framed() {
    let mut session = Session::playing_with("dim_numbers = true");
    let [lone, other] = [LONE_ONE, OTHER_ONE].map(|at| session.picture_of(at));
    session.clicks(MouseButton::Right, MINE);
    assert!(contrast(&session.picture_of(LONE_ONE)) < contrast(&lone) / 2.0);
    assert!(session.picture_of(OTHER_ONE) == other, "it has tiles left to open");
    session.clicks(MouseButton::Right, Position::new(1, 4));
    let on_edge = session.picture_of(OTHER_ONE)[other.len().isqrt() * 3 / 2];
    assert!(on_edge.red > 1.4 * on_edge.green, "{on_edge:?}");
    session.clicks(MouseButton::Right, MINE);
    assert!([LONE_ONE, OTHER_ONE].map(|at| session.picture_of(at)) == [lone, other]);
}

#[test]
fn numbers_count_down_except_while_a_hint_speaks_of_them() {
    let mut session = Session::playing_with("count_down = true");
    let [blank, one, two] = [START, LONE_ONE, TWO].map(|at| session.picture_of(at));
    session.clicks(MouseButton::Right, MINE);
    assert!([LONE_ONE, TWO].map(|at| session.picture_of(at)) == [blank, one]);
    session.press(&[KeyCode::KeyT]);
    session.until_shown("1/");
    session.settle();
    assert!(session.picture_of(TWO) == two);
}

#[test]
fn a_right_click_and_a_finger_reach_every_mark() {
    let mut session = Session::playing_with("mine_marks = true\nquestion_marks = true");
    let round = [Marking::Flag, Marking::Mine, Marking::Question, Marking::None];
    for mark in round {
        session.clicks(MouseButton::Right, MINE);
        assert_eq!(session.grid().tile(MINE).mark, mark);
    }
    let mut session = session.picked_up(360, 640);
    session.activate("Flag");
    for mark in round {
        let pixel = session.pixel_of(MINE);
        session.tap(pixel);
        session.settle();
        assert_eq!(session.grid().tile(MINE).mark, mark);
    }
}

#[test]
fn one_press_fills_the_screen_and_the_board_is_remembered() {
    let mut session = Session::at_menu();
    let mut boards = Vec::new();
    for (width, height) in [(1280, 800), (360, 640), (844, 390)] {
        session = session.picked_up(width, height);
        ["Custom", "Fill this screen"].into_iter().for_each(|name| session.activate(name));
        let spec = session.referee().spec();
        let last = Position::new(spec.size().height() - 1, spec.size().width() - 1);
        let corners = [Position::new(0, 0), last].map(|at| session.tile_rect(at));
        assert!(corners.iter().all(|&corner| session.is_in_sight(corner)), "{spec:?}");
        assert!((36.0..41.0).contains(&session.tile_side()), "{}", session.tile_side());
        let covered = corners[0].union(corners[1]).size() / session.window().size();
        assert!(covered.min_element() > 0.7, "{covered} of {width}x{height}");
        boards.push(spec);
        session.activate("Menu");
    }
    let mut session = session.restarted();
    session.activate("Custom");
    session.activate(&format!("{}×{}", boards[1].size().width(), boards[1].size().height()));
    assert_eq!(session.referee().spec(), boards[1]);
}

#[test]
fn a_slider_follows_a_finger_that_goes_along_it_and_not_one_that_scrolls() {
    let mut session = Session::on_phone(900, 700);
    session.activate("Settings");
    let track = session.slider("Interface size");
    let from = track.center();
    let up = track.center() - Vec2::Y * 40.0;
    session.touch(&[(1, Started, from), (1, Moved, up), (1, Moved, from), (1, Ended, from)]);
    session.settle();
    assert!(session.shows("100%"));
    // The slider moves as the interface shrinks, and the finger still has it.
    session.touch(&[(1, Started, from)]);
    for x in [from.x - 30.0, track.min.x + 5.0, track.min.x + 4.0] {
        session.touch(&[(1, Moved, vec2(x, from.y))]);
        session.settle();
    }
    session.touch(&[(1, Ended, vec2(track.min.x, from.y))]);
    assert!(session.shows("80%"));

    let mut session = Session::on_phone(1280, 1400);
    session.activate("Settings");
    for (name, value) in [("Volume", "50%"), ("Long press", "600 ms")] {
        let middle = session.slider(name).center();
        session.click_at(middle + Vec2::X);
        session.until_shown(value);
    }
}
