//! The integration tests of the program, linked as one binary.

mod cli;
mod headless;
#[cfg(target_os = "linux")]
mod window;
