//! Boards that logic alone can clear: drawn until one is, and past a budget repaired.

use super::random::{Dice, spared_tiles};
use super::repair::Repairs;
use super::trial::Trial;
use super::{Generated, Grade, Method, NoBoardFound, NoGuess, Recipe};
use crate::rules::{BoardSpec, Level, Position};
use crate::solve::{Meter, Reach, Solver, Spot};

/// The steps after which the search gives up.
pub(super) const MOST_STEPS: u64 = 50_000_000;
/// The draws for a board that is no larger and no denser than the hardest level.
const LEVEL_DRAWS: usize = 200_000;
/// Any other board gets as many draws as hold this many tiles.
const OTHER_TILES: usize = 500_000;

pub(super) async fn no_guess_board(
    recipe: Recipe,
    wanted: Option<Grade>,
    start: Position,
    meter: &Meter,
) -> Result<Generated, NoBoardFound> {
    let mut search = Search::new(recipe, wanted, start, meter);
    let method = if search.draw_until_solvable().await {
        Method::Uniform
    } else if search.repair_until_solvable().await {
        Method::Repaired
    } else {
        return Err(NoBoardFound);
    };
    let no_guess = Some(NoGuess { grade: search.trial.grade(), method });
    Ok(Generated { layout: search.trial.layout(), no_guess })
}

fn uniform_draws(spec: BoardSpec) -> usize {
    let (hardest, tiles) = (Level::Evil.spec(), spec.size().tiles());
    let no_denser =
        || spec.mines() as usize * hardest.size().tiles() <= hardest.mines() as usize * tiles;
    if tiles <= hardest.size().tiles() && no_denser() { LEVEL_DRAWS } else { OTHER_TILES / tiles }
}

struct Search<'a> {
    spec: BoardSpec,
    wanted: Option<Grade>,
    /// The tiles that may hold a mine, in no order.
    free: Vec<Spot>,
    dice: Dice,
    trial: Trial,
    solver: Solver<'a>,
}

impl<'a> Search<'a> {
    fn new(recipe: Recipe, wanted: Option<Grade>, start: Position, meter: &'a Meter) -> Self {
        let (spec, size) = (recipe.spec, recipe.spec.size());
        let trial = Trial::new(spec, start);
        let mut free: Vec<_> = size.positions().map(|at| trial.field.spot(at)).collect();
        for spared in spared_tiles(spec, recipe.first_click, start).into_iter().rev() {
            free.swap_remove(spared);
        }
        Self { spec, wanted, free, dice: Dice::new(recipe.seed), trial, solver: Solver::new(meter) }
    }

    /// The reasoning that a board of the wanted grade may call for.
    fn reach(&self) -> Reach {
        match self.wanted {
            Some(Grade::Easy) => Reach::OneClue,
            Some(Grade::Medium) => Reach::TwoClues,
            Some(Grade::Hard) | None => Reach::MineCount,
        }
    }

    fn has_wanted_grade(&self) -> bool {
        self.wanted.is_none_or(|grade| grade == self.trial.grade())
    }

    fn has_steps_left(&self) -> bool {
        self.solver.meter.spent() < MOST_STEPS
    }

    /// Lays fresh mines, each layout equally likely: the first steps of a Fisher-Yates shuffle.
    async fn draw(&mut self) {
        self.trial.clear();
        let mines = self.spec.mines() as usize;
        for laid in 0..mines {
            let drawn = laid + self.dice.below(self.free.len() - laid);
            self.free.swap(laid, drawn);
            self.trial.lay(self.free[laid]);
        }
        self.solver.meter.spend(4 + mines / 16).await;
    }

    async fn restart(&mut self) {
        self.trial.restart(&mut self.solver);
        self.solver.meter.spend(1 + self.free.len() / 128).await;
    }

    /// Rejection sampling, so each board that can be accepted is as likely as any other.
    async fn draw_until_solvable(&mut self) -> bool {
        for _ in 0..uniform_draws(self.spec) {
            self.draw().await;
            self.restart().await;
            if self.trial.play(self.reach(), &mut self.solver).await && self.has_wanted_grade() {
                return true;
            }
            if !self.has_steps_left() {
                break;
            }
        }
        false
    }

    /// A repair may spoil an earlier deduction, so only an attempt that needs none is trusted.
    async fn repair_until_solvable(&mut self) -> bool {
        self.draw().await;
        while self.has_steps_left() {
            if self.attempt_with_repairs().await != Some(0) {
                continue;
            }
            if self.has_wanted_grade() {
                return true;
            }
            self.draw().await;
        }
        false
    }

    /// Plays from the first click to a win, and gives the number of repairs that it took.
    async fn attempt_with_repairs(&mut self) -> Option<usize> {
        self.restart().await;
        // Counting the whole board after every repair would be slow, and seldom of use.
        let reach = self.reach().min(Reach::Region);
        let mut repairs = Repairs::new(self.spec, &self.free);
        for made in 0..self.free.len() {
            if self.trial.play(reach, &mut self.solver).await {
                return Some(made);
            }
            repairs.make_one(&mut self.trial, &mut self.dice);
            self.solver.meter.spend(4).await;
            if !self.has_steps_left() {
                break;
            }
        }
        None
    }
}
