//! The browser: the page's own scripts do the work.

pub(crate) mod browser;
mod large_file;
mod media;
mod speaker;
mod timers;
mod vorbis;

use std::path::{Path, PathBuf};

use bevy::platform::time::Instant;
use js_sys::Date;
use minesweeper_core::replay::Moment;
use wasm_bindgen::prelude::*;

pub(crate) use self::browser::{is_apple, system_locales};
pub(crate) use self::large_file::{LargeFile, LooseFile, Spool};
pub(crate) use self::media::{decode_picture, lasts_longer, with_media};
pub(crate) use self::speaker::Speaker;
pub(crate) use self::timers::{Alarm, take_a_breath};
use super::mailbox::{self, Inbox, Outbox};
use super::opened::{self, FileOrFolder, HEAD_BYTES, MAX_BYTES, MAX_ENTRIES, Refusal};
use super::replay_files::{self, ReplayFiles};
use super::{Event, Prompt, Typing};
use minesweeper_core::formats::has_replay_extension;

/// The game's way to the browser. Its methods are described in `desktop/mod.rs`.
pub(crate) struct Platform {
    inbox: Inbox,
}

impl Platform {
    pub(crate) fn start(_: &Path, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (outbox, inbox) = mailbox::open(wake);
        listen_to_page(&outbox);
        Self { inbox }
    }

    pub(crate) fn poll(&self) -> Option<Event> {
        self.inbox.take()
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.inbox.is_empty()
    }

    pub(crate) fn read_file(&self, _: PathBuf) {}

    pub(crate) fn pick_file(&self) {
        browser::pick_file();
    }

    pub(crate) fn save_file(&self, name: &str, bytes: Vec<u8>) {
        browser::save_file(name, vec![browser::blob_of(&bytes)]);
    }

    pub(crate) fn save_spool(&self, name: &str, spool: Spool) {
        browser::save_file(name, spool.into_blobs());
    }

    /// Copies text to the clipboard. Not Bevy's clipboard, which on the web does not tell when the
    /// browser refuses. Always true: where the browser refuses, the page shows the text to be
    /// copied by hand.
    pub(crate) fn copy(&self, text: &str) -> bool {
        browser::copy(text);
        true
    }

    /// A page may not read the clipboard unasked, so this shows a field to paste into.
    pub(crate) fn request_paste(&self, prompt: Prompt) {
        browser::ask_for_paste(&prompt.title, &prompt.ok, &prompt.cancel);
    }

    pub(crate) fn request_text(&self, prompt: Prompt, typing: Typing, current: &str) {
        let input_mode = if typing == Typing::Number { "decimal" } else { "text" };
        browser::ask_for_text(&prompt.title, &prompt.ok, &prompt.cancel, input_mode, current);
    }
}

fn listen_to_page(outbox: &Outbox) {
    let on_preference = |query, event: fn(bool) -> Event| {
        browser::on_media(query, listener(outbox, move |to, matches| to.post(event(matches))));
    };
    on_preference("(prefers-color-scheme: dark)", Event::PrefersDark);
    on_preference("(prefers-reduced-motion: reduce)", Event::PrefersReducedMotion);
    let hidden_since = |is_visible: bool| Event::HiddenSince((!is_visible).then(Instant::now));
    browser::on_visibility(listener(outbox, move |to, now| to.post(hidden_since(now))));
    browser::on_paste(listener(outbox, |to, text| to.post(Event::Pasted(text))));
    browser::on_text(listener(outbox, |to, text| to.post(Event::Typed(text))));
    browser::on_back(listener(outbox, |to, _: JsValue| to.post(Event::WentBack)));
    let is_export =
        Closure::<dyn Fn(Vec<u8>) -> bool>::new(|head: Vec<u8>| opened::is_export(&head));
    let on_opened = listener(outbox, post_opened);
    let is_replay =
        Closure::<dyn Fn(String) -> bool>::new(|name: String| has_replay_extension(&name));
    browser::tell_replays_by(
        is_replay.into_js_value(),
        replay_files::MOST_FILES,
        replay_files::MOST_BYTES,
    );
    browser::on_open(MAX_BYTES, MAX_ENTRIES, HEAD_BYTES, is_export.into_js_value(), on_opened);
    browser::on_theme(listener(outbox, post_theme));
    browser::on_asset(listener(outbox, post_asset));
    browser::on_full_screen(listener(outbox, |to, is_on| to.post(Event::FullScreen(is_on))));
}

/// A function for the page to call for as long as it lives.
fn listener<T: wasm_bindgen::convert::FromWasmAbi + 'static>(
    outbox: &Outbox,
    post: impl Fn(&Outbox, T) + 'static,
) -> JsValue {
    let outbox = outbox.clone();
    Closure::<dyn Fn(T)>::new(move |value| post(&outbox, value)).into_js_value()
}

fn post_opened(outbox: &Outbox, item: browser::Opened) {
    let contents = match item.outcome().as_str() {
        "export" => return outbox.post(Event::ExportOpened(LargeFile::new(item.array()))),
        "zip" => match ReplayFiles::in_zip(LargeFile::new(item.array())) {
            Some(replays) => return outbox.post(opened::collection_event(item.name(), replays)),
            None if item.array().length() > MAX_BYTES => Err(Refusal::TooLarge),
            None => Ok(FileOrFolder::File(item.bytes())),
        },
        "replays" => {
            let files =
                item.files().into_iter().map(|file| LooseFile(LargeFile::new(file.array())));
            return outbox.post(Event::CollectionOpened(ReplayFiles::Folder(files.collect())));
        }
        "file" => Ok(FileOrFolder::File(item.bytes())),
        "folder" => Ok(FileOrFolder::Folder(files_in(&item))),
        "too-large" => Err(Refusal::TooLarge),
        "too-many" => Err(Refusal::TooManyEntries),
        _ => Err(Refusal::Unreadable(item.cause())),
    };
    outbox.post(opened::event(item.name(), contents));
}

fn post_theme(outbox: &Outbox, theme: browser::Opened) {
    let files = (theme.outcome() == "folder").then(|| files_in(&theme));
    let zip = files.and_then(|files| opened::zip_files(files).ok());
    outbox.post(Event::ThemeFetched { name: theme.name(), zip });
}

fn post_asset(outbox: &Outbox, asset: browser::Opened) {
    let bytes = (asset.outcome() == "file").then(|| asset.bytes());
    outbox.post(Event::AssetFetched { path: asset.name(), bytes });
}

fn files_in(folder: &browser::Opened) -> Vec<(String, Vec<u8>)> {
    folder.files().into_iter().map(|file| (file.name(), file.bytes())).collect()
}

/// Does nothing: the page itself says what has gone wrong.
pub(crate) fn report_failure(_title: &str, _words: &str) {}

pub(crate) fn url_parameters() -> impl Iterator<Item = (String, String)> {
    browser::parameter_names().into_iter().zip(browser::parameter_values())
}

pub(crate) fn now() -> Moment {
    Moment::from_millis(Date::now() as u64)
}

pub(crate) fn utc_offset_seconds(at: Moment) -> i32 {
    // JavaScript counts minutes behind UTC.
    (Date::new(&(at.seconds() as f64 * 1000.0).into()).get_timezone_offset() * -60.0) as i32
}

/// Whether a finger is the main way to point.
pub(crate) fn has_touch_screen() -> bool {
    browser::matches_media("(pointer: coarse)")
}
