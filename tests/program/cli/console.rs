//! `console`, for people and for bots.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use super::{Run, Sandbox, run};

const MENU: &str = "Minesweeper\n  1  Play\n  0  Quit\n  2  Intermediate\n  3  Expert\n  4  Evil\n";

fn sandbox() -> Sandbox {
    Sandbox::new().with("board", "*....\n..*..\n....*\n.*...\n...*.\n")
}

fn states(input: impl AsRef<[u8]>) -> Vec<Value> {
    sandbox().run("console --board board --json", input).json_lines()
}

/// A line for every tile of a Beginner board, which ends any game on one.
fn every_tile() -> String {
    (0..81).map(|index| format!("{} {}\n", index / 9 + 1, index % 9 + 1)).collect()
}

#[test]
fn the_menu_asks_until_it_gets_an_answer() {
    assert_eq!(run("console", "0\n1\n").text(), MENU);
    assert_eq!(run("console", "").text(), MENU);
    let asked = run("console", "5\n\nplay\n０\n1\n");
    assert_eq!((asked.status, asked.stdout), (Some(0), [MENU; 4].join("\n")));
    assert_eq!(asked.stderr, "Type 1 to 4 to play, or 0 to quit.\n".repeat(3));
}

#[test]
fn the_menu_returns_after_a_game_unless_the_board_was_given() {
    let from_menu = run("console", format!("1\n{}0\n", every_tile())).stdout;
    let result = from_menu.find("You lost.").or(from_menu.find("You won!")).unwrap();
    assert!(from_menu[result..].ends_with(MENU));
    let given = run("console --seed 1", every_tile());
    assert!(given.status == Some(0) && !given.stdout.contains(MENU));
}

#[test]
fn the_menu_starts_each_level() {
    for (choice, mines) in [(1, 10), (2, 40), (3, 99), (4, 130)] {
        assert!(
            run("console", format!("{choice}\n"))
                .text()
                .contains(&format!("Mines left: {mines}\n"))
        );
    }
}

#[test]
fn a_loss_shows_the_mine_map() {
    let lost = sandbox().run("console --board board", "2 2\nf 1 1\nm 1 2\n2 3\n");
    let expected = "
    1 2 3 4 5
  +----------
1 | F ! . . .
2 | . 2 X . .
3 | . . . . *
4 | . * . . .
5 | . . . * .

You lost. X is the mine that you hit, * another mine, ! a wrong mark.
";
    assert!(lost.text().ends_with(expected), "{}", lost.text());
}

#[test]
fn colour_is_for_terminals_and_heeds_no_color() {
    let sandbox = sandbox();
    let is_coloured = |variables: &[&str]| {
        let mut command = sandbox.command("console --board board");
        command.envs(variables.iter().map(|name| (name, "1")));
        Run::of(&mut command, b"2 2\n").text().contains('\x1b')
    };
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&[]) && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn marks_and_chords_are_played_by_the_rules() {
    let states = states("2 2\nf 1 1\n? 5 5\nm 2 3\n2 2\n? 5 5\nq\n1 5\n");
    assert_eq!(states.len(), 8);
    let state = |state: &str, mines_left: u32, tiles: &[&str]| {
        json!({
            "state": state, "mines_left": mines_left, "tiles": tiles,
            "shape": "square", "wrap": false,
        })
    };
    assert_eq!(states[0], state("ready", 5, &["....."; 5]));
    let tiles = ["F....", ".2...", ".....", ".....", "....."];
    assert_eq!(states[2], state("playing", 4, &tiles));
    assert_eq!(states[5]["tiles"], json!(["F21..", "12M..", "122..", ".....", "....?"]));
    assert_eq!((&states[7]["tiles"][4], &states[7]["mines_left"]), (&json!("....."), &json!(3)));
}

#[test]
fn a_line_may_be_typed_in_many_ways() {
    let expected = states("f 3 4\n");
    for line in
        ["F 3,4", "  f   3 ， 4 \r\n", "ｆ　３，４\n", "f3、4\n", "\u{feff}f,3,4\n", "f\t3\t4\n"]
    {
        assert_eq!(states(line), expected, "{line:?}");
    }
}

#[test]
fn a_bad_line_is_explained_and_changes_nothing() {
    let padded = format!("1 1{}x", " ".repeat(100_000));
    for (line, cause) in [
        (&b""[..], "empty"),
        (b"6 1", "no row 6. Rows go from 1 to 5"),
        (b"f 1 0", "no column 0"),
        (b"65537 1", "no row 65537"),
        (b"-1 2", "“-1” is not a row or column"),
        (b"1.5 2", "“1.5”"),
        (b"3", "has 1"),
        (b"m 1 2 3", "has 3"),
        (b"dig 1 2", "“dig 1 2” is not a command"),
        (b"\xff\x1b[2J", "“\u{fffd}\u{fffd}[2j”"),
        (padded.as_bytes(), "“…”"),
    ] {
        let [_, before, mut after] = states([b"2 2\n", line, b"\n"].concat()).try_into().unwrap();
        let error = after.as_object_mut().unwrap().remove("error").unwrap();
        assert!(error.as_str().unwrap().contains(cause), "{error}");
        assert_eq!(after, before);
    }
}

#[test]
fn a_move_that_does_nothing_says_why() {
    let states = states("2 2\n2 2\nf 2 2\nf 1 1\n1 1\n");
    for (line, why) in [(2, "Nothing to chord"), (3, "already open"), (5, "is marked")] {
        assert!(states[line]["note"].as_str().unwrap().contains(why), "{}", states[line]);
    }
}

#[test]
fn a_seed_gives_the_board_that_generate_prints() {
    let board = run("generate --seed 5 --start 2,7 --json", "").json();
    let tiles: String = board["board"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
    let every_tile = every_tile();
    let safe = every_tile.lines().zip(tiles.chars()).filter(|&(_, tile)| tile == '.');
    let input: Vec<_> = ["2 7"].into_iter().chain(safe.map(|(line, _)| line)).collect();
    let last = run("console --seed 5 --json", input.join("\n")).json_lines().pop().unwrap();
    assert_eq!((&last["state"], &last["mines_left"]), (&json!("won"), &json!(0)));
}

#[test]
fn a_bot_that_follows_the_hints_wins_a_no_guess_board() {
    let sandbox = Sandbox::new();
    let mut bot =
        sandbox.command("console --level intermediate --no-guess --seed 3 --json").spawn().unwrap();
    let mut stdin = bot.stdin.take().unwrap();
    let stdout = bot.stdout.take().unwrap();
    let mut last = Value::Null;
    for line in BufReader::new(stdout).lines() {
        last = serde_json::from_str(&line.unwrap()).unwrap();
        if let Some(hint) = last.get("hint") {
            assert_eq!(hint["kind"], "safe");
            writeln!(stdin, "{} {}", hint["row"], hint["col"]).unwrap();
        } else if last["state"] == "ready" || last["state"] == "playing" {
            writeln!(stdin, "hint").unwrap();
        }
    }
    assert!(bot.wait().unwrap().success());
    assert_eq!(last["state"], "won");
}

#[test]
fn an_ordinary_board_is_offered_when_no_no_guess_one_is_found() {
    let states = run("console --size 2x2 --mines 1 --no-guess --json", "1 1\n1 1\n").json_lines();
    assert!(states[1]["error"].as_str().unwrap().contains("ordinary board"));
    assert_eq!((&states[1]["state"], &states[2]["state"]), (&json!("ready"), &json!("playing")));
}

#[test]
fn a_shared_board_names_its_start() {
    let arguments = "console --board MSW16UGNIgjrmJXmtxm";
    assert!(run(arguments, "").text().ends_with("Start at row 1, column 8.\n"));
    assert_eq!(
        run(&format!("{arguments} --json"), "").json()["start"],
        json!({"row": 1, "col": 8})
    );
}
