//! The browser: the page's own scripts do the work.

mod page;
mod timers;

use std::path::{Path, PathBuf};
use std::time::Duration;

use js_sys::Date;
use minesweeper_core::replay::Moment;
use wasm_bindgen::prelude::*;

pub(crate) use self::page::{
    can_fill_screen, can_vibrate, fill_screen, is_apple, note_from_before_reload, system_locales,
};
pub(crate) use self::timers::{Alarm, take_a_breath};
use super::mailbox::{self, Inbox, Outbox};
use super::opened::{self, Contents, MAX_BYTES, MAX_ENTRIES, Refusal};
use super::{Event, Prompt, Typing};

/// The same methods as on the desktop, where they are described.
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

    pub(crate) fn read_file(&self, _: PathBuf) {}

    pub(crate) fn pick_file(&self) {
        page::pick_file();
    }

    pub(crate) fn save_file(&self, name: &str, bytes: Vec<u8>) {
        page::save_file(name, &bytes);
    }

    /// Not Bevy's clipboard, which on the web does not tell when the browser refuses.
    /// Always true: where the browser refuses, the page shows the text to be copied by hand.
    pub(crate) fn copy(&self, text: &str) -> bool {
        page::copy(text);
        true
    }

    /// A page may not read the clipboard unasked, so this shows a field to paste into.
    pub(crate) fn request_paste(&self, prompt: Prompt) {
        page::ask_for_paste(&prompt.title, &prompt.ok, &prompt.cancel);
    }

    pub(crate) fn request_text(&self, prompt: Prompt, typing: Typing, current: &str) {
        let input_mode = if typing == Typing::Number { "decimal" } else { "text" };
        page::ask_for_text(&prompt.title, &prompt.ok, &prompt.cancel, input_mode, current);
    }

    pub(crate) fn fetch_theme(&self, name: &str) {
        page::fetch_theme(name);
    }

    pub(crate) fn fetch_asset(&self, path: &str) {
        page::fetch_asset(path);
    }

    pub(crate) fn catch_back(&self, presses: u8) {
        page::catch_back(presses);
    }

    pub(crate) fn prepare_for_reload(&self, parameters: &[String], note: &str) {
        page::prepare_for_reload(parameters.to_vec(), note);
    }

    /// Has a screen reader say `text`.
    pub(crate) fn announce(&self, text: &str) {
        page::announce(text);
    }

    pub(crate) fn vibrate(&self, length: Duration) {
        page::vibrate(length.as_millis() as u32);
    }

    pub(crate) fn trace(&self, json: &str) {
        page::trace(json);
    }

    /// Matches the page around the canvas to the game's theme.
    pub(crate) fn style_page(&self, [red, green, blue]: [u8; 3]) {
        page::style_page(red, green, blue);
    }

    /// Matches it to the game's language. `is_saved` says whether the next loading page is to
    /// speak it too, unless that is to stay as it is.
    pub(crate) fn word_page(&self, json: &str, is_saved: Option<bool>) {
        page::word_page(json, is_saved);
    }

    /// Takes the loading page away, once there is a frame to see behind it.
    pub(crate) fn ready(&self) {
        page::ready();
    }

    /// The page's own address, without its query. Empty if it has none that a link could lead to.
    pub(crate) fn site(&self) -> Option<String> {
        Some(page::site())
    }
}

fn listen_to_page(outbox: &Outbox) {
    let on_preference = |query, event: fn(bool) -> Event| {
        page::on_media(query, listener(outbox, move |to, matches| to.post(event(matches))));
    };
    on_preference("(prefers-color-scheme: dark)", Event::PrefersDark);
    on_preference("(prefers-reduced-motion: reduce)", Event::PrefersReducedMotion);
    page::on_visibility(listener(outbox, post_visibility));
    page::on_paste(listener(outbox, |to, text| to.post(Event::Pasted(text))));
    page::on_text(listener(outbox, |to, text| to.post(Event::Typed(text))));
    page::on_back(listener(outbox, |to, _: JsValue| to.post(Event::WentBack)));
    page::on_open(MAX_BYTES, MAX_ENTRIES, listener(outbox, post_opened));
    page::on_theme(listener(outbox, post_theme));
    page::on_asset(listener(outbox, post_asset));
    page::on_full_screen(listener(outbox, |to, is_on| to.post(Event::FullScreen(is_on))));
}

/// A function for the page to call for as long as it lives.
fn listener<T: wasm_bindgen::convert::FromWasmAbi + 'static>(
    outbox: &Outbox,
    post: impl Fn(&Outbox, T) + 'static,
) -> JsValue {
    let outbox = outbox.clone();
    Closure::<dyn Fn(T)>::new(move |value| post(&outbox, value)).into_js_value()
}

fn post_visibility(outbox: &Outbox, visible: bool) {
    if visible {
        return outbox.post(Event::Shown);
    }
    let hidden_at = page::milliseconds();
    outbox.post_with(move || {
        let seconds = (page::milliseconds() - hidden_at) / 1000.0;
        Event::Hidden { ago: Duration::try_from_secs_f64(seconds).unwrap_or_default() }
    });
}

fn post_opened(outbox: &Outbox, item: page::Opened) {
    let contents = match item.outcome().as_str() {
        "file" => Ok(Contents::File(item.bytes())),
        "folder" => Ok(Contents::Folder(files_in(&item))),
        "too-large" => Err(Refusal::TooLarge),
        "too-many" => Err(Refusal::TooManyEntries),
        _ => Err(Refusal::Unreadable(item.cause())),
    };
    outbox.post(opened::event(item.name(), contents));
}

fn post_theme(outbox: &Outbox, theme: page::Opened) {
    let files = (theme.outcome() == "folder").then(|| files_in(&theme));
    let zip = files.and_then(|files| opened::zip_files(files).ok());
    outbox.post(Event::ThemeFetched { name: theme.name(), zip });
}

fn post_asset(outbox: &Outbox, asset: page::Opened) {
    let bytes = (asset.outcome() == "file").then(|| asset.bytes());
    outbox.post(Event::AssetFetched { path: asset.name(), bytes });
}

fn files_in(folder: &page::Opened) -> Vec<(String, Vec<u8>)> {
    folder.files().into_iter().map(|file| (file.name(), file.bytes())).collect()
}

pub(crate) fn url_parameters() -> impl Iterator<Item = (String, String)> {
    page::parameter_names().into_iter().zip(page::parameter_values())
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
    page::matches_media("(pointer: coarse)")
}
