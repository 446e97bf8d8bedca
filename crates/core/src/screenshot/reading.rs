//! What was read in a picture, and how a person corrects it.

use super::levels::standard_total;
use super::naming::NamedBoard;
use super::pixels::Area;
use super::seen::Seen;
use crate::formats::MarkedView;
use crate::rules::{Cut, Position, Size};
use crate::solve::Meter;

/// The board in a picture. Its positions count the whole tiles that the picture shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub(super) area: Area,
    pub(super) board: NamedBoard,
}

impl Reading {
    /// The columns and rows of whole tiles in the picture.
    pub fn size(&self) -> Size {
        self.board.size
    }

    /// Where those tiles lie in the picture.
    pub fn area(&self) -> Area {
        self.area
    }

    /// Where one tile lies in the picture.
    pub fn tile_area(&self, at: Position) -> Area {
        self.area.tile(self.size(), at)
    }

    /// What a tile shows. For one of the [`Self::doubts`] it is the best guess.
    pub fn seen(&self, at: Position) -> Seen {
        self.board.seen(at)
    }

    /// The tiles that may be misread, in reading order. No answer is to be trusted while there are
    /// any.
    pub fn doubts(&self) -> Vec<Position> {
        self.board.tiles_where(&|at| self.board.is_doubted(at))
    }

    /// Every tile that looks like this one, itself included, in reading order.
    pub fn alike(&self, at: Position) -> Vec<Position> {
        self.board.tiles_where(&|other| self.board.look(other) == self.board.look(at))
    }

    /// Takes a person's word for what a tile shows, and so for every tile [like it](Self::alike).
    /// That settles their doubt. By the rules it may settle other doubts, or raise new ones.
    pub fn correct(&mut self, at: Position, seen: Seen) {
        self.board.give(at, seen);
        self.settle();
    }

    /// The sides where the grid runs, or may run, off the picture or under something else.
    pub fn cut(&self) -> Cut {
        self.board.cut
    }

    /// Takes a person's word for which sides are cut: [`Cut::NONE`] for "this is the whole board".
    pub fn correct_cut(&mut self, cut: Cut) {
        self.board.cut = cut;
        self.settle();
    }

    /// The total of mines, if the board is whole and of a size that implies one.
    pub fn standard_total(&self) -> Option<u32> {
        standard_total(self.size()).filter(|_| !self.cut().any())
    }

    /// Where the first tile of the picture lies in the [`Self::position`]: one row down if the top
    /// is cut, and one column in if the left is.
    pub fn offset(&self) -> Position {
        self.board.padded(Position::default())
    }

    /// The position to analyse, with a total of `mines` if that is known.
    ///
    /// Each cut side gets a line of covered tiles as [padding](crate::rules::View::is_padding).
    /// Such a position has no total whatever `mines` says, since any number of them may lie out of
    /// sight.
    pub fn position(&self, mines: Option<u32>) -> MarkedView {
        let view = self.board.view(&|at| self.seen(at).clue()).with_total(mines);
        let mut marked = self.board.tiles_where(&|at| self.seen(at) == Seen::Flag);
        marked.iter_mut().for_each(|at| *at = self.board.padded(*at));
        MarkedView { view, marked }
    }

    fn settle(&mut self) {
        Meter::run(async |meter| self.board.settle(meter).await);
    }
}
