//! The theme in use, as Bevy's images, fonts and sounds.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::window::PrimaryWindow;
use image::RgbaImage;

use super::InterfaceAssets;
use super::package::{Sound, Sprite as Art, Theme, font_covers};
use super::shelf::Themes;
use crate::flow::Phase;
use crate::host::Host;
use crate::preferences::Locale;
use crate::text::msg;
use crate::ui::style::Ink;

/// The side at which tiles are drawn for use as icons: twice their usual size on a page.
const ICON_SIDE: u32 = 72;

pub(super) fn plugin(app: &mut App) {
    // Until a theme loads, and if none does, this is the last good one.
    let fallback = app.world().resource::<Themes>().load("dark").expect("the built-in theme loads");
    Look::put_on(app.world_mut(), "dark".to_owned(), Arc::new(fallback));
    let restyled = resource_changed::<Look>
        .or_else(resource_changed::<Locale>)
        .or_else(resource_added::<InterfaceAssets>);
    app.add_systems(Update, (choose_fonts, dress_window).in_set(Phase::Present).run_if(restyled));
}

#[derive(Resource, Deref)]
pub(crate) struct Look {
    pub(crate) name: String,
    #[deref]
    theme: Arc<Theme>,
    own_font: Option<Handle<Font>>,
    regular: Handle<Font>,
    bold: Handle<Font>,
    sounds: Vec<(Sound, Handle<AudioSource>)>,
    /// By [`Art::index`].
    tiles: Vec<Handle<Image>>,
    pub(crate) flag: Handle<Image>,
    pub(crate) face_strip: Option<Strip>,
    pub(crate) digit_strip: Option<Strip>,
}

/// Equal pictures side by side in one image.
pub(crate) struct Strip {
    pub(crate) image: Handle<Image>,
    pub(crate) cell: Vec2,
}

impl Strip {
    fn new(strip: &RgbaImage, cells: u32, images: &mut Assets<Image>) -> Self {
        let mut image = texture(strip.clone());
        if strip.height() <= 64 {
            image.sampler = ImageSampler::nearest();
        }
        Self {
            image: images.add(image),
            cell: uvec2(strip.width() / cells, strip.height()).as_vec2(),
        }
    }

    pub(crate) fn rect(&self, index: u32) -> Rect {
        let corner = Vec2::X * self.cell.x * index as f32;
        Rect::from_corners(corner, corner + self.cell)
    }
}

impl Look {
    pub(super) fn put_on(world: &mut World, name: String, theme: Arc<Theme>) {
        let own_font = theme.font.clone().map(|bytes| world.add_asset(Font::from_bytes(bytes)));
        let sounds = Sound::ALL.into_iter().filter_map(|sound| {
            Some((sound, world.add_asset(AudioSource { bytes: theme.sound(sound)?.clone() })))
        });
        let sounds = sounds.collect();
        let mut images = world.resource_mut::<Assets<Image>>();
        let look = Self {
            name,
            own_font,
            regular: default(),
            bold: default(),
            sounds,
            tiles: Art::ALL
                .iter()
                .map(|&art| images.add(texture(theme.tile(art, ICON_SIDE))))
                .collect(),
            flag: images.add(texture(theme.layer(Art::Flag, ICON_SIDE))),
            face_strip: theme.faces.as_ref().map(|strip| Strip::new(strip, 5, &mut images)),
            digit_strip: theme.digits.as_ref().map(|strip| Strip::new(strip, 11, &mut images)),
            theme,
        };
        world.insert_resource(look);
    }

    pub(crate) fn color(&self, ink: Ink) -> Color {
        ink.color(&self.colors)
    }

    pub(crate) fn font(&self, bold: bool, size: f32) -> TextFont {
        let font = if bold { &self.bold } else { &self.regular };
        TextFont::from_font_size(size).with_font(font.clone())
    }

    pub(crate) fn tile_image(&self, art: Art) -> &Handle<Image> {
        &self.tiles[art.index()]
    }

    pub(super) fn audio(&self, wanted: Sound) -> Option<&Handle<AudioSource>> {
        self.sounds.iter().find_map(|(sound, handle)| (*sound == wanted).then_some(handle))
    }
}

pub(crate) fn texture(pixels: RgbaImage) -> Image {
    let size = Extent3d { width: pixels.width(), height: pixels.height(), ..default() };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, pixels.into_raw(), format, RenderAssetUsages::default())
}

/// A theme's font is used only for a language that it can write.
fn choose_fonts(assets: Option<Res<InterfaceAssets>>, locale: Res<Locale>, mut look: ResMut<Look>) {
    let sample = locale.say(&msg!("guide-goal")) + "0123456789";
    let suits = look.theme.font.as_ref().is_some_and(|font| font_covers(font, &sample));
    let fonts = match (look.own_font.clone().filter(|_| suits), assets) {
        (Some(own), _) => (own.clone(), own),
        (None, Some(assets)) => (assets.regular.clone(), assets.bold.clone()),
        (None, None) => return,
    };
    if (&look.regular, &look.bold) != (&fonts.0, &fonts.1) {
        (look.regular, look.bold) = fonts;
    }
}

fn dress_window(
    (look, locale, host): (Res<Look>, Res<Locale>, Res<Host>),
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut clear: ResMut<ClearColor>,
) {
    window.title = locale.say(&msg!("game-title"));
    clear.0 = look.color(Ink::Background);
    host.dress_page(locale.tag(), &window.title, look.colors.background.0);
}
