//! Reads the test set that `scripts/bench screenshots` makes, and counts how each reading came out.
//!
//! Its arguments are the set's folder, and then any part of the names of the pictures to read.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use minesweeper_core::screenshot::{Pixels, Reading, ScreenshotSearch, Seen, Unreadable};
use minesweeper_core::work::Job;
use serde::Deserialize;

/// The look that no threshold or shape of the reader was chosen by.
const HELD_OUT: &str = "ace-minesweeper";

/// A line of `truth.jsonl`.
#[derive(Deserialize)]
struct Truth {
    file: String,
    look: String,
    variant: String,
    rows: Vec<String>,
    /// The left, top, width and height of the first of those tiles.
    first_tile: [f32; 4],
    /// The sides where the board goes on.
    cut: Vec<String>,
    /// The sides where the picture ends just as the board does, which may be taken for cut.
    flush: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    /// Every tile and side is right, and nothing is in doubt. Or the refusal is the right one.
    Exact,
    /// Whatever is wrong is in doubt, or lies beyond a side that is said to be cut.
    Doubted,
    Refused,
    /// Something is wrong, and nothing says so.
    Misread,
}

#[derive(Default)]
struct Tally {
    outcomes: Vec<Outcome>,
    slowest: Duration,
}

/// A side of a reading.
struct Side {
    name: &'static str,
    is_cut: bool,
    /// How many lines of whole tiles were left out. It is negative if some were made up.
    lines_missed: isize,
}

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let Some((folder, wanted)) = arguments.split_first() else {
        return println!("Run this with scripts/bench screenshots.");
    };
    let folder = Path::new(folder);
    let mut tallies = BTreeMap::<String, Tally>::new();
    for line in std::fs::read_to_string(folder.join("truth.jsonl")).unwrap().lines() {
        let truth: Truth = serde_json::from_str(line).unwrap();
        if !wanted.is_empty() && !wanted.iter().any(|part| truth.file.contains(part)) {
            continue;
        }
        let image = image::open(folder.join(&truth.file)).unwrap().into_rgba8();
        let pixels =
            Pixels { width: image.width(), height: image.height(), rgba: image.into_raw() };
        let start = Instant::now();
        let read = ScreenshotSearch::new(pixels).finish();
        let time = start.elapsed();
        let (outcome, detail) = judge(&read, &truth);
        if outcome != Outcome::Exact {
            eprintln!("{outcome:?}: {}: {detail}", truth.file);
        }
        let mut groups = vec![format!("look {}", truth.look)];
        if ![HELD_OUT, "lost", "no-board"].contains(&truth.look.as_str()) {
            groups.extend([format!("variant {}", truth.variant), "all that were tuned on".into()]);
        }
        for group in groups {
            let tally = tallies.entry(group).or_default();
            tally.outcomes.push(outcome);
            tally.slowest = tally.slowest.max(time);
        }
    }
    println!("{:<26}pictures   exact doubted refused misread  slowest", "");
    for (group, Tally { outcomes, slowest }) in tallies {
        print!("{group:<26}{:>8}", outcomes.len());
        for kind in [Outcome::Exact, Outcome::Doubted, Outcome::Refused, Outcome::Misread] {
            print!("{:>8}", outcomes.iter().filter(|&&it| it == kind).count());
        }
        println!("{:>6} ms", slowest.as_millis());
    }
}

fn judge(read: &Result<Reading, Unreadable>, truth: &Truth) -> (Outcome, String) {
    let refusal = match truth.look.as_str() {
        "no-board" => Some(Unreadable::NoBoard),
        "lost" => Some(Unreadable::Finished),
        _ => None,
    };
    match read {
        Err(error) if Some(*error) == refusal => (Outcome::Exact, String::new()),
        Err(error) => (Outcome::Refused, error.to_string()),
        Ok(reading) => compare(reading, truth),
    }
}

fn compare(reading: &Reading, truth: &Truth) -> (Outcome, String) {
    let (size, cut, doubts) = (reading.size(), reading.cut(), reading.doubts());
    let [left, top, tile_width, tile_height] = truth.first_tile;
    let first_col = ((reading.area().left - left) / tile_width).round() as isize;
    let first_row = ((reading.area().top - top) / tile_height).round() as isize;
    let (width, height) = (truth.rows.first().map_or(0, String::len), truth.rows.len());
    let sides = [
        Side { name: "top", is_cut: cut.top, lines_missed: first_row },
        Side { name: "left", is_cut: cut.left, lines_missed: first_col },
        Side {
            name: "right",
            is_cut: cut.right,
            lines_missed: (width as isize).saturating_sub(first_col) - size.width() as isize,
        },
        Side {
            name: "bottom",
            is_cut: cut.bottom,
            lines_missed: (height as isize).saturating_sub(first_row) - size.height() as isize,
        },
    ];
    if height == 0 || sides.iter().any(|side| side.lines_missed < 0) {
        return (Outcome::Misread, format!("{size} for {width}x{height}, {} doubts", doubts.len()));
    }
    let mut outcome = Outcome::Exact;
    let mut faults = BTreeMap::<String, usize>::new();
    let mut note = |fault: String, is_silent: bool| {
        *faults.entry(fault).or_default() += 1;
        let is_misread = is_silent || outcome == Outcome::Misread;
        outcome = if is_misread { Outcome::Misread } else { Outcome::Doubted };
    };
    for Side { name, is_cut, lines_missed } in sides {
        let is_among = |sides: &[String]| sides.iter().any(|it| it == name);
        if lines_missed > 0 {
            note(format!("{lines_missed} lines missed at the {name}"), !is_cut);
        } else if is_cut != is_among(&truth.cut) && !is_among(&truth.flush) {
            note(format!("{name} {}", if is_cut { "cut" } else { "not cut" }), !is_cut);
        }
    }
    for at in size.positions() {
        let row = truth.rows[usize::from(at.row) + first_row as usize].as_bytes();
        let shown = char::from(row[usize::from(at.col) + first_col as usize]);
        let seen = match reading.seen(at) {
            Seen::Covered => '.',
            Seen::Flag => 'F',
            Seen::Number(number) => char::from(b'0' + number),
        };
        if doubts.contains(&at) {
            note(format!("{shown} perhaps {seen}"), false);
        } else if seen != shown {
            note(format!("{shown} as {seen}"), true);
        }
    }
    (outcome, format!("{faults:?}"))
}
