//! Follows a grid outward to its last whole tiles, and tells its edge from a cut.
//!
//! A line of tiles is known by its seams. They are like one another, and like those of the lines
//! beside it, as the chance edges of a header or a wallpaper are not.

use std::ops::Range;

use super::lines::Lines;
use super::scan::Scan;
use super::seam::Seam;
use super::side::Side;
use crate::solve::Meter;

/// The most columns or rows that are followed.
const MOST_TILES: usize = 200;
/// How much of a tile may be outside the picture, for it to count as whole.
const OVERHANG: f32 = 0.13;
/// The share of its seams that a line of tiles must show.
const SEAMS_OF_A_LINE: f32 = 0.6;
/// The lines whose seams a new line is compared with, counted inward from it.
const LINES_COMPARED: [f32; 4] = [1.0, 2.0, 3.0, -1.0];
/// The share of the seams that must run on past the last line, for a side to be cut.
const SEAMS_OF_A_CUT: f32 = 0.3;
/// The share of the outermost tiles that a frame is seen to bound.
const BOUNDED: f32 = 0.75;
/// A seam of so many levels of brightness is no noise.
const CLEAR: f32 = 4.0;
/// Blur and ringing carry up to this share of a seam past its end.
const TRACE: f32 = 0.3;
/// Where a seam is looked for past the last line, in tiles.
const PAST: Range<f32> = 0.1..0.3;
/// Where it is looked for too, in case a window hides all but a sliver of the next line.
const SLIVER: Range<f32> = 0.07..0.16;
/// The seams of a whole tile are at least this strong at its far end, beside its near one.
const FAR_END: f32 = 0.5;

/// What lies past a side of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beyond {
    /// Something that is no tile, so the board ends here.
    Frame,
    /// Parts of more tiles.
    Tiles,
    /// Perhaps a frame. But it may be tiles that are hard to see, or a window that hides them.
    Unclear,
    /// Too little of the picture to tell.
    Nothing,
}

/// Drops the outer lines that are not of tiles, and adds those beyond that are. It goes only as
/// far as the pitch can be trusted, and fails if next to nothing is left.
pub(super) async fn adjust(
    lines: &mut [Lines; 2],
    scans: [Scan<'_>; 2],
    meter: &Meter,
) -> Option<()> {
    let most_rounds = lines[0].tiles.max(lines[1].tiles);
    for _ in 0..most_rounds {
        let mut has_changed = false;
        for side in Side::ALL {
            let (way, outward) = (side.way, side.outward());
            let (own, other) = (lines[way], lines[1 - way]);
            let last = if side.is_start { 0.0 } else { own.tiles as f32 - 1.0 };
            let is_line =
                |tile| is_line_of_tiles(tile, -outward, own, other, scans[way], scans[1 - way]);
            let growth = match own.tiles < MOST_TILES && is_line(last + outward) {
                true => 1,
                false => -isize::from(!is_line(last)),
            };
            lines[way] = own.grown(side, growth);
            if lines[way].tiles < 2 {
                return None;
            }
            has_changed |= growth != 0;
            meter.spend(other.tiles * own.pitch as usize).await;
        }
        if !has_changed {
            break;
        }
    }
    Some(())
}

/// Whether the line that starts `tile` tiles into `own` is in the picture, and has its seams. The
/// lines that are known lie `inward` of it.
fn is_line_of_tiles(
    tile: f32,
    inward: f32,
    own: Lines,
    other: Lines,
    along: Scan,
    across: Scan,
) -> bool {
    if own.at(tile + OVERHANG) < 0.0 || own.at(tile + 1.0 - OVERHANG) > along.length() as f32 {
        return false;
    }
    let seams_of = |tile: f32| seams_along(own.at(tile + 0.15)..own.at(tile + 0.85), other, across);
    let needed = SEAMS_OF_A_LINE * (other.tiles - 1) as f32;
    let seams = seams_of(tile);
    if (seams.iter().flatten().count() as f32) < needed {
        return false;
    }
    let strength_near = |end: f32| {
        let middle = tile + 0.5 + 0.3 * end;
        let seams = seams_along(own.at(middle - 0.08)..own.at(middle + 0.08), other, across);
        seams.iter().flatten().map(|seam| seam.strength.min(3.0 * CLEAR)).sum::<f32>()
    };
    if strength_near(-inward) < FAR_END * strength_near(inward) {
        return false;
    }
    let mut known = Vec::new();
    for lines_in in LINES_COMPARED {
        known.append(&mut seams_of(tile + inward * lines_in));
        let regular = seams.iter().flatten().filter(|seam| is_regular(seam, &seams, &known));
        if regular.count() as f32 >= needed {
            return true;
        }
    }
    // A short line of mixed tiles has few seams alike, but no frame lies between it and the next.
    let edge = own.at(tile + 0.5 + 0.5 * inward);
    RunningOn::at(edge, -inward, PAST, own.pitch, other, across)
        .is_some_and(|it| it.matching >= SEAMS_OF_A_LINE)
}

/// What lies past a side.
pub(super) fn beyond(side: Side, lines: [Lines; 2], scans: [Scan; 2]) -> Beyond {
    let (own, other) = (lines[side.way], lines[1 - side.way]);
    let edge = own.edge(side);
    let running_on =
        |past| RunningOn::at(edge, side.outward(), past, own.pitch, other, scans[1 - side.way]);
    let Some(onward) = running_on(PAST) else {
        return Beyond::Nothing;
    };
    // Compression can wipe out faint seams, so a board ends only where something is seen to end it.
    let is_bounded = |&tile: &usize| {
        let stretch = other.at(tile as f32 + 0.15)..other.at(tile as f32 + 0.85);
        let line = Lines { first: edge, ..own };
        Seam::find(scans[side.way], line, 0, stretch).is_some()
    };
    let bounded = (0..other.tiles).filter(is_bounded).count() as f32 / other.tiles as f32;
    let may_run_on = onward.regular >= SEAMS_OF_A_CUT
        || running_on(SLIVER).is_some_and(|it| it.regular >= SEAMS_OF_A_LINE);
    if onward.matching.max(onward.regular) >= SEAMS_OF_A_LINE || bounded < SEAMS_OF_A_CUT {
        Beyond::Tiles
    } else if may_run_on || bounded < BOUNDED {
        Beyond::Unclear
    } else {
        Beyond::Frame
    }
}

/// The pixels that lie a `distance` outward of an edge.
pub(super) fn strip_past(edge: f32, outward: f32, distance: Range<f32>) -> Range<f32> {
    let (near, far) = (edge + outward * distance.start, edge + outward * distance.end);
    near.min(far)..near.max(far)
}

/// How the seams of a line go on past its edge.
struct RunningOn {
    /// The share of the places for a seam that have a clear one on both sides of the edge.
    matching: f32,
    /// The share of the seams that go on and still look like seams of tiles, as the pattern of a
    /// frame does not.
    regular: f32,
}

impl RunningOn {
    /// Looks just `outward` of an edge, if the picture has room for that.
    fn at(
        edge: f32,
        outward: f32,
        past: Range<f32>,
        pitch: f32,
        other: Lines,
        across: Scan,
    ) -> Option<Self> {
        let room = if outward < 0.0 { edge } else { across.breadth() as f32 - edge };
        let near = (past.start * pitch).max(1.5);
        let far = (past.end * pitch).min(room);
        if far < near + 1.0 {
            return None;
        }
        let seams = |outward| seams_along(strip_past(edge, outward, near..far), other, across);
        let (within, past) = (seams(-outward), seams(outward));
        let (mut inside, mut matching, mut regular) = (0.0, 0.0, 0.0);
        for (own, onward) in within.iter().zip(&past) {
            let Some(own) = own else { continue };
            inside += 1.0;
            if let Some(onward) = onward.as_ref().filter(|it| it.strength > TRACE * own.strength) {
                matching += f32::from(onward.strength.min(own.strength) > CLEAR);
                regular += f32::from(is_regular(onward, &past, &within));
            }
        }
        (inside > 0.0)
            .then(|| Self { matching: matching / within.len() as f32, regular: regular / inside })
    }
}

/// The seam, if any, of each inner line of `lines`.
fn seams_along(stretch: Range<f32>, lines: Lines, scan: Scan) -> Vec<Option<Seam>> {
    (1..lines.tiles).map(|line| Seam::find(scan, lines, line, stretch.clone())).collect()
}

/// Whether one of `seams` is like two more of them, or like one that is `known`.
fn is_regular(seam: &Seam, seams: &[Option<Seam>], known: &[Option<Seam>]) -> bool {
    let twins =
        |among: &[Option<Seam>]| among.iter().flatten().filter(|it| seam.is_like(it)).count();
    twins(seams) > 2 || twins(known) > 0
}
