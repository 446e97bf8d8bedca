//! The desktop: files, threads and the system's dialogs.

mod clipboard;
#[cfg(windows)]
mod console;
mod files;
#[cfg(any(windows, target_os = "macos"))]
mod motion;
#[cfg(target_os = "linux")]
mod portal;
#[cfg(test)]
mod tests;
mod watch;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, SystemTime};

use async_channel::Sender;
use directories::UserDirs;

use self::clipboard::Clipboard;
use self::watch::Watcher;
use super::mailbox::{self, Inbox, Outbox};
use super::{Event, Prompt, is_wayland};
use crate::cli;
use crate::launch::Launch;
use crate::storage::{self, FileStore, Request};
use crate::text::msg;

/// How long quitting waits for a disk that does not answer.
const STORAGE_PATIENCE: Duration = Duration::from_secs(5);

/// No method waits for a disk, a dialog or another program: their results come as events.
pub(crate) struct Platform {
    inbox: Inbox,
    outbox: Outbox,
    requests: Sender<Request>,
    storage_finished: Mutex<mpsc::Receiver<()>>,
    data_dir: PathBuf,
    themes: Watcher,
    clipboard: Clipboard,
    /// Held while a file dialog is open.
    dialog: Arc<Mutex<()>>,
}

impl Platform {
    /// `wake` is called after each event, from any thread.
    pub(crate) fn start(launch: &Launch, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let (outbox, inbox) = mailbox::open(wake);
        let (requests, queue) = async_channel::unbounded();
        let (finished, storage_finished) = mpsc::channel();
        let store = FileStore::new(launch.data_dir.clone());
        let replies = outbox.clone();
        thread::spawn(move || {
            let reply = |reply| replies.post(Event::Stored(reply));
            futures_lite::future::block_on(storage::serve(store, queue, reply));
            finished.send(()).ok();
        });
        #[cfg(target_os = "linux")]
        portal::report_preferences(outbox.clone());
        #[cfg(any(windows, target_os = "macos"))]
        motion::report_preference(outbox.clone());
        Self {
            inbox,
            themes: Watcher::new(outbox.clone()),
            outbox,
            requests,
            storage_finished: Mutex::new(storage_finished),
            data_dir: launch.data_dir.clone(),
            clipboard: Clipboard::default(),
            dialog: Arc::default(),
        }
    }

    pub(crate) fn poll(&self) -> Option<Event> {
        self.inbox.take()
    }

    pub(crate) fn store(&self, request: Request) {
        self.requests.try_send(request).ok();
    }

    /// Waits until everything given to [`Self::store`] is written. Later requests are dropped.
    pub(crate) fn shut_down(&self) {
        self.requests.close();
        if let Ok(finished) = self.storage_finished.lock() {
            finished.recv_timeout(STORAGE_PATIENCE).ok();
        }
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
        self.with_dialog(|| match has_file_dialogs() {
            true => Some(files::open(&rfd::FileDialog::new().pick_file()?)),
            false if is_wayland() => Some(Event::Notice(msg!("platform-no-file-dialog-or-drop"))),
            false => Some(Event::Notice(msg!("platform-no-file-dialog"))),
        });
    }

    /// Asks where to save. Where it cannot ask, it picks a folder and says which.
    pub(crate) fn save_file(&self, name: &str, bytes: Vec<u8>) {
        let (name, data_dir) = (name.to_owned(), self.data_dir.clone());
        self.with_dialog(move || {
            Some(Event::Notice(if has_file_dialogs() {
                files::save_as(&rfd::FileDialog::new().set_file_name(name).save_file()?, &bytes)
            } else {
                let downloads = UserDirs::new().and_then(|dirs| Some(dirs.download_dir()?.into()));
                files::save_in(downloads.into_iter().chain([data_dir]), &name, &bytes)
            }))
        });
    }

    /// False if there is no clipboard to be had.
    pub(crate) fn copy(&self, text: &str) -> bool {
        self.clipboard.copy(text)
    }

    pub(crate) fn request_paste(&self, _: Prompt) {
        self.in_background(|| Some(clipboard::paste()));
    }

    /// Asks for a field's new text where only a dialog can raise a keyboard.
    pub(crate) fn request_number(&self, _: Prompt, _current: &str) {}

    /// Keeps the browser's Back within the game for this many presses.
    pub(crate) fn catch_back(&self, _presses: u8) {}

    /// Screen readers hear the window through AccessKit instead.
    pub(crate) fn announce(&self, _text: &str) {}

    pub(crate) fn vibrate(&self) {}

    /// Shows the game's state to a test that drives the window.
    pub(crate) fn trace(&self, json: &str) {
        writeln!(io::stdout(), "{json}").ok();
    }

    pub(crate) fn dress_page(&self, _language_tag: &str, _title: &str, _background: [u8; 3]) {}

    pub(crate) fn ready(&self) {}

    pub(crate) fn site(&self) -> Option<String> {
        None
    }

    fn in_background(&self, work: impl FnOnce() -> Option<Event> + Send + 'static) {
        let outbox = self.outbox.clone();
        thread::spawn(move || work().map(|event| outbox.post(event)));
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

/// rfd reports a dialog that it could not show as cancelled, so ask first.
fn has_file_dialogs() -> bool {
    cfg_select! {
        target_os = "linux" => portal::has_file_chooser(),
        _ => true,
    }
}

/// What the window should open with, or else how the command line ended.
pub(crate) fn launch() -> ControlFlow<ExitCode, Launch> {
    let launch = cli::run()?;
    #[cfg(windows)]
    if console::is_ours_alone() && console::start_again_without().is_ok() {
        return ControlFlow::Break(ExitCode::SUCCESS);
    }
    ControlFlow::Continue(launch)
}

pub(crate) fn system_locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Seconds since 1970 began in UTC.
pub(crate) fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// How far the local clock is ahead of UTC.
pub(crate) fn utc_offset_seconds() -> i32 {
    jiff::Zoned::now().offset().seconds()
}

pub(crate) fn has_touch_screen() -> bool {
    false
}

pub(crate) fn is_apple() -> bool {
    cfg!(target_os = "macos")
}
