//! Finds a window that lies over one side of a board, and happens to end just as a line does.

use std::ops::Range;

use super::extent::strip_past;
use super::lines::Lines;
use super::scan::Scan;
use super::side::Side;

/// Where a frame is looked at, in tiles past the grid.
const FRAME: Range<f32> = 0.1..0.3;
/// How far past the grid a frame is followed around a corner.
const CORNER: Range<f32> = 0.2..0.8;
/// Two frames are the same if they differ by fewer levels of brightness than this.
const SAME_FRAME: f32 = 15.0;

/// Whether what lies past a side is unlike the other three frames, and covers the ends of the two
/// that meet it. A header is unlike them too, but lies between them.
pub(super) fn has_overlay(side: Side, lines: [Lines; 2], scans: [Scan; 2]) -> bool {
    let past = |side: Side, tiles: Range<f32>| {
        let own = lines[side.way];
        strip_past(own.edge(side), side.outward(), tiles.start * own.pitch..tiles.end * own.pitch)
    };
    let frame_along = |side: Side, along: Range<f32>| {
        let means =
            scans[1 - side.way].means(along.start as i32..along.end as i32, past(side, FRAME));
        means.iter().sum::<f32>() / means.len() as f32
    };
    let frame = |side: Side| {
        let other = lines[1 - side.way];
        frame_along(side, other.first..other.first + other.length())
    };
    let own = frame(side);
    Side::ALL.into_iter().filter(|&other| other != side).all(|other| {
        let theirs = frame(other);
        let covers_corner = || {
            let corner = frame_along(other, past(side, CORNER));
            (corner - own).abs() < (corner - theirs).abs()
        };
        (own - theirs).abs() > SAME_FRAME && (other.way == side.way || covers_corner())
    })
}
