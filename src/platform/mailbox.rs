//! Carries events from threads and callbacks to the game, and wakes it for each.

use std::sync::Arc;

use async_channel::{Receiver, Sender};

use super::Event;

type Letter = Box<dyn FnOnce() -> Event + Send>;

pub(super) fn open(wake: impl Fn() + Send + Sync + 'static) -> (Outbox, Inbox) {
    let (sender, receiver) = async_channel::unbounded();
    (Outbox { sender, wake: Arc::new(wake) }, Inbox(receiver))
}

#[derive(Clone)]
pub(super) struct Outbox {
    sender: Sender<Letter>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Outbox {
    pub(super) fn post(&self, event: Event) {
        self.post_with(|| event);
    }

    /// Posts an event that is only worked out when the game takes it.
    pub(super) fn post_with(&self, event: impl FnOnce() -> Event + Send + 'static) {
        if self.sender.try_send(Box::new(event)).is_ok() {
            (self.wake)();
        }
    }
}

pub(super) struct Inbox(Receiver<Letter>);

impl Inbox {
    pub(super) fn take(&self) -> Option<Event> {
        self.0.try_recv().ok().map(|letter| letter())
    }
}
