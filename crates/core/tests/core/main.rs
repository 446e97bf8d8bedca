//! The integration tests of core, linked as one binary.

mod formats;
mod support;
