//! The theme's sprites, resampled to the exact size of a tile so that they stay crisp.

use bevy::prelude::*;
use image::{Rgba, RgbaImage, imageops};
use minesweeper_core::rules::{Face, Position};

use super::hatching::Hatching;
use super::numbers::{NumberAids, NumberState};
use super::{BoardView, Drawing};
use crate::flow::OnScreen;
use crate::game::{Look, Looks};
use crate::preferences::Preferences;
use crate::theme::package::{Art, Hexagon, variant_at};
use crate::theme::{ActiveTheme, ColorRole, texture};

/// Each cell's edge is repeated this far out, so that filtering never reaches its neighbour.
const PADDING: u32 = 2;
/// The side of the largest atlas. Every GPU takes a texture this large.
const LARGEST_SHEET: u32 = 2048;
const NUMBERS: usize = 8;
const LAYERS: [Art; 3] = [Art::Flag, Art::MineMark, Art::Question];
const FIRST_LAYER: usize = Marker::ALL.len() + Hatching::COUNT + 1;

pub(super) fn plugin(app: &mut App) {
    // Work on a theme changes it again and again, while the board is out of sight.
    let is_wanted = |on_screen: OnScreen| !on_screen.panel().holds_work();
    app.init_resource::<Atlas>();
    app.add_systems(Update, rebuild.in_set(Drawing::Atlas).run_if(is_wanted));
}

#[derive(Clone, Copy, PartialEq, derive_more::From)]
pub(crate) enum Cell {
    /// A tile as it looks in this place.
    Tile(Art, Position),
    Number(NumberState, u8, Position),
    /// A mark without the tile under it.
    Layer(Art),
    #[from]
    Marker(Marker),
    #[from]
    Hatching(Hatching),
    /// Nothing at all.
    Hole,
}

/// A mark of the size of a tile, which is drawn in any colour.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Marker {
    /// The outline of a covered tile, filled.
    Tile,
    /// A line around the tile's edge.
    Frame,
    /// A circle that leaves what is on the tile clear.
    Circle,
    /// A smaller circle.
    Ring,
    /// A filled circle.
    Disc,
    /// A tick.
    Check,
    /// A small mine.
    Mine,
    /// A filled square on its corner.
    Diamond,
}

impl Marker {
    const ALL: [Self; 8] = [
        Self::Tile,
        Self::Frame,
        Self::Circle,
        Self::Ring,
        Self::Disc,
        Self::Check,
        Self::Mine,
        Self::Diamond,
    ];

    /// Draws the marker for tiles that are `side` pixels wide, and look like `covered`.
    fn draw(
        self,
        theme: &ActiveTheme,
        outline_of_tiles: TileOutline,
        side: u32,
        covered: &RgbaImage,
    ) -> RgbaImage {
        let canvas = covered.width();
        let half = side as f32 / 2.0;
        let stroke = (side as f32 / 11.0).round().max(2.0);
        let round_box =
            |at: Vec2, radius: f32| (at.abs() - half + radius).max(Vec2::ZERO).length() - radius;
        let outline = |inside: f32| inside.max(-inside - stroke);
        let corner = (half / 3.0 * f32::from(theme.style.corner_radius.min(1))).max(stroke + 1.0);
        let line = |at: Vec2, from: Vec2, to: Vec2| {
            Segment2d::new(from * half, to * half).closest_point(at).distance(at) - stroke * 0.6
        };
        match self {
            Self::Tile => silhouette(covered.clone()),
            Self::Frame => shape(canvas, |at| match outline_of_tiles {
                TileOutline::Square => outline(round_box(at, corner)),
                TileOutline::Hexagon(hexagon) => {
                    outline(hexagon.outside_by(at / half, corner / half) * half)
                }
            }),
            Self::Circle => shape(canvas, |at| outline(at.length() - half + 0.5)),
            Self::Ring => shape(canvas, |at| outline(at.length() - half * 0.62)),
            Self::Disc => shape(canvas, |at| at.length() - half + 1.0),
            Self::Diamond => shape(canvas, |at| (at.abs().element_sum() - half) / 2.0_f32.sqrt()),
            Self::Check => shape(canvas, |at| {
                let foot = vec2(-0.12, 0.3);
                line(at, vec2(-0.4, 0.02), foot).min(line(at, foot, vec2(0.42, -0.3)))
            }),
            Self::Mine => shape(canvas, |at| {
                let spike = |tip: Vec2| line(at.abs(), Vec2::ZERO, tip * 0.48) + stroke * 0.2;
                let spikes = [Vec2::X, Vec2::Y, Vec2::ONE.normalize()].map(spike);
                spikes.into_iter().fold(at.length() - half * 0.34, f32::min)
            }),
        }
    }
}

/// A tile's shape in white: solid even where the tile is translucent, and square if there is no
/// tile to be seen.
fn silhouette(mut tile: RgbaImage) -> RgbaImage {
    let most = tile.pixels().map(|pixel| u32::from(pixel[3])).max().unwrap_or(0);
    for pixel in tile.pixels_mut() {
        let alpha = (u32::from(pixel[3]) * 255).checked_div(most).unwrap_or(255);
        *pixel = Rgba([255, 255, 255, alpha as u8]);
    }
    tile
}

/// A white shape, from each point's distance outside it.
fn shape(side: u32, distance: impl Fn(Vec2) -> f32) -> RgbaImage {
    RgbaImage::from_fn(side, side, |x, y| {
        let at = uvec2(x, y).as_vec2() + 0.5 - side as f32 / 2.0;
        Rgba([255, 255, 255, ((0.5 - distance(at)).clamp(0.0, 1.0) * 255.0) as u8])
    })
}

#[derive(Resource, Default)]
pub(crate) struct Atlas {
    image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
    /// The width of the tiles that it was drawn for, in pixels.
    side: u32,
    outline: TileOutline,
    variants: u8,
    has_number_states: bool,
    /// Where each hatching lies in the image.
    hatchings: Vec<URect>,
}

/// The form of the tiles, as they are shown.
#[derive(Clone, Copy, Default, PartialEq)]
enum TileOutline {
    #[default]
    Square,
    Hexagon(Hexagon),
}

impl TileOutline {
    fn of(view: &BoardView) -> Self {
        match (view.size.shape().has_hexagons(), view.turned) {
            (false, _) => Self::Square,
            (true, false) => Self::Hexagon(Hexagon::Pointed),
            (true, true) => Self::Hexagon(Hexagon::FlatTopped),
        }
    }

    /// The side of the square picture that holds a tile of this width.
    fn canvas(self, side: u32) -> u32 {
        if self == Self::Square { side } else { Hexagon::canvas(side) }
    }
}

impl Atlas {
    /// How much wider a sprite is than its tile.
    fn overhang(&self) -> f32 {
        let side = self.side.max(1);
        self.outline.canvas(side) as f32 / side as f32
    }

    pub(super) fn has_number_states(&self) -> bool {
        self.has_number_states
    }

    /// The cell for a tile with this face and this look.
    pub(super) fn cell_of(&self, face: Face, look: Look, at: Position) -> Cell {
        match (look, face) {
            (Look::Hole, _) => Cell::Hole,
            (Look::Blank, Face::Open(_)) => Cell::Tile(Art::Open, at),
            (Look::Dimmed, Face::Open(number @ 1..)) if self.has_number_states => {
                Cell::Number(NumberState::Finished, number, at)
            }
            _ => Cell::Tile(face.into(), at),
        }
    }

    /// A cell's place in the atlas. The shapes come first, then the hatchings, the hole, the
    /// layers, each variant's tiles, and each variant's numbers.
    pub(super) fn index(&self, cell: Cell) -> usize {
        let layer =
            |art| LAYERS.iter().position(|&own| own == art).expect("only marks have layers");
        match cell {
            Cell::Marker(shape) => shape as usize,
            Cell::Hatching(Hatching(nth)) => Marker::ALL.len() + nth,
            Cell::Hole => FIRST_LAYER - 1,
            Cell::Layer(art) => FIRST_LAYER + layer(art),
            Cell::Tile(art, at) => {
                let variant = usize::from(variant_at(at, self.variants));
                FIRST_LAYER + LAYERS.len() + variant * Art::ALL.len() + art.index()
            }
            Cell::Number(state, number, at) => {
                let variant = usize::from(variant_at(at, self.variants));
                let row = variant * NumberState::ALL.len() + state as usize;
                cells_before_numbers(self.variants) + row * NUMBERS + usize::from(number - 1)
            }
        }
    }

    /// The picture that has a hatching, and the part of it.
    pub(crate) fn picture_of(&self, Hatching(nth): Hatching) -> Option<(&Handle<Image>, Rect)> {
        Some((&self.image, self.hatchings.get(nth)?.as_rect()))
    }

    pub(crate) fn sprite(&self, cell: impl Into<Cell>, side: f32) -> Sprite {
        let place = TextureAtlas { layout: self.layout.clone(), index: self.index(cell.into()) };
        Sprite {
            custom_size: Some(Vec2::splat(side * self.overhang())),
            ..Sprite::from_atlas_image(self.image.clone(), place)
        }
    }
}

fn cells_before_numbers(variants: u8) -> usize {
    FIRST_LAYER + LAYERS.len() + usize::from(variants) * Art::ALL.len()
}

fn rebuild(
    view: Res<BoardView>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
    own_looks: Query<(), With<Looks>>,
    mut atlas: ResMut<Atlas>,
    mut images: ResMut<Assets<Image>>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
) {
    let variants = if theme.is_changed() { theme.variants() } else { atlas.variants };
    let has_number_states = NumberAids::of(&preferences).are_on() || !own_looks.is_empty();
    let states = if has_number_states { &NumberState::ALL[..] } else { &[] };
    let count =
        (cells_before_numbers(variants) + usize::from(variants) * states.len() * NUMBERS) as u32;
    let columns = (count - 1).isqrt() + 1;
    let outline = TileOutline::of(&view);
    let largest_canvas = LARGEST_SHEET / columns - 2 * PADDING;
    let fitting = |side: &u32| outline.canvas(*side) <= largest_canvas;
    let wanted = (view.tile().round() as u32).clamp(8, largest_canvas);
    let side = (8..=wanted).rev().find(fitting).unwrap_or(8);
    // During a zoom the old atlas is stretched, until that would show.
    let stretch = side.max(atlas.side) as f32 / side.min(atlas.side) as f32;
    let has_same_art = !theme.is_changed()
        && has_number_states == atlas.has_number_states
        && outline == atlas.outline;
    if has_same_art && stretch <= if view.zooming { 1.5 } else { 1.0 } {
        return;
    }
    let canvas = outline.canvas(side);
    let pitch = canvas + 2 * PADDING;
    let mut sheet = RgbaImage::new(columns * pitch, count.div_ceil(columns) * pitch);
    let mut layout = TextureAtlasLayout::new_empty(sheet.dimensions().into());
    let (tiles, layers) = match outline {
        TileOutline::Square => (theme.tiles(side), LAYERS.map(|art| theme.layer(art, 0, side))),
        TileOutline::Hexagon(hexagon) => {
            (theme.hexagons(hexagon, side), LAYERS.map(|art| theme.layer_for_hexagon(art, 0, side)))
        }
    };
    let covered = &tiles[Art::Covered.index()];
    let shapes = Marker::ALL.map(|shape| shape.draw(&theme, outline, side, covered));
    let mut numbers = Vec::new();
    for variant in tiles.chunks(Art::ALL.len()) {
        let blank = &variant[Art::Open.index()];
        let frame = &shapes[Marker::Frame as usize];
        for state in states {
            let plain = (1..=NUMBERS as u8).map(|number| &variant[Art::Number(number).index()]);
            numbers.extend(
                plain.map(|it| state.draw([it, blank, frame], theme.color(ColorRole::Danger))),
            );
        }
    }
    let hatchings = Hatching::all().map(|it| it.draw(&shapes[Marker::Tile as usize], side));
    let marks = Vec::from_iter(hatchings.chain([RgbaImage::new(canvas, canvas)]).chain(layers));
    for (index, art) in (0..).zip(shapes.into_iter().chain(marks).chain(tiles).chain(numbers)) {
        let corner = uvec2(index % columns, index / columns) * pitch;
        let nearest = |padded: u32| padded.saturating_sub(PADDING).min(canvas - 1);
        let padded = RgbaImage::from_fn(pitch, pitch, |x, y| art[(nearest(x), nearest(y))]);
        imageops::replace(&mut sheet, &padded, corner.x.into(), corner.y.into());
        layout.add_texture(URect { min: corner + PADDING, max: corner + PADDING + canvas });
    }
    let image = images.add(texture(sheet));
    let hatchings = layout.textures[Marker::ALL.len()..][..Hatching::COUNT].to_vec();
    let layout = layouts.add(layout);
    *atlas = Atlas { image, layout, side, outline, variants, has_number_states, hatchings };
}
