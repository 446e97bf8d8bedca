//! The desktop: files, threads and the system's dialogs.

mod alarm;
pub(crate) mod browser;
mod busy;
mod clipboard;
#[cfg(windows)]
mod console;
mod files;
mod large_file;
#[cfg(any(windows, target_os = "macos"))]
mod motion;
#[cfg(target_os = "linux")]
mod portal;
mod sound;
#[cfg(test)]
mod sound_tests;
mod speaker;
#[cfg(test)]
mod tests;
mod watch;

use std::io::IsTerminal as _;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::SystemTime;

use arboard::Clipboard;
use directories::UserDirs;
pub(crate) use futures_lite::future::yield_now as take_a_breath;
use minesweeper_core::replay::Moment;

pub(crate) use self::alarm::Alarm;
pub(crate) use self::busy::{patiently, replace};
pub(crate) use self::files::{open_collection, open_export};
pub(crate) use self::large_file::{LargeFile, LooseFile, Spool};
pub(crate) use self::sound::lasts_longer;
pub(crate) use self::speaker::Speaker;
use self::watch::Watcher;
use super::mailbox::{self, Inbox, Outbox};
pub(crate) use super::picture::decode_picture;
use super::{Event, Prompt, Typing, is_wayland};
use crate::text::{Notice, msg};

/// The game's way to the desktop. No method waits for a disk, a dialog or another program: their
/// results come as events.
pub(crate) struct Platform {
    inbox: Inbox,
    outbox: Outbox,
    data_dir: PathBuf,
    themes: Watcher,
    clipboard: Mutex<Option<Clipboard>>,
    /// Held while a file dialog is open.
    dialog: Arc<Mutex<()>>,
    /// Each thread that works in the background holds a copy until it has posted its event.
    errands: Arc<()>,
}

impl Platform {
    /// `wake` is called after each event, from any thread.
    pub(crate) fn start(data_dir: &Path, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (outbox, inbox) = mailbox::open(wake);
        #[cfg(target_os = "linux")]
        portal::report_preferences(outbox.clone());
        #[cfg(any(windows, target_os = "macos"))]
        motion::report_preference(outbox.clone());
        Self {
            inbox,
            themes: Watcher::new(outbox.clone()),
            outbox,
            data_dir: data_dir.to_owned(),
            clipboard: Mutex::default(),
            dialog: Arc::default(),
            errands: Arc::default(),
        }
    }

    pub(crate) fn poll(&self) -> Option<Event> {
        self.inbox.take()
    }

    /// Whether an event is waiting, or is being worked on.
    pub(crate) fn is_busy(&self) -> bool {
        Arc::strong_count(&self.errands) > 1 || !self.inbox.is_empty()
    }

    /// Reports changes to a folder or a zip, which need not exist yet.
    pub(crate) fn watch_themes(&self, path: &Path) {
        self.themes.add(path);
    }

    /// Opens a file or folder that was dropped on the window.
    pub(crate) fn read_file(&self, path: PathBuf) {
        self.in_background(move || Some(files::open(&path)));
    }

    pub(crate) fn pick_file(&self) {
        let advice = if is_wayland() {
            "platform-no-file-dialog-or-drop"
        } else {
            "platform-no-file-dialog"
        };
        self.with_dialog(move || match has_file_dialogs() {
            true => Some(files::open(&rfd::FileDialog::new().pick_file()?)),
            false => Some(Event::Notice(Notice::Trouble(msg!(advice)))),
        });
    }

    /// Asks where to save. Where it cannot ask, it picks a folder and says which.
    pub(crate) fn save_file(&self, name: &str, bytes: Vec<u8>) {
        self.save_spool(name, Spool(Arc::new(bytes)));
    }

    /// Like `save_file`, for a file of any size.
    pub(crate) fn save_spool(&self, name: &str, Spool(bytes): Spool) {
        let name = name.to_owned();
        let data_dir = self.data_dir.clone();
        self.with_dialog(move || {
            Some(Event::Notice(if has_file_dialogs() {
                files::save_as(&rfd::FileDialog::new().set_file_name(name).save_file()?, &bytes)
            } else {
                let downloads = UserDirs::new().and_then(|dirs| Some(dirs.download_dir()?.into()));
                files::save_in(downloads.into_iter().chain([data_dir]), &name, &bytes)
            }))
        });
    }

    /// Copies text to the clipboard. False if there is none to be had.
    pub(crate) fn copy(&self, text: &str) -> bool {
        clipboard::copy(&self.clipboard, text)
    }

    pub(crate) fn request_paste(&self, _: Prompt) {
        self.in_background(|| Some(clipboard::paste()));
    }

    /// Asks for a field's new text where only a dialog can raise a keyboard.
    pub(crate) fn request_text(&self, _: Prompt, _: Typing, _current: &str) {}

    /// Opens a folder in the system's file manager.
    pub(crate) fn show_folder(&self, folder: PathBuf) {
        self.in_background(move || {
            open::that(&folder).err()?;
            let path = folder.display().to_string();
            Some(Event::Notice(Notice::Trouble(msg!("platform-no-file-manager", path = path))))
        });
    }

    fn in_background(&self, work: impl FnOnce() -> Option<Event> + Send + 'static) {
        let outbox = self.outbox.clone();
        let errand = Arc::clone(&self.errands);
        thread::spawn(move || {
            if let Some(event) = work() {
                outbox.post(event);
            }
            drop(errand);
        });
    }

    /// Does nothing while another dialog is open, so that a double click opens one.
    fn with_dialog(&self, work: impl FnOnce() -> Option<Event> + Send + 'static) {
        let dialog = Arc::clone(&self.dialog);
        self.in_background(move || {
            let _open = dialog.try_lock().ok()?;
            work()
        });
    }
}

/// Whether file dialogs can be shown. rfd reports a dialog that it could not show as cancelled, so
/// ask first.
fn has_file_dialogs() -> bool {
    cfg_select! {
        target_os = "linux" => portal::has_file_chooser(),
        _ => true,
    }
}

/// Whether a copy of the program has taken over, to be rid of a console that Windows opened.
pub(crate) fn has_left_console() -> bool {
    cfg_select! {
        windows => console::is_ours_alone() && console::start_again_without().is_ok(),
        _ => false,
    }
}

/// Does work that reads pictures or sounds. Only a browser has to wait for them.
pub(crate) async fn with_media<T>(work: impl Fn() -> T) -> T {
    work()
}

/// Says why the game cannot go on, where the player will see it: a launcher shows no output.
pub(crate) fn report_failure(title: &str, words: &str) {
    eprintln!("{words}");
    if !std::io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(title).set_description(words).show();
    }
}

pub(crate) fn system_locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub(crate) fn now() -> Moment {
    Moment::from_millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}

/// How far the local clock was ahead of UTC at that moment.
pub(crate) fn utc_offset_seconds(at: Moment) -> i32 {
    let at = jiff::Timestamp::from_second(at.seconds() as i64).unwrap_or_default();
    jiff::tz::TimeZone::system().to_offset(at).seconds()
}

pub(crate) fn has_touch_screen() -> bool {
    false
}

pub(crate) fn is_apple() -> bool {
    cfg!(target_os = "macos")
}
