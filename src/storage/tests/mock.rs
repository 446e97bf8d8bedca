//! A store in memory that can be full, blocked or killed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::storage::{Store, StoreError, keys};

#[derive(Default)]
pub(super) struct Mock {
    pub(super) files: RefCell<BTreeMap<String, Vec<u8>>>,
    pub(super) quota: Cell<Option<usize>>,
    pub(super) unreadable: Cell<bool>,
    /// How many changes succeed before all fail, which looks like a kill to the next run.
    pub(super) changes_left: Cell<Option<usize>>,
    pub(super) changes: Cell<usize>,
    /// Each operation waits once, so that another copy can come before it.
    pub(super) takes_turns: Cell<bool>,
    /// The bytes of every write that succeeded.
    pub(super) written: RefCell<Vec<Vec<u8>>>,
}

impl Mock {
    pub(super) fn get(&self, key: &str) -> Option<Vec<u8>> {
        self.files.borrow().get(key).cloned()
    }

    pub(super) fn set(&self, key: &str, bytes: impl Into<Vec<u8>>) {
        self.files.borrow_mut().insert(key.to_owned(), bytes.into());
    }

    pub(super) fn keys(&self) -> Vec<String> {
        self.files.borrow().keys().cloned().collect()
    }

    pub(super) fn used(&self) -> usize {
        self.files.borrow().values().map(Vec::len).sum()
    }

    async fn turn(&self) {
        if self.takes_turns.get() {
            futures_lite::future::yield_now().await;
        }
    }

    fn reach(&self, key: &str, blocked: bool) -> Result<(), StoreError> {
        if blocked { Err(StoreError::Unavailable(format!("no access to {key}"))) } else { Ok(()) }
    }

    fn change(&self, key: &str, added: usize) -> Result<(), StoreError> {
        self.reach(key, self.changes_left.get() == Some(0))?;
        if added > 0 && self.quota.get().is_some_and(|quota| self.used() + added > quota) {
            return Err(StoreError::Full);
        }
        self.changes_left.update(|left| left.map(|left| left - 1));
        self.changes.update(|changes| changes + 1);
        Ok(())
    }
}

impl Store for &Mock {
    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.turn().await;
        self.reach(key, self.unreadable.get()).map(|()| self.get(key))
    }

    async fn write(&self, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.turn().await;
        self.change(key, bytes.len())?;
        self.set(key, bytes);
        self.written.borrow_mut().push(bytes.to_vec());
        Ok(())
    }

    async fn append(&self, key: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.turn().await;
        self.change(key, bytes.len())?;
        self.files.borrow_mut().entry(key.to_owned()).or_default().extend(bytes);
        Ok(())
    }

    async fn remove(&self, key: &str) -> Result<(), StoreError> {
        self.turn().await;
        self.change(key, 0)?;
        self.files.borrow_mut().remove(key);
        Ok(())
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        self.turn().await;
        self.reach(folder, self.unreadable.get())?;
        let name = |key: &String| keys::name_in(folder, key).map(str::to_owned);
        Ok(self.keys().iter().filter_map(name).collect())
    }
}
