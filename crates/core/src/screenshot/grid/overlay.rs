//! Finds a window that lies over one side of a board, and may pass for its frame or for tiles.

use std::ops::Range;

use super::extent::strip_past;
use super::lines::Lines;
use super::scan::{Scan, changes};
use super::side::Side;
use crate::screenshot::picture::quantile;

/// Where a frame is looked at, in tiles past the grid.
const FRAME: Range<f32> = 0.1..0.3;
/// How far past the grid a frame is followed around a corner.
const CORNER: Range<f32> = 0.2..0.8;
/// Two frames are the same if they differ by fewer levels of brightness than this.
const SAME_FRAME: f32 = 15.0;
/// Where a window's edge is looked for, in tiles past the grid. Any farther, and tiles would show.
const NEAR: Range<f32> = -0.6..0.25;
/// That edge is followed past each end of the side, in so many strips of so many tiles.
const STRIPS: usize = 10;
const STRIP: f32 = 0.3;
/// An edge of so many levels of brightness is no noise.
const CLEAR: f32 = 4.0;
/// An edge is the program's own if the opposite side has one within so many tiles of its place,
/// and at least this strong beside it.
const MIRROR_REACH: f32 = 0.2;
const MIRROR_STRENGTH: f32 = 0.4;

/// How many tiles past a side a window's edge lies, which is negative if it is in the last line.
pub(super) fn window_edge(side: Side, lines: [Lines; 2], scans: [Scan; 2]) -> Option<f32> {
    let (place, strength) = long_edge(side, NEAR, lines, scans);
    let mirrored = place - MIRROR_REACH..place + MIRROR_REACH;
    let (_, twin) = long_edge(side.opposite(), mirrored, lines, scans);
    // A button may happen to line up with a frame, but then the same lies outside both sides.
    let outside =
        |side| brightness(side, place + FRAME.start..place + FRAME.end, None, lines, scans);
    let is_unlike = (outside(side) - outside(side.opposite())).abs() > CLEAR;
    (strength > CLEAR && twin < MIRROR_STRENGTH * strength && is_unlike).then_some(place)
}

/// The place and the strength of the clearest edge, so many `tiles` past a side, that runs straight
/// on past both of its ends. A frame does not, since it turns at the corners.
fn long_edge(side: Side, tiles: Range<f32>, lines: [Lines; 2], scans: [Scan; 2]) -> (f32, f32) {
    let (own, scan) = (lines[side.way], scans[side.way]);
    let along = past(side, tiles, lines);
    let along = along.start as i32..along.end as i32 + 1;
    let mut strengths = vec![f32::INFINITY; along.len()];
    for end in side.ends() {
        let mut strips = Vec::new();
        for strip in 0..STRIPS {
            let near = (strip as f32 + 0.5) * STRIP;
            let across = past(end, near..near + STRIP, lines);
            if across.start >= 0.0 && across.end <= scan.breadth() as f32 {
                strips.push(changes(&scan.means(along.clone(), across), 2));
            }
        }
        for (at, strength) in strengths.iter_mut().enumerate() {
            // In a strip or two, the window may be just as bright as what it lies on.
            let mut steps = Vec::from_iter(strips.iter().map(|strip| strip[at].abs()));
            *strength = strength.min(quantile(&mut steps, 0.2));
        }
    }
    let mut clearest = (0.0, 0.0);
    for (at, strength) in along.zip(strengths) {
        if strength > clearest.1 {
            clearest = ((at as f32 - own.edge(side)) * side.outward() / own.pitch, strength);
        }
    }
    clearest
}

/// The mean brightness so many `tiles` past a side, `along` these pixels or else all of it.
fn brightness(
    side: Side,
    tiles: Range<f32>,
    along: Option<Range<f32>>,
    lines: [Lines; 2],
    scans: [Scan; 2],
) -> f32 {
    let other = lines[1 - side.way];
    let along = along.unwrap_or(other.first..other.first + other.length());
    let means =
        scans[1 - side.way].means(along.start as i32..along.end as i32, past(side, tiles, lines));
    means.iter().sum::<f32>() / means.len() as f32
}

/// The pixels that lie so many `tiles` past a side.
fn past(side: Side, tiles: Range<f32>, lines: [Lines; 2]) -> Range<f32> {
    let own = lines[side.way];
    strip_past(own.edge(side), side.outward(), tiles.start * own.pitch..tiles.end * own.pitch)
}

/// Whether what lies past a side is unlike the other three frames, and covers the ends of the two
/// that meet it. A header is unlike them too, but lies between them.
pub(super) fn has_overlay(side: Side, lines: [Lines; 2], scans: [Scan; 2]) -> bool {
    let frame = |side| brightness(side, FRAME, None, lines, scans);
    let own = frame(side);
    Side::ALL.into_iter().filter(|&other| other != side).all(|other| {
        let theirs = frame(other);
        let covers_corner = || {
            let corner = brightness(other, FRAME, Some(past(side, CORNER, lines)), lines, scans);
            (corner - own).abs() < (corner - theirs).abs()
        };
        (own - theirs).abs() > SAME_FRAME && (other.way == side.way || covers_corner())
    })
}
