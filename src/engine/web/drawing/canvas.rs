//! Hands quads and their pictures to the page's `painter.js`.

use bevy::image::{ImageAddressMode, ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::quad::Quad;

#[wasm_bindgen(raw_module = "./painter.js")]
extern "C" {
    #[wasm_bindgen(js_name = addTexture)]
    fn add_texture(
        width: u32,
        height: u32,
        texels: &[u8],
        smooth_when_larger: bool,
        smooth_when_smaller: bool,
        repeats: bool,
    ) -> u32;
    #[wasm_bindgen(js_name = removeTexture)]
    fn remove_texture(number: u32);
    #[wasm_bindgen(js_name = beginFrame)]
    fn begin_frame(width: u32, height: u32, red: f32, green: f32, blue: f32);
    #[wasm_bindgen(js_name = clipTo)]
    fn clip_to(left: f32, top: f32, width: f32, height: f32);
    #[wasm_bindgen(js_name = drawQuads)]
    fn draw_quads(attributes: &[f32], texture: Option<u32>);
    #[wasm_bindgen(js_name = endFrame)]
    fn end_frame();
}

/// An image that the GPU holds.
#[derive(Clone, Copy)]
struct Texture {
    image: AssetId<Image>,
    /// What the page knows it by.
    number: u32,
    size: Vec2,
}

/// The images that have been drawn since they last changed.
#[derive(Default)]
pub(super) struct Textures(HashMap<AssetId<Image>, Texture>);

impl Textures {
    pub(super) fn forget(&mut self, image: AssetId<Image>) {
        if let Some(texture) = self.0.remove(&image) {
            remove_texture(texture.number);
        }
    }

    /// Every image of the game's, and of Bevy's glyphs, is RGBA in sRGB.
    fn get_or_upload(&mut self, id: AssetId<Image>, images: &Assets<Image>) -> Option<Texture> {
        if let Some(&texture) = self.0.get(&id) {
            return Some(texture);
        }
        let image = images.get(id)?;
        let sampler = match &image.sampler {
            ImageSampler::Default => &ImageSamplerDescriptor::linear(),
            ImageSampler::Descriptor(own) => own,
        };
        let number = add_texture(
            image.width(),
            image.height(),
            image.data.as_ref()?,
            sampler.mag_filter == ImageFilterMode::Linear,
            sampler.min_filter == ImageFilterMode::Linear,
            sampler.address_mode_u == ImageAddressMode::Repeat,
        );
        let texture = Texture { image: id, number, size: image.size_f32() };
        self.0.insert(id, texture);
        Some(texture)
    }
}

/// A frame that is being drawn, from the back to the front.
pub(super) struct Frame<'a> {
    pub(super) images: &'a Assets<Image>,
    textures: &'a mut Textures,
    whole: Rect,
    clip: Rect,
    /// The attributes of quads that are drawn in one call, since they share `texture` and `clip`.
    waiting: Vec<f32>,
    texture: Option<Texture>,
}

impl<'a> Frame<'a> {
    pub(super) fn begin(
        size: UVec2,
        background: Color,
        images: &'a Assets<Image>,
        textures: &'a mut Textures,
    ) -> Self {
        let LinearRgba { red, green, blue, .. } = background.to_linear();
        begin_frame(size.x, size.y, red, green, blue);
        let whole = Rect { min: Vec2::ZERO, max: size.as_vec2() };
        Self { images, textures, whole, clip: whole, waiting: Vec::new(), texture: None }
    }

    /// Keeps the quads that follow within `clip`, or with none within the canvas.
    pub(super) fn clip(&mut self, clip: Option<Rect>) {
        let clip = clip.map_or(self.whole, |clip| clip.intersect(self.whole));
        if clip != self.clip {
            self.draw_waiting();
            self.clip = clip;
            // A pixel is within it if its centre is.
            let [min, max] = [clip.min, clip.max].map(|corner| (corner - 0.5).ceil());
            clip_to(min.x, min.y, max.x - min.x, max.y - min.y);
        }
    }

    /// Leaves out a quad whose picture has yet to load.
    pub(super) fn add(&mut self, quad: Quad) {
        let reach = quad.place.matrix2.abs() * quad.size.abs() / 2.0;
        let center = quad.place.translation;
        let bounds = Rect { min: center - reach, max: center + reach };
        if quad.color.is_fully_transparent() || bounds.intersect(self.clip).is_empty() {
            return;
        }
        if let Some(picture) = quad.picture
            && self.texture.is_none_or(|texture| texture.image != picture.image)
        {
            let Some(next) = self.textures.get_or_upload(picture.image, self.images) else {
                return;
            };
            self.draw_waiting();
            self.texture = Some(next);
        }
        let texels = self.texture.map_or(Vec2::ONE, |texture| texture.size);
        self.waiting.extend_from_slice(quad.attributes(texels).as_flattened());
    }

    pub(super) fn end(mut self) {
        self.draw_waiting();
        end_frame();
    }

    fn draw_waiting(&mut self) {
        if !self.waiting.is_empty() {
            draw_quads(&self.waiting, self.texture.map(|texture| texture.number));
            self.waiting.clear();
        }
    }
}
