//! Past games, the figures that follow from them, and the journal.

use minesweeper_core::generate::GuessRules;
use minesweeper_core::history::{DayOutcome, History, Journal, Mode, PastGame, Records};
use minesweeper_core::replay::{Aids, Day, Foreknown, GameId, Millis, Origin, Record};
use minesweeper_core::rules::{Clicks, Comforts, Level, Measures};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::replay::samples::{any_record, flag, framed, open, payload, played};
use crate::support::seeded;

const VERSION_1: &[u8] = include_bytes!("fixtures/v1.journal");

/// The game that was played `nth`.
fn game(nth: u64, won: bool, seconds: u32) -> PastGame {
    PastGame {
        id: GameId(nth),
        unix_time: 1_800_000_000 + nth,
        spec: Level::Expert.spec(),
        mode: Mode::Classic,
        day: None,
        won,
        time: Millis(seconds * 1000),
        measures: Measures { three_bv: 180, solved_three_bv: 150, openings: 12 },
        clicks: Clicks { left: 130, right: 40, chord: 30 },
        aids: Aids::default(),
        imported: false,
        first_id: None,
        played_at: None,
        rules: GuessRules::CLASSIC,
        grade: None,
        first_click: None,
        is_collected: false,
        three_bv: None,
        abandoned: false,
        bad_luck: None,
        no_flags: false,
        comforts: Comforts::default(),
        is_settled: false,
    }
}

fn daily(day: u32, game: PastGame) -> PastGame {
    PastGame { mode: Mode::Daily, day: Some(Day(day)), first_click: None, ..game }
}

fn assisted(game: PastGame) -> PastGame {
    PastGame { aids: Aids { assisted: true, ..game.aids }, ..game }
}

#[test]
fn a_past_game_comes_from_playing_the_record() {
    assert!(PastGame::of(&played("*../.../...", [open(0, 1)])).abandoned);

    let record = played("..*/.../*..", [open(0, 0), flag(0, 2), open(2, 2)]);
    let win = PastGame::of(&record);
    assert!(win.won && win.sets_records());
    assert_eq!((win.mode, win.time, win.speed()), (Mode::Classic, Millis(2000), Some(1.0)));
    assert_eq!(win.clicks, Clicks { left: 2, right: 1, chord: 0 });

    let from = |origin| PastGame::of(&Record { origin, ..record.clone() });
    assert_eq!(from(Origin::Daily(Day(9))), daily(9, win));
    assert!(!from(Origin::Imported).sets_records());
}

#[test]
fn records_follow_the_order_of_play_and_pass_over_aided_games() {
    let aided = |aids, game| PastGame { aids, ..game };
    let games = [
        game(1, true, 100),
        assisted(game(2, false, 1)),
        game(3, true, 50),
        game(4, false, 2),
        aided(Aids { undone: true, ..Aids::default() }, game(5, true, 3)),
        aided(Aids { foreknown: Some(Foreknown::Retried), ..Aids::default() }, game(6, true, 3)),
        PastGame { imported: true, ..game(7, true, 3) },
        PastGame { mode: Mode::NoGuess, ..game(8, true, 3) },
        game(9, true, 75),
    ];
    let mut history = History::default();
    games.iter().rev().chain(&games).for_each(|&game| history.extend([game]));
    assert_eq!(history.games(), games);
    assert_eq!(history, games.iter().chain(&games).copied().collect());
    assert_eq!(history.categories(), [games[0].category(), games[7].category()]);

    let records = history.records(games[0].category(), &[]);
    assert_eq!((records.played, records.wins.len()), (4, 3));
    assert_eq!((records.streak, records.longest_streak), (1, 2));
    assert_eq!(records.best_time(), Some(Millis(50_000)));
    assert_eq!(records.best_speed.unwrap().speed(), Some(3.0));
    assert_eq!((records.win_rate(), Records::default().win_rate()), (Some(0.75), None));
}

#[test]
fn a_second_try_at_a_daily_board_wins_the_day_but_sets_no_time() {
    let tries = [daily(5, game(1, false, 9)), daily(5, game(2, true, 20))];
    let history = History::from_iter(tries);
    let records = history.records(tries[0].category(), &[]);
    assert_eq!((records.played, records.best_time()), (1, None));
    assert_eq!(Vec::from_iter(history.days()), [(Day(5), DayOutcome::Won)]);
}

#[test]
fn the_daily_streak_lasts_until_a_day_is_missed() {
    let win = |day| daily(day, game(day.into(), true, 60));
    let history = History::from_iter([win(0), assisted(win(1)), win(2), win(3), win(4)]);
    let streaks = [0, 1, 2, 3, 4, 5, 6].map(|today| history.daily_streak(Day(today)));
    assert_eq!(streaks, [1, 1, 1, 2, 3, 3, 0]);
}

#[test]
fn version_1_is_read_as_ever_and_version_2_has_the_same_fields() {
    let games = vec![game(1, true, 100), assisted(daily(20_833, game(2, false, 7)))];
    let as_version_1 = |game: &PastGame| framed(&VERSION_1[..4], 1, payload(&game.entry()));
    assert_eq!(Vec::from_iter(games.iter().flat_map(as_version_1)), VERSION_1);
    assert_eq!(Journal::decode(VERSION_1), Journal { games, ..Journal::default() });
}

#[test]
fn newer_entries_are_passed_over() {
    let bytes = [&framed(&VERSION_1[..4], 4, b"anything"), VERSION_1].concat();
    assert_eq!(Journal::decode(&bytes), Journal { has_newer: true, ..Journal::decode(VERSION_1) });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn damage_costs_only_the_entry_that_it_hits(
        records in proptest::collection::vec(any_record(), 1..8),
        (victim, place, torn) in any::<(Index, Index, bool)>(),
        flip in 1..=u8::MAX,
    ) {
        let mut games: Vec<_> = records.iter().map(PastGame::of).collect();
        games.push(game(1, true, 60));
        let mut entries: Vec<_> = games.iter().map(PastGame::entry).collect();
        prop_assert_eq!(&Journal::decode(&entries.concat()).games, &games);

        let victim = victim.index(games.len());
        let place = place.index(entries[victim].len());
        if torn {
            entries[victim].truncate(place);
        } else {
            entries[victim][place] ^= flip;
        }
        games.remove(victim);
        let expected = Journal { games, damage: entries[victim].clone(), has_newer: false };
        prop_assert_eq!(Journal::decode(&entries.concat()), expected);
    }
}
