//! `generate`.

use minesweeper_core::generate::{FirstClick, Seed, random_layout};
use minesweeper_core::rules::{Level, Measures, Position};
use serde_json::json;

use super::{Sandbox, run};

#[test]
fn board_i_uses_seed_plus_i_and_starts_in_the_middle() {
    let boards = run("generate --level expert --seed 7 --count 3 --json", "").json_lines();
    assert_eq!(boards.len(), 3);
    for (seed, board) in (7..).zip(boards) {
        let spec = Level::Expert.spec();
        let start = Position::new(8, 15);
        let layout = random_layout(spec, Seed::new(seed), FirstClick::Opening, start);
        let expected = json!({
            "width": 30, "height": 16, "mines": 99, "seed": seed, "generator": 2,
            "shape": "square", "wrap": false,
            "start": {"row": 9, "col": 16}, "board": layout.rows().collect::<Vec<_>>(),
            "three_bv": Measures::of_layout(&layout).three_bv,
        });
        assert_eq!(board, expected);
    }
}

#[test]
fn the_first_click_is_spared_by_its_rule() {
    assert_eq!(
        run("generate --size 3x2 --mines 5 --first-click safe --start 2,3", "").text(),
        "***\n**.\n"
    );
    assert_eq!(
        run("generate --size 3X2 --mines 33% --start 1，1 --count 2", "").text(),
        "..*\n..*\n\n..*\n..*\n"
    );
    run("generate --start 10,1", "").fails(1, "There is no row 10. Rows go from 1 to 9.");
}

#[test]
fn a_random_seed_is_reported_and_gives_the_board_again() {
    let board = run("generate --json", "").json();
    assert!(board["seed"].as_u64().unwrap() < 1 << 53);
    assert_eq!(
        run(&format!("generate --json --generator 2 --seed {}", board["seed"]), "").json(),
        board
    );
}

#[test]
fn every_format_reads_back_and_converts_to_text() {
    let text = run("generate --seed 1", "");
    for format in ["text", "mbf", "code"] {
        let file = run(&format!("generate --seed 1 --format {format}"), "").bytes;
        assert_eq!(run("inspect - --json", &file).json()["format"], format);
        assert_eq!(
            Sandbox::new().with("a", file).run("generate --board a", "").text(),
            text.text()
        );
    }
    run("generate --size 256x2 --mines 1 --format mbf", "").fails(1, "up to 255x255");
    run("generate --size 101x2 --mines 1 --format code", "").fails(1, "up to 100x100");
}

#[test]
fn a_no_guess_board_has_its_grade_and_method() {
    for grade in ["easy", "medium", "hard"] {
        let board =
            run(&format!("generate --level intermediate --seed 1 --grade {grade} --json"), "")
                .json();
        assert_eq!((&board["grade"], &board["method"]), (&json!(grade), &json!("uniform")));
    }
}

#[test]
fn generator_1_is_reported_and_keeps_its_hard_boards() {
    let hard = "generate --level intermediate --seed 1 --grade hard --json";
    let first = run(&format!("{hard} --generator 1"), "").json();
    assert_eq!((&first["generator"], &first["grade"]), (&json!(1), &json!("hard")));
    assert_ne!(first["board"], run(hard, "").json()["board"]);
}

#[test]
fn a_no_guess_board_that_cannot_exist_is_a_failure() {
    run("generate --size 2x2 --mines 1 --no-guess", "").fails(1, "no guessing");
}
