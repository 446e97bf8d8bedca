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
const HELD_OUT: &str = "kmines";

/// A line of `truth.jsonl`.
#[derive(Deserialize)]
struct Truth {
    file: String,
    look: String,
    variant: String,
    rows: Vec<String>,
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
    let true_size = (truth.rows.first().map_or(0, String::len), truth.rows.len());
    if (size.width().into(), size.height().into()) != true_size {
        let detail = format!("{size} for {true_size:?}, {cut:?}, {} doubts", doubts.len());
        return (Outcome::Misread, detail);
    }
    let mut outcome = Outcome::Exact;
    let mut faults = BTreeMap::<String, usize>::new();
    let mut note = |fault: String, is_silent: bool| {
        *faults.entry(fault).or_default() += 1;
        outcome = if is_silent || outcome == Outcome::Misread {
            Outcome::Misread
        } else {
            Outcome::Doubted
        };
    };
    for (side, is_cut) in
        [("top", cut.top), ("right", cut.right), ("bottom", cut.bottom), ("left", cut.left)]
    {
        let is_among = |sides: &[String]| sides.iter().any(|it| it == side);
        if is_cut != is_among(&truth.cut) && !is_among(&truth.flush) {
            note(format!("{side} {}", if is_cut { "cut" } else { "not cut" }), !is_cut);
        }
    }
    for at in size.positions() {
        let shown = char::from(truth.rows[usize::from(at.row)].as_bytes()[usize::from(at.col)]);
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
