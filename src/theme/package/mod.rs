//! Themes as files: finding, reading, checking and changing them, with no engine involved.
//!
//! From the bottom: `files` opens a theme wherever it is kept, `catalog` knows each by name, `load`
//! makes a `Theme` of it, and `edit` and `copy` write one out.

mod archive;
mod catalog;
mod color;
mod copy;
mod edit;
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod hexagon;
mod key;
mod kind;
mod legibility;
mod load;
mod manifest;
mod manifest_text;
mod media;
#[cfg(not(target_arch = "wasm32"))]
mod on_disk;
mod parts;
mod paths;
mod problem;
mod recolor;
mod resample;
mod skin;
mod style;
#[cfg(test)]
mod tests;
mod theme;

pub(crate) use catalog::ThemeCatalog;
pub(crate) use color::{ColorKey, Colors};
pub(crate) use edit::{Edit, Edited, ManifestChange};
pub(crate) use files::{is_theme, looks_like_theme};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::create as create_folder;
pub(crate) use hexagon::Hexagon;
pub(crate) use key::Key;
pub(crate) use media::{FRAME_BORDERS_ACROSS, font_covers};
pub(crate) use parts::{Art, HexTile, Part, Scenery, Sequence, Sound, Strip};
pub(crate) use paths::same_name;
pub(crate) use problem::Problem;
use problem::Report;
pub(crate) use style::Style;
pub(crate) use theme::{Credits, Theme, variant_at};
