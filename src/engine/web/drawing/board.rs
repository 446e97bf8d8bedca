//! The quads of what lies under the pages: sprites, and text on the board.

use bevy::ecs::system::SystemParam;
use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::text::TextLayoutInfo;

use super::Visibilities;
use super::canvas::Frame;
use super::quad::{Picture, Quad, glyphs, part_shown};

/// The world's y points up, and the canvas's down.
const FLIP_Y: Vec2 = vec2(1.0, -1.0);

type Placed = (Entity, &'static GlobalTransform, &'static Anchor);

#[derive(SystemParam)]
pub(super) struct BoardQuads<'w, 's> {
    sprites: Query<'w, 's, (Placed, &'static Sprite)>,
    texts: Query<'w, 's, (Placed, &'static TextLayoutInfo, &'static TextColor), With<Text2d>>,
    visibilities: Visibilities<'w, 's>,
    layouts: Res<'w, Assets<TextureAtlasLayout>>,
}

impl BoardQuads<'_, '_> {
    pub(super) fn draw(&self, frame: &mut Frame) {
        let sprites = self.sprites.iter().map(|(placed, _)| placed);
        let texts = self.texts.iter().map(|(placed, ..)| placed);
        let shown = sprites.chain(texts).filter(|&(entity, ..)| self.visibilities.shows(entity));
        let mut back_to_front = Vec::from_iter(shown);
        back_to_front.sort_by(|a, b| a.1.translation().z.total_cmp(&b.1.translation().z));

        for (entity, transform, anchor) in back_to_front {
            let place = on_canvas(transform);
            let to_center = -anchor.as_vec() * FLIP_Y;
            if let Ok((_, sprite)) = self.sprites.get(entity) {
                self.draw_sprite(sprite, place, to_center, frame);
            } else if let Ok((_, text, color)) = self.texts.get(entity) {
                // The text's size is in the world's units, and its glyphs in its own pixels.
                let top_left = place
                    * Affine2::from_translation((to_center - 0.5) * text.size)
                    * Affine2::from_scale(Vec2::splat(text.scale_factor.recip()));
                glyphs(text, top_left, color.0).for_each(|glyph| frame.add(glyph));
            }
        }
    }

    /// `to_center` leads from the sprite's anchor, in fractions of its size.
    fn draw_sprite(&self, sprite: &Sprite, place: Affine2, to_center: Vec2, frame: &mut Frame) {
        let part = part_shown(sprite.texture_atlas.as_ref(), sprite.rect, &self.layouts);
        let size = sprite.custom_size.or(part.map(|part| part.size()));
        let Some(size) = size.or_else(|| Some(frame.images.get(&sprite.image)?.size_f32())) else {
            return;
        };
        let flip = BVec2::new(sprite.flip_x, sprite.flip_y);
        frame.add(Quad {
            place: place * Affine2::from_translation(to_center * size),
            size,
            color: sprite.color.to_linear(),
            picture: Some(Picture { image: sprite.image.id(), part, flip }),
            ..default()
        });
    }
}

/// The camera of `view/camera.rs` has its origin at the top left, and counts physical pixels.
fn on_canvas(transform: &GlobalTransform) -> Affine2 {
    let world = transform.affine();
    let [right, up, origin] =
        [world.x_axis, world.y_axis, world.translation].map(|it| it.truncate() * FLIP_Y);
    Affine2::from_cols(right, -up, origin)
}
