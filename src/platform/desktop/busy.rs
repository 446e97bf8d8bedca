//! Waits for a file that another program holds, as virus scanners and indexers do on Windows.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, thread};

use tempfile::NamedTempFile;

const PATIENCE: Duration = Duration::from_secs(2);
const BETWEEN_TRIES: Duration = Duration::from_millis(20);

/// Repeats `attempt` for as long as its file seems to be held, within reason.
pub(crate) fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_held(&error) && started.elapsed() < PATIENCE => {
                thread::sleep(BETWEEN_TRIES)
            }
            result => return result,
        }
    }
}

/// Puts `draft` in the place of `path`. Either of the two may be held.
pub(crate) fn replace(path: &Path, draft: NamedTempFile) -> io::Result<()> {
    let mut draft = Some(draft);
    patiently(|| {
        let moved = draft.take().expect("put back after a failure").persist(path);
        moved.map(drop).map_err(|failure| {
            draft = Some(failure.file);
            failure.error
        })
    })
}

fn is_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}
