//! The quads of the pages: each node's background, border, outline, picture and text.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::{CalculatedClip, UiStack};

use super::Visibilities;
use super::canvas::Frame;
use super::quad::{Cover, Picture, Quad, glyphs, part_shown};

#[derive(SystemParam)]
pub(super) struct NodeQuads<'w, 's> {
    stack: Res<'w, UiStack>,
    nodes: Query<'w, 's, DrawnNode>,
    visibilities: Visibilities<'w, 's>,
    layouts: Res<'w, Assets<TextureAtlasLayout>>,
}

#[derive(QueryData)]
struct DrawnNode {
    entity: Entity,
    style: &'static Node,
    layout: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
    background: &'static BackgroundColor,
    border: &'static BorderColor,
    outline: Option<&'static Outline>,
    image: Option<&'static ImageNode>,
    text: Option<(&'static TextLayoutInfo, &'static TextColor)>,
}

impl NodeQuads<'_, '_> {
    pub(super) fn draw(&self, frame: &mut Frame) {
        for node in self.nodes.iter_many(&self.stack.uinodes) {
            if node.style.display == Display::None || !self.visibilities.shows(node.entity) {
                continue;
            }
            frame.clip(node.clip.map(|it| it.clip));
            frame.add(node.quad(node.background.0, Cover::Inside));
            node.draw_border(frame);
            node.draw_outline(frame);
            node.draw_image(&self.layouts, frame);
            node.draw_text(frame);
        }
    }
}

impl DrawnNodeItem<'_, '_> {
    /// A quad of the node's own place and shape.
    fn quad(&self, color: Color, cover: Cover) -> Quad {
        Quad {
            place: self.transform.affine(),
            size: self.layout.size(),
            color: color.to_linear(),
            picture: None,
            cover,
            radius: self.layout.border_radius(),
            border: self.layout.border(),
        }
    }

    /// Sides of one colour are one quad, so that no seam shows between them.
    fn draw_border(&self, frame: &mut Frame) {
        if self.layout.border() == BorderRect::ZERO {
            return;
        }
        let BorderColor { left, top, right, bottom } = *self.border;
        let colors = [left, top, right, bottom];
        for (side, color) in colors.into_iter().enumerate() {
            if !colors[..side].contains(&color) {
                let alike = (0..4).filter(|&other| colors[other] == color);
                frame.add(self.quad(color, Cover::Border(alike.map(|other| 1 << other).sum())));
            }
        }
    }

    fn draw_outline(&self, frame: &mut Frame) {
        let Some(outline) = self.outline.filter(|_| self.layout.outline_width() > 0.0) else {
            return;
        };
        frame.add(Quad {
            size: self.layout.outlined_node_size(),
            radius: self.layout.outline_radius(),
            border: BorderRect::all(self.layout.outline_width()),
            ..self.quad(outline.color, Cover::EVERY_SIDE)
        });
    }

    /// A picture is stretched over the node's content, as `ui/paint.rs` always asks.
    fn draw_image(&self, layouts: &Assets<TextureAtlasLayout>, frame: &mut Frame) {
        let content = self.layout.content_box();
        let Some(image) = self.image.filter(|_| !content.is_empty()) else { return };
        let part = part_shown(image.texture_atlas.as_ref(), image.rect, layouts);
        let flip = BVec2::new(image.flip_x, image.flip_y);
        frame.add(Quad {
            place: self.transform.affine() * Affine2::from_translation(content.center()),
            size: content.size(),
            picture: Some(Picture { image: image.image.id(), part, flip }),
            border: BorderRect::ZERO,
            ..self.quad(image.color, Cover::Inside)
        });
    }

    fn draw_text(&self, frame: &mut Frame) {
        let Some((text, color)) = self.text.filter(|_| !self.layout.is_empty()) else { return };
        let corner = Affine2::from_translation(self.layout.content_box().min);
        glyphs(text, self.transform.affine() * corner, color.0).for_each(|glyph| frame.add(glyph));
    }
}
