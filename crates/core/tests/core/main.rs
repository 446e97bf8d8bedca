//! The integration tests of core, linked as one binary.

mod formats;
mod history;
mod replay;
mod support;
