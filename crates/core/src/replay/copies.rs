//! What ties together the copies of one game, and the tries at one board.

use super::{Day, GameId, Record};
use crate::rules::Move;

/// What all tries at the same mines have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardKey {
    /// The key of every try at this day's board.
    Daily(Day),
    /// The key of every copy of the game that began under this id.
    FirstId(GameId),
}

impl BoardKey {
    /// The key of a game that began under `first_id`. Only a daily game has a `day`.
    pub fn of(day: Option<Day>, first_id: GameId) -> Self {
        day.map_or(Self::FirstId(first_id), Self::Daily)
    }
}

impl Record {
    /// The id that the game began under, which all its copies share.
    pub fn first_id(&self) -> GameId {
        self.first_id.unwrap_or(self.id)
    }

    /// The key that this game shares with every other try at its mines.
    pub fn board(&self) -> BoardKey {
        BoardKey::of(self.origin.day(), self.first_id())
    }

    /// A copy of this game under another id.
    pub fn continued_as(&self, id: GameId) -> Self {
        Self { id, first_id: Some(self.first_id()), ..self.clone() }
    }

    /// Makes this a game of its own, and no copy of the one that it was taken from. It keeps its
    /// board, its moves and its aids, and begins at `unix_time`.
    pub fn begin_as(&mut self, id: GameId, unix_time: u64) {
        self.id = id;
        self.unix_time = unix_time;
        self.first_id = None;
        self.played_at = None;
        self.abandoned = false;
        self.is_settled = false;
        self.is_collected = false;
    }

    /// Whether `other` is a copy of this game with no move and no aid that this one lacks. Time
    /// on the clock, and clicks that changed nothing, take a copy no further.
    pub fn includes(&self, other: &Self) -> bool {
        let mines_may_differ = self.rules().can_move_mines();
        self.first_id() == other.first_id()
            && self.aids.include(other.aids)
            && self.comforts.include(other.comforts)
            && (other.layout.is_none() || self.layout == other.layout || mines_may_differ)
            && self.moves().starts_with(&other.moves())
    }

    fn moves(&self) -> Vec<Move> {
        let mut game = self.opening_game();
        self.playable_actions().iter().filter_map(|timed| game.act(timed.action)).collect()
    }
}
