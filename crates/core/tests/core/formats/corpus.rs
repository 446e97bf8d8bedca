//! Real players' games, against what other programs make of them.

use std::fs;

use minesweeper_core::formats::{Document, read, write_mbf};
use minesweeper_core::rules::Measures;
use serde_json::{Map, Value};

use super::{board, replay};
use crate::support::cases_folder;

fn case(name: &str) -> Vec<u8> {
    fs::read(cases_folder().join("replays").join(name)).unwrap()
}

#[test]
#[ignore = "needs MINESWEEPER_CASES"]
fn corpus_of_replays_plays_as_recorded() {
    let cases: Map<String, Value> = serde_json::from_slice(&case("expected.json")).unwrap();
    assert!(!cases.is_empty());
    for (name, expected) in &cases {
        let check = |key: &str, found: u32, tolerance: u64| {
            let wanted = expected.pointer(key).and_then(Value::as_u64).unwrap();
            assert!(wanted.abs_diff(found.into()) <= tolerance, "{name}{key}: {found} ≠ {wanted}");
        };
        let (format, document) = read(&case(name)).unwrap_or_else(|e| panic!("{name}: {e}"));
        assert!(name.replace(".abf", ".mbf").ends_with(format.name()), "{name} is not {format:?}");
        let layout = document.layout().unwrap();
        check("/width", layout.size().width().into(), 0);
        check("/height", layout.size().height().into(), 0);
        check("/mines", layout.spec().mines(), 0);
        check("/three_bv", Measures::of_layout(layout).three_bv, 0);
        if let Document::Replay(record) = document {
            let game = record.play();
            let clicks = game.referee().clicks();
            assert_eq!(
                format!("{:?}", game.status()).to_lowercase(),
                expected["outcome"],
                "{name}"
            );
            check("/solved_three_bv", Measures::of(game.grid()).solved_three_bv, 0);
            check("/time_ms", record.clock.0, 10);
            check("/clicks/left", clicks.left, 1);
            check("/clicks/right", clicks.right, 1);
            check("/clicks/chord", clicks.chord, 1);
        }
    }
}

#[test]
#[ignore = "needs MINESWEEPER_CASES"]
fn corpus_name_in_gbk_is_decoded() {
    assert_eq!(replay(case("gbk-name.avf")).player.as_deref(), Some("王嘉宁"));
}

#[test]
#[ignore = "needs MINESWEEPER_CASES"]
fn corpus_board_is_written_as_arbiter_wrote_it() {
    let file = case("expert.abf");
    assert_eq!(write_mbf(&board(&file)).unwrap(), file);
}
