//! What a lesson or a hint says can be checked against the screen, and leads the right way.

use minesweeper_core::rules::Mark as Marking;
use minesweeper_core::solve::Chance;

use super::*;

const FLAG_PAGE: &str =
    "lesson: Own\n\nflag: Flag the mine at the bend.\n0 0 0\n1 1 0\n* 1 0\n. 2 1\n. * .\n";

impl Session {
    fn in_lesson(mut self, lesson: &str) -> Self {
        self.drop_file("own.lesson", lesson);
        self.until("the lesson", |session| session.page() == "lesson");
        self.settle();
        self
    }

    /// What a screen reader is told at each stage of a hint, which is left at its last.
    fn hint_to_its_end(&mut self) -> Vec<String> {
        self.press(&[KeyCode::KeyT]);
        self.until("the hint", |session| session.control("Previous step").is_some());
        self.settle();
        let mut said = vec![self.announced()];
        while self.control("Close the hint").is_none() {
            self.press(&[KeyCode::KeyT]);
            said.push(self.announced());
        }
        said
    }

    /// A position on the analysis board, given as its text.
    fn with_answer_to(position: &str) -> Self {
        let mut session = Self::at_menu();
        session.drop_file("position.txt", position);
        session.until("the answer", |session| session.shows("Yes: ") || session.shows("No: "));
        session.settle();
        session
    }
}

/// The tile that a sentence names by its row and column.
fn tile_in(words: &str) -> Position {
    let numbers =
        words.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse::<u16>().ok());
    let [row, col] = Vec::from_iter(numbers)[..] else { panic!("{words}") };
    Position::new(row - 1, col - 1)
}

#[test]
fn the_flag_switch_does_not_follow_into_a_lesson() {
    let mut session = Session::on_phone(360, 640);
    session.start(recipe(Level::Beginner.spec(), 7));
    session.act(Action::Open(START));
    ["Flag", "Menu"].into_iter().for_each(|name| session.activate(name));
    let mut session = session.in_lesson("lesson: Own\n\nopen:\n0 0 0\n1 1 0\n* 1 0\n. 1 0\n");
    let pixel = session.pixel_of(Position::new(3, 0));
    session.tap(pixel);
    session.until_shown("That’s right.");
}

#[test]
fn a_tap_on_the_mine_to_flag_says_how_keeps_the_task_and_can_be_asked_why() {
    let mut session = Session::on_phone(360, 640).in_lesson(FLAG_PAGE);
    let pixel = session.pixel_of(Position::new(2, 0));
    session.tap(pixel);
    session.until_shown("That is a mine, so it needs a flag. Press and hold a tile to flag it.");
    assert!(session.shows("Flag the mine at the bend.") && session.shows("Why?"));
    let said = session.hint_to_its_end();
    assert!(said[1].ends_with("Mines: (3, 1).") && said[2].ends_with("is a mine."), "{said:?}");
}

#[test]
fn following_the_hints_clears_every_page_that_limits_its_clicks() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons/8-efficiency");
    let lessons = std::fs::read_dir(folder)
        .unwrap()
        .map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap());
    let pages = Vec::from_iter(lessons.flat_map(|text| {
        Vec::from_iter(
            text.split("\n\n").filter(|page| page.contains("clicks: ")).map(str::to_owned),
        )
    }));
    assert!(pages.len() >= 8);
    let mut session =
        Session::at_menu().in_lesson(&format!("lesson: All\n\n{}", pages.join("\n\n")));
    for page in pages {
        while !session.shows("That’s right.") {
            assert!(!session.shows("That was the last click"), "{page}");
            let last = session.hint_to_its_end().pop().unwrap();
            let button =
                if last.starts_with("Flag") { MouseButton::Right } else { MouseButton::Left };
            session.click(button, tile_in(&last));
            session.settle();
        }
        session.press(&[KeyCode::F2]);
    }
}

#[test]
fn a_number_that_has_some_of_its_mines_shows_the_subtraction() {
    let said = Session::with_answer_to("5x4x4\n...20\n...20\n..210\n..100").hint_to_its_end();
    let is_reduced = |words: &&String| words.contains("more mine") || words.contains(" found)");
    let reduced = Vec::from_iter(said.iter().filter(is_reduced));
    assert!(
        !reduced.is_empty() && reduced.iter().all(|words| words.contains("(2 − 1 found)")),
        "{said:?}"
    );
}

#[test]
fn a_count_of_mines_shows_the_plain_ones_at_once_and_starts_from_the_counter() {
    let rows = ["........", ".*..*..*", "........", "........", ".*....**", "......*."];
    let mut session = Session::on_board(&rows);
    let last = Position::new(5, 7);
    for at in session.covered(false).into_iter().filter(|&at| at != last) {
        session.act(Action::Open(at));
    }
    session.act(Action::ToggleMark(Position::new(1, 1), Marking::Flag));
    session.settle();
    let said = session.hint_to_its_end();
    assert!(said.len() == 4 && said[1].contains("That finds 6."), "{said:?}");
    assert!(said[2].contains("Left: 6 on the counter − 6 drawn in = 0."), "{said:?}");
}

#[test]
fn a_loss_by_a_chord_names_the_wrong_flag() {
    let mut session = Session::on_board(&["....", "....", ".**.", "*..*", ".*.."]);
    session.act(Action::ToggleMark(Position::new(2, 0), Marking::Flag));
    session.act(Action::Open(Position::new(1, 0)));
    session.until_shown("The crossed-out flag was wrong, so the chord opened a mine.");
    assert!(session.control("Why?").is_some());
}

#[test]
fn nothing_of_a_proof_is_painted_over_a_digit() {
    let mut groups = 0;
    for position in [
        "5x3x2\n.....\n.121.\n.....",
        "5x4x2\n.....\n.1.1.\n.....\n.....",
        "4x4x3\n....\n.1..\n..3.\n....",
    ] {
        let mut session = Session::with_answer_to(position);
        session.hint_to_its_end();
        while !session.shows("in the circle") && !session.shows("No tile is") {
            let mut drawn = session.world_mut().query::<(&Name, &GlobalTransform, &Sprite)>();
            let grid = session.grid();
            let world = session.world();
            // The bands are the sprites with no picture.
            let bands = drawn
                .iter(world)
                .filter(|it| it.0.as_str() == "Highlight" && it.2.texture_atlas.is_none());
            for (_, place, band) in bands {
                groups += 1;
                let area = Rect::from_center_size(Vec2::ZERO, band.custom_size.unwrap());
                for at in grid.size().positions().filter(|&at| grid.tile(at).revealed) {
                    let middle = (session.pixel_of(at) * vec2(1.0, -1.0)).extend(0.0);
                    let within = place.affine().inverse().transform_point3(middle).xy();
                    assert!(
                        !area.inflate(session.tile_side() * 0.3).contains(within),
                        "{position} {at:?}"
                    );
                }
            }
            session.press(&[KeyCode::KeyR]);
        }
    }
    assert!(groups > 3, "{groups}");
}

#[test]
fn a_drill_circles_the_move_that_went_wrong() {
    let (mut session, _) = Session::opened(Level::Beginner);
    let mine = session.tiles_that_are(|chance| chance == Chance::Mine)[0];
    session.act(Action::Open(mine));
    session.settle();
    for name in ["Menu", "Learn", "Practice", "Start the drills"] {
        session.activate(name);
    }
    assert!(session.shows("The move on the circled tile"));
    let marks =
        Vec::from_iter(session.sprites("Highlight").into_iter().map(|(rect, _)| rect.center()));
    assert!(marks.iter().any(|mark| mark.distance(session.pixel_of(mine)) < 2.0), "{marks:?}");
}

#[test]
fn the_framed_tile_is_brought_into_sight_or_is_one_press_away() {
    let mut rows = vec![".".repeat(60); 60];
    rows[59].replace_range(58.., ".0");
    let mut session = Session::on_phone(360, 640);
    session.drop_file("position.txt", format!("60x60x99\n{}", rows.join("\n")));
    session.until_shown("Yes: this tile is safe");
    session.settle();
    assert!(session.control("Show").is_none());
    (0..3).for_each(|_| session.activate("Pan up"));
    session.activate("Show");
    assert!(session.control("Show").is_none() && session.control("Pan up").is_some());
}
