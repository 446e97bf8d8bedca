//! Everything that the program says, in the player's language.

mod formats;
pub(crate) mod hint;
mod language;
mod message;
mod records;
mod typed;

pub(crate) use language::Language;
pub(crate) use message::{Describe, Message, msg};
pub(crate) use typed::{ascii_forms, printable};
