//! The one thing that is drawn: a tinted rectangle, which may show a picture and have round corners.

use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::ResolvedBorderRadius;

#[derive(Clone, Copy, Default)]
pub(super) struct Quad {
    /// From the quad's centre to the canvas. Both count pixels to the right and down.
    pub(super) place: Affine2,
    pub(super) size: Vec2,
    pub(super) color: LinearRgba,
    pub(super) picture: Option<Picture>,
    pub(super) cover: Cover,
    pub(super) radius: ResolvedBorderRadius,
    pub(super) border: BorderRect,
}

#[derive(Clone, Copy)]
pub(super) struct Picture {
    pub(super) image: AssetId<Image>,
    /// In texels. With none, all of the image is shown.
    pub(super) part: Option<Rect>,
    pub(super) flip: BVec2,
}

/// Which of a quad's pixels are painted.
#[derive(Clone, Copy, Default)]
pub(super) enum Cover {
    /// All, with hard edges.
    #[default]
    Whole,
    /// Those within the border.
    Inside,
    /// Those of the border on these sides: a bit each for left, top, right and bottom.
    Border(u8),
}

impl Cover {
    pub(super) const EVERY_SIDE: Self = Self::Border(0b1111);
}

impl Quad {
    /// The attributes of `web/app/shaders.js`, in their order. `texels` is the size of the image.
    pub(super) fn attributes(&self, texels: Vec2) -> [[f32; 4]; 7] {
        let Self { place, size, border, .. } = *self;
        let cover = match self.cover {
            Cover::Whole => -1.0,
            Cover::Inside => 0.0,
            Cover::Border(sides) => sides.into(),
        };
        [
            place.matrix2.to_cols_array(),
            [place.translation.x, place.translation.y, size.x, size.y],
            self.color.to_f32_array(),
            self.picture.map_or([0.0; 4], |picture| picture.corners(texels)),
            self.radius.into(),
            [border.min_inset.x, border.min_inset.y, border.max_inset.x, border.max_inset.y],
            [cover, self.picture.is_some().into(), 0.0, 0.0],
        ]
    }
}

impl Picture {
    /// What the quad's top left and bottom right corners show, in fractions of the image.
    fn corners(&self, texels: Vec2) -> [f32; 4] {
        let Rect { min, max } = self.part.unwrap_or(Rect { min: Vec2::ZERO, max: texels });
        let first = Vec2::select(self.flip, max, min) / texels;
        let last = Vec2::select(self.flip, min, max) / texels;
        [first.x, first.y, last.x, last.y]
    }
}

/// The part of its image that a sprite or a node shows. With an atlas, `part` counts from the cell.
pub(super) fn part_shown(
    atlas: Option<&TextureAtlas>,
    part: Option<Rect>,
    layouts: &Assets<TextureAtlasLayout>,
) -> Option<Rect> {
    let Some(cell) = atlas.and_then(|atlas| atlas.texture_rect(layouts)) else { return part };
    let cell = cell.as_rect();
    Some(part.map_or(cell, |part| Rect { min: cell.min + part.min, max: cell.min + part.max }))
}

/// A quad for each glyph of a text. `top_left` leads from that corner of the text to the canvas.
pub(super) fn glyphs(
    text: &TextLayoutInfo,
    top_left: Affine2,
    color: Color,
) -> impl Iterator<Item = Quad> {
    let color = color.to_linear();
    text.glyphs.iter().map(move |glyph| {
        let cell = &glyph.atlas_info;
        Quad {
            place: top_left * Affine2::from_translation(glyph.position),
            size: cell.rect.size(),
            // An emoji has colours of its own.
            color: if cell.is_alpha_mask { color } else { LinearRgba::WHITE },
            picture: Some(Picture { image: cell.texture, part: Some(cell.rect), flip: default() }),
            ..default()
        }
    })
}
