//! An export or a collection on its way in or out. It may be far larger than any other file.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

/// A file that is read from the disk as it is needed. Its copies share one place in it.
#[derive(Clone, Debug)]
pub(crate) struct LargeFile {
    file: Arc<Mutex<BufReader<File>>>,
    size: u64,
}

impl LargeFile {
    pub(crate) fn new(file: File) -> io::Result<Self> {
        let size = file.metadata()?.len();
        Ok(Self { file: Arc::new(Mutex::new(BufReader::new(file))), size })
    }

    pub(crate) fn size(&self) -> u64 {
        self.size
    }
}

impl Read for LargeFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.lock().expect("reading does not panic").read(buffer)
    }
}

impl Seek for LargeFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.lock().expect("reading does not panic").seek(to)
    }
}

/// One of a folder's files, which is not open yet.
#[derive(Clone, Debug)]
pub(crate) struct LooseFile(pub(super) PathBuf);

impl LooseFile {
    pub(crate) fn open(self) -> io::Result<File> {
        File::open(self.0)
    }
}

/// A file that is being gathered. It is in memory, since the disk may be full.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Spool(pub(crate) Arc<Vec<u8>>);

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Arc::make_mut(&mut self.0).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
