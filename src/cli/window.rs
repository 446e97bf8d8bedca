//! The arguments of the window, which is what runs when there is no subcommand.

use std::path::{Path, PathBuf};

use super::game_args::GameArgs;
use super::input;
use super::output::{Failure, Outcome};
use crate::launch::values::quoted;
use crate::launch::{Destination, Launch};
use crate::platform::{open_collection, open_export};
use crate::text::{LanguageFile, msg};
use crate::theme::package::{self, ThemeCatalog};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE|CODE", conflicts_with = "GameArgs")]
    document: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["GameArgs", "document"])]
    daily: bool,
    #[arg(long, value_name = "NAME|PATH")]
    theme: Option<String>,
    #[arg(long, hide = true)]
    trace: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub(super) fn is_empty(&self) -> bool {
        self.document.is_none()
            && self.theme.is_none()
            && !(self.trace || self.daily)
            && self.game.is_empty()
    }

    pub(super) fn launch(self, language: Option<String>, data_dir: PathBuf) -> Outcome<Launch> {
        let is_to_install =
            |path: &PathBuf| is_to_import(path) || is_language(path) || is_theme(path);
        let to_install = self.document.clone().filter(is_to_install);
        let destination = match &self.document {
            Some(file) if is_to_import(file) => None,
            Some(file) if is_language(file) => {
                let name = file.file_name().unwrap_or_default().to_string_lossy();
                LanguageFile::read(&name, &input::bytes(file)?)?;
                None
            }
            Some(theme) if to_install.is_some() => {
                let mut catalog = ThemeCatalog::built_in();
                catalog.scan(&data_dir.join("themes"));
                catalog.add_path(theme).and_then(|name| catalog.load(&name))?;
                None
            }
            Some(word) if is_mistyped_command(word) => {
                let text = quoted(&word.to_string_lossy());
                return Err(Failure::Usage(msg!("usage-unknown-command", text = text)));
            }
            Some(document) => Some(input::destination(document)?),
            None if self.daily => Some(Destination::Daily(None)),
            None if self.game.is_empty() => None,
            None => Some(self.game.destination()?),
        };
        let Self { theme, trace, .. } = self;
        Ok(Launch {
            destination,
            language,
            theme,
            trace,
            data_dir,
            to_install,
            ..Launch::default()
        })
    }
}

/// Whether `path` is an export, or a collection of replays.
fn is_to_import(path: &Path) -> bool {
    open_export(path).is_some() || open_collection(path).is_some()
}

fn is_language(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    LanguageFile::has_its_extension(&name) && path.is_file()
}

/// Whether `path` is a theme. Only an ordinary file is looked into: a pipe can be read just once.
fn is_theme(path: &Path) -> bool {
    path.is_file() && input::bytes(path).is_ok_and(|bytes| package::is_theme(&bytes))
        || path.join("theme.toml").exists()
}

fn is_mistyped_command(argument: &Path) -> bool {
    let is_word = argument.to_str().is_some_and(|text| text.chars().all(char::is_alphabetic));
    is_word && !argument.exists() && input::as_content(argument).is_none()
}
