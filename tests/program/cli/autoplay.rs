//! `autoplay`.

use serde_json::json;

use super::run;

#[test]
fn the_result_depends_on_the_seed_alone() {
    let play = |options: &str| {
        let board = "--size 6x6 --mines 9 --first-click safe";
        run(&format!("autoplay {board} --json {options}"), "").json()
    };
    let wins = |options| play(options)["wins"].as_u64().unwrap();
    let whole = play("--seed 1 --games 40 --threads 1");
    let won = whole["wins"].as_u64().unwrap();
    let rate = whole["win_rate"].as_f64().unwrap();
    assert!((1..40).contains(&won) && whole["games"] == 40 && rate == won as f64 / 40.0);
    let [low, high] = [0, 1].map(|end| whole["interval"][end].as_f64().unwrap());
    assert!(low < rate && rate < high && whole["seconds"].as_f64().unwrap() > 0.0);
    assert_eq!(wins("--seed 1 --games 40 --threads 7"), won);
    assert_eq!(wins("--seed 1 --games 25") + wins("--seed 26 --games 15"), won);
}

#[test]
fn every_no_guess_board_is_won() {
    let report = run("autoplay --no-guess --games 20 --seed 1 --json", "").json();
    assert_eq!((&report["wins"], &report["interval"][1]), (&json!(20), &json!(1.0)));
    // Wilson's interval for 20 of 20.
    assert!((report["interval"][0].as_f64().unwrap() - 0.8389).abs() < 1e-4);
}

#[test]
fn a_given_board_is_played_from_the_corner() {
    let wins = |board| run("autoplay --board - --games 3 --json", board).json()["wins"].clone();
    assert_eq!([wins("...*\n....\n.*.."), wins("*...\n....\n....")], [3, 0]);
}

#[test]
fn a_board_that_cannot_be_found_is_a_failure_and_not_a_loss() {
    run("autoplay --size 2x2 --mines 1 --no-guess --games 9", "").fails(1, "no guessing");
}

#[test]
fn the_text_gives_the_rate_and_its_interval() {
    let report = run("autoplay --no-guess --games 20 --seed 1", "");
    assert!(report.text().starts_with("Won 20 of 20: 100.00% (95% interval: 83.89% to 100.00%)"));
}

#[test]
fn the_first_click_is_where_it_is_asked_for() {
    let given =
        |start| run(&format!("autoplay --board - --games 1 --json {start}"), "*..\n...\n...");
    assert_eq!(["", "--start 3,3"].map(|start| given(start).json()["wins"].clone()), [0, 1]);
    given("--start 4,1").fails(1, "There is no row 4");

    // From the middle, the opening leaves only the mines' own ring covered.
    let dealt = |start| {
        run(&format!("autoplay --size 5x5 --mines 16 --games 9 --seed 1 --json {start}"), "")
    };
    assert_eq!(dealt("--start 3,3").json()["wins"], 9);
    assert_ne!(dealt("").json()["wins"], 9);
    dealt("--start 1,6").fails(1, "There is no column 6");
}
