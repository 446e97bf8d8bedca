//! The export file: a zip whose first entry says what it is.

use std::io::{Cursor, Read, Write};

use serde::Deserialize;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::text::{Describe, Phrase, msg};

/// An export is no larger than the files that the game opens, packed or unpacked.
pub(super) const MAX_BYTES: usize = minesweeper_core::formats::MAX_FILE_BYTES;
const MANIFEST: &str = "minesweeper-export.toml";
const VERSION: u64 = 2;
/// Where a zip has the name of its first entry.
const FIRST_NAME_OFFSET: usize = 30;
/// More than a zip spends on an entry beside its name, or on its own ending.
const ENTRY_OVERHEAD: usize = 128;

/// Whether `bytes` begin as an export does, of any version, whole or not.
pub(crate) fn is_export(bytes: &[u8]) -> bool {
    let first_name = bytes.get(FIRST_NAME_OFFSET..).unwrap_or_default();
    bytes.starts_with(b"PK") && first_name.starts_with(MANIFEST.as_bytes())
}

/// A zip in memory that stays within a size.
pub(super) struct Writer {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    room: usize,
}

/// A file does not fit, or another has its name.
#[derive(Debug)]
pub(super) struct LeftOut;

impl Writer {
    pub(super) fn new(max_bytes: usize) -> Self {
        Self { zip: ZipWriter::new(Cursor::default()), room: max_bytes - ENTRY_OVERHEAD }
    }

    pub(super) fn export() -> Self {
        let mut writer = Self::new(MAX_BYTES);
        let manifest = format!("version = {VERSION}\n");
        writer.add(MANIFEST, manifest.as_bytes()).expect("an empty export has room");
        writer
    }

    pub(super) fn add(&mut self, name: &str, bytes: &[u8]) -> Result<(), LeftOut> {
        let size = bytes.len() + 2 * name.len() + ENTRY_OVERHEAD;
        self.room = self.room.checked_sub(size).ok_or(LeftOut)?;
        // Compressing would hold up a browser's one thread, to shrink what is compact already.
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        self.zip.start_file(name, options).or(Err(LeftOut))?;
        self.zip.write_all(bytes).or(Err(LeftOut))
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.zip.finish().expect("writing to memory cannot fail").into_inner()
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum ImportError {
    Damaged,
    Newer,
    TooLarge,
}

impl Describe for ImportError {
    fn describe(&self) -> Phrase {
        match self {
            Self::Damaged => msg!("storage-import-damaged"),
            Self::Newer => msg!("storage-import-newer"),
            Self::TooLarge => msg!("storage-import-too-large", mebibytes = MAX_BYTES >> 20),
        }
    }
}

#[derive(Deserialize)]
struct ExportHeader {
    version: u64,
}

/// The files of an export.
pub(super) struct Reader<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Result<Self, ImportError> {
        if bytes.len() > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let zip = ZipArchive::new(Cursor::new(bytes)).or(Err(ImportError::Damaged))?;
        if zip.decompressed_size().ok_or(ImportError::Damaged)? > MAX_BYTES as u128 {
            return Err(ImportError::TooLarge);
        }
        let mut reader = Self(zip);
        match reader.read(MANIFEST).and_then(|text| toml::from_slice(&text).ok()) {
            Some(ExportHeader { version: 1..=VERSION }) => Ok(reader),
            Some(ExportHeader { version }) if version > VERSION => Err(ImportError::Newer),
            _ => Err(ImportError::Damaged),
        }
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.0.file_names().flatten().map(String::from).collect()
    }

    /// The bytes of a file, if it is there and whole.
    pub(super) fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        let file = self.0.by_name(name).ok()?;
        let (size, mut bytes) = (file.size(), Vec::new());
        // Asking for one byte more reaches the checksum, and catches an understated size.
        file.take(size + 1).read_to_end(&mut bytes).ok()?;
        (bytes.len() as u64 == size).then_some(bytes)
    }
}
