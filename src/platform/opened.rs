//! Turns a file or folder that the player opens into an event, within the limits.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::replay_files::MOST_FILES;
use super::{Event, ReplayFiles};
use crate::text::{Notice, msg};

const MAX_MIB: u32 = 64;
pub(super) const MAX_BYTES: u32 = MAX_MIB << 20;
/// The most files and folders within a folder: far more than any theme has.
pub(super) const MAX_ENTRIES: u32 = 1000;

/// The first entry of an export's zip.
pub(crate) const EXPORT_MANIFEST: &str = "minesweeper-export.toml";
/// Where a zip has the name of its first entry.
const FIRST_NAME_OFFSET: usize = 30;
/// How much of a file [`is_export`] needs.
pub(super) const HEAD_BYTES: u32 = (FIRST_NAME_OFFSET + EXPORT_MANIFEST.len()) as u32;

/// Whether `bytes` begin as an export does, of any version, whole or not.
pub(crate) fn is_export(bytes: &[u8]) -> bool {
    let first_name = bytes.get(FIRST_NAME_OFFSET..).unwrap_or_default();
    bytes.starts_with(b"PK") && first_name.starts_with(EXPORT_MANIFEST.as_bytes())
}

pub(super) enum FileOrFolder {
    File(Vec<u8>),
    /// Each file with its path in the folder, `/` between the parts.
    Folder(Vec<(String, Vec<u8>)>),
}

pub(super) enum Refusal {
    TooLarge,
    TooManyEntries,
    /// The file could not be read, with the system's own words for why.
    Unreadable(String),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

pub(super) fn event(name: String, contents: Result<FileOrFolder, Refusal>) -> Event {
    let opened = contents.and_then(|contents| match contents {
        FileOrFolder::File(bytes) => Ok((name.clone(), bytes)),
        FileOrFolder::Folder(files) => Ok((format!("{name}.zip"), zip_files(files)?)),
    });
    Event::Notice(Notice::Trouble(match opened {
        Ok((name, bytes)) => return Event::FileOpened { name, bytes },
        Err(Refusal::TooLarge) => msg!("platform-too-large", name = name, max = MAX_MIB),
        Err(Refusal::TooManyEntries) => {
            msg!("platform-too-many-files", name = name, max = MAX_ENTRIES)
        }
        Err(Refusal::Unreadable(cause)) => msg!("platform-unreadable", name = name, cause = cause),
    }))
}

pub(super) fn collection_event(name: String, replays: ReplayFiles) -> Event {
    match replays.left() <= MOST_FILES as usize {
        true => Event::CollectionOpened(replays),
        false => Event::Notice(Notice::Trouble(msg!(
            "platform-too-many-files",
            name = name,
            max = MOST_FILES
        ))),
    }
}

pub(crate) fn zip_files(mut files: Vec<(String, Vec<u8>)>) -> io::Result<Vec<u8>> {
    files.sort();
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path, stored)?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
