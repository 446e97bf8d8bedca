//! The odds, as they are written on the tiles.

use minesweeper_core::rules::{Mark as Marking, View};
use minesweeper_core::solve::{Analysis, Chance};
use minesweeper_core::work::Job;

use super::*;

impl Session {
    /// The figure on each tile that has one, in reading order.
    fn figures(&mut self) -> Vec<(Position, String)> {
        let mut labels = self.world_mut().query::<(&Text2d, &GlobalTransform)>();
        let on = |at| {
            let pixel = self.pixel_of(at) * vec2(1.0, -1.0);
            let mut labels = labels.iter(self.world());
            let label = labels.find(|(_, place)| place.translation().xy().distance(pixel) < 1.0);
            label.map(|(figure, _)| (at, figure.0.clone()))
        };
        self.referee().spec().size().positions().filter_map(on).collect()
    }

    /// Waits for the figures that the solver gives for what is open.
    fn until_figures_fit(&mut self) {
        let grid = self.grid();
        let odds = Analysis::new(View::of(&grid, self.referee().spec().mines())).finish().unwrap();
        let figure = |at| match odds.chance(at).unwrap() {
            Chance::Safe => (at, "0".to_owned()),
            Chance::Mine => (at, "100".to_owned()),
            Chance::Risk(risk) => (at, (risk * 100.0).round().to_string()),
        };
        let covered = grid.size().positions().filter(|&at| grid.tile(at).can_open());
        let wanted: Vec<_> = covered.map(figure).collect();
        self.until("the odds", |session| session.figures() == wanted);
    }
}

#[test]
fn the_odds_follow_each_move_and_hide_in_a_pause() {
    let (mut session, _) = Session::opened(Level::Intermediate);
    session.press(&[KeyCode::KeyO]);
    session.until_figures_fit();
    let (safe, mine) = (session.covered(false)[0], session.covered(true)[0]);
    for (button, at) in [(MouseButton::Left, safe), (MouseButton::Right, mine)] {
        session.click(button, at);
        session.settle();
        session.until_figures_fit();
    }
    assert!(session.grid().tile(safe).revealed && session.grid().tile(mine).mark == Marking::Flag);

    session.activate("Pause");
    assert_eq!(session.figures(), []);
    session.activate("Resume");
    session.until_figures_fit();
    session.activate("Odds");
    assert_eq!(session.figures(), []);
    session.until_shown("Assisted");
}

#[test]
fn the_next_game_starts_without_the_odds() {
    let (mut session, _) = Session::opened(Level::Intermediate);
    session.press(&[KeyCode::KeyO]);
    session.until_figures_fit();
    session.start(recipe(Level::Intermediate.spec(), 7));
    session.click(MouseButton::Left, START);
    session.settle();
    assert_eq!(session.figures(), []);
    assert!(session.texts().contains(&"Intermediate".to_owned()), "neither assisted nor advised");
}
