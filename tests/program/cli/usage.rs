//! Help, languages, exit statuses and pipes.

use std::io::Read;

use super::{Run, Sandbox, run};

const COMMANDS: [&str; 16] = [
    "",
    "console",
    "generate",
    "inspect",
    "analyze",
    "review",
    "puzzle",
    "puzzle make",
    "puzzle solve",
    "puzzle campaign",
    "autoplay",
    "completions",
    "theme",
    "theme list",
    "theme new",
    "theme check",
];

fn is_chinese(text: &str) -> bool {
    text.contains(|c| ('一'..='鿿').contains(&c))
}

#[test]
fn every_line_of_help_is_translated() {
    for command in COMMANDS {
        let english = run(&format!("{command} --help"), "");
        assert!(english.text().contains(&format!("Usage: minesweeper {command}")));
        assert!(!english.text().contains("help-"), "{}", english.text());
        let chinese = run(&format!("{command} --help --lang zh-CN"), "");
        let is_words = |line: &&str| !line.is_empty() && !line.starts_with("  minesweeper ");
        for line in chinese.text().lines().filter(is_words) {
            assert!(is_chinese(line), "{command}: {line}");
        }
    }
    assert_eq!(run("help generate", "").text(), run("generate -h", "").text());
}

#[test]
fn every_example_in_the_help_is_well_formed() {
    let helps = COMMANDS.map(|command| run(&format!("{command} --help"), "").stdout).concat();
    let examples =
        Vec::from_iter(helps.lines().filter_map(|line| line.strip_prefix("  minesweeper ")));
    assert!(examples.len() > 12);
    for arguments in examples {
        // Status 2 is for bad usage. A file that is not there, or no display, gives 1.
        let status = run(&arguments.replace("1000", "1"), "").status;
        assert!(matches!(status, Some(0 | 1)), "{arguments}");
    }
}

#[test]
fn the_version_is_printed() {
    let expected = format!("minesweeper {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run("--version", "").text(), expected);
    assert_eq!(run("console --version", "").text(), expected);
}

#[test]
fn the_flag_beats_the_setting() {
    let sandbox = Sandbox::new().with("settings.toml", "language = \"zh-CN\"\n");
    assert!(is_chinese(sandbox.run("console", "").text()));
    assert!(!is_chinese(sandbox.run("--lang=en console", "").text()));
    assert!(!is_chinese(sandbox.run("console --data-dir elsewhere", "").text()));
}

#[test]
#[cfg(target_os = "linux")]
fn the_setting_beats_the_system() {
    let in_china =
        |sandbox: Sandbox| Run::of(sandbox.command("console").env("LC_ALL", "zh_CN.UTF-8"), b"");
    assert!(is_chinese(in_china(Sandbox::new()).text()));
    assert!(!is_chinese(
        in_china(Sandbox::new().with("settings.toml", "language = \"en\"")).text()
    ));
}

#[test]
fn a_malformed_command_line_exits_2_in_either_language() {
    for (arguments, cause) in [
        ("consoel", "“consoel” is not a command"),
        ("generate --sed 1", "“--sed” is not expected here. Did you mean --seed?"),
        ("generate --level hard", "“hard” is not one of: beginner, intermediate, expert, or evil"),
        ("generate --level", "--level <LEVEL> needs a value"),
        ("generate --json=yes", "--json takes no value"),
        ("generate --seed 1 --seed 2", "more than once"),
        ("generate --seed -1", "“-1” is not a whole number"),
        ("generate --size 9 --mines 1", "“9” is not a size"),
        ("generate --size 9x9", "needed too: --mines"),
        ("generate --size 9x9 --mines lots", "“lots”"),
        ("generate --level evil --size 9x9 --mines 1", "cannot be used with"),
        ("generate --board a.txt --no-guess", "cannot be used with"),
        ("generate --generator 3", "no generator “3”"),
        ("generate --size 9x9 --mines -3", "“-3” is neither a number of mines"),
        ("autoplay --games -1", "“-1” is not a whole number"),
        ("generate --count 0", "from 1 to"),
        ("generate --start 3", "“3” is not a tile"),
        ("generate --format mbf --count 2", "holds one board"),
        ("generate --format mbf --json", "cannot be used with --json"),
        ("autoplay", "needed too: --games"),
        ("autoplay --games 1 --threads 0", "from 1 to"),
        ("inspect", "needed too: <FILE|CODE>"),
        ("theme", "A command is needed"),
        ("theme lst", "Did you mean list?"),
        ("completions dos", "“dos” is not one of: bash"),
        ("--level evil console", "Put the command first"),
        ("--level evil a.txt", "cannot be used with"),
    ] {
        run(arguments, "").fails(2, cause);
        let chinese = run(&format!("--lang zh {arguments}"), "");
        chinese.fails(2, "错误：");
        assert!(!chinese.stderr.contains(cause) || !cause.contains(' '), "{}", chinese.stderr);
    }
    run("console --lang it", "").fails(2, "“it” is not one of: de, en, es, fr, ja, ko, pt-BR, ru");
}

#[test]
fn an_impossible_board_exits_1_before_any_window_opens() {
    for command in ["", "console", "generate", "autoplay --games 1"] {
        for (board, cause) in [
            ("--size 1x9 --mines 1", "width must be 2 to 1000, not 1."),
            ("--size 9x99999999999 --mines 1", "height must be 2 to 1000, not 99999999999."),
            ("--size 9x9 --mines 100%", "1 to 80 mines, not 81."),
            ("--board missing.txt", "missing.txt: There is no such file."),
        ] {
            run(&format!("{command} {board}"), "").fails(1, cause);
        }
    }
    run("missing.avf", "").fails(1, "no such file");
    run("MSW1mistyped", "").fails(1, "mistyped or incomplete");
}

#[test]
fn arguments_are_shown_back_as_plain_text() {
    for arguments in ["inspect \x1b[2J.txt", "generate --level \x1b[2J", "generate --\x1b[2J"] {
        let stderr = run(arguments, "").stderr;
        assert!(!stderr.is_empty() && !stderr.contains('\x1b'), "{stderr:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    for arguments in [
        "generate --count 4000000000",
        "generate --count 4000000000 --json",
        "console --size 1000x1000 --mines 1",
    ] {
        let mut child = sandbox.command(arguments).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{arguments}");
    }
    for arguments in ["--help", "completions zsh", "generate"] {
        let (_, closed) = std::io::pipe().unwrap();
        assert_eq!(Run::of(sandbox.command(arguments).stdout(closed), b"").text(), "");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_failure() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    Run::of(Sandbox::new().command("generate").stdout(full), b"").fails(1, "cannot be written");
}

#[test]
fn a_new_theme_goes_to_the_data_folder() {
    let sandbox = Sandbox::new();
    sandbox.run("theme new mine --data-dir data", "").text();
    assert!(sandbox.0.path().join("data/themes/mine/theme.toml").is_file());
    sandbox.run("theme check mine --data-dir data", "").text();
    assert_eq!(sandbox.run("theme check mine", "").status, Some(1));
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}"), "");
        assert!(
            ["autoplay", "first-click", "intermediate"]
                .iter()
                .all(|word| script.text().contains(word))
        );
    }
}
