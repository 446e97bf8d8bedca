//! An export or a collection on its way in or out. It stays outside the program's memory, which never shrinks.

use std::io::{self, Read, Seek, SeekFrom, Write};

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;

use super::browser;

const PIECE_BYTES: usize = 4 << 20;

/// A file that is copied from the page as it is needed.
#[derive(Clone, Debug)]
pub(crate) struct LargeFile {
    bytes: Uint8Array,
    place: u64,
}

impl LargeFile {
    pub(super) fn new(bytes: Uint8Array) -> Self {
        Self { bytes, place: 0 }
    }

    pub(crate) fn size(&self) -> u64 {
        self.bytes.length().into()
    }
}

impl Read for LargeFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.place.min(self.size());
        let end = (start + buffer.len() as u64).min(self.size());
        let count = (end - start) as usize;
        self.bytes.subarray(start as u32, end as u32).copy_to(&mut buffer[..count]);
        self.place += count as u64;
        Ok(count)
    }
}

impl Seek for LargeFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let place = match to {
            SeekFrom::Start(place) => Some(place),
            SeekFrom::End(by) => self.size().checked_add_signed(by),
            SeekFrom::Current(by) => self.place.checked_add_signed(by),
        };
        self.place = place.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.place)
    }
}

/// One of a folder's files.
#[derive(Clone, Debug)]
pub(crate) struct LooseFile(pub(super) LargeFile);

impl LooseFile {
    pub(crate) fn open(self) -> io::Result<LargeFile> {
        Ok(self.0)
    }
}

/// A file that is being gathered, as `Blob`s, which the browser may move to the disk.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Spool {
    blobs: Vec<JsValue>,
    rest: Vec<u8>,
}

impl Spool {
    pub(super) fn into_blobs(mut self) -> Vec<JsValue> {
        self.blobs.push(browser::blob_of(&self.rest));
        self.blobs
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.rest.extend(bytes);
        if self.rest.len() >= PIECE_BYTES {
            self.blobs.push(browser::blob_of(&self.rest));
            self.rest.clear();
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
