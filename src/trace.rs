//! With `--trace` or `?trace`, reports what is on screen and where, for programs that drive the
//! game with real clicks. It tells nothing that a player cannot see.

use minesweeper_core::rules::{Face, Point, Position};
use serde_json::{Map, json};

use crate::basics::*;
use crate::game::{Look, ShownBoard, Tiles};
use crate::host::pacing::{FramePacing, schedule_next_frame};
use crate::launch::Launch;
use crate::locale::Locale;
use crate::platform::browser;
use crate::theme::ActiveTheme;
use crate::ui::{Control, Focus, Placement, ShownPage, unjoined};
use crate::view::BoardView;

const MOST_TILES_LISTED: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Launch>().trace {
        app.add_systems(Last, report.after(schedule_next_frame));
    }
}

fn report(
    page: Res<ShownPage>,
    on_screen: OnScreen,
    placement: Placement,
    controls: Query<&Control>,
    texts: Query<&Text>,
    focus: Focus,
    pacing: Res<FramePacing>,
    locale: Res<Locale>,
    theme: Res<ActiveTheme>,
    game: Option<ShownBoard>,
    tiles: Option<Tiles>,
    view: Res<BoardView>,
    mut last: Local<String>,
) {
    let mut places = Map::new();
    for node in placement.nodes() {
        if let (Ok(control), Some(rect)) = (controls.get(node), placement.rect(node)) {
            let center = rect.center();
            let size = rect.size();
            let place = json!({
                "x": center.x, "y": center.y, "width": size.x, "height": size.y,
                "visible": placement.at(center).control == Some(node),
                "enabled": control.enabled, "checked": control.checked,
                "focused": focus.is_visibly_on(&control.id),
            });
            places.insert(control.id.clone(), place);
        }
    }
    let paused = on_screen.is_paused();
    let board = game.zip(tiles).filter(|_| on_screen.screen().has_board()).map(|(game, tiles)| {
        let center = |down: u16, right: u16| {
            let at = Position::new(view.first.row + down, view.first.col + right);
            view.pixel_of(Point::center_of(
                game.size().tile_in(at.row.into(), at.col.into()).unwrap_or(at),
            ))
        };
        let listed = game.size().tiles() <= MOST_TILES_LISTED;
        let face = |at| if paused { Face::Covered } else { tiles.face(at, game.status()) };
        let symbol = |row, col| {
            let at = Position::new(row, col);
            match (game.look(at), face(at)) {
                (Look::Hole, _) => ' ',
                (Look::Blank, Face::Open(_)) => '#',
                (_, face) => face.symbol(),
            }
        };
        let line = |row| String::from_iter((0..game.size().width()).map(|col| symbol(row, col)));
        let rows = || Vec::from_iter((0..game.size().height()).map(line));
        let col_step = center(0, 1) - center(0, 0);
        let indent = if game.size().shape().has_hexagons() { col_step / 2.0 } else { Vec2::ZERO };
        json!({
                   "first_tile": center(0, 0).to_array(),
                   "row_step": (center(1, 0) - center(0, 0) - indent).to_array(),
        "odd_row_shift": indent.to_array(),
                   "col_step": col_step.to_array(),
            "rolled_by": [view.first.row, view.first.col],
                   "tiles": listed.then(rows),
                   "mines_left": game.has_counter().then(|| game.mines_left()),
                   "seconds": game.seconds(),
               })
    });
    let words: Vec<_> =
        placement.nodes().filter_map(|node| Some(unjoined(texts.get(node).ok()?))).collect();
    let line = json!({
        "page": page.name, "still": pacing.is_asleep, "language": locale.tag(), "theme": theme.name,
        "controls": places, "text": words, "board": board,
    })
    .to_string();
    if *last != line {
        browser::trace(&line);
        *last = line;
    }
}
