//! `review`.

use serde_json::json;

use super::{rawvf, run};

#[test]
fn each_move_after_the_first_gets_a_verdict() {
    // The opening leaves a coin toss at each end.
    let board = ["*....*", "......"];
    let replay = rawvf(&board, &[(1, 3), (1, 3), (2, 1)]);
    let expected = json!({"time_ms": 2000, "row": 2, "col": 1, "verdict": "forced_guess", "risk": 0.5, "exact": true});
    assert_eq!(run("review - --json", &replay).json()["moves"], json!([expected]));
    assert!(
        run("review -", &replay)
            .text()
            .contains("2.000 s  row 2, column 1: Forced guess, 50% risk")
    );
}

#[test]
fn the_fatal_move_is_judged_too() {
    let replay = rawvf(&[".*.*.", ".....", "....."], &[(3, 1), (1, 3), (1, 2)]);
    let report = run("review - --json", replay).json();
    let verdicts = [0, 1].map(|index| &report["moves"][index]["verdict"]);
    assert_eq!(verdicts, [&json!("proven"), &json!("blunder")]);
}

#[test]
fn a_huge_board_is_refused_at_once() {
    let row = format!("*{}", ".".repeat(100));
    run("review -", rawvf(&[row.as_str(); 100], &[])).fails(1, "up to 10000 tiles");
}

#[test]
fn a_board_has_no_moves_to_review() {
    run("review -", "*.\n..").fails(1, "a board, not a replay");
}
