//! Follows a grid outward to its last whole tiles, and tells its edge from a cut.
//!
//! A line of tiles is known by its seams: the straight edges between one tile and the next.

use std::ops::Range;

use super::lines::Lines;
use super::scan::{Scan, edge_span};
use crate::screenshot::picture::quantile;
use crate::solve::Meter;

/// The most columns or rows that are followed.
const MOST_TILES: usize = 200;
/// How much of a tile may be outside the picture, for it to count as whole.
const OVERHANG: f32 = 0.13;
/// How far from its line a seam may lie, in tiles.
const SEAM_REACH: f32 = 0.16;
/// The faintest seam, in levels of brightness.
const FAINTEST: f32 = 0.9;
/// The share of its seams that a line of tiles must show.
const SEAMS_OF_A_LINE: f32 = 0.55;
/// The share of the seams that must run on past the last line, for a side to be cut.
const SEAMS_OF_A_CUT: f32 = 0.3;
/// Where a seam is looked for past the last line, in tiles.
const PAST: Range<f32> = 0.1..0.3;

/// What lies past a side of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Beyond {
    /// Something that is no tile, so the board ends here.
    Frame,
    /// Parts of more tiles.
    Tiles,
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
        for side in 0..4 {
            let (way, is_start) = (side % 2, side < 2);
            let (own, other) = (lines[way], lines[1 - way]);
            let (last, outward) =
                if is_start { (0.0, -1.0) } else { (own.tiles as f32 - 1.0, 1.0) };
            let is_line = |tile| is_line_of_tiles(tile, own, other, scans[way], scans[1 - way]);
            let growth = match is_line(last + outward) && own.tiles < MOST_TILES {
                true => 1,
                false => -isize::from(!is_line(last)),
            };
            lines[way].tiles = own.tiles.checked_add_signed(growth).filter(|&tiles| tiles >= 2)?;
            if is_start {
                lines[way].first = own.at(-growth as f32);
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

/// Whether the line that starts `tile` tiles into `own` is in the picture, and has its seams.
fn is_line_of_tiles(tile: f32, own: Lines, other: Lines, along: Scan, across: Scan) -> bool {
    if own.at(tile + OVERHANG) < 0.0 || own.at(tile + 1.0 - OVERHANG) > along.length() as f32 {
        return false;
    }
    let middle = own.at(tile + 0.15)..own.at(tile + 0.85);
    let has_seam = |&line: &usize| seam(across, other, line, middle.clone()) > 0.0;
    let seams = (1..other.tiles).filter(has_seam).count();
    seams as f32 >= SEAMS_OF_A_LINE * (other.tiles - 1) as f32
}

/// What lies before the first of `own`, and after the last. `across` is the scan along `other`.
pub(super) fn beyond(own: Lines, other: Lines, across: Scan) -> [Beyond; 2] {
    [(own.first, -1.0), (own.at(own.tiles as f32), 1.0)].map(|(edge, outward): (f32, f32)| {
        let room = if outward < 0.0 { edge } else { across.breadth() as f32 - edge };
        let near = (PAST.start * own.pitch).max(1.5);
        let far = (PAST.end * own.pitch).min(room);
        if far < near + 1.0 {
            return Beyond::Nothing;
        }
        let strip = |outward: f32| {
            let (near, far) = (edge + outward * near, edge + outward * far);
            near.min(far)..near.max(far)
        };
        let (mut inside, mut running_on) = (0, 0);
        for line in 1..other.tiles {
            // Blur and ringing carry a trace of each seam past its end.
            let within = seam(across, other, line, strip(-outward));
            inside += usize::from(within > 0.0);
            running_on += usize::from(
                within > 0.0 && seam(across, other, line, strip(outward)) > 0.3 * within,
            );
        }
        if running_on as f32 >= SEAMS_OF_A_CUT * inside as f32 {
            Beyond::Tiles
        } else {
            Beyond::Frame
        }
    })
}

/// The strength of an edge that runs along one of `lines` for all of `stretch`, or else 0.
fn seam(scan: Scan, lines: Lines, line: usize, stretch: Range<f32>) -> f32 {
    const PARTS: usize = 3;
    let along = lines.at(line as f32 - 0.5) as i32..lines.at(line as f32 + 0.5) as i32;
    let part =
        |part: usize| stretch.start + (stretch.end - stretch.start) * part as f32 / PARTS as f32;
    let changes =
        |index| scan.changes(along.clone(), part(index)..part(index + 1), edge_span(lines.pitch));
    let mut shared = changes(0);
    for index in 1..PARTS {
        for (shared, change) in shared.iter_mut().zip(changes(index)) {
            // The least change of all the parts, if they agree on its direction.
            *shared = change.max(shared.min(0.0)).min(shared.max(0.0));
        }
    }
    let mut strongest: f32 = 0.0;
    for (at, change) in along.clone().zip(&mut shared) {
        *change = change.abs();
        if (at as f32 - lines.at(line as f32)).abs() <= SEAM_REACH * lines.pitch {
            strongest = strongest.max(*change);
        }
    }
    // A gradient changes as much everywhere.
    if strongest >= FAINTEST + 2.0 * quantile(&mut shared, 0.35) { strongest } else { 0.0 }
}
