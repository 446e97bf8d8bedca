//! A game as its layout and its timed input.

use std::time::Duration;

use super::{Aids, Pencil};
use crate::generate::{Day, Grade, GuessRules, Recipe};
use crate::rules::{Action, BoardSpec, Comforts, Game, Layout, Options, Position};

/// A reading of the game clock, which is 0 until the first reveal and stands still in pauses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Millis(pub u32);

impl From<Duration> for Millis {
    fn from(time: Duration) -> Self {
        Self(u32::try_from(time.as_millis()).unwrap_or(u32::MAX))
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Self::from_millis(time.0.into())
    }
}

/// A time of day and date, in milliseconds since 1970 UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moment(u64);

impl Moment {
    /// The moment so many milliseconds after 1970 began.
    pub const fn from_millis(millis: u64) -> Self {
        Self(millis)
    }

    /// The moment so many seconds after 1970 began.
    pub const fn from_seconds(seconds: u64) -> Self {
        Self(seconds.saturating_mul(1000))
    }

    pub(crate) const fn millis(self) -> u64 {
        self.0
    }

    /// The moment a millisecond later.
    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The whole seconds since 1970 began.
    pub const fn seconds(self) -> u64 {
        self.0 / 1000
    }
}

/// A random number that tells one game from every other, on any machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

/// An action, and when it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedAction {
    /// The game clock at the action.
    pub time: Millis,
    /// What the player did.
    pub action: Action,
}

/// Where a game's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The board was dealt from this recipe.
    Generated(Recipe),
    /// The board is that of this day.
    Daily(Day),
    /// The board came from a file, a share code or another program's replay.
    Imported,
}

impl Origin {
    /// The date of a daily board.
    pub const fn day(self) -> Option<Day> {
        match self {
            Self::Daily(day) => Some(day),
            Self::Generated(_) | Self::Imported => None,
        }
    }

    /// The recipe of a generated board, other than a daily.
    pub const fn recipe(self) -> Option<Recipe> {
        match self {
            Self::Generated(recipe) => Some(recipe),
            Self::Daily(_) | Self::Imported => None,
        }
    }
}

/// One game, in progress or past: its board, its timed input, and what is noted about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The id of this copy of the game. A game takes a new one each time that it is continued.
    pub id: GameId,
    /// The id that the game began under, if it has been continued since.
    pub first_id: Option<GameId>,
    /// When the game began, in seconds since 1970 UTC, or 0 if nobody knows.
    pub unix_time: u64,
    /// When the game was last played, or ended. A record of version 1 does not say.
    pub played_at: Option<Moment>,
    /// The size of the board and its number of mines.
    pub spec: BoardSpec,
    /// Where the board came from.
    pub origin: Origin,
    /// The mines, once the first reveal has laid them. Under rules that move mines this is the
    /// last layout, on which every move plays as it did.
    pub layout: Option<Layout>,
    /// The tile that the board is meant to be started from.
    pub start: Option<Position>,
    /// The grade of a board that needs no guess.
    pub grade: Option<Grade>,
    /// The options at the start; [`Action::Configure`] changes them.
    pub options: Options,
    /// The help that keeps the game from setting records.
    pub aids: Aids,
    /// The comforts that the game was played with.
    pub comforts: Comforts,
    /// The name in an imported replay, free of control characters.
    pub player: Option<String>,
    /// The input, in the order that it happened. Times never go back.
    pub actions: Vec<TimedAction>,
    /// The clock when the record was taken: the final time, if the game is over.
    pub clock: Millis,
    /// The game was given up before its end.
    pub abandoned: bool,
    /// Whether the game is a retry was decided where it ended, and no other game changes that.
    pub is_settled: bool,
    /// The game is another program's, and came with a collection of replays.
    pub is_collected: bool,
    /// What the player has pencilled on the board.
    pub pencil: Box<Pencil>,
}

impl Record {
    /// The record of a game in which nothing has happened, with no id or date yet.
    pub fn new(spec: BoardSpec, origin: Origin, options: Options) -> Self {
        Self {
            id: GameId::default(),
            first_id: None,
            unix_time: 0,
            played_at: None,
            spec,
            origin,
            layout: None,
            start: None,
            grade: None,
            options,
            aids: Aids::default(),
            comforts: Comforts::default(),
            player: None,
            actions: Vec::new(),
            clock: Millis(0),
            abandoned: false,
            is_settled: false,
            is_collected: false,
            pencil: Box::default(),
        }
    }

    /// The rules by which mines move when the player guesses. Only a recipe can ask for any.
    pub fn rules(&self) -> GuessRules {
        self.origin.recipe().map_or(GuessRules::CLASSIC, |recipe| recipe.rules)
    }

    /// When the game was last played, or failing that when it began.
    pub fn played_at(&self) -> Moment {
        self.played_at.unwrap_or(Moment::from_seconds(self.unix_time))
    }

    /// Whether the game is a daily that was last played over an hour after its day had ended.
    pub fn is_overdue(&self) -> bool {
        let an_hour_before = Day::containing(self.played_at().seconds().saturating_sub(3600));
        self.origin.day().is_some_and(|day| day < an_hour_before)
    }

    /// The game before its first action.
    pub fn opening_game(&self) -> Game {
        match &self.layout {
            Some(layout) => Game::on(layout, self.options),
            None => Game::new(self.spec, self.options),
        }
    }

    /// The game after every action.
    pub fn play(&self) -> Game {
        let mut game = self.opening_game();
        for timed in &self.actions {
            if game.awaiting_mines().is_some() {
                break;
            }
            game.act(timed.action);
        }
        game
    }

    /// The game as it stood after its first `actions` actions, to be played on from there.
    ///
    /// It keeps its id. Give it a new one if the game that it branches from is kept too.
    pub fn rewound(&self, actions: usize) -> Self {
        let mut record = self.clone();
        record.actions.truncate(actions);
        record.clock = record.actions.last().map_or(Millis(0), |last| last.time);
        record.actions.push(TimedAction { time: record.clock, action: Action::LetGo });
        record.aids.undone = true;
        record
    }

    /// The game [rewound](Self::rewound) to just before the last move that changed the board.
    pub fn before_last_move(&self) -> Self {
        self.rewound(self.last_move().unwrap_or(self.actions.len()))
    }

    /// The index of the last action that changed the board.
    fn last_move(&self) -> Option<usize> {
        let mut game = self.opening_game();
        let mut last = None;
        for (index, timed) in self.playable_actions().iter().enumerate() {
            last = game.act(timed.action).map(|_| index).or(last);
        }
        last
    }

    /// The actions, short of a first reveal that has no mines to be played on.
    pub(super) fn playable_actions(&self) -> &[TimedAction] {
        if self.layout.is_some() {
            return &self.actions;
        }
        let mut game = self.opening_game();
        let reveals = |timed: &TimedAction| {
            game.act(timed.action);
            game.awaiting_mines().is_some()
        };
        &self.actions[..self.actions.iter().position(reveals).unwrap_or(self.actions.len())]
    }
}
