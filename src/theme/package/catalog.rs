//! Every theme that the player can choose, by name.

#[cfg(not(target_arch = "wasm32"))]
use std::path::Path;

use super::files::{MANIFEST, Source, same_name};
use super::load::{PartsToRead, load};
use super::{Problem, Theme};
#[cfg(not(target_arch = "wasm32"))]
use super::{Report, folder, legibility};
use crate::embedded;
use crate::storage::theme_file_name;
use crate::text::{Phrase, msg};

/// Has every part, and so completes any other theme.
pub(super) const BASE: &str = "dark";
/// Any other built-in theme is listed after these.
const LISTED_FIRST: [&str; 4] = [BASE, "light", "classic", "contrast"];
const EXTENSIONS: [&str; 3] = ["zip", "bmp", "png"];

type Named = (String, Source);

/// Names ignore letter case. Nothing hides a built-in theme, and an added one hides a found one.
#[derive(Clone)]
pub(crate) struct ThemeCatalog {
    built_in: Vec<Named>,
    added: Vec<Named>,
    found: Vec<Named>,
}

impl ThemeCatalog {
    pub(crate) fn built_in() -> Self {
        let folder = |(path, _): (&'static str, _)| path.strip_suffix(MANIFEST)?.strip_suffix('/');
        let mut names: Vec<&str> = embedded::under("themes/").filter_map(folder).collect();
        let rank = |name: &&str| LISTED_FIRST.iter().position(|first| first == name);
        names.sort_by_key(|name| rank(name).unwrap_or(usize::MAX));
        let built_in = names.into_iter().map(|name| (name.to_owned(), Source::BuiltIn(name)));
        Self { built_in: built_in.collect(), added: Vec::new(), found: Vec::new() }
    }

    /// Lists the folders, zips and skins in `folder`, in place of those of an earlier scan.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn scan(&mut self, folder: &Path) {
        self.found.clear();
        for path in folder::children(folder) {
            let (is_dir, source) = (path.is_dir(), Source::Disk(path));
            let file_name = source.to_string();
            if let Some(wish) = if is_dir { Some(file_name.as_str()) } else { stem(&file_name) } {
                self.found.push((free_name(wish, &[&self.built_in, &self.found]), source));
            }
        }
    }

    /// Adds a folder, a zip or a skin from anywhere on disk, and gives its name.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn add_path(&mut self, path: &Path) -> Result<String, Problem> {
        let source = Source::Disk(folder::locate(path)?);
        source.open().map_err(|cause| Problem::new(&source, cause))?;
        Ok(self.add(source))
    }

    /// The name of the theme that a command line means: a known name, or else a path to add.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn add_name_or_path(&mut self, given: &Path) -> Result<String, Problem> {
        match self.find(&given.to_string_lossy()) {
            Ok((name, _)) => Ok(name.to_owned()),
            Err(_) if given.exists() || given.components().count() > 1 => self.add_path(given),
            Err(cause) => Err(Problem::new(given.display(), cause)),
        }
    }

    /// Adds a zip or a skin, in place of one added under the same name, and gives that name.
    pub(crate) fn add_file(&mut self, file_name: &str, bytes: Vec<u8>) -> String {
        let file_name = file_name.rsplit(['/', '\\']).next().unwrap_or(file_name).to_owned();
        self.add(Source::Held { file_name, bytes: bytes.into() })
    }

    fn add(&mut self, source: Source) -> String {
        let file_name = source.to_string();
        let name = free_name(stem(&file_name).unwrap_or(&file_name), &[&self.built_in]);
        self.added.retain(|(added, _)| !same_name(added, &name));
        self.added.push((name.clone(), source));
        name
    }

    /// The name of the theme's file or folder in storage, if it is kept there.
    pub(crate) fn stored_as(&self, name: &str) -> Option<String> {
        let (_, source) = self.find(name).ok()?;
        let is_found = self.found.iter().any(|(_, found)| std::ptr::eq(found, source));
        if is_found { Some(source.to_string()) } else { held_as(source) }
    }

    /// Drops a file or folder that has left storage, and gives the names that it went by.
    pub(crate) fn forget(&mut self, stored_as: &str) -> Vec<String> {
        let added = self
            .added
            .extract_if(.., |(_, own)| held_as(own).is_some_and(|file| file == stored_as));
        let found = self.found.extract_if(.., |(_, own)| own.to_string() == stored_as);
        added.chain(found).map(|(name, _)| name).collect()
    }

    /// The built-in themes, then the player's in alphabetical order.
    pub(crate) fn names(&self) -> Vec<String> {
        let mut own: Vec<&Named> = self.added.iter().chain(&self.found).collect();
        own.sort_by_key(|(name, _)| name.to_lowercase());
        own.dedup_by_key(|(name, _)| name.to_lowercase());
        self.built_in.iter().chain(own).map(|(name, _)| name.clone()).collect()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn has(&self, name: &str) -> bool {
        self.find(name).is_ok()
    }

    pub(super) fn find(&self, name: &str) -> Result<(&str, &Source), Phrase> {
        let mut all = self.built_in.iter().chain(&self.added).chain(&self.found);
        let found = all.find(|(known, _)| same_name(known, name));
        found
            .map(|(name, source)| (name.as_str(), source))
            .ok_or_else(|| msg!("theme-unknown", name = name, known = self.names().join(", ")))
    }

    /// Reads a theme's files afresh.
    pub(crate) fn load(&self, name: &str) -> Result<Theme, Problem> {
        self.load_to(PartsToRead::Everything, name)
    }

    /// Reads only what a theme looks like: no sounds and no font.
    pub(crate) fn preview(&self, name: &str) -> Result<Theme, Problem> {
        self.load_to(PartsToRead::Looks, name)
    }

    fn load_to(&self, parts: PartsToRead, name: &str) -> Result<Theme, Problem> {
        let (theme, mut report) = load(self, name, parts);
        theme.ok_or_else(|| report.errors.swap_remove(0))
    }

    /// Finds every error or, in a theme that loads, whatever is hard to read.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn check(&self, name: &str) -> Report {
        let (theme, mut report) = load(self, name, PartsToRead::Everything);
        let warnings = theme.iter().flat_map(legibility::warnings);
        report.warnings.extend(warnings.map(|cause| Problem::new(name, cause)));
        report
    }
}

/// What storage calls a file that was handed to the game.
fn held_as(source: &Source) -> Option<String> {
    matches!(source, Source::Held { .. }).then(|| theme_file_name(&source.to_string()))
}

/// The name of a zip or a skin without its extension.
fn stem(file_name: &str) -> Option<&str> {
    let (stem, extension) = file_name.rsplit_once('.')?;
    let known = EXTENSIONS.iter().any(|known| same_name(known, extension));
    (known && !stem.is_empty()).then_some(stem)
}

/// `wish`, or else the first of `wish-2`, `wish-3` and so on that is not taken.
fn free_name(wish: &str, taken: &[&[Named]]) -> String {
    let (mut name, mut number) = (wish.to_owned(), 1);
    while taken.iter().copied().flatten().any(|(other, _)| same_name(other, &name)) {
        number += 1;
        name = format!("{wish}-{number}");
    }
    name
}
