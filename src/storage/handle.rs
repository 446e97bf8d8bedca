//! Starts the worker: on a thread over files, or between frames over IndexedDB.

use std::path::Path;

use async_channel::{Receiver, Sender};

use super::worker::{Reply, Request, serve};

pub(crate) struct Storage {
    requests: Sender<Request>,
    replies: Receiver<Reply>,
}

impl Storage {
    /// `wake` is called after each reply, from any thread.
    #[cfg_attr(target_arch = "wasm32", allow(unused_variables, reason = "a page has no folder"))]
    pub(crate) fn start(data_dir: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, queue), (sender, replies)) =
            (async_channel::unbounded(), async_channel::unbounded());
        let reply = move |reply| _ = sender.try_send(reply).map(|()| wake());
        cfg_select! {
            target_arch = "wasm32" => {
                wasm_bindgen_futures::spawn_local(serve(super::database::Database, queue, reply));
            }
            _ => {
                let store = super::FileStore::new(data_dir.to_owned());
                std::thread::spawn(|| futures_lite::future::block_on(serve(store, queue, reply)));
            }
        }
        Self { requests, replies }
    }

    pub(crate) fn send(&self, request: Request) {
        self.requests.try_send(request).ok();
    }

    pub(crate) fn poll(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }
}

/// Waits until all is written, but not for ever on a disk that does not answer.
#[cfg(not(target_arch = "wasm32"))]
impl Drop for Storage {
    fn drop(&mut self) {
        use std::time::{Duration, Instant};
        self.requests.close();
        let give_up = Instant::now() + Duration::from_secs(5);
        while !self.replies.is_closed() && Instant::now() < give_up {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
