//! What was read in a picture, and how a person corrects it.

use super::pixels::Area;
use crate::formats::MarkedView;
use crate::rules::{Cut, Position, Size, View};

/// What a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// The tile is covered, and has no mark or a question mark.
    Covered,
    /// The tile is covered, and has a flag.
    Flag,
    /// The tile is open. A blank one has the number 0.
    Number(u8),
}

/// The board in a picture. Its positions count the whole tiles that the picture shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    size: Size,
    area: Area,
    cut: Cut,
    /// The look of each tile, in reading order.
    looks: Vec<usize>,
    names: Vec<Seen>,
    doubted: Vec<bool>,
}

impl Reading {
    /// The columns and rows of whole tiles in the picture.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where those tiles lie in the picture.
    pub fn area(&self) -> Area {
        self.area
    }

    /// Where one tile lies in the picture.
    pub fn tile_area(&self, at: Position) -> Area {
        let width = self.area.width / f32::from(self.size.width());
        let height = self.area.height / f32::from(self.size.height());
        let left = self.area.left + width * f32::from(at.col);
        let top = self.area.top + height * f32::from(at.row);
        Area { left, top, width, height }
    }

    /// What a tile shows. For one of the [`Self::doubts`] it is the best guess.
    pub fn seen(&self, at: Position) -> Seen {
        self.names[self.look(at)]
    }

    /// The tiles that may be misread, in reading order. No answer is to be trusted while there are
    /// any.
    pub fn doubts(&self) -> Vec<Position> {
        self.size.positions().filter(|&at| self.doubted[self.look(at)]).collect()
    }

    /// Every tile that looks like this one, itself included, in reading order.
    pub fn alike(&self, at: Position) -> Vec<Position> {
        self.size.positions().filter(|&other| self.look(other) == self.look(at)).collect()
    }

    /// Takes a person's word for what a tile shows, and so for every tile [like it](Self::alike).
    /// That settles their doubt. By the rules it may settle other doubts, or raise new ones.
    pub fn correct(&mut self, at: Position, seen: Seen) {
        let look = self.look(at);
        self.names[look] = seen;
        self.doubted[look] = false;
    }

    /// The sides where the grid runs, or may run, off the picture or under something else.
    pub fn cut(&self) -> Cut {
        self.cut
    }

    /// Takes a person's word for which sides are cut: [`Cut::NONE`] for "this is the whole board".
    pub fn correct_cut(&mut self, cut: Cut) {
        self.cut = cut;
    }

    /// The total of mines, if the board is whole and of a size that implies one.
    pub fn standard_total(&self) -> Option<u32> {
        let (width, height) = (self.size.width(), self.size.height());
        match (width.max(height), width.min(height)) {
            _ if self.cut.any() => None,
            (8, 8) | (9, 9) | (10, 8) => Some(10),
            (16, 16) | (18, 14) => Some(40),
            (30, 16) | (24, 20) => Some(99),
            _ => None,
        }
    }

    /// Where the first tile of the picture lies in the [`Self::position`]: one row down if the top
    /// is cut, and one column in if the left is.
    pub fn offset(&self) -> Position {
        Position::new(self.cut.top.into(), self.cut.left.into())
    }

    /// The position to analyse, with a total of `mines` if that is known.
    ///
    /// Each cut side gets a line of covered tiles as [padding](View::is_padding). Such a position
    /// has no total whatever `mines` says, since any number of them may lie out of sight.
    pub fn position(&self, mines: Option<u32>) -> MarkedView {
        let offset = self.offset();
        let width = self.size.width() + offset.col + u16::from(self.cut.right);
        let height = self.size.height() + offset.row + u16::from(self.cut.bottom);
        let size = Size::new(width.into(), height.into()).expect("a grid leaves room for padding");
        let mut clues = vec![None; size.tiles()];
        let mut marked = Vec::new();
        for at in self.size.positions() {
            let moved = Position::new(at.row + offset.row, at.col + offset.col);
            match self.seen(at) {
                Seen::Covered => {}
                Seen::Flag => marked.push(moved),
                Seen::Number(number) => clues[size.index(moved)] = Some(number),
            }
        }
        MarkedView { view: View::new(size, 0, clues).with_total(mines).with_cut(self.cut), marked }
    }

    fn look(&self, at: Position) -> usize {
        self.looks[self.size.index(at)]
    }
}
