//! The frame, the tile under the pointer, a game's ending, and the size of the interface.

use minesweeper::FramePacing;
use minesweeper_core::rules::{MineAmount, Status};

use super::*;

impl Session {
    pub(super) fn point_at(&mut self, position: Vec2) {
        self.send(|window| CursorMoved { window, position, delta: None });
        self.settle();
    }

    fn lit(&mut self) -> Vec<Rect> {
        self.sprites("Hover").into_iter().map(|(rect, _)| rect).collect()
    }

    fn begun_with(settings: &str) -> Self {
        let mut session = Self::set_up(settings);
        session.start(recipe(Level::Beginner.spec(), 7));
        session.click(MouseButton::Left, START);
        session.settle();
        session
    }
}

#[test]
fn the_tile_under_the_mouse_is_lit_and_a_finger_leaves_none() {
    let mut session = Session::begun_with("");
    let at = session.covered(false)[0];
    session.point_at(session.pixel_of(at));
    assert_eq!(session.lit(), [session.tile_rect(at)]);
    session.point_at(Vec2::splat(100.0));
    assert_eq!(session.lit(), []);
    let pixel = session.pixel_of(at);
    session.point_at(pixel);
    session.tap(pixel);
    session.settle();
    assert_eq!(session.lit(), []);
}

#[test]
fn the_player_or_the_theme_can_turn_the_light_off() {
    let by_theme = Session::set_up("theme = 'calm'");
    let folder = by_theme.data.path().join("themes/calm");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("theme.toml"), "version = 2\n[style]\nhover = false").unwrap();
    for mut session in [Session::set_up("hover = false"), by_theme.restarted()] {
        session.start(recipe(Level::Beginner.spec(), 7));
        session.point_at(session.pixel_of(START));
        assert_eq!(session.lit(), []);
    }
}

#[test]
fn the_restart_button_stands_on_the_board_in_every_window() {
    let mut session = Session::at_menu();
    for (width, height) in [(360, 640), (640, 360), (1280, 800), (1920, 1080)] {
        session.resize(width, height);
        session.start(recipe(Level::Beginner.spec(), 7));
        let face = session.control("New game").unwrap();
        let top = session.tile_rect(Position::new(0, 4));
        assert!((face.center().x - top.center().x).abs() <= 1.0, "{face:?} at {width}");
        assert!((0.0..face.height()).contains(&(top.min.y - face.max.y)), "{face:?} at {width}");
    }
}

#[test]
fn a_click_on_the_frame_opens_no_tile_that_is_panned_under_it() {
    let mut session = Session::at_menu();
    session.start(recipe(BoardSpec::new(100, 100, MineAmount::Count(2000)).unwrap(), 7));
    for pixel in [vec2(14.0, 200.0), vec2(400.0, 50.0), vec2(1266.0, 200.0)] {
        session.click_at(pixel);
        session.settle();
        assert_eq!(session.referee().status(), Status::Ready, "{pixel}");
    }
    session.click_at(vec2(40.0, 200.0));
    session.settle();
    assert_eq!(session.referee().status(), Status::Playing);
}

#[test]
fn a_variant_tells_nothing_of_what_is_hidden() {
    let mut session = Session::set_up("theme = 'meadow'");
    let looks = [7, 8].map(|seed| {
        session.start(recipe(Level::Intermediate.spec(), seed));
        let cells = |session: &mut Session| {
            let drawn = session.sprites("Tile sprite");
            let cell = |at| {
                drawn
                    .iter()
                    .find(|(rect, _)| rect.contains(session.pixel_of(at)))
                    .unwrap()
                    .1
                    .texture_atlas
                    .as_ref()
                    .unwrap()
                    .index
            };
            Vec::from_iter(Level::Intermediate.spec().size().positions().map(cell))
        };
        let blank = cells(&mut session);
        session.act(Action::Open(START));
        session.settle();
        let laid = cells(&mut session);
        let grid = session.grid();
        assert!(
            grid.tiles()
                .iter()
                .zip(blank.iter().zip(laid))
                .all(|(tile, (a, b))| tile.revealed != (*a == b))
        );
        blank
    });
    assert!(looks[0] == looks[1] && looks[0].iter().any(|&cell| cell != looks[0][0]));
}

#[test]
fn an_ending_is_seen_and_a_restart_does_not_wait_for_it() {
    for (theme, wins) in [("dark", true), ("dark", false), ("meadow", true), ("meadow", false)] {
        let mut session = Session::begun_with(&format!("theme = '{theme}'"));
        session.covered(!wins).into_iter().for_each(|at| session.act(Action::Open(at)));
        session.until("the ending", |session| {
            session.page() == "result" && session.sprites("Effect").len() > 20
        });
        session.press_key(KeyCode::F2);
        (0..2).for_each(|_| session.update());
        assert_eq!(
            (session.referee().status(), session.sprites("Effect").len()),
            (Status::Ready, 0)
        );
    }
}

#[test]
fn with_reduced_motion_nothing_moves() {
    for wins in [true, false] {
        let mut session = Session::begun_with("theme = 'meadow'\nreduced_motion = true");
        let mine = session.covered(true)[9];
        session.act(Action::ToggleMark(mine, minesweeper_core::rules::Mark::Flag));
        session.covered(!wins).into_iter().for_each(|at| session.act(Action::Open(at)));
        session.until("the result", |session| {
            assert!(session.sprites("Effect").is_empty());
            session.shows(if wins { "New best time!" } else { "You hit a mine" })
        });
    }
}

#[test]
fn an_illustrated_board_with_music_asks_for_no_frames() {
    let mut session = Session::set_up("theme = 'night-sea'\nmusic = true");
    session.start(recipe(Level::Expert.spec(), 7));
    session.point_at(session.pixel_of(START));
    for _ in 0..20 {
        session.update();
        // A sleeping window's next step is a fixed one, whatever time has passed.
        let step = session.world().resource::<FramePacing>().step(&Time::default());
        assert!(!step.is_zero());
    }
}

#[test]
fn the_result_leads_with_the_time_and_each_figure_stands_over_a_button() {
    let mut session = Session::begun_with("");
    session.lose();
    for (width, height) in [(360, 640), (900, 800), (1280, 800)] {
        session.resize(width, height);
        let mut texts = session.world_mut().query::<(&Text, &UiGlobalTransform, &ComputedNode)>();
        let world = session.world();
        let mut rect = |is_it: &dyn Fn(&str) -> bool| {
            let (_, place, node) = texts.iter(world).find(|(text, ..)| is_it(text)).unwrap();
            Rect::from_center_size(place.translation, node.size())
        };
        let time = rect(&|text| text.ends_with(" \u{2060}s"));
        let title = rect(&|text| text == "You hit a mine");
        assert!(time.height() > title.height() && time.min.cmplt(title.min).all());
        for pair in
            [["3BV", "Retry"], ["3BV/s", "Review"], ["Clicks", "Share"], ["Efficiency", "Menu"]]
        {
            let [figure, button] =
                pair.map(|name| rect(&|text| text.replace('\u{2060}', "") == name).center().x);
            assert!((figure - button).abs() <= 1.0, "{pair:?} at {width}");
        }
    }
}

#[test]
fn the_interface_grows_with_the_window() {
    let mut session = Session::at_menu();
    session.activate("Settings");
    let heights = [(1000, 700), (1280, 800), (1920, 1080), (2560, 1440)].map(|(width, height)| {
        session.resize(width, height);
        session.control("Back").unwrap().height().round()
    });
    assert!(heights[..2] == [44.0; 2] && heights[2] >= 60.0 && heights[3] >= 77.0, "{heights:?}");
}
