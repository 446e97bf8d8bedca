//! What nearly every file of systems names: Bevy's prelude, time, the states and sets, and words.

pub(crate) use std::time::Duration;

// The standard one panics in a browser.
pub(crate) use bevy::platform::time::Instant;
pub(crate) use bevy::prelude::*;
pub(crate) use smart_default::SmartDefault;

pub(crate) use crate::flow::{
    ClosePanel, CloseTo, Go, LeaveScreen, OnScreen, OpenPanel, Panel, Phase, Screen, has_board,
    relay, showing, takes_moves,
};
pub(crate) use crate::redraw::{ReactionTime, Redraw};
pub(crate) use crate::text::{Describe, Notice, Phrase, msg};
pub(crate) use crate::time_source::TimeSource;
