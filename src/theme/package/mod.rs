//! Themes as files: finding, reading and checking them, with no engine involved.

mod archive;
mod catalog;
mod color;
mod files;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
mod legibility;
mod load;
mod manifest;
mod media;
mod parts;
mod problem;
mod resample;
mod skin;
mod sound;
#[cfg(not(target_arch = "wasm32"))]
mod starter;
#[cfg(test)]
mod tests;
mod theme;

pub(crate) use catalog::ThemeCatalog;
pub(crate) use color::{Colors, Rgb};
pub(crate) use files::{looks_like_theme, same_name};
pub(crate) use media::font_covers;
pub(crate) use parts::{Art, Sound, Strip};
pub(crate) use problem::{Problem, Report};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use starter::write_starter;
pub(crate) use theme::{Style, Theme};
