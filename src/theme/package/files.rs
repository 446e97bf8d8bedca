//! The files of one theme, wherever they are kept.

#[cfg(not(target_arch = "wasm32"))]
use std::path::PathBuf;
use std::sync::Arc;

use super::archive::{self, Archive};
#[cfg(not(target_arch = "wasm32"))]
use super::folder;
use super::paths::{InnerPath, MANIFEST_NAMES, MAX_BYTES, MAX_MIB, POSTER, same_name};
use crate::embedded;
use crate::platform::{IS_WEB, zip_files};
use crate::text::{Phrase, msg};

/// Whether a file is of a kind that holds a theme: a zip, or a skin's BMP or PNG.
pub(crate) fn looks_like_theme(bytes: &[u8]) -> bool {
    // Text may begin with "BM" too, but it never holds the zeros of a header's length.
    let is_bmp = bytes.starts_with(b"BM") && bytes.get(15..18) == Some(&[0; 3]);
    archive::is_zip(bytes) || is_bmp || bytes.starts_with(b"\x89PNG")
}

/// Whether a file that nobody has called a theme is one: a zip, or a picture that is a skin.
pub(crate) fn is_theme(bytes: &[u8]) -> bool {
    archive::is_zip(bytes) || looks_like_theme(bytes) && super::skin::is_skin(bytes)
}

/// Zips a theme. It fails if the zip would not open again, as when the files together are over the limit.
pub(super) fn zip_theme(files: Vec<(String, Vec<u8>)>) -> Result<Vec<u8>, Phrase> {
    let zip =
        zip_files(files).map_err(|error| msg!("theme-unreadable", detail = error.to_string()))?;
    Source::Held { file_name: String::new(), bytes: zip.as_slice().into() }.open().map(|_| zip)
}

/// Where a theme is kept. It is displayed as the short name that messages know it by.
#[derive(Clone, derive_more::Display)]
pub(super) enum Source {
    BuiltIn(&'static str),
    #[display("{file_name}")]
    Held {
        file_name: String,
        bytes: Arc<[u8]>,
    },
    #[cfg(not(target_arch = "wasm32"))]
    #[display("{}", _0.file_name().unwrap_or(_0.as_os_str()).display())]
    Disk(PathBuf),
}

pub(super) enum Contents {
    Package(Package),
    /// A skin, as the bytes of its picture.
    Skin(Arc<[u8]>),
}

impl Source {
    /// The theme's name, if it is a built-in theme whose files are still on the site.
    pub(super) fn unfetched(&self) -> Option<&'static str> {
        let &Self::BuiltIn(name) = self else { return None };
        (IS_WEB && matches!(Package::BuiltIn(name).find(POSTER), Ok(Some(_)))).then_some(name)
    }

    /// The bytes of a theme that is a single file.
    pub(super) fn bytes(&self) -> Option<Arc<[u8]>> {
        match self {
            Self::BuiltIn(_) => None,
            Self::Held { bytes, .. } => Some(bytes.clone()),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Disk(path) => folder::read_file(path).ok().map(Arc::from),
        }
    }

    pub(super) fn open(&self) -> Result<Contents, Phrase> {
        let bytes = match self {
            _ if self.unfetched().is_some() => return Err(msg!("theme-not-fetched")),
            Self::BuiltIn(name) => return Ok(Contents::Package(Package::BuiltIn(name))),
            Self::Held { bytes, .. } => bytes.clone(),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Disk(path) if path.is_dir() => {
                return Ok(Contents::Package(Package::Folder(folder::root(path)?)));
            }
            #[cfg(not(target_arch = "wasm32"))]
            Self::Disk(path) => folder::read_file(path)?.into(),
        };
        if bytes.len() as u64 > MAX_BYTES {
            Err(msg!("theme-huge-file", max = MAX_MIB))
        } else if archive::is_zip(&bytes) {
            Ok(Contents::Package(Package::Zip(Archive::open(bytes)?)))
        } else if looks_like_theme(&bytes) {
            Ok(Contents::Skin(bytes))
        } else {
            Err(msg!("theme-not-a-theme"))
        }
    }
}

/// A manifest and the files beside it.
pub(super) enum Package {
    BuiltIn(&'static str),
    Zip(Archive),
    #[cfg(not(target_arch = "wasm32"))]
    Folder(PathBuf),
}

impl Package {
    /// The bytes of a file, whatever the letter case of its name, or `None` if it is not there.
    pub(super) fn find(&mut self, path: &str) -> Result<Option<Vec<u8>>, Phrase> {
        match self {
            Self::BuiltIn(name) => Ok(embedded::under(&format!("themes/{name}/"))
                .find_map(|(file, bytes)| same_name(file, path).then(|| bytes.to_vec()))),
            Self::Zip(archive) => archive.find(path),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Folder(root) => folder::find(root, path),
        }
    }

    /// The names of the files beside the manifest.
    pub(super) fn top_files(&self) -> Vec<String> {
        match self {
            Self::BuiltIn(_) => Vec::new(),
            Self::Zip(archive) => archive.paths().filter(|path| !path.contains('/')).collect(),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Folder(root) => {
                let files = folder::children(root).into_iter().filter(|path| path.is_file());
                files.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect()
            }
        }
    }

    pub(super) fn read(&mut self, path: &InnerPath) -> Result<Vec<u8>, Phrase> {
        let found = self.find(path.as_str())?;
        found.ok_or_else(|| msg!("theme-missing-file", path = path.as_str()))
    }

    pub(super) fn manifest(&mut self) -> Result<Vec<u8>, Phrase> {
        let found = MANIFEST_NAMES.iter().find_map(|name| self.find(name).transpose());
        found.unwrap_or_else(|| Err(msg!("theme-no-manifest")))
    }
}
