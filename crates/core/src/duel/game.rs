//! The rules of a duel.

use super::{MoveSearch, Side, Sight, Strength, Terms};
use crate::generate::unspared_layout;
use crate::rules::{Action, Board, Game, Layout, Options, Position};

/// A duel with its mines and its moves so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    terms: Terms,
    layout: Layout,
    /// Opens the safe tiles. It is never given a mine, and its status means nothing here.
    solo: Game,
    /// Who has claimed each tile, in reading order.
    owners: Vec<Option<Side>>,
    moves: Vec<Position>,
    last_moves: [Option<Position>; 2],
    turn: Side,
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// Who moved.
    pub side: Side,
    /// The tile that was chosen.
    pub at: Position,
    /// The tile was a mine, which `side` now owns.
    pub found_mine: bool,
    /// The tiles that opened, in reading order. A mine opens none.
    pub opened: Vec<Position>,
}

impl Duel {
    /// Starts a duel. Every layout is equally likely, so the first move may find a mine.
    pub fn new(terms: Terms) -> Self {
        Self::laid(terms, unspared_layout(terms.field.spec(), terms.seed))
    }

    /// Starts a duel on given mines, if they are those of the field in size and number.
    pub fn on(terms: Terms, layout: Layout) -> Option<Self> {
        (layout.spec() == terms.field.spec()).then(|| Self::laid(terms, layout))
    }

    pub(super) fn laid(terms: Terms, layout: Layout) -> Self {
        Self {
            terms,
            solo: Game::on(&layout, Options::default()),
            owners: vec![None; layout.size().tiles()],
            layout,
            moves: Vec::new(),
            last_moves: [None; 2],
            turn: terms.starter,
        }
    }

    /// Plays a tile for the side whose turn it is. A mine is claimed and keeps the turn; a safe
    /// tile opens as usual and passes it.
    ///
    /// Gives `None`, and changes nothing, for a tile that is open, claimed or off the board, and
    /// once the duel is over.
    pub fn play(&mut self, at: Position) -> Option<Played> {
        let size = self.layout.size();
        let is_free = size.contains(at) && !self.is_open(at) && self.owner(at).is_none();
        if !is_free || self.winner().is_some() {
            return None;
        }
        let side = self.turn;
        let found_mine = self.layout.is_mine(at);
        let mut opened = Vec::new();
        if found_mine {
            self.owners[size.index(at)] = Some(side);
        } else {
            opened.extend(size.positions().filter(|&tile| !self.is_open(tile)));
            self.solo.act(Action::Open(at));
            opened.retain(|&tile| self.is_open(tile));
            self.turn = side.other();
        }
        self.moves.push(at);
        self.last_moves[side.index()] = Some(at);
        Some(Played { side, at, found_mine, opened })
    }

    /// What the duel started from.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// Where the mines are, found or not.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Whose move it is. Once the duel is over, that is the winner.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// How many mines a side has found.
    pub fn score(&self, side: Side) -> u32 {
        self.owners.iter().filter(|&&owner| owner == Some(side)).count() as u32
    }

    /// The side that has reached the [goal](super::Field::goal), which ends the duel.
    pub fn winner(&self) -> Option<Side> {
        (self.score(self.turn) >= self.terms.field.goal()).then_some(self.turn)
    }

    /// Who found the mine on a tile, if anyone has.
    pub fn owner(&self, at: Position) -> Option<Side> {
        let size = self.layout.size();
        size.contains(at).then(|| self.owners[size.index(at)]).flatten()
    }

    /// Whether a tile shows its number. A claimed mine is not open.
    pub fn is_open(&self, at: Position) -> bool {
        self.layout.size().contains(at) && self.solo.grid().tile(at).revealed
    }

    /// The moves of both sides, in the order they were played.
    pub fn moves(&self) -> &[Position] {
        &self.moves
    }

    /// The tile that a side played last.
    pub fn last_move(&self, side: Side) -> Option<Position> {
        self.last_moves[side.index()]
    }

    /// The duel as it stood after so many moves, or as it stands if it has had fewer.
    pub fn after(&self, moves: usize) -> Self {
        let mut earlier = Self::laid(self.terms, self.layout.clone());
        for &at in self.moves.iter().take(moves) {
            earlier.play(at);
        }
        earlier
    }

    /// What both sides see.
    pub fn sight(&self) -> Sight {
        Sight {
            view: self.solo.view(),
            owners: self.owners.clone(),
            turn: self.turn,
            goal: self.terms.field.goal(),
        }
    }

    /// Starts the search for a move of the side whose turn it is. A duel that is stored and
    /// continued gets the same one.
    pub fn reply(&self, strength: Strength) -> MoveSearch {
        MoveSearch::new(self.sight(), strength, self.terms.seed)
    }
}
