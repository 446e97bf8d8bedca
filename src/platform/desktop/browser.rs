//! What the game asks of a browser, where there is none. `web/browser.rs` says what each is for.

use std::io::{self, Write};

pub(crate) fn announce(_: &str) {}
pub(crate) fn catch_back(_: u8) {}
pub(crate) fn fetch_asset(_: &str) {}
pub(crate) fn fetch_theme(_: &str) {}
pub(crate) fn fill_screen(_: bool) {}
pub(crate) fn prepare_for_reload(_: Vec<String>, _: &str) {}
pub(crate) fn ready() {}
pub(crate) fn share(_: &str) {}
pub(crate) fn style_page(_: u8, _: u8, _: u8) {}
pub(crate) fn vibrate(_: u32) {}
pub(crate) fn word_page(_: &str, _: Option<bool>) {}

pub(crate) fn can_fill_screen() -> bool {
    false
}

pub(crate) fn can_share() -> bool {
    false
}

pub(crate) fn can_vibrate() -> bool {
    false
}

pub(crate) fn take_chosen_level() -> Option<String> {
    None
}

pub(crate) fn site() -> Option<String> {
    None
}

pub(crate) fn trace(json: &str) {
    writeln!(io::stdout(), "{json}").ok();
}

pub(crate) fn take_storage_warning() -> Option<String> {
    None
}
