//! `inspect`.

use std::fs;

use serde_json::{Map, Value, json};

use super::{Run, Sandbox, cases_folder, rawvf, run};

const BOARD: [&str; 8] = [
    "*.......", "....*...", "........", ".*....*.", "........", "...**...", "*......*", "..*...*.",
];
const CODE: &str = "MSW16UGNIgjrmJXmtxm";

#[test]
fn a_code_or_a_link_gives_its_board_and_start() {
    let expected = json!({
        "format": "code", "width": 8, "height": 8, "mines": 10, "board": BOARD,
        "shape": "square", "wrap": false,
        "three_bv": 25, "openings": 4, "islands": 3, "zini": 17, "start": {"row": 1, "col": 8}, "code": CODE,
    });
    assert_eq!(run(&format!("inspect {CODE} --json"), "").json(), expected);
    assert_eq!(run(&format!("inspect https://a.example/?code={CODE} --json"), "").json(), expected);
    assert_eq!(run("inspect - --json", format!(" {CODE}\r\n")).json(), expected);
}

#[test]
fn a_replay_is_played() {
    let sandbox =
        Sandbox::new().with("game.txt", rawvf(&["*..", "..*"], &[(1, 2), (1, 2), (2, 3)]));
    let report = sandbox.run("inspect game.txt --json", "").json();
    assert_eq!((&report["format"], &report["outcome"]), (&json!("rawvf"), &json!("lost")));
    assert_eq!((&report["time_ms"], &report["solved_three_bv"]), (&json!(2000), &json!(1)));
    assert_eq!(report["clicks"], json!({"left": 3, "right": 0, "chord": 0}));
    let expected = format!(
        "Format: rawvf\nSize: 3x2\nMines: 2\n3BV: 4\nOpenings: 0\nIslands: 1\nZiNi: 4\n\
         Share code: {}\nPlayer: A[2Jda\n\
         Outcome: lost\nTime: 2.000 s\nSolved 3BV: 1\nClicks: 3 left, 0 right, 0 chord\n\
         Est. time: 8.00\nEfficiency: 33.3%\nCorrectness: 0.333\nThroughput: 1.000\nEffective: 1\n\
         RQP: 4.00\nSTNB: –\nPath: 23\nNo flags: Yes\n\n*..\n..*\n",
        report["code"].as_str().unwrap()
    );
    assert_eq!(sandbox.run("inspect game.txt", "").text(), expected);
}

#[test]
fn a_board_past_100x100_has_no_code() {
    let report = run("inspect - --json", format!("*{}\n", ".".repeat(100)).repeat(2)).json();
    assert_eq!((&report["width"], report.get("code")), (&json!(101), Some(&Value::Null)));
}

#[test]
fn each_board_that_generate_prints_is_reported_and_none_is_played_unasked() {
    let generate = "generate --level beginner --seed 1 --count 2";
    let boards = |run: Run| -> Vec<Value> {
        run.json_lines().iter().map(|report| report["board"].clone()).collect()
    };
    let sandbox = Sandbox::new().with("two.txt", run(generate, "").text());
    let generated = boards(run(&format!("{generate} --json"), ""));
    assert_eq!(boards(sandbox.run("inspect two.txt --json", "")), generated);
    sandbox.run("console --board two.txt", "").fails(1, "A second board begins on line 11");
}

#[test]
fn each_line_with_two_readings_has_its_own_advice() {
    for (text, english, chinese) in [
        ("*..\n...\n---", "Line 3 may be a row or a ruled line", "第 3 行"),
        ("123\n*..\n...", "Line 1 may be a row or the numbers of the columns", "第 1 行"),
        ("1*.\n2..\n3..", "From line 1 on", "第 1 行"),
        ("1,0,0\n0,,0", "Line 2 has an empty cell", "第 2 行"),
        ("1,0\n0,10", "Line 2 has a cell", "第 2 行"),
        ("*.\n..\n\n..\n.*", "Line 4 may continue", "第 4 行"),
        ("GIF89a\x01\0", "This is a picture", "图片"),
    ] {
        run("inspect -", text).fails(1, english);
        run("inspect - --lang zh-CN", text).fails(1, chinese);
    }
}

#[test]
fn a_bad_file_is_named_with_its_fault() {
    let sandbox = Sandbox::new().with("a.txt", "*..\n..\n...").with("b.rmv", "*rmv\0\x01");
    fs::File::create(sandbox.0.path().join("huge")).unwrap().set_len(65 << 20).unwrap();
    for (argument, cause) in [
        ("a.txt", "a.txt: Line 2 has 2 tiles, but the other rows have 3."),
        ("b.rmv", "b.rmv: This RMV file cannot be read. It ends too soon."),
        ("huge", "larger than 64 MiB"),
        ("-", "standard input: The file is empty."),
        ("msw1.txt", "no such file"),
        (&CODE[..18], "mistyped"),
    ] {
        sandbox.run(&format!("inspect {argument}"), "").fails(1, cause);
    }
    sandbox.run("inspect a.txt --lang zh-CN", "").fails(1, "第 2 行有 2 个格子");
}

#[test]
#[ignore = "needs MINESWEEPER_CASES"]
fn corpus_of_replays_is_reported_as_expected() {
    let folder = cases_folder().join("replays");
    let cases: Map<String, Value> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for (name, expected) in cases {
        let report =
            Run::of(Sandbox::new().command("inspect --json").arg(folder.join(&name)), b"").json();
        for key in ["width", "height", "mines", "three_bv", "solved_three_bv", "outcome"] {
            assert_eq!(report[key], expected[key], "{name}: {key}");
        }
        for (key, tolerance) in
            [("/time_ms", 10), ("/clicks/left", 1), ("/clicks/right", 1), ("/clicks/chord", 1)]
        {
            let [found, wanted] = [&report, &expected]
                .map(|json| json.pointer(key).map_or(0, |n| n.as_u64().unwrap()));
            assert!(found.abs_diff(wanted) <= tolerance, "{name}{key}: {found}, not {wanted}");
        }
    }
}
