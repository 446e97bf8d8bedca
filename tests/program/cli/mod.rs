//! The command line of the real program.

mod analyze;
mod autoplay;
mod bots;
mod console;
mod generate;
mod guess_rules;
mod inspect;
mod languages;
mod puzzle;
mod puzzles;
mod review;
mod screenshots;
mod shapes;
mod usage;
mod versus;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// A folder to run the program in, which is its data folder too.
struct Sandbox(TempDir);

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    bytes: Vec<u8>,
    stdout: String,
    stderr: String,
}

impl Sandbox {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), content).unwrap();
        self
    }

    /// The program, in English and with no display, given `arguments` split at spaces.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
        command.current_dir(&self.0).args(arguments.split_whitespace());
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "LANGUAGE",
            "LC_MESSAGES",
            "LANG",
            "NO_COLOR",
            "CLICOLOR_FORCE",
        ] {
            command.env_remove(name);
        }
        command.env("MINESWEEPER_DATA_DIR", self.0.path()).env("LC_ALL", "en_US.UTF-8");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(arguments), input.as_ref())
    }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Sandbox::new().run(arguments, input)
}

impl Run {
    fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            // The program may well end before it has read everything.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        Self {
            status: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
            bytes: output.stdout,
        }
    }

    /// Standard output, after a success with nothing on standard error.
    #[track_caller]
    fn text(&self) -> &str {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""));
        &self.stdout
    }

    #[track_caller]
    fn json_lines(&self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn json(&self) -> Value {
        let [only] = self.json_lines().try_into().expect("one line");
        only
    }

    #[track_caller]
    fn fails(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(status), ""), "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{cause:?} is not in {:?}", self.stderr);
    }
}

/// A RAWVF replay of left clicks a second apart, each at a row and a column from 1.
fn rawvf(board: &[&str], clicks: &[(u16, u16)]) -> String {
    let width = board[0].len();
    let height = board.len();
    let mines = board.concat().matches('*').count();
    let mut text =
        format!("Player: A\x1b[2Jda\nWidth: {width}\nHeight: {height}\nMines: {mines}\n");
    text += &format!("Board:\n{}\nEvents:\n", board.join("\n").replace('.', "0"));
    for (second, (row, col)) in clicks.iter().enumerate() {
        let x = 16 * col - 8;
        let y = 16 * row - 8;
        text += &format!("{second}.00 lc ({x} {y})\n{second}.00 lr ({x} {y})\n");
    }
    text
}

fn cases_folder() -> PathBuf {
    std::env::var_os("MINESWEEPER_CASES").expect("MINESWEEPER_CASES is set").into()
}
