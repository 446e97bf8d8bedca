//! `convert --to challenge` and `console --duel`.

use serde_json::json;

use super::*;

#[test]
fn a_replay_becomes_a_challenge_that_inspect_reads_as_a_code_or_a_link() {
    let sandbox =
        Sandbox::new().with("a.rawvf", rawvf(&["*..", "..*"], &[(1, 2), (1, 3), (2, 1), (2, 2)]));
    let made = sandbox.run("convert a.rawvf --to challenge --name Zoë", "");
    let code = made.text().trim();
    for argument in [code.to_owned(), format!("https://example.org/index.html#challenge={code}")] {
        let report = sandbox.run(&format!("inspect {argument} --json"), "").json();
        let facts =
            ["format", "board", "player", "time_ms", "had_help"].map(|key| report[key].clone());
        assert_eq!(json!(facts), json!(["challenge", ["*..", "..*"], "Zoë", 3000, false]));
    }
    sandbox
        .run(&format!("inspect {}", &code[..code.len() - 1]), "")
        .fails(1, "mistyped or incomplete");
    let long = format!("convert a.rawvf --to challenge --name {}", "a".repeat(33));
    sandbox.run(&long, "").fails(2, "at most 32 characters");
    run("convert - --to challenge", rawvf(&["*..", "..*"], &[(1, 2)])).fails(1, "won or lost");
}

#[test]
fn a_caller_who_knows_the_mines_wins_a_duel_and_one_who_does_not_is_answered() {
    let every_tile = (1..=16).flat_map(|row| (1..=16).map(move |col| format!("{row} {col}\n")));
    let lines =
        run("console --duel medium --seed 7 --json", String::from_iter(every_tile)).json_lines();
    let last = lines.last().unwrap();
    assert_eq!((&lines[0]["score"], &lines[0]["board"]), (&json!([0, 0]), &Value::Null));
    assert_eq!((&last["state"], &last["score"][1]), (&json!("lost"), &json!(26)));
    assert_eq!(last["tiles"].to_string().matches('B').count(), 26);
    assert!(
        lines.iter().any(|line| line["error"].as_str().is_some_and(|it| it.contains("already")))
    );

    let rows = (1..).zip(last["board"].as_array().unwrap());
    let mines = rows.flat_map(|(row, tiles): (u32, _)| {
        let found = tiles.as_str().unwrap().match_indices('*');
        found.map(move |(col, _)| format!("{row} {}\n", col + 1))
    });
    let moves = format!("hint\nf 1 1\n{}", String::from_iter(mines.take(26)));
    let lines = run("console --duel hard --seed 7 --games 2 --json", moves).json_lines();
    assert!(lines[1]["error"].is_string() && lines[2]["error"].is_string());
    assert_eq!((&lines[28]["state"], &lines[28]["score"]), (&json!("won"), &json!([26, 0])));
    assert_eq!((&lines[29]["state"], lines.len()), (&json!("playing"), 30));
    run("console --duel easy --level expert", "").fails(2, "--level");
}
