//! The solver plays a whole game.

use super::{Field, Meter, Reach, Solver, Spot};
use crate::generate::{Generation, Recipe};
use crate::rules::{Action, Board, Game, Options, Position, Status};
use crate::work::Job;

const START: Position = Position::new(0, 0);

/// Plays the board of `recipe` from the top left corner, and says whether it won. The result
/// depends on the recipe alone. A no-guess board that cannot be found is not won.
pub fn autoplay(recipe: Recipe) -> bool {
    let Ok(generated) = Generation::new(recipe, START).finish() else { return false };
    let mut game = Game::on(&generated.layout, Options::default());
    Meter::run(async |meter| {
        let mut field = Field::covered(recipe.spec, meter).await;
        let mut solver = Solver::new(meter);
        let mut tile = field.spot(START);
        loop {
            let at = field.position(tile);
            if !game.grid().tile(at).revealed {
                game.act(Action::Open(at));
            }
            if game.status() != Status::Playing {
                return game.status() == Status::Won;
            }
            field.open(tile, game.grid().tile(at).neighbors);
            tile = next_move(&mut field, &mut solver).await.expect("a game in play has a move");
        }
    })
}

async fn next_move(field: &mut Field, solver: &mut Solver<'_>) -> Option<Spot> {
    while field.safe.is_empty() {
        if solver.deduce(field, Reach::MineCount).await.ok()?.is_none() {
            solver.refresh();
            let findings = solver.analyze(field).await.ok()?;
            if field.safe.is_empty() {
                return Some(solver.best_guess(field, &findings, START).await?.0.tile);
            }
        }
    }
    field.safe.pop()
}
