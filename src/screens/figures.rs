//! Times, rates and boards, written the same way on every screen.

use jiff::Timestamp;
use jiff::tz::Offset;
use minesweeper_core::generate::{Grade, Guessing};
use minesweeper_core::history::{Category, Mode};
use minesweeper_core::replay::{Aids, Millis, Origin, Record};
use minesweeper_core::rules::BoardSpec;

use crate::platform;
use crate::text::{Describe, Phrase, msg};

fn or_dash(figure: Option<String>) -> Phrase {
    Phrase::verbatim(figure.as_deref().unwrap_or("–"))
}

/// A result, to the millisecond.
pub(super) fn time(time: impl Into<Option<Millis>>) -> Phrase {
    or_dash(time.into().map(|Millis(ms)| format!("{}.{:03}", ms / 1000, ms % 1000)))
}

pub(super) fn speed(three_bv_per_second: Option<f64>) -> Phrase {
    or_dash(three_bv_per_second.map(|speed| format!("{speed:.2}")))
}

pub(super) fn share(of_one: Option<f64>) -> Phrase {
    or_dash(of_one.map(|share| format!("{:.0}%", share * 100.0)))
}

/// A moment in the player's time zone.
pub(super) fn date(unix_time: u64) -> Phrase {
    let moment = Timestamp::from_second(unix_time as i64).ok();
    let zone = Offset::from_seconds(platform::utc_offset_seconds()).unwrap_or(Offset::UTC);
    or_dash(moment.map(|moment| {
        let at = zone.to_datetime(moment);
        format!(
            "{}-{:02}-{:02} {:02}:{:02}",
            at.year(),
            at.month(),
            at.day(),
            at.hour(),
            at.minute()
        )
    }))
}

pub(super) fn dimensions(spec: BoardSpec) -> Phrase {
    msg!(
        "board-dimensions",
        width = spec.size().width(),
        height = spec.size().height(),
        mines = spec.mines()
    )
}

/// The level's name, or else the dimensions.
pub(super) fn board_name(spec: BoardSpec) -> Phrase {
    spec.level().map_or_else(|| dimensions(spec), |level| level.describe())
}

pub(super) fn category_name(Category { spec, mode }: Category) -> Phrase {
    match mode {
        Mode::Classic => board_name(spec),
        Mode::Daily => mode.describe(),
        Mode::NoGuess => joined(board_name(spec), mode.describe()),
    }
}

/// The board, how it was made, and why the game can set no record, if it cannot.
pub(super) fn game_name(record: &Record, grade: Option<Grade>) -> Phrase {
    let mode = match record.origin {
        Origin::Generated(recipe) if recipe.guessing != Guessing::Allowed => Mode::NoGuess,
        Origin::Daily(_) => Mode::Daily,
        _ => Mode::Classic,
    };
    let name = category_name(Category { spec: record.spec, mode });
    let remarks = [
        grade.map(|grade| grade.describe()),
        disqualifier(record.aids, record.origin == Origin::Imported),
    ];
    remarks.into_iter().flatten().fold(name, joined)
}

pub(super) fn disqualifier(aids: Aids, imported: bool) -> Option<Phrase> {
    let reasons = [
        (aids.undone, "undone"),
        (aids.assisted, "assisted"),
        (aids.retried, "retried"),
        (imported, "imported"),
    ];
    reasons
        .into_iter()
        .find_map(|(applies, reason)| applies.then(|| msg!(format!("game-{reason}"))))
}

pub(super) fn joined(first: Phrase, second: Phrase) -> Phrase {
    msg!("joined", first = first, second = second)
}
