//! What else a replay offers: other features, its hesitations, more to see, and its files.

use minesweeper_core::formats::{write_evf, write_rawvf};

use super::graph;
use super::{Replay, Transport};
use crate::features::slots::ReplayWay;
use crate::game::SavedGames;
use crate::host::Host;
use crate::screens::parts::figures;
use crate::screens::parts::setting_rows::{group, toggle};
use crate::ui::prelude::*;

pub(super) const TOOLS: Panel = Panel::named("replay-tools");

pub(super) fn plugin(app: &mut App) {
    add_slot::<ReplayWay, _>(app, in_state(TOOLS));
    app.add_observer(save);
    app.add_systems(PageOf(TOOLS), show_tools);
}

#[derive(Event, Clone, Copy)]
enum SaveReplay {
    Own,
    Evf,
    Rawvf,
}

fn save(
    format: On<SaveReplay>,
    replay: Single<&Replay>,
    saved: Res<SavedGames>,
    preferences: Res<Preferences>,
    host: Res<Host>,
    mut commands: Commands,
) {
    let game = replay.record();
    let mut game = if saved.has_played(game) { preferences.signed(game) } else { game.clone() };
    replay.mode.into_iter().for_each(|mode| mode.note_on(&mut game));
    let mode = replay.mode;
    let (extension, bytes) = match *format {
        SaveReplay::Own => ("game", Ok(game.encode())),
        SaveReplay::Evf => ("evf", write_evf(&game, mode)),
        SaveReplay::Rawvf => ("rawvf", write_rawvf(&game, mode).map(String::into_bytes)),
    };
    match bytes {
        Ok(bytes) => host.save_file(&figures::file_name(&game, extension), bytes),
        Err(cause) => commands.trigger(Notice::Trouble(cause.describe())),
    }
}

fn show_tools(
    form: Res<Form>,
    preferences: Res<Preferences>,
    replay: Single<&Replay>,
    ways: Res<Slot<ReplayWay>>,
    mut page: Page,
) {
    let lines = ways.all().enumerate();
    let lines = lines.map(|(index, ReplayWay(line))| line.when(index == 0, Element::preferred));
    let ways = list_card().with_all(lines);
    let hesitations = (1..).zip(&replay.hesitations).map(|(number, pause): (u32, _)| {
        let played = replay.record().actions.partition_point(|timed| timed.time <= pause.from);
        let go = Reaction::from(Transport::GoTo(played)).and(ClosePanel);
        let label = msg!("numbered", number = number, name = graph::words(pause));
        let start = caption(msg!("seconds", number = figures::gap(pause.from)));
        list_button(label, None, go).id(format!("hesitation-{number}")).with(start)
    });
    let shown = [
        toggle("whole-path", &preferences, |settings| &mut settings.whole_path),
        toggle("wasted-clicks", &preferences, |settings| &mut settings.wasted_clicks),
    ];
    let formats = [
        ("save-evf", SaveReplay::Evf),
        ("save-rawvf", SaveReplay::Rawvf),
        ("save-own", SaveReplay::Own),
    ];
    let files = grid(3, space::S)
        .with_all(formats.map(|(id, save)| tile_button(Icon::DOWNLOAD, msg!(id), save)));
    let content = column(space::M)
        .with(ways)
        .with((!replay.hesitations.is_empty()).then(|| group("hesitations", hesitations)))
        .with(group("show-on-board", shown))
        .with(section(msg!("save-replay"), files));
    page.show("replay-tools", sheet(&form, msg!("replay-tools"), 520.0, content));
}
