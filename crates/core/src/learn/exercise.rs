//! A position with something to do in it, and the judge of each answer.

use super::Drill;
use crate::replay::{Origin, Record};
use crate::rules::{Board, Grid, Layout, Mark, Move, Options, Position, Tile, View};
use crate::solve::{Chance, Merit, Meter, Reach, certain_tiles, explain, fitting_mines, odds};
use crate::work::Budget;

/// If no more tiles than this lie away from the numbers, an objection shows their mines too.
const FEW_INNER_TILES: usize = 12;
/// The square of the distance within which an objection's layout is first allowed to differ from
/// the true one.
const NEAR: u64 = 25;
/// The budget for finding an objection's layout. That search cannot pause.
const MOST_STEPS: u64 = 2_000_000;

/// What an exercise asks the player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing is asked: the board is there to be looked at and tried.
    Look,
    /// Open any tile that is certainly safe.
    OpenOne,
    /// Open every one of the targets.
    OpenAll,
    /// Flag every one of the targets.
    FlagAll,
    /// Win with no guess, in no more moves than this if there is a limit.
    Clear(Option<u32>),
    /// Choose one of the targets, where nothing is safe.
    Guess,
}

/// A position with a goal, and the judge of each answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    layout: Layout,
    start: Grid,
    goal: Goal,
    targets: Vec<Position>,
}

/// What becomes of a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Ruling {
    /// The move is proven, and is played.
    Sound,
    /// The move is not proven. It is not played, so it costs nothing.
    Wrong(Objection),
    /// The move is a best guess. It is not played, since a good guess can still lose.
    BestGuess {
        /// The tile that was chosen.
        at: Position,
        /// The chance that the tile is a mine.
        risk: f64,
    },
}

/// Why a move is not sound.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Objection {
    /// The tile that the numbers do not prove to be what the move took it for.
    pub at: Position,
    /// The tile's true chance of a mine.
    pub chance: Chance,
    /// Whether the move took the tile for a mine.
    pub was_flag: bool,
    /// The mines of a layout that fits the numbers, and in which the move is wrong. On a large
    /// board only the mines that touch a number or lie on the tile are listed. The list is empty if
    /// the position is too tangled.
    pub mines: Vec<Position>,
}

impl Exercise {
    /// Sets up the position that `is_open` and `is_flagged` give. With `counts`, the tiles that
    /// only the mine total proves are among the targets. There is no exercise if the goal cannot be
    /// reached.
    pub(super) async fn new(
        layout: Layout,
        is_open: impl Fn(Position) -> bool,
        is_flagged: impl Fn(Position) -> bool,
        goal: Goal,
        counts: bool,
        meter: &Meter,
    ) -> Option<Self> {
        // With no safe tile left, the game would be over before it began.
        layout.size().positions().find(|&at| !is_open(at) && !layout.is_mine(at))?;
        let mut start = Grid::laid(&layout);
        for at in layout.size().positions() {
            let mark = if is_flagged(at) { Mark::Flag } else { Mark::None };
            start.set_tile(at, Tile { revealed: is_open(at), mark, ..start.tile(at) });
        }
        let view = View::of(&start, layout.spec().mines());
        let certain = async |reach, mine| -> Vec<_> {
            let all = certain_tiles(&view, reach, meter).await;
            let settled = all.into_iter().flatten();
            let wanted = settled.filter_map(|(at, is_mine)| (is_mine == mine).then_some(at));
            wanted.filter(|&at| start.tile(at).can_open()).collect()
        };
        let reach = if counts { Reach::MineCount } else { Reach::Region };
        let targets = match goal {
            Goal::Look => Vec::new(),
            Goal::OpenOne | Goal::Clear(_) => certain(Reach::MineCount, false).await,
            Goal::OpenAll => certain(reach, false).await,
            Goal::FlagAll => certain(reach, true).await,
            Goal::Guess => best_guesses(&view, meter).await?,
        };
        (goal == Goal::Look || !targets.is_empty()).then_some(Self { layout, start, goal, targets })
    }

    /// Keeps only the targets that are wanted. There is no exercise if none of them is.
    pub(super) fn narrowed(mut self, is_wanted: impl Fn(Position) -> bool) -> Option<Self> {
        self.targets.retain(|&at| is_wanted(at));
        (!self.targets.is_empty()).then_some(self)
    }

    /// What the player is asked to do.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The answers in the starting position, in reading order.
    pub fn targets(&self) -> &[Position] {
        &self.targets
    }

    /// The starting position.
    pub fn view(&self) -> View {
        self.view_of(&self.start)
    }

    /// A game that stands at the starting position.
    pub fn record(&self, options: Options) -> Record {
        let blank = Record::new(self.layout.spec(), Origin::Imported, options);
        Record { layout: Some(self.layout.clone()), ..blank }.leading_to(&self.start)
    }

    /// The starting position as a drill, for a player who went wrong at `near`.
    pub fn drill(&self, near: Position) -> Drill {
        Drill::new(self.layout.spec(), &self.start, near)
    }

    /// Judges a move that is about to be made on `board`.
    pub fn judge(&self, board: &impl Board, made: Move) -> Ruling {
        let view = self.view_of(board);
        let Ok(odds) = Meter::run(async |meter| odds(&view, meter).await) else {
            return Ruling::Sound;
        };
        let was_flag = matches!(made, Move::Mark(..));
        let sets_flag = matches!(made, Move::Mark(_, mark) if mark.blocks());
        let claimed = if sets_flag { Chance::Mine } else { Chance::Safe };
        let tiles = if sets_flag { vec![made.position()] } else { made.targets(board) };
        let mut chances = tiles.into_iter().filter_map(|at| Some((at, odds.chance(at)?)));
        let Some((at, chance)) = chances.find(|&(_, chance)| chance != claimed) else {
            return Ruling::Sound;
        };
        if self.goal == Goal::Guess && !was_flag && self.targets.contains(&at) {
            return Ruling::BestGuess { at, risk: chance.probability() };
        }
        let laid = Meter::run_within(&mut Budget::steps(MOST_STEPS), async |meter| {
            self.layout_with(&view, at, !was_flag, meter).await
        });
        let size = view.size();
        let is_inner = |at| is_inner(&view, at);
        let inner = size.positions().filter(|&at| view.clue(at).is_none() && is_inner(at));
        let shows_all = inner.count() <= FEW_INNER_TILES;
        let mines = size.positions().zip(laid.flatten().unwrap_or_default());
        let mines =
            mines.filter(|&(tile, mine)| mine && (shows_all || tile == at || !is_inner(tile)));
        Ruling::Wrong(Objection {
            at,
            chance,
            was_flag,
            mines: mines.map(|(tile, _)| tile).collect(),
        })
    }

    /// Finds a layout that fits `view`, has a mine at `at` or not as `is_mine` says, and is
    /// otherwise much like the true one.
    async fn layout_with(
        &self,
        view: &View,
        at: Position,
        is_mine: bool,
        meter: &Meter,
    ) -> Option<Vec<bool>> {
        let truth = |at| self.layout.is_mine(at);
        if truth(at) == is_mine {
            return Some(self.layout.mines().to_vec());
        }
        // Changing only the tiles nearby is mostly enough, and spares counting a long frontier.
        let frontier =
            view.size().positions().filter(|&it| view.clue(it).is_none() && !is_inner(view, it));
        let far =
            frontier.filter(|&it| view.size().distance(at, it) > NEAR).map(|it| (it, truth(it)));
        let given = Vec::from_iter([(at, is_mine)].into_iter().chain(far));
        match fitting_mines(view, &given, truth, meter).await {
            Ok(mines) => Some(mines),
            Err(_) => fitting_mines(view, &given[..1], truth, meter).await.ok(),
        }
    }

    /// How many more tiles `board` has to open or flag. A guess is ended by its [`Ruling`].
    pub fn left_on(&self, board: &impl Board) -> usize {
        let targets = self.targets.iter().map(|&at| board.tile(at));
        let tiles = board.size().positions().map(|at| board.tile(at));
        let covered = tiles.filter(|tile| !tile.mine && !tile.revealed).count();
        match self.goal {
            Goal::Look => 0,
            Goal::Guess => 1,
            Goal::OpenOne => usize::from(targets.into_iter().all(|tile| !tile.revealed)),
            Goal::OpenAll => targets.filter(|tile| !tile.revealed).count(),
            // A win ends the game, and no more flags can be set.
            Goal::FlagAll => targets.filter(|tile| covered > 0 && !tile.mark.blocks()).count(),
            Goal::Clear(_) => covered,
        }
    }

    fn view_of(&self, board: &impl Board) -> View {
        View::of(board, self.layout.spec().mines())
    }
}

/// Whether the tile at `at` touches no open number.
fn is_inner(view: &View, at: Position) -> bool {
    view.size().neighbors(at).all(|near| view.clue(near).is_none())
}

/// Lists the safest tiles and the solver's own choice, unless some tile is certainly safe.
async fn best_guesses(view: &View, meter: &Meter) -> Option<Vec<Position>> {
    let odds = odds(view, meter).await.ok()?;
    let size = view.size();
    let hint = explain(view, vec![], size.center(), meter).await;
    let best = hint.ok()??.guess?;
    let risks = size.positions().filter_map(|at| Some((at, odds.chance(at)?.probability())));
    let least = risks.clone().map(|(_, risk)| risk).min_by(f64::total_cmp)?;
    let is_best = |at: Position, risk: f64| {
        let is_as_risky = |other: f64| (risk - other).abs() < 1e-9;
        at == best.at || is_as_risky(least) || best.merit == Merit::CoinToss && is_as_risky(0.5)
    };
    Some(risks.filter(|&(at, risk)| is_best(at, risk)).map(|(at, _)| at).collect())
}
