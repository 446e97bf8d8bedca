//! Text to and from the system's clipboard, and pictures from it.

use std::sync::Mutex;

use arboard::{Clipboard, Error, ImageData};
use minesweeper_core::screenshot::Pixels;

use crate::platform::Event;
use crate::text::{Notice, msg};

/// Copies text. The clipboard is opened at the first copy and then kept: on Linux, copied text
/// lives in the program it came from.
pub(super) fn copy(kept: &Mutex<Option<Clipboard>>, text: &str) -> bool {
    let Ok(mut kept) = kept.lock() else { return false };
    *kept = kept.take().or_else(|| Clipboard::new().ok());
    let is_copied = kept.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok());
    kept.take_if(|_| !is_copied);
    is_copied
}

/// Reads the clipboard. It may wait for the program that holds the content, so it cannot use the
/// world's clipboard.
pub(super) fn paste() -> Event {
    Event::Notice(Notice::Trouble(match Clipboard::new().and_then(content) {
        Ok(event) => return event,
        Err(Error::ContentNotAvailable) => msg!("platform-clipboard-empty"),
        Err(error) => msg!("platform-clipboard-failed", cause = error.to_string()),
    }))
}

/// Text comes first, since a spreadsheet copies its cells as a picture too. A browser copies a
/// picture with no plain text.
fn content(mut clipboard: Clipboard) -> Result<Event, Error> {
    if let Some(text) = clipboard.get_text().ok().filter(|text| !text.trim().is_empty()) {
        return Ok(Event::Pasted(text));
    }
    let ImageData { width, height, bytes } = clipboard.get_image()?;
    let pixels = Pixels { width: width as u32, height: height as u32, rgba: bytes.into_owned() };
    Ok(Event::PicturePasted(pixels))
}
