//! Measures how often each opponent of a duel beats one that always takes the likeliest mine, and
//! how long its moves take.
//!
//! With no arguments it does everything. Arguments such as `hard=500 small-easy=100 tangled=20`
//! choose the rows, and how many games each plays. `seed=N` plays other boards, as tuning must.

mod support;

use std::env;

use minesweeper_core::duel::{CertainMines, Duel, Field, Side, Strength, Terms};
use minesweeper_core::generate::Seed;
use minesweeper_core::rules::Position;
use minesweeper_core::solve::Chance;
use minesweeper_core::work::{Budget, Job};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use support::clock;

/// The first seed that is played. Nothing was tuned on the boards from this seed on.
const FIRST_SEED: u64 = 2_000_000_000;
const GAMES: u64 = 2_000;
const TANGLED_BOARDS: u64 = 400;

fn main() {
    // `cargo test --all-targets` starts this too, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return;
    }
    let first_seed = Seed::new(argument("seed").unwrap_or(FIRST_SEED));
    let does_all = !env::args().any(|it| it.contains('=') && !it.starts_with("seed="));
    for (field, prefix) in [(Field::Standard, ""), (Field::Small, "small-")] {
        for strength in Strength::ALL {
            let name = format!("{prefix}{}", strength.name());
            if let Some(games) = argument(&name).or(does_all.then_some(GAMES)) {
                println!("{name:<14}{}", play_match(field, strength, first_seed, games));
            }
        }
    }
    if let Some(boards) = argument("tangled").or(does_all.then_some(TANGLED_BOARDS)) {
        println!("{:<14}{}", "tangled", time_tangles(first_seed, boards));
    }
}

fn argument(name: &str) -> Option<u64> {
    let number = |text: &str| text.parse().expect("a number");
    env::args().find_map(|it| it.strip_prefix(name)?.strip_prefix('=').map(number))
}

/// What an opponent's moves have cost.
#[derive(Default)]
struct Costs {
    moves: u32,
    all_millis: f64,
    worst_millis: f64,
    /// Rounded up to a whole slice.
    most_steps: u64,
}

impl Costs {
    /// Finds the opponent's move, and notes what that took.
    fn reply(&mut self, duel: &Duel, strength: Strength) -> Position {
        const SLICE: u64 = 10_000;
        let since = clock();
        let mut search = duel.reply(strength);
        let mut steps = 0;
        let at = loop {
            steps += SLICE;
            if let Some(at) = search.advance(&mut Budget::steps(SLICE)) {
                break at;
            }
        };
        let millis = (clock() - since) * 1e3;
        self.moves += 1;
        self.all_millis += millis;
        self.worst_millis = self.worst_millis.max(millis);
        self.most_steps = self.most_steps.max(steps);
        at
    }

    fn summary(&self) -> String {
        let Self { moves, worst_millis, most_steps, .. } = self;
        let mean = self.all_millis / f64::from(*moves);
        format!(
            "{moves} moves: mean {mean:.2} ms, worst {worst_millis:.1} ms, within {most_steps} steps"
        )
    }
}

/// The player that the opponents are measured against.
struct Reference {
    ties: Xoshiro256PlusPlus,
    /// How many of its moves had only estimates to go by.
    estimated: u32,
}

impl Reference {
    fn likeliest_mine(&mut self, duel: &Duel) -> Position {
        let sight = duel.sight();
        let odds = sight.odds();
        self.estimated += u32::from(!odds.is_exact());
        let chance = |at| odds.chance(at).map_or(0.0, Chance::probability);
        let best = sight.free_tiles().map(chance).fold(0.0, f64::max);
        let tied = Vec::from_iter(sight.free_tiles().filter(|&at| chance(at) >= best - 1e-9));
        tied[(self.ties.next_u64() % tied.len() as u64) as usize]
    }
}

/// Plays each game on a board of its own, and lets the sides take turns to start.
fn play_match(field: Field, strength: Strength, first_seed: Seed, games: u64) -> String {
    // The seed is inverted so that these numbers are not those that lay any board's mines.
    let ties = Xoshiro256PlusPlus::seed_from_u64(!first_seed.get());
    let mut reference = Reference { ties, estimated: 0 };
    let mut costs = Costs::default();
    let mut wins = 0;
    let mut lead = 0.0;
    for game in 0..games {
        let starter = Side::ALL[game as usize % 2];
        let seed = first_seed.nth(game);
        let mut duel = Duel::new(Terms { field, opponent: Some(strength), starter, seed });
        while duel.winner().is_none() {
            let at = match duel.turn() {
                Side::First => reference.likeliest_mine(&duel),
                Side::Second => costs.reply(&duel, strength),
            };
            duel.play(at).expect("a legal move");
        }
        wins += u32::from(duel.winner() == Some(Side::Second));
        lead += f64::from(duel.score(Side::Second)) - f64::from(duel.score(Side::First));
    }
    let rate = f64::from(wins) / games as f64;
    let margin = 1.96 * (rate * (1.0 - rate) / games as f64).sqrt();
    format!(
        "won {wins} of {games}, {:.1}% ± {:.1}, mean lead {:+.1}; {}; the reference estimated {}",
        rate * 1e2,
        margin * 1e2,
        lead / games as f64,
        costs.summary(),
        reference.estimated,
    )
}

/// Times the hard opponent on boards with every other inner number open, which are far harder to
/// count than those of real play. The last numbers are opened one by one, for more positions.
fn time_tangles(first_seed: Seed, boards: u64) -> String {
    const POSITIONS_A_BOARD: usize = 5;
    let mut costs = Costs::default();
    for board in 0..boards {
        let seed = first_seed.nth(board);
        let terms = Terms { field: Field::Standard, opponent: None, starter: Side::First, seed };
        let mut duel = Duel::new(terms);
        let layout = duel.layout().clone();
        let tiles = Vec::from_iter(layout.size().positions().filter(|&at| {
            let is_inner = layout.size().neighbors(at).count() == 8;
            let is_number = !layout.is_mine(at) && layout.neighbors(at) > 0;
            is_inner && is_number && (at.row + at.col) % 2 == 0
        }));
        for (opened, &at) in tiles.iter().enumerate() {
            duel.play(at);
            if opened + POSITIONS_A_BOARD >= tiles.len() {
                // With a certain mine left on the board, there would be no move to weigh.
                for mine in CertainMines::new(duel.sight()).finish() {
                    duel.play(mine);
                }
                costs.reply(&duel, Strength::Hard);
            }
        }
    }
    costs.summary()
}
