//! Fits the board to its zone of the page, and pans and zooms it.

use bevy::prelude::*;
use minesweeper_core::rules::Position;

use super::BoardView;
use crate::board::{Drawing, NewBoard};
use crate::flow::Screen;
use crate::game::CurrentGame;
use crate::input::Intent;
use crate::input::touch::Fingers;
use crate::pace::Pace;
use crate::preferences::Preferences;
use crate::ui::element::Zone;
use crate::ui::form::Form;
use crate::ui::hit::Placement;
use crate::ui::style::space;

/// Sides of tiles, in logical pixels.
mod side {
    /// A board is shown whole if its tiles are then at least this large...
    pub(super) const LEAST_FOR_MOUSE: f32 = 16.0;
    pub(super) const LEAST_FOR_FINGER: f32 = 20.0;
    /// ...and otherwise starts at this size, and pans.
    pub(super) const COMFORTABLE: f32 = 36.0;
    pub(super) const LARGEST_FITTED: f32 = 76.0;
    pub(super) const LARGEST: f32 = 96.0;
}
const LONGEST_SIDE_SHOWN_WHOLE: u32 = 150;
const ZOOM_STEP: f32 = 1.5;
/// How far past its edge the board can be panned, to bring a corner out from under the minimap.
const OVERSCROLL: f32 = 132.0;
const EASING_PER_SECOND: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Framing>();
    app.add_observer(steer).add_observer(zoom_by_key).add_observer(frame_new_board);
    app.add_systems(OnEnter(Screen::Result), show_whole_board);
    app.add_systems(Update, glide.in_set(Drawing::View));
}

#[derive(Event, Clone, Copy)]
pub(crate) enum Steer {
    /// Drags the board by this many pixels.
    Pan(Vec2),
    /// Keeps what is under the pixel `about` there.
    Zoom {
        factor: f32,
        about: Vec2,
    },
    BringIntoView(Position),
    /// Centres on a place given from (0, 0) to (1, 1), as on the minimap.
    LookAt(Vec2),
}

/// Where the view is heading.
#[derive(Resource, Default)]
struct Framing {
    /// The side of a tile that the player chose, in pixels; 0 asks for the whole board.
    zoom: Option<f32>,
    /// What `zoom` was before the result showed the whole board.
    zoom_in_play: Option<Option<f32>>,
    /// The side that `zoom` comes to, within its limits.
    goal: f32,
    /// The shown coordinates that are to lie at `pivot`.
    anchor: Vec2,
    /// In pixels from the middle of the area.
    pivot: Vec2,
    /// The middle of the area, eased, since a panel can move it.
    middle: Vec2,
    /// The tile to start on, until the view has been placed.
    unplaced: Option<Position>,
}

fn frame_new_board(
    _: On<NewBoard>,
    game: Res<CurrentGame>,
    screen: Res<State<Screen>>,
    mut view: ResMut<BoardView>,
    mut framing: ResMut<Framing>,
) {
    if view.size != game.size() || *screen == Screen::Menu {
        *view = BoardView { size: game.size(), ..default() };
        *framing = Framing::default();
    }
    framing.zoom = framing.zoom_in_play.take().unwrap_or(framing.zoom);
    framing.unplaced = Some(game.place_of_play());
}

/// Unless that would make mere specks of the tiles: then the minimap shows the whole.
fn show_whole_board(view: Res<BoardView>, game: Res<CurrentGame>, mut framing: ResMut<Framing>) {
    if view.extent().max_element() <= LONGEST_SIDE_SHOWN_WHOLE {
        framing.zoom_in_play = Some(framing.zoom.replace(0.0));
    } else {
        framing.unplaced = Some(game.place_of_play());
    }
}

fn zoom_by_key(
    intent: On<Intent>,
    view: Res<BoardView>,
    mut framing: ResMut<Framing>,
    mut commands: Commands,
) {
    let about = view.area.center();
    match *intent {
        Intent::ZoomIn => commands.trigger(Steer::Zoom { factor: ZOOM_STEP, about }),
        Intent::ZoomOut => commands.trigger(Steer::Zoom { factor: ZOOM_STEP.recip(), about }),
        Intent::WholeBoard => framing.zoom = view.overflows().then_some(0.0),
        _ => {}
    }
}

fn steer(event: On<Steer>, view: Res<BoardView>, mut framing: ResMut<Framing>) {
    let Framing { zoom, goal, anchor, pivot, middle, .. } = &mut *framing;
    match *event {
        Steer::Pan(by) => *pivot += by,
        Steer::Zoom { factor, about } => {
            *anchor += (about - *middle - *pivot) / view.tile;
            *pivot = about - *middle;
            *goal *= factor;
            *zoom = Some(*goal);
        }
        Steer::BringIntoView(at) => {
            let pixel = *middle + *pivot + (view.center_of(at) - *anchor) * view.tile;
            let reach = (view.area.half_size() - 1.5 * view.tile).max(Vec2::ZERO);
            *pivot += pixel.clamp(*middle - reach, *middle + reach) - pixel;
        }
        Steer::LookAt(share) => (*anchor, *pivot) = (share * view.extent().as_vec2(), Vec2::ZERO),
    }
}

fn glide(
    placement: Placement,
    (form, preferences, fingers): (Res<Form>, Res<Preferences>, Res<Fingers>),
    time: Res<Time<Real>>,
    mut framing: ResMut<Framing>,
    mut view: ResMut<BoardView>,
    mut pace: ResMut<Pace>,
) {
    // A panel has no place for the board, which then stays as it was.
    let Some(zone) = placement.find(Zone::Board).and_then(|zone| placement.rect(zone)) else {
        return;
    };
    let margin = if form.is_compact() { space::XS } else { space::L };
    let area = zone.inflate(-margin * form.scale);
    if area.is_empty() {
        return;
    }
    let turned = form.is_portrait() && view.size.width() > view.size.height();
    let mut next = BoardView { turned, area, ..*view };
    let extent = next.extent().as_vec2();
    if let Some(start) =
        framing.unplaced.take().or((turned != view.turned).then(|| view.middle_tile()))
    {
        (framing.anchor, framing.pivot) = (next.center_of(start), Vec2::ZERO);
    }

    let whole = (area.size() / extent).min_element().min(side::LARGEST_FITTED * form.scale);
    let least = if form.touch { side::LEAST_FOR_FINGER } else { side::LEAST_FOR_MOUSE };
    let natural = if whole >= least * form.scale { whole } else { side::COMFORTABLE * form.scale };
    framing.goal = framing.zoom.unwrap_or(natural).clamp(whole, side::LARGEST * form.scale);
    let pinched = fingers.are_steering() && view.zooming | (framing.goal.floor() != view.tile);
    let goal = if pinched || framing.goal < 4.0 { framing.goal } else { framing.goal.floor() };

    let jumps = view.area.is_empty() || form.is_changed() || pinched || !preferences.animates();
    let share =
        if jumps { 1.0 } else { 1.0 - (-EASING_PER_SECOND * pace.step(&time).as_secs_f32()).exp() };
    next.tile = view.tile * (goal / view.tile).powf(share);
    framing.middle = framing.middle.lerp(area.center(), share);
    if (next.tile / goal - 1.0).abs() < 0.004 && framing.middle.distance(area.center()) < 1.0 {
        (next.tile, framing.middle) = (goal, area.center());
    } else {
        pace.keep_drawing();
    }
    next.zooming = next.tile != goal || pinched;

    // How far the board's middle may stray from the area's: not at all, where it fits.
    let excess = ((extent * next.tile.min(goal) - area.size()) / 2.0).max(Vec2::ZERO);
    let easing_out = extent * (next.tile - goal).max(0.0) / 2.0;
    let slack = excess
        + easing_out
        + excess.min(Vec2::splat(OVERSCROLL * form.scale)) * f32::from(next.wants_minimap());
    let offset = framing.pivot + (extent / 2.0 - framing.anchor) * next.tile;
    let kept = offset.clamp(-slack, slack);
    framing.pivot += kept - offset;
    next.origin = (framing.middle + kept - extent * next.tile / 2.0).round();
    view.set_if_neq(next);
}
