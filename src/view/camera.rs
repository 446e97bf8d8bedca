//! A camera whose units are physical pixels, so that sprites can land exactly on them.
//!
//! A browser's renderer, in `engine/web/drawing/`, takes this view for granted.

use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::window::PrimaryWindow;

use super::{BoardView, Drawing};
use crate::basics::*;
use crate::game::Game;

pub(super) fn plugin(app: &mut App) {
    // All that is drawn on the board is a child of the game, so panning moves that alone.
    app.register_required_components::<Game, Transform>();
    app.register_required_components::<Game, Visibility>();
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, (match_pixels, place_root).in_set(Phase::Present).after(Drawing::View));
}

fn spawn_camera(mut commands: Commands) {
    let from_top_left =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Projection::Orthographic(from_top_left),
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

fn match_pixels(
    window: Single<&Window, With<PrimaryWindow>>,
    mut projection: Single<&mut Projection>,
) {
    if let Projection::Orthographic(flat) = projection.bypass_change_detection()
        && flat.scale != window.scale_factor()
    {
        flat.scale = window.scale_factor();
        projection.set_changed();
    }
}

fn place_root(
    view: Res<BoardView>,
    on_screen: OnScreen,
    root: Single<(&mut Transform, &mut Visibility), With<Game>>,
) {
    let (mut transform, mut visibility) = root.into_inner();
    let shown = on_screen.shows_board() && !view.area.is_empty();
    transform.set_if_neq(Transform::from_xyz(view.origin.x, -view.origin.y, 0.0));
    visibility.set_if_neq(if shown { Visibility::Visible } else { Visibility::Hidden });
}
