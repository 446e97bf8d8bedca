//! Times, rates and boards, written the same way on every screen.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;
use minesweeper_core::generate::{FirstClick, Grade};
use minesweeper_core::history::{Category, History, Mode};
use minesweeper_core::replay::{Aids, Day, Foreknown, Millis, Moment, Origin, Record};
use minesweeper_core::rules::{BoardSpec, Comforts, Shape};

use crate::platform;
use crate::text::{DateStyle, Describe, Phrase, msg};

pub(crate) fn or_dash(figure: Option<Phrase>) -> Phrase {
    figure.unwrap_or(Phrase::verbatim("–"))
}

/// A game's time, to the millisecond.
pub(crate) fn time(time: impl Into<Option<Millis>>) -> Phrase {
    or_dash(time.into().map(Phrase::time))
}

pub(crate) fn speed(three_bv_per_second: Option<f64>) -> Phrase {
    or_dash(three_bv_per_second.map(|speed| Phrase::decimal(speed, 2)))
}

pub(crate) fn share(of_one: Option<f64>) -> Phrase {
    or_dash(of_one.map(|share| Phrase::percent(share, 0)))
}

/// A part of a whole, as in `12/40`.
pub(crate) fn out_of(part: impl ToString, whole: impl ToString) -> Phrase {
    Phrase::exact(part).followed_by(Phrase::verbatim("/")).followed_by(Phrase::exact(whole))
}

/// A difference or an average, to the hundredth where that shows it.
pub(crate) fn gap(gap: Millis) -> Phrase {
    match gap.0 {
        1..10 => time(gap),
        ms => Phrase::decimal(f64::from(ms) / 1000.0, 2),
    }
}

fn on_the_wall(seconds: u64, offset: i32) -> DateTime {
    let moment = Timestamp::from_second(seconds as i64).unwrap_or_default();
    Offset::from_seconds(offset).unwrap_or(Offset::UTC).to_datetime(moment)
}

/// A moment as the player's clock stood then, so that daylight saving moves no past game.
fn local(moment: Moment) -> DateTime {
    on_the_wall(moment.seconds(), platform::utc_offset_seconds(moment))
}

pub(crate) fn local_date(moment: Moment) -> Phrase {
    or_dash(known(moment).map(|moment| Phrase::date(local(moment), DateStyle::Day)))
}

pub(crate) fn local_time(moment: Moment) -> Phrase {
    or_dash(known(moment).map(|moment| Phrase::date(local(moment), DateStyle::DayAndTime)))
}

/// Another program's replay may have no date, and then counts from 1970.
fn known(moment: Moment) -> Option<Moment> {
    Some(moment).filter(|moment| moment.seconds() > 86_400)
}

/// Such as `expert-2026-03-01-180459-41.234s.evf`: the board, when the game began, and its time.
pub(crate) fn file_name(record: &Record, extension: &str) -> String {
    let spec = record.spec;
    let custom = || format!("{}x{}", spec.size(), spec.mines());
    let board = spec.level().map_or_else(custom, |level| level.name().to_owned());
    let board = match spec.size().shape() {
        Shape::PLAIN => board,
        shape => format!("{board}-{}", shape.to_string().replace(' ', "-")),
    };
    let began = local(Moment::from_millis(record.unix_time.saturating_mul(1000)));
    let began = match (record.unix_time, began.hour(), began.minute(), began.second()) {
        (0, ..) => String::new(),
        (_, hour, minute, second) => format!("-{}-{hour:02}{minute:02}{second:02}", began.date()),
    };
    let Millis(time) = record.clock;
    format!("{board}{began}-{}.{:03}s.{extension}", time / 1000, time % 1000)
}

pub(crate) fn civil(day: Day) -> Date {
    on_the_wall(u64::from(day.0) * 86_400, 0).date()
}

pub(crate) fn day(day: Day) -> Phrase {
    Phrase::date(civil(day), DateStyle::Day)
}

pub(crate) fn dimensions(spec: BoardSpec) -> Phrase {
    let width = spec.size().width();
    let height = spec.size().height();
    msg!("board-dimensions", width = width, height = height, mines = spec.mines())
}

/// The name of a board's shape, unless it is the plain one.
pub(crate) fn shape(spec: BoardSpec) -> Option<Phrase> {
    Some(spec.size().shape()).filter(|&shape| shape != Shape::PLAIN).map(|shape| shape.describe())
}

/// The level's name or else the dimensions, and the shape.
pub(crate) fn board_name(spec: BoardSpec) -> Phrase {
    size_name(spec).and(shape(spec))
}

/// The level's name, or else the dimensions.
pub(crate) fn size_name(spec: BoardSpec) -> Phrase {
    match spec.level() {
        Some(level) => level.describe(),
        None if spec == BoardSpec::SMALL_BEGINNER => msg!("small-beginner"),
        None => dimensions(spec),
    }
}

pub(crate) fn category_name(category: Category) -> Phrase {
    match category.mode {
        Mode::Daily => rules_name(category),
        _ => board_name(category.spec).and(rules_named(category)),
    }
}

/// The time to beat in a category. Where any grade may be dealt, it is the best of all, with its grade.
pub(crate) fn time_to_beat(past: &History, category: Category) -> Option<Phrase> {
    let is_any = category.mode == Mode::NoGuess && category.grade.is_none();
    let grades =
        [category.grade].into_iter().chain(Grade::ALL.map(Some).into_iter().filter(|_| is_any));
    let bests =
        grades.filter_map(|grade| Some((past.best_time(Category { grade, ..category })?, grade)));
    let (best, grade) = bests.min()?;
    Some(
        msg!("best-time", time = msg!("seconds", number = time(best)))
            .and(grade.filter(|_| is_any).map(|it| it.describe())),
    )
}

/// All that makes a category but its board.
pub(crate) fn rules_name(category: Category) -> Phrase {
    rules_named(category).unwrap_or(Mode::Classic.describe())
}

/// Whatever is not as in an ordinary game.
fn rules_named(
    Category { mode, rules, grade, first_click, is_collected, .. }: Category,
) -> Option<Phrase> {
    let dealing = [(mode != Mode::Classic).then(|| mode.describe()), grade.map(|it| it.describe())];
    let others = named([
        (rules.fair, "mode-fair"),
        (rules.strict, "mode-strict"),
        (first_click == FirstClick::Safe, "game-safe-first-click"),
        (is_collected, "game-collected"),
    ]);
    dealing.into_iter().flatten().chain(others).reduce(Phrase::and)
}

/// The comforts that did some of the player's thinking, if any did.
pub(crate) fn comforts(comforts: Comforts) -> Option<Phrase> {
    let all = [
        (comforts.flagged_by_number, "game-flagged-by-number"),
        (comforts.dimmed, "game-dimmed"),
        (comforts.counted_down, "game-counted-down"),
    ];
    named(all).reduce(Phrase::and)
}

/// The messages that apply.
fn named<const N: usize>(all: [(bool, &'static str); N]) -> impl Iterator<Item = Phrase> {
    all.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| msg!(id))
}

/// The board, how it was made, and why the game can set no record, if it cannot.
pub(crate) fn game_name(record: &Record) -> Phrase {
    game_name_with(record, record.aids)
}

/// Like `game_name`, with the aids that the game was stored with.
pub(crate) fn game_name_with(record: &Record, aids: Aids) -> Phrase {
    category_name(Category::of(record)).and(record.origin.day().map(day)).and(
        disqualifier(aids, record.origin == Origin::Imported && !record.is_collected)
            .or(comforts(record.comforts)),
    )
}

pub(crate) fn disqualifier(aids: Aids, imported: bool) -> Option<Phrase> {
    let reasons = [
        (aids.undone, "game-undone"),
        (aids.assisted, "game-assisted"),
        (aids.foreknown == Some(Foreknown::Seeded), "game-seeded"),
        (aids.foreknown == Some(Foreknown::PastDay), "game-past-day"),
        (aids.foreknown == Some(Foreknown::ChosenThreeBv), "game-chosen-three-bv"),
        (aids.foreknown == Some(Foreknown::Race), "game-race"),
        (aids.foreknown == Some(Foreknown::Retried), "game-retried"),
        (imported, "game-imported"),
    ];
    named(reasons).next()
}
