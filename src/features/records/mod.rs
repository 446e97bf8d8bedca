//! Records: an overview of all that has been played, and a page for each board and its rules.

mod bars;
mod best;
mod board;
mod chart;
mod history;
mod overview;
mod points;
mod trends;

use minesweeper_core::history::PastGame;
use minesweeper_core::replay::Record;

use crate::features::replay::Watch;
use crate::features::slots::RecordsPart;
use crate::game::WithReplay;
use crate::screens::slots::MenuButton;
use crate::storage::Request;
use crate::ui::prelude::*;

const RECORDS: Panel = Panel::named("records");
const BOARD_RECORDS: Panel = Panel::named("board-records");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, overview::plugin));
    add_slot::<RecordsPart, _>(app, in_state(RECORDS));
    // What is known of all games at once is worked out only when somebody looks.
    let study = |mut storage: MessageWriter<Request>| _ = storage.write(Request::StudyGames);
    app.add_systems(OnEnter(RECORDS), study);
    let open = || tile_button(Icon::RECORDS, msg!("records"), OpenPanel(RECORDS));
    app.fill_slot(30, move || Some(MenuButton(open())));
}

/// A line of a list, which opens its game's replay.
fn replay_row(name: Phrase, game: &PastGame) -> Element {
    pressable(name, WithReplay(game.id, watch)).quiet().pad(space::S, space::XS)
}

fn watch(game: Record, commands: &mut Commands) {
    commands.trigger(Watch {
        game: game.into(),
        mode: None,
        back: Go(Screen::Menu, BOARD_RECORDS),
    });
}

/// The first line of a list's card.
fn heading(words: Phrase) -> Element {
    let words = row(0.0).share().pad(space::S, 0.0).with(text(words, Type::Strong));
    row(space::XS).min_height(space::CONTROL).with(words)
}
