//! The places on one feature's pages that another can fill.

use crate::ui::prelude::*;

/// A button at the end of a hint, which leads to more about it.
#[derive(Clone)]
pub(super) struct HintLink(pub(super) Element);

/// A line at the top of a replay's tools, which leads to something else to do with the replay.
#[derive(Clone)]
pub(super) struct ReplayWay(pub(super) Element);

impl ReplayWay {
    /// The line with the messages `<id>` and `<id>-detail`.
    pub(super) fn line(id: &'static str, press: impl Into<Reaction>) -> Element {
        list_button(msg!(id), Some(msg!(format!("{id}-detail"))), press).with(chevron())
    }
}

/// A button beside Watch, where somebody's replay has been opened and not yet shown.
#[derive(Clone)]
pub(super) struct BeforeWatching(pub(super) Element);

/// A further tab of Records, about all boards at once.
#[derive(Clone)]
pub(super) struct RecordsPart {
    pub(super) name: Phrase,
    pub(super) content: Element,
}
