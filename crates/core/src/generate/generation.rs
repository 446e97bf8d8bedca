//! Makes the board of a recipe, a little at a time.

use super::no_guess::{most_steps, no_guess_board};
use super::{
    Grade, GuessCheck, GuessRules, Guessing, MineShift, RangedGeneration, Recipe, ThreeBvRange,
    random_layout,
};
use crate::rules::{Game, Layout, Move, Position};
use crate::solve::{AsyncJob, Meter, forward_job, solver_wins};
use crate::work::Job;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub layout: Layout,
    /// Present if the board is proven to need no guess from its first click.
    pub no_guess: Option<NoGuess>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoGuess {
    pub grade: Grade,
    pub method: Method,
}

/// How a no-guess board was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Every no-guess board of the recipe was equally likely.
    Uniform,
    /// Mines were moved where logic got stuck.
    Repaired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no board that needs no guess was found")]
pub struct NoBoardFound;

/// Lays the mines of a recipe. Only a no-guess recipe can fail, and it does so in a fixed budget.
/// Its progress is the share of that budget that is spent; most boards are found long before.
pub struct Generation(AsyncJob<Result<Generated, NoBoardFound>>);

impl Generation {
    /// # Panics
    /// If `start`, the first click, is off the board.
    pub fn new(recipe: Recipe, start: Position) -> Self {
        assert!(recipe.spec.size().contains(start), "the first click must be on the board");
        let steps = most_steps(recipe.spec);
        Self(AsyncJob::new(steps, |meter| async move { generate(recipe, start, &meter).await }))
    }
}

forward_job!(Generation, Result<Generated, NoBoardFound>);

pub(super) async fn generate(
    recipe: Recipe,
    start: Position,
    meter: &Meter,
) -> Result<Generated, NoBoardFound> {
    match recipe.guessing {
        Guessing::Never(grade) => no_guess_board(recipe, grade, start, meter).await,
        Guessing::Allowed => Ok(Generated {
            layout: random_layout(recipe.spec, recipe.seed, recipe.first_click, start),
            no_guess: None,
        }),
    }
}

/// Has the solver play the board of `recipe` from the top left corner, and says whether it won.
/// The result depends on the recipe alone. A no-guess board that cannot be found is not won.
pub fn autoplay(recipe: Recipe) -> bool {
    autoplay_from(GuessRules::CLASSIC, recipe, None, Position::new(0, 0))
}

/// The same by any rules, with the first click at `start`, and on a board within a range of 3BV if
/// one is given. A board that cannot be found in that range is not won.
///
/// # Panics
/// If `start` is off the board.
pub fn autoplay_from(
    rules: GuessRules,
    recipe: Recipe,
    range: Option<ThreeBvRange>,
    start: Position,
) -> bool {
    // The solver opens no unproven tile while one is safe, so strict play would only slow it.
    let rules = GuessRules::new(rules.fair, false);
    let hold_to_rules = |game: &mut Game, at| {
        let check = GuessCheck::new(rules, recipe.seed, game.grid(), Move::Reveal(at));
        if let Some(MineShift::To(layout)) = check.map(Job::finish) {
            game.move_mines(&layout);
        }
    };
    let board = RangedGeneration::new(recipe, range, start).finish();
    board.is_ok_and(|board| solver_wins(&board.layout, start, hold_to_rules))
}
