//! Lights up the tile under the mouse.

use minesweeper_core::rules::{Position, Pressing};

use super::atlas::{Atlas, Marker};
use super::{BoardView, Cursor, Depth, Drawing};
use crate::basics::*;
use crate::game::{InPlay, Look, ShownBoard, Tiles};
use crate::input::Gesture;
use crate::preferences::Preferences;
use crate::theme::{ActiveTheme, ColorRole};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, light_up.in_set(Drawing::Sprites));
}

/// The tile that is lit, and whether a click would open it.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Name::new("Hover"))]
struct Hover(Position, bool);

fn light_up(
    view: Res<BoardView>,
    atlas: Res<Atlas>,
    theme: Res<ActiveTheme>,
    board: ShownBoard,
    in_play: InPlay,
    tiles: Tiles,
    preferences: Res<Preferences>,
    cursor: Res<Cursor>,
    mut gestures: MessageReader<Gesture>,
    mut pixel: Local<Option<Vec2>>,
    lit: Option<Single<(Entity, &Hover)>>,
    mut commands: Commands,
) {
    for gesture in gestures.read() {
        match *gesture {
            Gesture::Mouse(_, now) => *pixel = now,
            Gesture::Key(..) | Gesture::Digit(..) | Gesture::LetGo => {}
            _ => *pixel = None,
        }
    }
    // Gestures stop with play, and the mouse will have moved on.
    pixel.take_if(|_| !in_play.get());
    let is_wanted = preferences.hover && theme.style.hover && in_play.get() && !cursor.shown;
    // A tile that is held down answers already.
    let is_free = board.pressing() == Pressing::Nothing;
    let under = pixel.and_then(|pixel| view.tile_at(pixel)).filter(|_| is_wanted && is_free);
    let under = under.filter(|&at| board.look(at) != Look::Hole);
    let wanted = under.map(|at| Hover(at, tiles.tile(at).can_open()));
    let (entity, shown) = lit.map(|lit| (lit.0, *lit.1)).unzip();
    if wanted == shown && !view.is_changed() && !atlas.is_changed() {
        return;
    }
    let Some(hover @ Hover(at, can_open)) = wanted else {
        return entity.into_iter().for_each(|entity| commands.entity(entity).despawn());
    };
    let full = theme.color(ColorRole::Hover);
    let color = full.with_alpha(full.alpha() * if can_open { 1.0 } else { 0.35 });
    let sprite = Sprite { color, ..atlas.sprite(Marker::Tile, view.tile()) };
    let place = view.snapped(view.center_of(at), Depth::Hover.z());
    let entity = entity.unwrap_or_else(|| commands.spawn(ChildOf(board.entity)).id());
    commands.entity(entity).try_insert((hover, sprite, place));
}
