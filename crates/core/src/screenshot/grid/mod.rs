//! Finds where the tiles lie.
//!
//! `repeats` finds places whose edges repeat both ways. From one of those, `lines` fits the grid's
//! lines and `extent` follows them outward, in turns, until the grid has stopped growing.
//! `extent` and `overlay` then say what lies past each side.

mod extent;
mod lines;
mod overlay;
mod repeats;
mod scan;
mod seam;
mod side;

pub(super) use extent::Beyond;
pub(super) use repeats::{Repeat, repeats};
pub(super) use side::Side;

use super::picture::Picture;
use super::pixels::Area;
use crate::rules::Size;
use crate::solve::Meter;
use lines::Lines;
use scan::Scan;

/// The fewest columns and rows that are taken for a board.
const FEWEST_TILES: usize = 4;
/// The most turns of fitting and growing. Each may triple the columns and the rows.
const MOST_TURNS: usize = 7;
/// By how much the width and the height of a square tile may differ, as a share of either.
const SQUARENESS: f32 = 0.08;
/// A window that is centred so many tiles outside a grid still sees enough of it to repeat.
const NEAR: f32 = 2.5;
/// A line is not read if a window hides more than this share of it.
const HIDDEN: f32 = 0.2;

/// Whole tiles in a picture.
#[derive(Clone)]
pub(super) struct TileGrid {
    pub(super) area: Area,
    pub(super) size: Size,
    /// What lies past the top, the right, the bottom and the left.
    pub(super) beyond: [Beyond; 4],
    /// A side whose outermost line is partly under a window.
    pub(super) half_hidden: Option<Side>,
    /// The lines of the columns, and those of the rows.
    lines: [Lines; 2],
}

impl TileGrid {
    /// The grid that a repeat lies in, if it is one of square tiles.
    pub(super) async fn around(repeat: &Repeat, picture: &Picture, meter: &Meter) -> Option<Self> {
        let scans = Scan::both(picture);
        let mut lines = repeat.center.map(|center| Lines::around(center, repeat.period));
        for turn in 0..MOST_TURNS {
            let before = lines.map(|lines| lines.tiles);
            for way in 0..2 {
                lines[way] = lines[way].fitted(scans[way], lines[1 - way], turn == 0, meter).await;
            }
            if (lines[0].pitch / lines[1].pitch - 1.0).abs() > 2.0 * SQUARENESS {
                return None;
            }
            extent::adjust(&mut lines, scans, meter).await?;
            if turn > 0 && lines.map(|lines| lines.tiles) == before {
                break;
            }
        }
        Self::new(lines, scans)
    }

    /// The grid without its outermost line at a side.
    pub(super) async fn trimmed(
        &self,
        side: Side,
        picture: &Picture,
        meter: &Meter,
    ) -> Option<Self> {
        let scans = Scan::both(picture);
        let mut lines = self.lines;
        let way = side.way;
        lines[way] =
            lines[way].grown(side, -1).fitted(scans[way], lines[1 - way], false, meter).await;
        let mut grid = Self::new(lines, scans)?;
        // If tiles ran on past the line, it may well be tiles too, however like a frame it is.
        if self.past(side) == Beyond::Tiles && grid.past(side) == Beyond::Frame {
            grid.beyond[side.index()] = Beyond::Unclear;
        }
        Some(grid)
    }

    fn new(lines: [Lines; 2], scans: [Scan; 2]) -> Option<Self> {
        let [cols, rows] = lines;
        let is_square = (cols.pitch / rows.pitch - 1.0).abs() <= SQUARENESS;
        if !is_square || cols.tiles.min(rows.tiles) < FEWEST_TILES {
            return None;
        }
        let area =
            Area { left: cols.first, top: rows.first, width: cols.length(), height: rows.length() };
        let size = Size::new(cols.tiles as u64, rows.tiles as u64).ok()?;
        let mut beyond = Side::ALL.map(|side| extent::beyond(side, lines, scans));
        // A window is known by how it differs from the other three frames.
        let window_edge = |side| overlay::window_edge(side, lines, scans);
        let mut half_hidden = None;
        if beyond == [Beyond::Frame; 4] {
            let has_overlay =
                |side| overlay::has_overlay(side, lines, scans) || window_edge(side).is_some();
            beyond =
                Side::ALL.map(|it| if has_overlay(it) { Beyond::Unclear } else { Beyond::Frame });
        } else if beyond.iter().filter(|&&it| it == Beyond::Frame).count() == 3 {
            let open = Side::ALL.into_iter().find(|side| beyond[side.index()] != Beyond::Frame);
            half_hidden = open.filter(|&side| window_edge(side).is_some_and(|edge| edge < -HIDDEN));
        }
        Some(Self { area, size, beyond, half_hidden, lines })
    }

    /// What lies past a side.
    pub(super) fn past(&self, side: Side) -> Beyond {
        self.beyond[side.index()]
    }

    /// Whether a place is so near that its repeating may be this grid's.
    pub(super) fn accounts_for(&self, place: &Repeat) -> bool {
        let is_near = |way: usize| {
            let lines = self.lines[way];
            (lines.at(-NEAR)..lines.at(lines.tiles as f32 + NEAR)).contains(&place.center[way])
        };
        is_near(0) && is_near(1)
    }
}
