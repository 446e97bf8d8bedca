//! Fits the board to its zone of the page, and pans and zooms it.
//!
//! Only the player moves a board that is on show. The pages of a game all give it the same zone,
//! and its size is chosen once, when it appears.

use bevy::math::{Affine2, CompassOctant};
use minesweeper_core::rules::{Position, Size, Status};

use super::tile_size::TileSize;
use super::{BoardView, Drawing, Trim};
use crate::basics::*;
use crate::game::{
    Game, GameResult, Looks, PlaceOfPlay, ShownBoard, ShownWhole, StartMissed, TakesStrokes,
    Turning,
};
use crate::host::pacing::FramePacing;
use crate::input::{BoardGrid, Fingers, Intent, Pan, Zoom};
use crate::preferences::{EditPreferences, Preferences};
use crate::ui::{Form, Placement, Zone, space};

/// The share of the view that an arrow at its edge pans by.
const PAN_STEP: f32 = 0.5;
/// How far past its edge the board can be panned, to bring a corner out from under the minimap.
const OVERSCROLL: f32 = 132.0;
const EASING_PER_SECOND: f32 = 20.0;
/// A board with no longer side than this is shown whole even with tiles that are small for a finger,
/// so that a beginner need not pan on a phone on its side. A puzzle's clues reach across it.
const SMALL_BOARD: u32 = 10;
const SMALL_PUZZLE: u32 = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardView>().init_resource::<Framing>();
    app.add_observer(steer)
        .add_observer(zoom)
        .add_observer(zoom_by_key)
        .add_observer(frame_new_board);
    app.add_observer(|pan: On<Pan>, mut framing: ResMut<Framing>| {
        framing.pivot += pan.0;
        framing.slide += pan.0;
    });
    app.add_observer(relay(|start: &StartMissed| Steer::BringIntoView(start.0)));
    app.add_systems(OnEnter(Screen::Result), keep_fatal_tile_in_sight);
    app.add_systems(Update, (glide, remember_choice).chain().in_set(Drawing::View));
}

#[derive(Event, Clone, Copy)]
pub(crate) enum Steer {
    /// Shows more of what lies that way.
    Toward(CompassOctant),
    /// Keeps a tile clear of the edges, and of the arrows there.
    Follow(Position),
    /// Moves only for a tile that is out of sight.
    BringIntoView(Position),
    /// Moves only for a tile that is outside these pixels, since the rest are covered.
    BringInto(Rect, Position),
    /// Centres on a place given from (0, 0) to (1, 1), as on the minimap.
    LookAt(Vec2),
}

/// Where the view is heading.
#[derive(Resource, Default)]
struct Framing {
    size: TileSize,
    /// The player has zoomed since their choice was last remembered.
    has_chosen: bool,
    /// The shown coordinates that are to lie at `pivot`.
    anchor: Vec2,
    /// The point that a zoom holds still, in pixels from the middle of the area.
    pivot: Vec2,
    /// What is left of a pan that is eased.
    drift: Vec2,
    /// The pixels that a wrapped board has been dragged by, and has not yet rolled by.
    slide: Vec2,
    /// The tile to start on, until the view has been placed.
    unplaced: Option<Position>,
}

/// Another game on the same board, or the same game undone, stays where the player had it.
fn frame_new_board(
    _: On<Add, Game>,
    board: ShownBoard,
    screen: Res<State<Screen>>,
    kind: Single<(Has<PlaceOfPlay>, Has<ShownWhole>), With<Game>>,
    form: Res<Form>,
    preferences: Res<Preferences>,
    mut view: ResMut<BoardView>,
    mut framing: ResMut<Framing>,
    mut commands: Commands,
) {
    let (is_placed, is_whole) = *kind;
    let is_unopened = board.status() == Status::Ready;
    let has_to_roll_back = board.looks.is_some() && view.first != Position::default();
    if view.size != board.size()
        || !has_board(screen)
        || has_to_roll_back
        || is_whole
        || is_placed && view.overflows()
    {
        *view = BoardView { size: board.size(), ..default() };
        *framing = Framing {
            size: TileSize::new(&form, &preferences, is_whole),
            unplaced: Some(board.place_of_play()),
            ..default()
        };
    } else if is_unopened {
        framing.size.for_finger = form.touch;
        board
            .awaited_start()
            .into_iter()
            .for_each(|ring| commands.trigger(Steer::BringIntoView(ring)));
    }
}

/// Brings the fatal tile into view. A chord can set off a mine just past the edge, and a replay can
/// leave the view anywhere.
fn keep_fatal_tile_in_sight(result: Single<&GameResult>, mut commands: Commands) {
    result.fatal.into_iter().for_each(|fatal| commands.trigger(Steer::BringIntoView(fatal)));
}

impl Framing {
    /// How far the middle of the board is to lie from that of the area, in pixels.
    fn offset(&self, view: &BoardView) -> Vec2 {
        self.pivot + (view.extent() / 2.0 - self.anchor) * view.tile
    }

    /// Rolls a wrapped board. Where it `pans`, that keeps its middle in view, so that no edge ever
    /// comes. Where it fits, it holds still unless the player drags it.
    fn roll(&mut self, view: &mut BoardView, pans: BVec2) {
        let step = view.roll_step() * view.tile;
        let steps = (Vec2::select(pans, self.offset(view), self.slide) / step).round();
        view.roll(steps.as_ivec2());
        self.anchor += Vec2::select(pans, steps * view.roll_step(), Vec2::ZERO);
        self.slide = Vec2::select(pans, Vec2::ZERO, self.slide - steps * step);
    }

    /// Gives the size to change, with what is under the pixel `about` staying there.
    fn zoom_about(&mut self, about: Vec2, view: &BoardView) -> &mut TileSize {
        self.anchor += (about - view.area.center() - self.pivot) / view.tile;
        self.pivot = about - view.area.center();
        self.has_chosen = true;
        &mut self.size
    }
}

fn zoom_by_key(
    intent: On<Intent>,
    view: Res<BoardView>,
    board: ShownBoard,
    on_screen: OnScreen,
    mut framing: ResMut<Framing>,
) {
    if view.area.is_empty() || !on_screen.shows_board() {
        return;
    }
    let middle = view.area.center();
    match *intent {
        Intent::ZoomIn => framing.zoom_about(middle, &view).step(true),
        Intent::ZoomOut => framing.zoom_about(middle, &view).step(false),
        Intent::WholeBoard if view.overflows() => framing.zoom_about(middle, &view).switch(),
        Intent::WholeBoard => {
            framing.zoom_about(view.rect_of(board.place_of_play()).center(), &view).switch()
        }
        _ => {}
    }
}

fn zoom(event: On<Zoom>, view: Res<BoardView>, mut framing: ResMut<Framing>) {
    framing.zoom_about(event.about, &view).scale(event.factor);
}

fn steer(event: On<Steer>, view: Res<BoardView>, form: Res<Form>, mut framing: ResMut<Framing>) {
    let Framing { anchor, pivot, drift, .. } = &mut *framing;
    // How far the board must move for a tile to be clear of the edges of `room`.
    let shortfall = |room: Rect, at| {
        let pixel = view.area.center() + *pivot + (view.center_of(at) - *anchor) * view.tile;
        let offset = pixel - room.center();
        let margin = view.tile.max(space::CONTROL * form.scale) + view.tile / 2.0;
        let reach = (room.half_size() - margin).max(Vec2::ZERO);
        offset.clamp(-reach, reach) - offset
    };
    match *event {
        Steer::Toward(side) => {
            *drift += *Dir2::from(side) * vec2(-1.0, 1.0) * view.area.size() * PAN_STEP;
        }
        Steer::Follow(at) => (*pivot, *drift) = (*pivot + shortfall(view.area, at), Vec2::ZERO),
        Steer::BringIntoView(at) if !view.shows(at) => *drift = shortfall(view.area, at),
        Steer::BringInto(room, at) if !view.lies_within(room, at) => *drift = shortfall(room, at),
        Steer::BringIntoView(_) | Steer::BringInto(..) => {}
        Steer::LookAt(share) => (*anchor, *pivot) = (view.shown_at_share(share), Vec2::ZERO),
    }
}

fn is_turned(size: Size, turning: Option<&Turning>, form: &Form) -> bool {
    match turning {
        Some(Turning::Never) => false,
        Some(Turning::EitherWay) if !form.is_portrait() => size.extent().y > size.extent().x,
        _ => form.is_portrait() && size.width() > size.height(),
    }
}

fn glide(
    placement: Placement,
    board: Single<(Option<&Turning>, Option<&Looks>, Has<TakesStrokes>), With<Game>>,
    form: Res<Form>,
    preferences: Res<Preferences>,
    fingers: Res<Fingers>,
    time: Res<Time<Real>>,
    pacing: Res<FramePacing>,
    mut framing: ResMut<Framing>,
    mut view: ResMut<BoardView>,
    mut grid: ResMut<BoardGrid>,
    mut redraw: MessageWriter<Redraw>,
) {
    // A panel has no place for the board, which then stays as it was.
    let Some(zone) = placement.find(Zone::Board).and_then(|zone| placement.rect(zone)) else {
        return;
    };
    let area = Trim::of(&form).room_in(zone);
    if area.is_empty() {
        return;
    }
    let (turning, looks, takes_strokes) = *board;
    let turned = is_turned(view.size, turning, &form);
    let margins = looks.map(|looks| looks.margins).unwrap_or_default();
    // What is drawn beside a board could not follow its tiles round.
    let rolls = view.size.shape().wraps && looks.is_none();
    let mut next = BoardView { turned, area, margins, ..*view };
    let extent = next.extent();
    if let Some(start) =
        framing.unplaced.take().or((turned != view.turned).then(|| view.middle_tile()))
    {
        framing.anchor = next.center_of(start);
        framing.pivot = Vec2::ZERO;
        framing.drift = Vec2::ZERO;
    }

    let is_small =
        next.lattice().max_element() <= if looks.is_some() { SMALL_PUZZLE } else { SMALL_BOARD };
    framing.size.fit(extent, is_small, area.size(), &form, &preferences);
    let exact = framing.size.goal;
    let is_chosen = framing.size.is_chosen();
    next.is_cramped = framing.size.is_cramped;
    let pinched = fingers.are_steering() && view.zooming | (exact.floor() != view.tile);
    let goal = if pinched || exact < 4.0 { exact } else { exact.floor() };

    // A board that slid into place would slide under the player's aim.
    let jumps = area != view.area || !is_chosen && goal != view.tile;
    let share = match jumps || pinched || !preferences.animates() {
        true => 1.0,
        false => 1.0 - (-EASING_PER_SECOND * pacing.step(&time).as_secs_f32()).exp(),
    };
    next.tile = view.tile * (goal / view.tile).powf(share);
    let mut step = framing.drift * share;
    if (next.tile / goal - 1.0).abs() < 0.004 && framing.drift.distance(step) < 1.0 {
        next.tile = goal;
        step = framing.drift;
    } else {
        redraw.write(Redraw::NextFrame);
    }
    framing.pivot += step;
    framing.drift -= step;
    next.zooming = next.tile != goal || pinched;

    // How far the board's middle may stray from the area's: not at all, where it fits.
    let excess = ((extent * next.tile.min(goal) - area.size()) / 2.0).max(Vec2::ZERO);
    let easing_out = extent * (next.tile - goal).max(0.0) / 2.0;
    let slack = excess
        + easing_out
        + excess.min(Vec2::splat(OVERSCROLL * form.scale)) * f32::from(next.wants_minimap());
    let pans = excess.cmpgt(Vec2::ZERO) & BVec2::splat(rolls);
    if rolls {
        framing.roll(&mut next, pans);
    }
    let offset = framing.offset(&next);
    let kept = offset.clamp(-slack, slack);
    // Along a wrapped side, what is left over counts toward the next roll.
    framing.pivot += Vec2::select(pans, Vec2::ZERO, kept - offset);
    next.origin = (area.center() + kept - extent * next.tile / 2.0).round();
    view.set_if_neq(next);
    let shape = next.size.shape();
    let [corner, right, below] = [Vec2::ZERO, Vec2::X, Vec2::Y].map(|way| {
        let place = next.place_under(next.origin + way * next.tile);
        vec2(place.x, place.y)
    });
    let turn = Mat2::from_cols((right - corner).round(), (below - corner).round());
    let to_place = Affine2::from_mat2_translation(turn / next.tile, corner)
        * Affine2::from_translation(-next.origin);
    *grid = BoardGrid { can_pan: next.overflows() || rolls, takes_strokes, shape, to_place };
}

fn remember_choice(
    view: Res<BoardView>,
    form: Res<Form>,
    mut framing: ResMut<Framing>,
    mut commands: Commands,
) {
    if !view.zooming && std::mem::take(&mut framing.has_chosen) {
        let remember = framing.size.to_remember(&form);
        commands.trigger(EditPreferences::new(move |now| remember(now)));
    }
}
