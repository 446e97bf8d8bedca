//! Boards, replays, lessons, themes, languages and exports on their way in or out.

use minesweeper_core::formats::Document;

use crate::background::Pending;
use crate::basics::*;
use crate::game::{StartGame, deal};
use crate::host::{CollectionOpened, ExportOpened, FileOpened, Host, Pasted, PicturePasted};
use crate::input::RequestPaste;
use crate::launch::{Destination, Screenshot};
use crate::locale::{InstallLanguage, Locale};
use crate::platform::Prompt;
use crate::storage::{Reply, Request};
use crate::text::LanguageFile;
use crate::theme::InstallTheme;
use crate::theme::package::{is_theme, looks_like_theme};
use crate::ui::{EditText, Focus};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>();
    app.add_observer(request_paste).add_observer(open_pasted).add_observer(open_file);
    app.add_observer(relay(|pasted: &PicturePasted| {
        Destination::Screenshot(Screenshot::Pasted(pasted.0.clone()))
    }));
    app.add_observer(go_to).add_observer(import).add_observer(collect).add_observer(save_export);
    let loaded = not(in_state(Screen::Loading));
    app.add_systems(
        PreUpdate,
        (read_dropped_files, finish_reading.run_if(loaded)).in_set(Phase::Input),
    );
}

/// Something has been opened that the base game has no screen for. The feature that has, shows it.
#[derive(Event)]
pub(crate) struct OpenDocument(pub(crate) Destination);

/// While this resource exists, a file that is picked or dropped is left to the feature that asked
/// for it.
#[derive(Resource)]
pub(crate) struct FileIsAwaited;

/// What is being read, and what to call it if it cannot be.
#[derive(Resource, Default)]
struct Reading(Option<Pending<(Phrase, Result<Destination, Phrase>)>>);

impl Reading {
    fn start(&mut self, name: Phrase, bytes: Vec<u8>) {
        self.0 = Some(Pending::once(move || {
            let read = Destination::of_bytes(&bytes);
            let linked = || Destination::of_link_in(str::from_utf8(&bytes).ok()?);
            (name, read.or_else(|error| linked().ok_or(error)))
        }));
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

fn open_file(
    file: On<FileOpened>,
    awaited: Option<Res<FileIsAwaited>>,
    on_screen: OnScreen,
    mut reading: ResMut<Reading>,
    mut commands: Commands,
) {
    if awaited.is_some() {
        return;
    }
    let FileOpened(file_name, bytes) = file.clone();
    if LanguageFile::has_its_extension(&file_name) {
        commands.trigger(InstallLanguage { file_name, bytes });
    } else if is_theme(&bytes) || on_screen.panel() == Panel::Themes && looks_like_theme(&bytes) {
        commands.trigger(InstallTheme { file_name, bytes });
    } else {
        reading.start(Phrase::verbatim(file_name), bytes);
    }
}

fn open_pasted(
    text: On<Pasted>,
    focus: Focus,
    screen: Res<State<Screen>>,
    mut reading: ResMut<Reading>,
    mut commands: Commands,
) {
    if focus.is_in_field() {
        commands.trigger(EditText::Insert(text.0.clone()));
    } else if *screen != Screen::Playing {
        reading.start(msg!("pasted-text"), text.0.clone().into_bytes());
    }
}

fn import(export: On<ExportOpened>, mut storage: MessageWriter<Request>) {
    storage.write(Request::Import(export.0.clone()));
}

fn collect(replays: On<CollectionOpened>, mut storage: MessageWriter<Request>) {
    storage.write(Request::Collect(replays.0.clone()));
}

fn save_export(reply: On<Reply>, host: Res<Host>) {
    if let Reply::Exported(file) = &*reply {
        host.save_spool("minesweeper-data.export", file.clone());
    }
}

fn finish_reading(
    mut reading: ResMut<Reading>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    match Pending::collect(&mut reading.0, &mut redraw) {
        Some((_, Ok(destination))) => commands.trigger(destination),
        Some((name, Err(error))) => {
            commands.trigger(Notice::Trouble(msg!("labelled", label = name, value = error)));
        }
        None => {}
    }
}

fn go_to(destination: On<Destination>, screen: Res<State<Screen>>, mut commands: Commands) {
    match destination.clone() {
        Destination::Generate { recipe, is_seeded } => commands.queue(deal(recipe, is_seeded)),
        Destination::Open(Document::Board { layout, start }, _) => {
            commands.trigger(StartGame::Given(layout, start));
        }
        Destination::Daily(day) => {
            commands.trigger(day.map_or(StartGame::Daily, StartGame::DailyOf))
        }
        Destination::Continue(save) => commands.trigger(StartGame::Saved(save)),
        document => {
            // The menu is where to be if no feature takes the document.
            if *screen == Screen::Loading {
                commands.trigger(Go::MENU);
            }
            commands.trigger(OpenDocument(document));
        }
    }
}
