//! The solver plays a whole game.

use super::{Field, Meter, Reach, Solver, Spot};
use crate::rules::{Action, Board, Game, Layout, Options, Position, Status};

pub(crate) fn solver_wins(layout: &Layout, start: Position) -> bool {
    let mut game = Game::on(layout, Options::default());
    Meter::run(async |meter| {
        let mut field = Field::covered(layout.spec(), meter).await;
        let mut solver = Solver::new(meter);
        let mut tile = field.spot(start);
        loop {
            let at = field.position(tile);
            if !game.grid().tile(at).revealed {
                game.act(Action::Open(at));
            }
            if game.status() != Status::Playing {
                return game.status() == Status::Won;
            }
            field.open(tile, game.grid().tile(at).neighbors);
            tile = next_move(&mut field, &mut solver, start).await.expect("a live game has a move");
        }
    })
}

async fn next_move(field: &mut Field, solver: &mut Solver<'_>, near: Position) -> Option<Spot> {
    while field.safe.is_empty() {
        if solver.deduce(field, Reach::MineCount).await.ok()?.is_none() {
            solver.refresh();
            let findings = solver.analyze(field).await.ok()?;
            if field.safe.is_empty() {
                return Some(solver.best_guess(field, &findings, near).await?.0.tile);
            }
        }
    }
    field.safe.pop()
}
