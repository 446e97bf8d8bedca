//! Whatever differs between the desktop and the browser, behind one set of names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod mailbox;
mod opened;
mod picture;
mod replay_files;
#[cfg(target_arch = "wasm32")]
mod web;

use std::sync::Arc;

use bevy::platform::time::Instant;
use bevy::prelude::Message;
use minesweeper_core::screenshot::Pixels;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::*;
#[cfg(test)]
pub(crate) use opened::is_export;
pub(crate) use opened::{EXPORT_MANIFEST, zip_files};
pub(crate) use picture::{BadPicture, PictureLimit};
pub(crate) use replay_files::ReplayFiles;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::*;

use crate::text::Notice;

pub(crate) const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// Whether the window is a Wayland one, by winit's own test. No file can be dropped on that.
pub(crate) fn is_wayland() -> bool {
    let is_set = |name| std::env::var(name).is_ok_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// News from outside the game, taken with [`Platform::poll`].
#[allow(dead_code, reason = "no one platform sends every kind")]
pub(crate) enum Event {
    FileOpened {
        name: String,
        bytes: Vec<u8>,
    },
    /// A file that [is an export](opened::is_export), of any size.
    ExportOpened(LargeFile),
    /// A folder or a zip that has replays of other programs.
    CollectionOpened(ReplayFiles),
    Pasted(String),
    /// A picture from the desktop's clipboard. A browser gives one as a file.
    PicturePasted(Pixels),
    Typed(String),
    WentBack,
    /// The page went out of sight, or else is back. A hidden one runs no frames to hear of it.
    HiddenSince(Option<Instant>),
    /// Whether the system prefers dark. Sent at the start, where the system has a preference, and
    /// whenever it changes.
    PrefersDark(bool),
    PrefersReducedMotion(bool),
    /// Something changed under a path that the desktop was asked to watch.
    ThemeFilesChanged,
    /// A built-in theme as a zip, or none if the site could not be reached.
    ThemeFetched {
        name: String,
        zip: Option<Vec<u8>>,
    },
    /// A file under `assets/`, or none if the site could not be reached.
    AssetFetched {
        path: String,
        bytes: Option<Vec<u8>>,
    },
    /// The page has entered or left full screen.
    FullScreen(bool),
    Notice(Notice),
}

/// What a [`Speaker`] is told. A volume is a factor on the samples.
#[derive(Message, Clone)]
#[allow(dead_code, reason = "no one platform needs every kind")]
pub(crate) enum SoundOrder {
    /// These files are to be played soon, and those before them no longer.
    Prepare(Vec<Arc<[u8]>>),
    /// Plays a file once, unless `most_voices` are sounding already.
    Play {
        file: Arc<[u8]>,
        volume: f32,
        speed: f32,
        most_voices: usize,
    },
    /// Loops a file, or none, in place of the last.
    Music(Option<Arc<[u8]>>),
    MusicVolume(f32),
    /// Pauses the music, or goes on with it.
    RestMusic(bool),
}

/// What a field takes, and so which keyboard a phone raises for it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Typing {
    Number,
    /// An address or a colour: ASCII, with no spaces.
    Code,
    Words,
}

/// The words of a dialog that asks for text.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a browser has to ask"))]
pub(crate) struct Prompt {
    pub(crate) title: String,
    pub(crate) ok: String,
    pub(crate) cancel: String,
}
