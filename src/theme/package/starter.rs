//! The copy of the base theme that a new theme starts from.

use std::path::Path;
use std::{fs, io};

use super::catalog::BASE;
use super::files::MANIFEST;
use super::media;
use crate::embedded;

/// Creates `folder` and fills it. It never overwrites.
pub(crate) fn write_starter(folder: &Path, title: &str) -> io::Result<()> {
    let copy = |(name, bytes): (&str, &[u8])| {
        let path = folder.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        if name == MANIFEST {
            fs::write(path, retitled(&String::from_utf8_lossy(bytes), title))
        } else if let Ok(picture) = media::picture(bytes) {
            // The built-in files have small palettes, which a paint program would keep to.
            picture.save(path).map_err(io::Error::other)
        } else {
            fs::write(path, bytes)
        }
    };
    folder.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::create_dir(folder)?;
    embedded::under(&format!("themes/{BASE}/")).try_for_each(copy).inspect_err(|_| {
        // Half a theme would only block the next attempt.
        let _ = fs::remove_dir_all(folder);
    })
}

fn retitled(manifest: &str, title: &str) -> String {
    let retitle = |line: &str| {
        if line.starts_with("name = ") {
            format!("name = {}\n", toml::Value::from(title))
        } else {
            format!("{line}\n")
        }
    };
    manifest.lines().map(retitle).collect()
}
