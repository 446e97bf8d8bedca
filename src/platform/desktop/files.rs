//! Reads the files that the player opens, and writes those that the player saves.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use minesweeper_core::formats::has_replay_extension;
use tempfile::NamedTempFile;

use super::{LargeFile, LooseFile};
use crate::platform::opened::{self, FileOrFolder, HEAD_BYTES, MAX_BYTES, MAX_ENTRIES, Refusal};
use crate::platform::replay_files::MOST_FILES;
use crate::platform::{Event, ReplayFiles};
use crate::text::{Notice, msg};

pub(super) fn open(path: &Path) -> Event {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    if let Some(export) = open_export(path) {
        Event::ExportOpened(export)
    } else if let Some(replays) = open_collection(path) {
        opened::collection_event(name, replays)
    } else {
        opened::event(name, read(path))
    }
}

/// The replays in `path`, if it is a folder or a zip that has any.
pub(crate) fn open_collection(path: &Path) -> Option<ReplayFiles> {
    if path.is_file() {
        let mut file = File::open(path).ok()?;
        let mut head = [0; 2];
        file.read_exact(&mut head).ok().filter(|()| head == *b"PK")?;
        return ReplayFiles::in_zip(LargeFile::new(file).ok()?);
    }
    let mut replays = Vec::new();
    let mut entries = 0;
    let mut folders = vec![path.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).ok()?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            // A link is neither a file nor a folder, so nothing outside is read.
            let kind = entry.file_type().ok()?;
            entries += 1;
            if entries > MOST_FILES {
                return None;
            } else if kind.is_dir() && !name.starts_with('.') {
                folders.push(entry.path());
            } else if kind.is_file() && has_replay_extension(&name) {
                replays.push(LooseFile(entry.path()));
            }
        }
    }
    (!replays.is_empty()).then_some(ReplayFiles::Folder(replays))
}

/// Opens `path` if it is an export. Only an ordinary file is looked into: a pipe can be read just
/// once.
pub(crate) fn open_export(path: &Path) -> Option<LargeFile> {
    let mut file = File::open(Some(path).filter(|path| path.is_file())?).ok()?;
    let mut head = [0; HEAD_BYTES as usize];
    file.read_exact(&mut head).ok()?;
    opened::is_export(&head).then(|| LargeFile::new(file).ok())?
}

fn read(path: &Path) -> Result<FileOrFolder, Refusal> {
    if !path.is_dir() {
        return read_at_most(path, MAX_BYTES.into()).map(FileOrFolder::File);
    }
    let mut files = Vec::new();
    let mut entries = 0;
    let mut room = u64::from(MAX_BYTES);
    let mut folders = vec![(path.to_owned(), String::new())];
    while let Some((folder, prefix)) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with('.') {
                continue;
            }
            entries += 1;
            if entries > MAX_ENTRIES {
                return Err(Refusal::TooManyEntries);
            }
            // A link is neither, so nothing outside the folder is read.
            let kind = entry.file_type()?;
            if kind.is_dir() {
                folders.push((entry.path(), format!("{prefix}{name}/")));
            } else if kind.is_file() {
                let bytes = read_at_most(&entry.path(), room)?;
                room -= bytes.len() as u64;
                files.push((format!("{prefix}{name}"), bytes));
            }
        }
    }
    Ok(FileOrFolder::Folder(files))
}

fn read_at_most(path: &Path, limit: u64) -> Result<Vec<u8>, Refusal> {
    if fs::metadata(path)?.len() > limit {
        return Err(Refusal::TooLarge);
    }
    // A device or a growing file is longer than it says.
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(Refusal::TooLarge) } else { Ok(bytes) }
}

/// Replaces the file wholly, or not at all.
pub(super) fn save_as(path: &Path, bytes: &[u8]) -> Notice {
    let draft = draft(path.parent().unwrap_or(path), bytes);
    match draft.and_then(|draft| super::busy::replace(path, draft)) {
        Ok(()) => saved(path),
        Err(error) => not_saved(path, &error),
    }
}

/// Saves in the first of the folders that takes the file, and overwrites nothing.
pub(super) fn save_in(
    folders: impl IntoIterator<Item = PathBuf>,
    name: &str,
    bytes: &[u8],
) -> Notice {
    let name = Path::new(Path::new(name).file_name().unwrap_or_default());
    let mut failure = not_saved(name, &ErrorKind::NotFound.into());
    for folder in folders {
        match save_under_free_name(&folder, name, bytes) {
            Ok(path) => return saved(&path),
            Err(error) => failure = not_saved(&folder.join(name), &error),
        }
    }
    failure
}

fn save_under_free_name(folder: &Path, name: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut draft = draft(folder, bytes)?;
    let mut path = folder.join(name);
    let mut number = 1;
    loop {
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
            Err(failed) => return Err(failed.error),
        }
        number += 1;
        let stem = name.file_stem().unwrap_or_default().display();
        path = folder.join(format!("{stem} ({number})"));
        path.add_extension(name.extension().unwrap_or_default());
    }
}

fn draft(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // The file is created here, as tempfile's own files are for their owner's eyes only.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

fn saved(path: &Path) -> Notice {
    Notice::Done(msg!("platform-saved", path = path.display().to_string()))
}

fn not_saved(path: &Path, error: &io::Error) -> Notice {
    let path = path.display().to_string();
    let cause = error.to_string();
    Notice::Trouble(msg!("platform-not-saved", path = path, cause = cause))
}
