//! The replays in a folder or a zip. There may be too many for memory, so each is read when asked.

use std::io::Read;

use minesweeper_core::formats::has_replay_extension;
use zip::ZipArchive;

use super::{LargeFile, LooseFile};

/// The most files and folders in a collection.
pub(super) const MOST_FILES: u32 = 100_000;
/// The size of the largest replay in one. An hour of play takes a fifth of that.
pub(super) const MOST_BYTES: u32 = 16 << 20;

#[derive(Clone, Debug)]
pub(crate) enum ReplayFiles {
    /// A zip, and the names of its replays.
    Zip(Box<ZipArchive<LargeFile>>, Vec<String>),
    Folder(Vec<LooseFile>),
}

impl ReplayFiles {
    /// The replays in a file, if it is a zip that has any.
    pub(super) fn in_zip(file: LargeFile) -> Option<Self> {
        let zip = ZipArchive::new(file).ok()?;
        let names = zip.file_names().flatten().filter(|name| has_replay_extension(name));
        let names = Vec::from_iter(names.map(String::from));
        (!names.is_empty()).then(|| Self::Zip(zip.into(), names))
    }

    /// How many are still to be taken.
    pub(crate) fn left(&self) -> usize {
        match self {
            Self::Zip(_, names) => names.len(),
            Self::Folder(files) => files.len(),
        }
    }

    /// Takes one file. Gives its bytes, unless it is too large or cannot be read.
    pub(crate) fn take(&mut self) -> Option<Vec<u8>> {
        match self {
            Self::Zip(zip, names) => whole(zip.by_name(&names.pop()?).ok()?),
            Self::Folder(files) => whole(files.pop()?.open().ok()?),
        }
    }
}

fn whole(file: impl Read) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(u64::from(MOST_BYTES) + 1).read_to_end(&mut bytes).ok()?;
    (bytes.len() <= MOST_BYTES as usize).then_some(bytes)
}
