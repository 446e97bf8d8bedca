//! The board at one texel a tile: what is drawn when zoomed far out, and the minimap.

use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use image::RgbaImage;
use minesweeper_core::rules::{Board, Face, Position, Status};

use super::tiles::{TileChanged, Tiles};
use super::view::{BoardRoot, BoardView};
use super::{Depth, Drawing, NewBoard};
use crate::flow::{Panel, Screen};
use crate::game::CurrentGame;
use crate::pace::Pace;
use crate::theme::package::Sprite as Art;
use crate::theme::{Look, texture};
use crate::ui::style::Ink;

const TILES_REPAINTED_PER_FRAME: usize = 60_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overview>();
    app.add_observer(|_: On<NewBoard>, mut overview: ResMut<Overview>| overview.painted = None);
    app.add_systems(Startup, spawn_sprite);
    app.add_systems(Update, (paint_texels, place_sprite).chain().in_set(Drawing::Sprites));
}

#[derive(Resource, Default)]
pub(crate) struct Overview {
    pub(crate) image: Handle<Image>,
    /// The extent that the image was made for, and whether it shows a finished game.
    painted: Option<(UVec2, bool)>,
    /// A full repaint is spread over frames; this many tiles of it are done.
    repainted: usize,
    /// By [`Art::index`].
    palette: Vec<[u8; 4]>,
}

#[derive(Component)]
struct OverviewSprite;

fn spawn_sprite(root: Single<Entity, With<BoardRoot>>, mut commands: Commands) {
    commands.spawn((OverviewSprite, Sprite::default(), Visibility::Hidden, ChildOf(*root)));
}

fn palette(look: &Look) -> Vec<[u8; 4]> {
    let ink = |ink| look.color(ink).to_srgba().to_u8_array();
    let color = |art| match art {
        Art::Flag | Art::MineMark => ink(Ink::Accent),
        Art::Mine | Art::Exploded | Art::WrongFlag => ink(Ink::Danger),
        _ => look.tile(art, 1)[(0, 0)].0,
    };
    Art::ALL.map(color).to_vec()
}

fn paint_texels(
    (view, look, game): (Res<BoardView>, Res<Look>, Res<CurrentGame>),
    tiles: Tiles,
    mut changes: MessageReader<TileChanged>,
    mut overview: ResMut<Overview>,
    mut images: ResMut<Assets<Image>>,
    mut pace: ResMut<Pace>,
) {
    let (status, extent, size) = (game.referee.status(), view.extent(), tiles.size());
    if look.is_changed() {
        (overview.palette, overview.painted) = (palette(&look), None);
    }
    if view.shows_sprites() && !view.wants_minimap() {
        // Nothing shows it, so it is left to go stale.
        overview.painted = None;
        return changes.clear();
    }
    let before = overview.painted.replace((extent, status.is_over()));
    if before.is_none_or(|(painted, _)| painted != extent) {
        let covered = overview.palette[Art::Covered.index()].repeat(size.tiles());
        let mut image =
            texture(RgbaImage::from_raw(extent.x, extent.y, covered).expect("one texel a tile"));
        let crisp = ImageSamplerDescriptor {
            mag_filter: ImageFilterMode::Nearest,
            ..ImageSamplerDescriptor::linear()
        };
        image.sampler = ImageSampler::Descriptor(crisp);
        overview.image = images.add(image);
    }
    if before != overview.painted {
        let is_blank = status == Status::Ready
            && game.referee.mines_left() == i64::from(game.record.spec.mines());
        overview.repainted = if is_blank { size.tiles() } else { 0 };
    }
    let stale =
        overview.repainted..size.tiles().min(overview.repainted + TILES_REPAINTED_PER_FRAME);
    if stale.is_empty() && changes.is_empty() {
        return;
    }
    pace.keep_drawing();
    overview.repainted = stale.end;
    let Some(mut image) = images.get_mut(&overview.image) else { return };
    let Some(bytes) = &mut image.data else { return };
    let texels = bytes.as_chunks_mut::<4>().0;
    let paint = |at: Position| {
        let (cell, face): (UVec2, Face) = (view.cell_of(at), tiles.face(at, status));
        texels[(cell.y * extent.x + cell.x) as usize] = overview.palette[Art::from(face).index()];
    };
    changes
        .read()
        .map(|changed| changed.0)
        .chain(stale.map(|index| size.position(index)))
        .for_each(paint);
}

fn place_sprite(
    (view, overview): (Res<BoardView>, Res<Overview>),
    (screen, panel): (Res<State<Screen>>, Res<State<Panel>>),
    sprite: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<OverviewSprite>>,
) {
    let (mut sprite, mut transform, mut visibility) = sprite.into_inner();
    let paused = *screen == Screen::Playing && *panel != Panel::None;
    if view.shows_sprites() || paused {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    }
    let extent = view.extent().as_vec2();
    *sprite = Sprite {
        custom_size: Some(extent * view.tile()),
        ..Sprite::from_image(overview.image.clone())
    };
    *transform = view.local(extent / 2.0, Depth::Tiles.z());
    *visibility = Visibility::Inherited;
}
