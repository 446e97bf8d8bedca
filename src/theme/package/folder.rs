//! Themes on disk.

use std::fs::{self, File};
use std::io::{self, Cursor, Read as _, Write as _};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::files::{MANIFEST, MANIFEST_NAMES, MAX_BYTES, MAX_MIB, Package, Source, same_name};
use super::manifest::Manifest;
use super::{Problem, Report};
use crate::text::{Message, msg};

pub(super) struct Folder {
    /// With every link resolved.
    root: PathBuf,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Result<Self, Message> {
        let root = path.canonicalize().map_err(unreadable)?;
        // Unzipping often leaves a theme one folder deeper than it was meant to be.
        let inner = match &children(&root)[..] {
            [only] if only.is_dir() && !only.is_symlink() => Some(only.clone()),
            _ => None,
        };
        Ok(Self { root: inner.unwrap_or(root) })
    }

    pub(super) fn find(&self, path: &str) -> Result<Option<Vec<u8>>, Message> {
        let mut found = self.root.clone();
        for name in path.split('/') {
            let Some(Ok(real)) = child(&found, name).map(fs::canonicalize) else { return Ok(None) };
            if !real.starts_with(&self.root) {
                return Err(msg!("theme-outside", path = path));
            }
            found = real;
        }
        read_file(&found).map(Some)
    }
}

/// What a folder holds, sorted, without hidden files and archivers' litter.
pub(super) fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = |name: &str| !name.starts_with('.') && name != "__MACOSX";
    let entries = entries.filter(|entry| visible(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| same_name(&own.to_string_lossy(), name))
}

fn child(folder: &Path, name: &str) -> Option<PathBuf> {
    let exact = Some(folder.join(name)).filter(|path| path.exists());
    exact.or_else(|| children(folder).into_iter().find(|path| is_named(path, name)))
}

/// The theme that a path stands for, in full: a manifest stands for its folder.
pub(super) fn locate(path: &Path) -> Result<PathBuf, Problem> {
    let mut real =
        path.canonicalize().map_err(|error| Problem::new(path.display(), unreadable(error)))?;
    if real.is_file() && MANIFEST_NAMES.iter().any(|name| is_named(&real, name)) {
        real.pop();
    }
    Ok(real)
}

pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, Message> {
    let metadata = fs::metadata(path).map_err(unreadable)?;
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(msg!("theme-not-a-file"));
    }
    if metadata.len() > MAX_BYTES {
        return Err(msg!("theme-huge-file", max = MAX_MIB));
    }
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

fn unreadable(error: io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => msg!("theme-not-found"),
        _ => msg!("theme-unreadable", detail = error.to_string()),
    }
}

/// Packs a theme's folder into a zip: its manifest and the files that it names, and no others.
pub(crate) fn zip_folder(path: &Path) -> Result<Vec<u8>, Problem> {
    let path = locate(path)?;
    let source = Source::Disk(path.clone());
    let problem = |cause| Problem::new(&source, cause);
    let mut package = Package::Folder(Folder::open(&path).map_err(problem)?);
    let text = package.manifest().map_err(problem)?;
    let (manifest_file, mut report) = (format!("{source}/{MANIFEST}"), Report::default());
    let manifest = Manifest::parse(&text, &manifest_file, &mut report);
    if let Some(error) = report.errors.into_iter().next() {
        return Err(error);
    }

    let mut files = vec![(MANIFEST, text)];
    for file in &manifest.files {
        let Some(path) = &file.path else { continue };
        if files.iter().all(|&(packed, _)| packed != path.as_str()) {
            let on_its_line = |cause| Problem::new(&manifest_file, cause).on_line(file.line);
            files.push((path.as_str(), package.read(path).map_err(on_its_line)?));
        }
        if files.iter().map(|(_, bytes)| bytes.len() as u64).sum::<u64>() > MAX_BYTES {
            return Err(problem(msg!("theme-huge-archive", max = MAX_MIB)));
        }
    }
    pack(&files).map_err(|error| problem(unreadable(error)))
}

fn pack(files: &[(&str, Vec<u8>)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated);
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
