//! The real systems, in an `App` with no window.

mod access;
mod analysis;
mod challenges;
mod clock;
mod comforts;
mod daily;
mod desk;
mod duels;
mod editor;
mod edits;
mod entities;
mod examples;
mod forms;
mod guess_rules;
mod hands;
mod hints;
mod holding_still;
mod input;
mod keys;
mod languages;
mod learning;
mod looks;
mod mouse;
mod odds;
mod pencil;
mod puzzle_editor;
mod puzzles;
mod records;
mod replays;
mod rush;
mod saves;
mod screens;
mod screenshots;
mod settling;
mod shapes;
mod sounds;
mod speed_play;
mod stray_presses;
mod teaching;
mod themes;
mod tile_size;
mod touch;

use std::rc::Rc;
use std::time::{Duration, Instant, UNIX_EPOCH};

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use minesweeper::{Headless, Mark, Mine, Neighbors, Revealed};
use minesweeper_core::generate::{FirstClick, Guessing, Recipe, Seed, random_layout};
use minesweeper_core::replay::Day;
use minesweeper_core::rules::{
    Action, Board, BoardSpec, Grid, Layout, Level, Position, Size, Tile,
};
use tempfile::TempDir;

const START: Position = Position::new(4, 4);

/// The game is dropped, and so has finished writing, before its folder is.
#[derive(Deref, DerefMut)]
struct Session {
    #[deref]
    game: Headless,
    data: Rc<TempDir>,
}

fn today() -> Day {
    Day::containing(UNIX_EPOCH.elapsed().unwrap().as_secs())
}

/// The daily board changes at midnight in Greenwich, which no test should run across.
fn wait_out_midnight() {
    const DAY: u64 = 86_400;
    let left = DAY - UNIX_EPOCH.elapsed().unwrap().as_secs() % DAY;
    if left < 60 {
        std::thread::sleep(Duration::from_secs(left));
    }
}

fn recipe(spec: BoardSpec, seed: u64) -> Recipe {
    Recipe::new(spec, Seed::new(seed))
}

impl Session {
    fn at_menu() -> Self {
        Self::in_folder(Rc::new(TempDir::new().unwrap()))
    }

    fn in_folder(data: Rc<TempDir>) -> Self {
        wait_out_midnight();
        let mut game = Headless::new(data.path());
        game.settle();
        Self { game, data }
    }

    /// At the menu, with these lines in its settings.
    fn set_up(settings: &str) -> Self {
        let data = Rc::new(TempDir::new().unwrap());
        std::fs::write(data.path().join("settings.toml"), settings).unwrap();
        Self::in_folder(data)
    }

    /// The sprites of one kind, by the name of their entities, with the pixels that they cover.
    fn sprites(&mut self, name: &str) -> Vec<(Rect, Sprite)> {
        let mut all = self.world_mut().query::<(&Name, &GlobalTransform, &Sprite)>();
        let named = all.iter(self.world()).filter(|(own, ..)| own.as_str() == name);
        let placed = |(_, place, sprite): (_, &GlobalTransform, &Sprite)| {
            let center = place.translation().xy() * vec2(1.0, -1.0);
            (Rect::from_center_size(center, sprite.custom_size.unwrap_or_default()), sprite.clone())
        };
        named.map(placed).collect()
    }

    /// A game at `level` with its first tile opened, and where its mines are.
    fn opened(level: Level) -> (Self, Layout) {
        let mut session = Self::at_menu();
        session.start(recipe(level.spec(), 7));
        session.click(MouseButton::Left, START);
        session.settle();
        (session, random_layout(level.spec(), Seed::new(7), FirstClick::Opening, START))
    }

    /// Quits, and starts again with the same data.
    fn restarted(self) -> Self {
        let Self { game, data } = self;
        drop(game);
        Self::in_folder(data)
    }

    /// Another window on the same data.
    fn second_copy(&self) -> Self {
        Self::in_folder(self.data.clone())
    }

    /// Presses a control that continues a game, and ends the pause that it comes in.
    fn resume(&mut self, name: &str) {
        [name, "Resume"].into_iter().for_each(|name| self.activate(name));
    }

    fn drop_file(&mut self, name: &str, content: impl AsRef<[u8]>) {
        let window = Entity::PLACEHOLDER;
        let path_buf = self.data.path().join(name);
        std::fs::write(&path_buf, content).unwrap();
        self.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    }

    fn win(&mut self) {
        self.covered(false).into_iter().for_each(|at| self.act(Action::Open(at)));
        self.settle();
    }

    fn lose(&mut self) {
        let mine = self.covered(true)[0];
        self.act(Action::Open(mine));
        self.settle();
    }

    /// What the components hold.
    fn grid(&mut self) -> Grid {
        let mut places = self.world_mut().query::<&minesweeper::Position>();
        let last =
            places.iter(self.world()).map(|at| at.0).max_by_key(|at| (at.row, at.col)).unwrap();
        let size = Size::new(u64::from(last.col) + 1, u64::from(last.row) + 1).unwrap();
        let mut grid = Grid::new(size.nearest_with_shape(self.referee().spec().size().shape()));
        let mut tiles =
            self.world_mut()
                .query::<(&minesweeper::Position, &Mine, &Neighbors, &Revealed, &Mark)>();
        assert_eq!(tiles.iter(self.world()).count(), grid.size().tiles());
        for (at, mine, neighbors, revealed, mark) in tiles.iter(self.world()) {
            grid.set_tile(
                at.0,
                Tile { mine: mine.0, neighbors: neighbors.0, revealed: revealed.0, mark: mark.0 },
            );
        }
        grid
    }

    fn covered(&mut self, mine: bool) -> Vec<Position> {
        let grid = self.grid();
        grid.size()
            .positions()
            .filter(|&at| grid.tile(at).mine == mine && !grid.tile(at).revealed)
            .collect()
    }

    fn press(&mut self, keys: &[KeyCode]) {
        for &key_code in keys {
            self.strike(key_code, Key::Dead(None));
            self.settle();
        }
    }

    /// Presses the control that a screen reader knows by `name`, once it can be pressed.
    fn activate(&mut self, name: &str) {
        self.until(name, |session| session.press_control(name));
        self.settle();
    }

    /// Presses one control after another.
    fn go(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.activate(name));
    }

    /// From the menu, makes these choices on the page of rules, and comes back.
    fn choose_rules(&mut self, names: &[&str]) {
        self.go(&[&["Rules"], names, &["Back"]].concat());
    }

    fn until_page(&mut self, page: &str) {
        self.until(page, |session| session.page() == page);
        self.settle();
    }

    /// The code on the page, which is shown whole where the game has no web address.
    fn code(&mut self, prefix: &str) -> String {
        self.texts().into_iter().find(|text| text.starts_with(prefix)).expect("a code is shown")
    }

    fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// Runs frames until work that goes on outside them has put `words` on the screen.
    fn until_shown(&mut self, words: &str) {
        self.until(words, |session| session.shows(words));
    }

    fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        let give_up = Instant::now() + Duration::from_secs(60);
        while !is_so(self) {
            assert!(Instant::now() < give_up, "never came: {what}; showing {:?}", self.texts());
            self.update();
        }
    }
}
