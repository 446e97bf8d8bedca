//! Whatever differs between the desktop and the browser, behind one set of names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod mailbox;
mod opened;
mod timers;
#[cfg(target_arch = "wasm32")]
mod web;

use std::time::Duration;

#[cfg(not(target_arch = "wasm32"))]
use desktop as host;
pub(crate) use host::{
    Platform, has_touch_screen, is_apple, launch, system_locales, unix_time, utc_offset_seconds,
};
pub(crate) use timers::{Alarm, take_a_breath};
#[cfg(target_arch = "wasm32")]
use web as host;

use crate::storage;
use crate::text::Phrase;

pub(crate) const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// Whether the window is a Wayland one, by winit's own test. No file can be dropped on that.
pub(crate) fn is_wayland() -> bool {
    let is_set = |name| std::env::var(name).is_ok_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

/// News from outside the game, taken with [`Platform::poll`].
#[allow(dead_code, reason = "no one platform sends every kind")]
#[allow(clippy::large_enum_variant, reason = "a few are sent in a second, at most")]
pub(crate) enum Event {
    /// A file was picked or dropped. A folder comes as a zip of its files.
    FileOpened {
        name: String,
        bytes: Vec<u8>,
    },
    Pasted(String),
    /// The answer to [`Platform::request_number`].
    Typed(String),
    /// The browser's or the phone's Back.
    WentBack,
    /// The page went out of sight. A hidden page runs no frames, so this may be long ago.
    Hidden {
        ago: Duration,
    },
    Shown,
    /// Sent at the start, where the system has a preference, and whenever it changes.
    PrefersDark(bool),
    PrefersReducedMotion(bool),
    /// Something changed under a path that the desktop was asked to watch.
    ThemeFilesChanged,
    Stored(storage::Reply),
    /// Something to tell the player.
    Notice(Phrase),
}

/// The words of a dialog that asks for text.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a browser has to ask"))]
pub(crate) struct Prompt {
    pub(crate) title: String,
    pub(crate) ok: String,
    pub(crate) cancel: String,
}
