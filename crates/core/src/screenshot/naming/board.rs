//! A grid of looks, each with its name.

use super::meaning::Meaning;
use crate::rules::{Cut, Position, Size, View};
use crate::screenshot::seen::Seen;

/// A look and what it is taken for.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Named {
    pub(super) meaning: Meaning,
    pub(super) name: Seen,
    pub(super) is_doubted: bool,
    /// Whether a person gave the name.
    pub(super) is_given: bool,
}

/// A grid of looks, each with its name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedBoard {
    pub(crate) size: Size,
    pub(crate) cut: Cut,
    /// The index of each tile's look, in reading order.
    pub(super) look_of: Vec<usize>,
    pub(super) looks: Vec<Named>,
}

impl Named {
    pub(super) fn new(meaning: Meaning) -> Self {
        Self { name: meaning.best(), is_doubted: !meaning.is_clear(), is_given: false, meaning }
    }
}

impl NamedBoard {
    pub(super) fn new(size: Size, look_of: Vec<usize>, meanings: &[Meaning]) -> Self {
        let looks = meanings.iter().cloned().map(Named::new).collect();
        Self { size, cut: Cut::NONE, look_of, looks }
    }

    /// A board before its first click.
    pub(super) fn covered(size: Size) -> Self {
        Self::new(size, vec![0; size.tiles()], &[Meaning::only(Seen::Covered)])
    }

    pub(crate) fn look(&self, at: Position) -> usize {
        self.look_of[self.size.index(at)]
    }

    pub(crate) fn seen(&self, at: Position) -> Seen {
        self.looks[self.look(at)].name
    }

    pub(crate) fn is_doubted(&self, at: Position) -> bool {
        self.looks[self.look(at)].is_doubted
    }

    /// Takes a person's word for the look of a tile.
    pub(crate) fn give(&mut self, at: Position, name: Seen) {
        let look = self.look(at);
        self.looks[look] = Named { is_given: true, name, ..Named::new(Meaning::only(name)) };
    }

    /// Makes one doubted look of these tiles. To take them as covered assumes nothing of them.
    pub(super) fn set_apart(&mut self, tiles: &[Position]) {
        tiles.iter().for_each(|&at| self.look_of[self.size.index(at)] = self.looks.len());
        self.looks.push(Named::new(Meaning::perhaps(Seen::Covered)));
    }

    /// How many neighbours of a tile are `wanted`.
    pub(super) fn count_around(&self, at: Position, wanted: &dyn Fn(Position) -> bool) -> usize {
        self.size.neighbors(at).filter(|&near| wanted(near)).count()
    }

    /// The tiles that are `wanted`, in reading order.
    pub(crate) fn tiles_where(&self, wanted: &dyn Fn(Position) -> bool) -> Vec<Position> {
        (0..self.size.tiles())
            .map(|index| self.size.position(index))
            .filter(|&at| wanted(at))
            .collect()
    }

    /// Where a tile lies once each cut side has its line of padding.
    pub(crate) fn padded(&self, at: Position) -> Position {
        Position::new(at.row + u16::from(self.cut.top), at.col + u16::from(self.cut.left))
    }

    /// The padded position, with no total, in which each tile has this `clue`.
    pub(crate) fn view(&self, clue: &dyn Fn(Position) -> Option<u8>) -> View {
        let end = self.padded(Position::new(self.size.height(), self.size.width()));
        let width = u64::from(end.col) + u64::from(self.cut.right);
        let height = u64::from(end.row) + u64::from(self.cut.bottom);
        let size = Size::new(width, height).expect("a grid leaves room for padding");
        let mut clues = vec![None; size.tiles()];
        for at in self.tiles_where(&|_| true) {
            clues[size.index(self.padded(at))] = clue(at);
        }
        View::new(size, 0, clues).with_total(None).with_cut(self.cut)
    }
}
