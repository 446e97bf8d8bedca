//! Text to and from the system's clipboard.

use std::sync::Mutex;

use crate::platform::Event;
use crate::text::msg;

/// Opened at the first copy and then kept: on Linux, copied text lives in the program it came from.
#[derive(Default)]
pub(super) struct Clipboard(Mutex<Option<arboard::Clipboard>>);

impl Clipboard {
    pub(super) fn copy(&self, text: &str) -> bool {
        let Ok(mut kept) = self.0.lock() else { return false };
        if kept.is_none() {
            *kept = arboard::Clipboard::new().ok();
        }
        kept.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}

/// May wait for the program that holds the text.
pub(super) fn paste() -> Event {
    match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_text()) {
        Ok(text) if !text.trim().is_empty() => Event::Pasted(text),
        Ok(_) | Err(arboard::Error::ContentNotAvailable) => {
            Event::Notice(msg!("platform-clipboard-empty"))
        }
        Err(error) => Event::Notice(msg!("platform-clipboard-failed", cause = error.to_string())),
    }
}
