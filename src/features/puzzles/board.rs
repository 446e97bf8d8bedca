//! A puzzle as tile entities, and the clues that show on them.

use minesweeper_core::puzzle::{Clue, ClueKind, Line, Puzzle, Sight};
use minesweeper_core::rules::{Board, Grid, Mark, Position, Size, Tile};

use crate::basics::*;
use crate::game::{Look, Looks, Margins, MineCount};

/// On a board that shows a puzzle, to be played or edited.
#[derive(Component, Clone)]
pub(super) struct PuzzleBoard {
    pub(super) puzzle: Puzzle,
    pub(super) sight: Sight,
    /// The clues that are drawn, each with its place among the puzzle's.
    pub(super) clues: Vec<ShownClue>,
    /// The board is its author's, who may be told where the mines are.
    pub(super) has_no_secrets: bool,
}

#[derive(Clone)]
pub(super) struct ShownClue {
    pub(super) index: usize,
    pub(super) clue: Clue,
    pub(super) stand: Stand,
}

/// Where a clue's number is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stand {
    Tile(Position),
    Line(Line),
    /// Beside the board, for the area of this number.
    Area(usize),
    Counter,
}

impl PuzzleBoard {
    /// The board as a player sees it.
    pub(super) fn to_play(puzzle: Puzzle, sight: Sight) -> Self {
        let mut board = Self { sight, has_no_secrets: false, ..Self::to_edit(puzzle) };
        board.clues.retain(|shown| board.sight.clue(shown.index).is_some());
        board
    }

    /// The board as its author sees it: as it starts, but with every clue.
    pub(super) fn to_edit(puzzle: Puzzle) -> Self {
        let lines = puzzle.lines().iter().map(|&line| Stand::Line(line));
        let mut off_tiles = lines.chain((0..puzzle.areas().len()).map(Stand::Area));
        let shown = |(index, clue): (usize, Clue)| {
            let stand = clue.at.map(Stand::Tile).or_else(|| off_tiles.next());
            ShownClue { index, clue, stand: stand.unwrap_or(Stand::Counter) }
        };
        let clues = puzzle.clues().into_iter().enumerate().map(shown).collect();
        Self { sight: Sight::new(&puzzle, |_| false), puzzle, clues, has_no_secrets: true }
    }

    pub(super) fn size(&self) -> Size {
        self.puzzle.size()
    }

    pub(super) fn clue(&self, index: usize) -> Option<&ShownClue> {
        self.clues.iter().find(|shown| shown.index == index)
    }

    pub(super) fn clue_on(&self, at: Position) -> Option<&ShownClue> {
        self.clues.iter().find(|shown| shown.stand == Stand::Tile(at))
    }

    /// The tiles. A hole counts as open, so that nothing can be put on it.
    pub(super) fn grid(&self) -> Grid {
        let size = self.size();
        let mut grid = Grid::new(size);
        for at in size.positions() {
            let known = self.sight.known(at);
            let tile = Tile {
                mine: self.puzzle.is_mine(at),
                neighbors: size.neighbors(at).filter(|&near| self.puzzle.is_mine(near)).count()
                    as u8,
                revealed: known == Some(false),
                mark: if known == Some(true) { Mark::Flag } else { Mark::None },
            };
            grid.set_tile(at, tile);
        }
        grid
    }

    /// The theme draws the plain numbers, and leaves the other tiles blank for their own clues.
    pub(super) fn looks(&self) -> Looks {
        let size = self.size();
        let look = |at| if self.puzzle.tile(at).is_some() { Look::Blank } else { Look::Hole };
        let mut tiles = Vec::from_iter(size.positions().map(look));
        let mut margins = Margins::default();
        for ShownClue { clue, stand, .. } in &self.clues {
            match *stand {
                Stand::Tile(at) if is_plain(clue) => {
                    let is_finished = self.sight.is_finished(clue);
                    tiles[size.index(at)] = if is_finished { Look::Dimmed } else { Look::Usual };
                }
                Stand::Line(line) => {
                    let (row, col) = line.label_cell(size.shape());
                    margins.left |= col < 0;
                    margins.top |= row < 0;
                    margins.right |= col >= size.width().into();
                    margins.bottom |= row >= size.height().into();
                }
                _ => {}
            }
        }
        Looks { tiles, margins }
    }

    pub(super) fn mine_count(&self) -> MineCount {
        let flags =
            self.size().positions().filter(|&at| self.sight.known(at) == Some(true)).count();
        let is_secret = !self.puzzle.shows_total;
        MineCount { total: self.puzzle.mines(), flags: flags as u32, is_secret, ..default() }
    }
}

/// Whether a clue is a number as in any game.
pub(super) fn is_plain(clue: &Clue) -> bool {
    clue.kind == ClueKind::Number && clue.run.is_none()
}
