//! The history as a table.

use minesweeper_core::generate::GuessRules;
use minesweeper_core::history::{History, PastGame, write_csv};
use minesweeper_core::replay::{Foreknown, GameId, Record};
use minesweeper_core::rules::Level;

use crate::replay::samples::{flag, open, played};

fn past(unix_time: u64, record: Record) -> PastGame {
    PastGame::of(&Record { id: GameId(unix_time), unix_time, ..record })
}

#[test]
fn each_game_is_a_row() {
    let win = played("****/....", [open(1, 0), flag(0, 0), open(1, 1), open(1, 2), open(1, 3)]);
    let left = past(0, played("****/....", [open(1, 0)]));
    let mut lost = past(4_107_542_400, played("****/....", [open(1, 0), open(0, 0)]));
    lost.spec = Level::Expert.spec();
    lost.aids.assisted = true;
    lost.aids.foreknown = Some(Foreknown::Race);
    lost.rules = GuessRules::new(true, true);
    lost.comforts.dimmed = true;
    lost.comforts.counted_down = true;
    let csv = write_csv(&History::from_iter([left, past(951_868_799, win), lost]));
    let rows = [
        "date,board,mode,rules,outcome,counts,why_not,time,three_bv,solved_three_bv,\
         three_bv_per_second,clicks,efficiency,no_flags,comforts,replay,shape,wrap,grade,first_click,collected",
        ",4x2x4,classic,classic,abandoned,no,barely_begun,0E-3,4,1,,1,1000E-3,yes,,\
         0000000000000000.game,square,no,,safe,no",
        "2000-02-29T23:59:59Z,4x2x4,classic,classic,won,yes,,4000E-3,4,4,1000E-3,5,800E-3,no,,\
         0000000038bc5d7f.game,square,no,,safe,no",
        "2100-03-01T00:00:00Z,expert,classic,fair strict,lost,no,assisted race,1000E-3,4,1,1000E-3,2,\
         500E-3,yes,dim_numbers count_down,00000000f4d41f80.game,square,no,,safe,no",
        "",
    ];
    assert_eq!(Vec::from_iter(csv.split("\r\n")), rows);
}

#[test]
fn a_date_past_every_calendar_is_left_out() {
    let csv = write_csv(&History::from_iter([past(u64::MAX, played("*./..", []))]));
    assert!(csv.lines().nth(1).unwrap().starts_with(",2x2x1,"), "{csv}");
}

#[test]
fn dates_follow_the_calendar() {
    let game = past(1, played("*./..", []));
    let on_day = |day: u64| {
        let mut game = game;
        game.id = GameId(day);
        game.unix_time = day * 86_400 + 1;
        game
    };
    let csv = write_csv(&(0..50_000).map(on_day).collect());
    let dates = (1970..).flat_map(|year| {
        let february = if year % 4 == 0 && year != 2100 { 29 } else { 28 };
        let months = (1..).zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]);
        months.flat_map(move |(month, days)| (1..=days).map(move |day| (year, month, day)))
    });
    for (row, (year, month, day)) in csv.lines().skip(1).zip(dates) {
        assert!(row.starts_with(&format!("{year}-{month:02}-{day:02}T00:00:01Z,")), "{row}");
    }
    assert_eq!(csv.lines().count(), 50_001);
}
