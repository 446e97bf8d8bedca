//! Everything that the program says, in the player's language.

mod formats;
pub(crate) mod hint;
mod language;
mod phrase;
mod records;
#[cfg(test)]
mod tests;
mod typed;
mod typed_toml;

pub(crate) use language::Language;
pub(crate) use phrase::{Describe, Notice, Phrase, msg};
pub(crate) use typed::{ascii_forms, printable};
pub(crate) use typed_toml::read_toml;
