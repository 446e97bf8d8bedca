//! The history as a table for a spreadsheet. `docs/measures.md` describes its columns.

use std::fmt::Write;

use jiff::Timestamp;

use super::{History, Mode, PastGame};
use crate::generate::{FirstClick, Grade};
use crate::replay::Foreknown;

const HEADER: &str = "date,board,mode,rules,outcome,counts,why_not,time,three_bv,solved_three_bv,\
    three_bv_per_second,clicks,efficiency,no_flags,comforts,replay,shape,wrap,\
    grade,first_click,collected\r\n";

/// Writes a header, and a row for each game. No cell of text has a comma or a quote, and
/// none reads as a formula, a number or a date.
pub fn write_csv(games: &History) -> String {
    let mut csv = String::from(HEADER);
    for game in games.games() {
        write_row(&mut csv, game).expect("a string takes any text");
    }
    csv
}

fn write_row(csv: &mut String, game: &PastGame) -> std::fmt::Result {
    let PastGame { id, spec, mode, rules, won, time, measures, clicks, comforts, .. } = *game;
    if let Some(began) = beginning(game) {
        write!(csv, "{began}")?;
    }
    match spec.level() {
        Some(level) => write!(csv, ",{}", level.name())?,
        None => write!(csv, ",{}x{}", spec.size(), spec.mines())?,
    }
    let mode = match mode {
        Mode::Classic => "classic",
        Mode::NoGuess => "no_guess",
        Mode::Daily => "daily",
    };
    let rules = words(&[
        (!rules.can_move_mines(), "classic"),
        (rules.fair, "fair"),
        (rules.strict, "strict"),
    ]);
    let outcome = match won {
        true => "won",
        false if game.abandoned => "abandoned",
        false => "lost",
    };
    let yes_or_no = |is| if is { "yes" } else { "no" };
    let decimal = |value: Option<f64>| value.map(fraction).unwrap_or_default();
    write!(csv, ",{mode},{rules},{outcome},{},{}", yes_or_no(game.counts()), why_not(game))?;
    write!(csv, ",{}", fraction(f64::from(time.0) / 1000.0))?;
    write!(csv, ",{},{}", measures.three_bv, measures.solved_three_bv)?;
    write!(csv, ",{},{}", decimal(game.speed()), clicks.total())?;
    write!(csv, ",{},{}", decimal(measures.efficiency(clicks)), yes_or_no(game.no_flags))?;
    let comforts = words(&[
        (comforts.flagged_by_number, "flag_by_number"),
        (comforts.dimmed, "dim_numbers"),
        (comforts.counted_down, "count_down"),
    ]);
    // Without its ending, an id such as 12e3 would be taken for a number.
    write!(csv, ",{comforts},{:016x}.game", id.0)?;
    let shape = spec.size().shape();
    write!(csv, ",{},{}", shape.kind.name(), yes_or_no(shape.wraps))?;
    let grade = game.grade.map_or("", Grade::name);
    let first_click = game.first_click.map_or("", FirstClick::name);
    write!(csv, ",{grade},{first_click},{}\r\n", yes_or_no(game.is_collected))
}

/// Writes a number in thousandths with an exponent, as every locale reads it. A spreadsheet that
/// is set to German takes `12.345` for twelve thousand.
fn fraction(value: f64) -> String {
    format!("{:.0}E-3", value * 1000.0)
}

/// When the game began, unless nobody knows or no calendar reaches so far.
fn beginning(game: &PastGame) -> Option<Timestamp> {
    let seconds = i64::try_from(game.unix_time).ok().filter(|&seconds| seconds > 0)?;
    Timestamp::from_second(seconds).ok()
}

fn why_not(game: &PastGame) -> String {
    let foreknown = game.aids.foreknown;
    words(&[
        (game.aids.assisted, "assisted"),
        (game.aids.undone, "undone"),
        (foreknown == Some(Foreknown::Retried), "retried"),
        (foreknown == Some(Foreknown::Seeded), "seeded"),
        (foreknown == Some(Foreknown::PastDay), "past_day"),
        (foreknown == Some(Foreknown::ChosenThreeBv), "chosen_three_bv"),
        (foreknown == Some(Foreknown::Race), "race"),
        (game.was_given(), "imported"),
        (game.sets_records() && !game.counts(), "barely_begun"),
    ])
}

/// The words whose conditions hold, with spaces between.
fn words(all: &[(bool, &str)]) -> String {
    Vec::from_iter(all.iter().filter(|word| word.0).map(|word| word.1)).join(" ")
}
