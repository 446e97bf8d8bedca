//! Prints the engine's errors in the browser's console.
//!
//! Not Bevy's `LogPlugin`, whose filters bring an engine for regular expressions.

use std::fmt::{Debug, Write as _};

use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber, span};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn print_error(text: &str);
}

/// Some of Bevy's crates report through `log`, and the others through `tracing`.
pub(super) fn print_errors() {
    log::set_max_level(log::LevelFilter::Error);
    // Each fails only if errors already have somewhere to go.
    log::set_logger(&Console).ok();
    tracing::subscriber::set_global_default(Console).ok();
}

struct Console;

impl log::Log for Console {
    fn enabled(&self, about: &log::Metadata) -> bool {
        about.level() == log::Level::Error
    }

    fn log(&self, record: &log::Record) {
        print_error(&format!("{}: {}", record.target(), record.args()));
    }

    fn flush(&self) {}
}

impl Subscriber for Console {
    fn enabled(&self, about: &Metadata) -> bool {
        about.is_event() && *about.level() == Level::ERROR
    }

    fn event(&self, event: &Event) {
        let mut text = format!("{}:", event.metadata().target());
        event.record(&mut |_: &Field, value: &dyn Debug| {
            write!(text, " {value:?}").ok();
        });
        print_error(&text);
    }

    // No span is enabled, so the rest are never called.
    fn new_span(&self, _: &span::Attributes) -> span::Id {
        span::Id::from_u64(1)
    }

    fn record(&self, _: &span::Id, _: &span::Record) {}

    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}

    fn enter(&self, _: &span::Id) {}

    fn exit(&self, _: &span::Id) {}
}
