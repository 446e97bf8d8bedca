//! With `--trace` or `?trace`, reports what is on screen and where, for programs that drive the
//! game with real clicks. It tells nothing that a player cannot see.

use bevy::prelude::*;
use minesweeper_core::rules::{Point, Position};
use serde_json::{Map, Value, json};

use super::Page;
use super::element::Control;
use super::focus::Focus;
use super::hit::Placement;
use crate::board::tiles::Tiles;
use crate::board::view::BoardView;
use crate::flow::{Panel, Screen, has_board};
use crate::game::CurrentGame;
use crate::game::clock::GameClock;
use crate::host::{Host, Launched};
use crate::pace::Pace;
use crate::preferences::Locale;
use crate::theme::Look;

const MOST_TILES_LISTED: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Launched>().trace {
        let after_layout = bevy::ui::UiSystems::PostLayout;
        app.add_systems(PostUpdate, report.after(after_layout).after(bevy::ui::UiSystems::Stack));
    }
}

fn report(
    page: Res<Page>,
    (screen, panel): (Res<State<Screen>>, Option<Res<State<Panel>>>),
    placement: Placement,
    controls: Query<&Control>,
    texts: Query<&Text>,
    (focus, pace, locale, look): (Res<Focus>, Res<Pace>, Res<Locale>, Res<Look>),
    (game, clock, view): (Res<CurrentGame>, Res<GameClock>, Res<BoardView>),
    tiles: Tiles,
    host: Res<Host>,
    mut last: Local<String>,
) {
    let mut places = Map::new();
    for node in placement.nodes() {
        if let (Ok(control), Some(rect)) = (controls.get(node), placement.rect(node)) {
            let (center, size) = (rect.center(), rect.size());
            let place = json!({
                "x": center.x, "y": center.y, "width": size.x, "height": size.y,
                "visible": placement.at(center).control == Some(node),
                "enabled": control.enabled, "checked": control.checked,
                "focused": focus.is_visibly_on(&control.id),
            });
            places.insert(control.id.clone(), place);
        }
    }
    let paused = *screen == Screen::Playing && panel.is_some_and(|panel| *panel != Panel::None);
    let board = has_board(screen).then(|| {
        let center = |row, col| view.pixel_of(Point::center_of(Position::new(row, col)));
        let listed = game.size().tiles() <= MOST_TILES_LISTED;
        let rows = || match paused {
            true => vec![".".repeat(game.size().width().into()); game.size().height().into()],
            false => tiles.rows(game.referee.status()),
        };
        json!({
            "first_tile": center(0, 0).to_array(),
            "row_step": (center(1, 0) - center(0, 0)).to_array(),
            "col_step": (center(0, 1) - center(0, 0)).to_array(),
            "tiles": listed.then(rows),
            "mines_left": game.referee.mines_left(),
            "seconds": clock.read().as_secs(),
        })
    });
    let words: Vec<_> =
        placement.nodes().filter_map(|node| Some(&texts.get(node).ok()?.0)).collect();
    let line = json!({
        "page": page.name(), "still": pace.is_still(), "language": locale.tag(), "theme": look.name,
        "controls": Value::Object(places), "text": words, "board": board,
    })
    .to_string();
    if *last != line {
        host.trace(&line);
        *last = line;
    }
}
