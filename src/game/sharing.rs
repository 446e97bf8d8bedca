//! Boards, replays, themes and exports on their way in: opened, dropped or pasted.

use bevy::prelude::*;
use minesweeper_core::formats::{self, Document, Format, InputError};

use super::replay::Watch;
use super::start::Start;
use crate::background::Pending;
use crate::flow::{Go, Phase, Screen};
use crate::host::{FromHost, Host};
use crate::pace::Pace;
use crate::platform::{Event, Prompt};
use crate::preferences::Locale;
use crate::storage::{self, Reply, Request};
use crate::text::{Describe, Phrase, msg};
use crate::theme::InstallTheme;
use crate::theme::package::looks_like_theme;
use crate::ui::Notify;
use crate::ui::focus::{EditText, Focus};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>();
    app.add_observer(request_paste).add_observer(receive).add_observer(open_document);
    let loaded = not(in_state(Screen::Loading));
    app.add_systems(
        PreUpdate,
        (read_dropped_files, finish_reading.run_if(loaded)).in_set(Phase::Input),
    );
}

#[derive(Event, Clone)]
pub(crate) struct RequestPaste;

/// Plays a board, or watches a replay.
#[derive(Event)]
pub(crate) struct OpenDocument(pub(crate) Document);

/// What is being read, and what to call it if it cannot be.
#[derive(Resource, Default)]
struct Reading(Option<Pending<(Phrase, Result<(Format, Document), InputError>)>>);

impl Reading {
    fn start(&mut self, name: Phrase, bytes: Vec<u8>) {
        self.0 = Some(Pending::once(move || (name, formats::read_one(&bytes))));
    }
}

fn request_paste(_: On<RequestPaste>, host: Res<Host>, locale: Res<Locale>) {
    let [title, ok, cancel] = ["paste-prompt", "open", "cancel"].map(|id| locale.say(&msg!(id)));
    host.request_paste(Prompt { title, ok, cancel });
}

fn read_dropped_files(mut drops: MessageReader<FileDragAndDrop>, host: Res<Host>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            host.read_file(path_buf.clone());
        }
    }
}

fn receive(
    event: On<FromHost>,
    (host, focus, screen): (Res<Host>, Res<Focus>, Res<State<Screen>>),
    mut reading: ResMut<Reading>,
    mut commands: Commands,
) {
    match &event.0 {
        Event::FileOpened { bytes, .. } if storage::is_export(bytes) => {
            host.store(Request::Import(bytes.clone()))
        }
        Event::FileOpened { name, bytes } if looks_like_theme(bytes) => {
            commands.trigger(InstallTheme { file_name: name.clone(), bytes: bytes.clone() });
        }
        Event::FileOpened { name, bytes } => reading.start(Phrase::verbatim(name), bytes.clone()),
        Event::Pasted(text) if focus.is_in_field() => {
            commands.trigger(EditText::Insert(text.clone()))
        }
        Event::Pasted(text) if *screen != Screen::Playing => {
            reading.start(msg!("pasted-text"), text.clone().into_bytes())
        }
        Event::Stored(Reply::Exported(bytes)) => {
            host.save_file("minesweeper-data.export", bytes.clone())
        }
        _ => {}
    }
}

fn finish_reading(mut reading: ResMut<Reading>, mut pace: ResMut<Pace>, mut commands: Commands) {
    match Pending::collect(&mut reading.0, &mut pace) {
        Some((_, Ok((_, document)))) => commands.trigger(OpenDocument(document)),
        Some((name, Err(error))) => {
            commands.trigger(Notify::Trouble(msg!(
                "labelled",
                label = name,
                value = error.describe()
            )));
        }
        None => {}
    }
}

fn open_document(event: On<OpenDocument>, mut commands: Commands) {
    match event.0.clone() {
        Document::Board { layout, start } => commands.trigger(Start::Given { layout, start }),
        Document::Replay(record) => commands.trigger(Watch { record, back: Go::MENU }),
    }
}
