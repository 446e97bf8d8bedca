//! A game as a challenge code, and back.

use minesweeper_core::formats::{self, Document, Format, ReadError, Unwritable, challenge_code};
use minesweeper_core::replay::{Aids, Foreknown, Moment};
use minesweeper_core::rules::{Mark, MineAmount, Position, Shape, Status};
use minesweeper_core::versus::{Pace, Run, rivalries};

use super::*;
use crate::support::{cases_folder, layout};

fn read(text: &str) -> Result<Record, ReadError> {
    let opened = formats::read(text.as_bytes())?;
    assert_eq!(opened.format, Format::Challenge);
    let Document::Replay(record) = opened.content else { panic!("a challenge is a replay") };
    Ok(record)
}

#[track_caller]
fn assert_same_game(record: &Record) -> Record {
    let copy = read(&challenge_code(record).unwrap()).unwrap();
    assert_eq!((&copy.layout, copy.play().status()), (&record.layout, record.play().status()));
    assert_eq!((copy.clock, copy.actions.last().unwrap().time), (record.clock, record.clock));
    copy
}

/// A game on these rows, with an action each second.
fn played(rows: &str, actions: &[Action]) -> Record {
    let layout = layout(rows);
    let timed =
        (0..).zip(actions).map(|(nth, &action)| TimedAction { time: Millis(nth * 1000), action });
    let blank = Record::new(layout.spec(), Origin::Imported, Options::default());
    let clock = Millis((actions.len() as u32 - 1) * 1000);
    Record { layout: Some(layout), actions: timed.collect(), clock, ..blank }
}

fn open(row: u16, col: u16) -> Action {
    Action::Open(Position::new(row, col))
}

fn flag(row: u16, col: u16) -> Action {
    Action::ToggleMark(Position::new(row, col), Mark::Flag)
}

#[test]
fn every_shape_comes_back_with_its_name_its_help_and_its_exact_time() {
    for shape in Shape::all() {
        let aids = Aids { assisted: true, undone: false, foreknown: Some(Foreknown::Seeded) };
        let game = won_on(Level::Intermediate.spec_on(shape), 3, |nth| 37 + nth as u32 % 11 * 90);
        let game = Record { player: Some("<b>王</b> & Ada".into()), aids, ..game };
        let copy = assert_same_game(&game);
        assert_eq!((&copy.player, copy.aids), (&game.player, aids));
        assert_eq!(copy.start, Some(game.spec.size().center()));
        let mean_gap = game.clock.0 / game.actions.len() as u32;
        for (own, read) in game.actions.iter().zip(&copy.actions) {
            assert_eq!(own.action, read.action);
            assert!(own.time.0 - read.time.0 <= mean_gap / 8 + 1);
        }
        assert_eq!(challenge_code(&copy), challenge_code(&game));
    }
}

#[test]
fn the_clumsiest_expert_game_fits_a_link_of_a_thousand_characters() {
    let site = "https://example.org/games/minesweeper/#challenge=";
    for seed in 0..20 {
        let game =
            won_on(Level::Expert.spec(), seed, |nth| if nth % 50 == 0 { 600_000 } else { 913 });
        let game = Record { player: Some("Maximiliane von Habsburg".into()), ..game };
        let length = site.len() + challenge_code(&game).unwrap().len();
        assert!(length < 1000, "seed {seed} takes {length} characters");
    }
}

#[test]
fn chords_bring_their_flags_and_wrong_flags_change_no_result() {
    let chorded = played("*../.../..*", &[open(0, 1), flag(0, 0), open(0, 1), open(2, 0)]);
    assert_eq!(assert_same_game(&chorded).play().grid(), chorded.play().grid());

    let held_back = [open(0, 1), open(1, 0), flag(0, 4), open(0, 3), flag(0, 4), open(0, 4)];
    assert_eq!(assert_same_game(&played("*..../.....", &held_back)).play().status(), Status::Won);
    let then_lost = [open(0, 1), open(1, 0), flag(0, 4), open(0, 3), open(0, 0)];
    assert_eq!(assert_same_game(&played("*..../.....", &then_lost)).play().status(), Status::Lost);

    let wrong_chord = played("*../.../..*", &[open(0, 1), flag(1, 0), open(0, 1)]);
    assert_same_game(&wrong_chord);
    let unflagged = [open(0, 1), flag(0, 0), open(0, 1), flag(0, 0), open(0, 0)];
    assert_same_game(&played("*../.../*.*", &unflagged));
}

#[test]
fn the_time_is_that_of_the_moves_and_not_the_record_s_clock() {
    let game = won("Ada", 1, 500);
    let boast = Record { clock: Millis(1), ..game.clone() };
    assert_eq!(read(&challenge_code(&boast).unwrap()).unwrap().clock, game.clock);
}

#[test]
fn a_game_that_has_not_ended_or_is_too_large_makes_no_challenge() {
    let mut unfinished = won("Ada", 1, 500);
    unfinished.actions.pop();
    for game in [unfinished, played("*./..", &[open(0, 0)])] {
        assert_eq!(challenge_code(&game), Err(Unwritable::NotEnded));
    }
    let wide = won_on(BoardSpec::new(101, 5, MineAmount::Count(3)).unwrap(), 1, |_| 1);
    assert_eq!(challenge_code(&wide), Err(Unwritable::TooLargeForChallenge(wide.spec.size())));
}

#[test]
fn a_name_cannot_steer_a_terminal_or_fill_a_page() {
    let game = won(&format!(" A\x1b[2J\u{202e}d\na{}", "!".repeat(99)), 1, 500);
    let name = read(&challenge_code(&game).unwrap()).unwrap().player.unwrap();
    assert_eq!(name, format!("A[2Jda{}", "!".repeat(26)));
}

#[test]
fn a_code_is_found_in_a_link_or_a_message_and_refused_if_cut_or_mistyped() {
    let code = challenge_code(&won("Ada", 1, 500)).unwrap();
    let (head, tail) = code.split_at(30);
    for text in [
        format!("https://example.org/index.html?lang=de#challenge={code}"),
        format!("Beat this! Ada: 12.3 s\n<https://example.org/#challenge={code}>. Good luck"),
        format!("\u{feff}{head}\r\n{tail} and more"),
    ] {
        assert_eq!(read(&text), read(&code), "{text}");
    }
    for length in 0..code.len() {
        let cut = format!("https://example.org/#challenge={}", &code[..length]);
        assert_eq!(read(&cut), Err(ReadError::MistypedCode), "{cut}");
    }
    for place in 4..code.len() {
        let mut mistyped = code.clone();
        mistyped.replace_range(place..=place, if &code[place..=place] == "x" { "y" } else { "x" });
        assert_eq!(read(&mistyped), Err(ReadError::MistypedCode), "{mistyped}");
    }
    assert_eq!(read(&code.replacen("MSC1", "MSC7", 1)), Err(ReadError::NewerCode));
}

#[test]
fn a_code_of_version_1_stays_as_it_is() {
    let code = "MSC11NrzTKVjb4NftSinnFOANNAGLRKcvWSLD24UN1GZrvvQRJPFiQlOZpWK11S7izRm5x1G2ZvTS7xz";
    assert_eq!(challenge_code(&won("Ada", 1, 500)).unwrap(), code);
    assert_eq!(read(code).unwrap().layout, won("Ada", 1, 500).layout);
}

#[test]
fn the_pace_tells_how_long_each_part_of_the_board_took() {
    let mut game =
        played("*.*.*.*.*./.*.*.*.*.*", &[0, 1, 2, 3, 4].map(|col| open(0, 2 * col + 1)));
    game.actions[2].time = Millis(1500);
    let pace = Pace::of(&game);
    assert_eq!(
        pace.splits::<9>()[..5],
        [1000, 500, 1500, 1000]
            .map(|ms| Some(Millis(ms)))
            .into_iter()
            .chain([None])
            .collect::<Vec<_>>()
    );
    assert_eq!([0, 1499, 1500].map(|ms| pace.share_at(Millis(ms))), [0.0, 1.0 / 9.0, 2.0 / 9.0]);
}

#[test]
fn the_score_counts_the_boards_that_both_played_without_help() {
    let run = |game: Record| Run::of(&game).unwrap();
    let own = [1, 2, 3, 4].map(|seed| run(won("Me", seed, 500)));
    let helped = Record { aids: Aids { undone: true, ..Aids::default() }, ..won("Ada", 3, 100) };
    let received = [
        won("Ada", 1, 900),
        won("Ada", 2, 100),
        helped,
        won("Ada", 4, 700),
        won("Bo", 1, 100),
        won("Cy", 9, 100),
    ]
    .map(run);
    let opened = (0..).map(Moment::from_seconds);
    let scores = rivalries(&own, received.iter().zip(opened));
    let scores = Vec::from_iter(scores.iter().map(|it| (it.player.as_str(), it.won, it.lost)));
    assert_eq!(scores, [("Bo", 0, 1), ("Ada", 2, 1)]);
}

#[test]
#[ignore = "needs MINESWEEPER_CASES"]
fn corpus_of_replays_makes_short_challenges_with_the_same_times() {
    let mut made = 0;
    for file in
        ["replays", "mvf"].into_iter().flat_map(|it| cases_folder().join(it).read_dir().unwrap())
    {
        let opened = formats::read(&std::fs::read(file.unwrap().path()).unwrap());
        if let Ok(Document::Replay(game)) = opened.map(|it| it.content)
            && game.play().status() == Status::Won
        {
            let code = challenge_code(&game).unwrap();
            assert!(
                code.len() < 900 || game.spec.size().tiles() > 480,
                "{} characters",
                code.len()
            );
            assert_eq!(read(&code).unwrap().clock, game.clock);
            made += 1;
        }
    }
    assert!(made >= 10);
}
