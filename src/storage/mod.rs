//! Everything that outlives a run, kept by one worker on the desktop and the web alike.
//!
//! The game sends it [`Request`]s and never waits. `docs/formats.md` describes what it stores.

mod archive;
mod clean_up;
mod collecting;
mod contests;
#[cfg(target_arch = "wasm32")]
mod database;
mod drawing;
mod export;
#[cfg(not(target_arch = "wasm32"))]
mod file_locks;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod first_clicks;
mod games;
mod handle;
mod import;
mod keys;
mod language_files;
mod learning;
mod long_work;
mod past;
mod puzzles;
mod requests;
mod safe_store;
mod saves;
mod settings_file;
mod store;
#[cfg(test)]
mod tests;
mod themes;
mod worker;

pub(crate) use clean_up::{BEST_LISTED, CleanUp};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use files::{FileStore, default_folder, read_language_files, read_settings};
pub(crate) use games::StoredGames;
pub(crate) use handle::Storage;
pub(crate) use requests::{Reply, Request};
pub(crate) use saves::Save;
use store::{FileTree, Lock, Store, StoreError};
pub(crate) use themes::safe_name as theme_file_name;
