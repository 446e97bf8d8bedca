//! Results on standard output, messages and progress on standard error, and how a command fails.

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use console::Term;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use minesweeper_core::work::{Budget, Job};
use rustyline::DefaultEditor;
use serde::Serialize;
use textwrap::WordSeparator;

use crate::text::{Language, Phrase, msg};

/// The scripts that put no spaces between words.
const CHINESE_AND_JAPANESE: Range<char> = '\u{3000}'..'\u{ac00}';

pub(super) type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub(super) enum Failure {
    /// The command line is not well formed. Exit status 2.
    Usage(Phrase),
    /// The input is bad, or the work failed. Exit status 1.
    Work(Phrase),
    /// Whoever was reading has had enough, which is no fault. Exit status 0.
    ClosedPipe,
}

impl<T: Into<Phrase>> From<T> for Failure {
    fn from(cause: T) -> Self {
        Self::Work(cause.into())
    }
}

/// Converts an error in writing. An error in reading must say what was being read instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Work(msg!("cli-cannot-write", cause = error.to_string())),
        }
    }
}

pub(super) struct Output {
    pub(super) language: Language,
    pub(super) stdout: BufWriter<io::StdoutLock<'static>>,
    /// The console's line editor, once it has asked a terminal for a line.
    pub(super) editor: Option<DefaultEditor>,
}

impl Output {
    pub(super) fn new(language: Language) -> Self {
        Self {
            language,
            stdout: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
            editor: None,
        }
    }

    pub(super) fn say(&mut self, message: &Phrase) -> io::Result<()> {
        writeln!(self.stdout, "{}", wrapped(self.language.say(message), &Term::stdout()))
    }

    pub(super) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, value)?;
        writeln!(self.stdout)
    }

    /// Writes to standard error. If that fails, there is nowhere left to say so.
    pub(super) fn warn(&mut self, message: &Phrase) {
        let _ = self.stdout.flush();
        let _ = writeln!(io::stderr(), "{}", wrapped(self.language.say(message), &Term::stderr()));
    }

    /// A bar that shows only on a terminal, and clears itself when it is dropped.
    pub(super) fn progress_bar(&self, label: &Phrase, length: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%");
        ProgressBar::new(length)
            .with_style(style.expect("the template is valid"))
            .with_message(self.language.say(label))
            .with_finish(ProgressFinish::AndClear)
    }

    /// Does a job, with a bar if it takes more than a moment.
    pub(super) fn work<J: Job>(&self, label: &Phrase, mut job: J) -> J::Output {
        const MOMENT: Budget = Budget::steps(1_000_000);
        const TICKS: u16 = 1000;
        let mut bar = None;
        loop {
            let mut budget = MOMENT;
            if let Some(output) = job.advance(&mut budget) {
                return output;
            }
            let bar = bar.get_or_insert_with(|| self.progress_bar(label, TICKS.into()));
            bar.set_position((job.progress() * f32::from(TICKS)) as u64);
        }
    }
}

/// Breaks lines between words, if they go to a terminal. A code or a path stays whole, to be copied.
fn wrapped(words: String, stream: &Term) -> String {
    match stream.size_checked() {
        Some((_, columns)) => {
            let options = textwrap::Options::new(columns.into()).break_words(false);
            let has_spaces = !words.contains(|c| CHINESE_AND_JAPANESE.contains(&c));
            match has_spaces {
                true => textwrap::fill(&words, options.word_separator(WordSeparator::AsciiSpace)),
                false => textwrap::fill(&words, options),
            }
        }
        None => words,
    }
}
