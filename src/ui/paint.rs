//! Dresses the interface's entities in the theme and the language.

use bevy::prelude::*;
use bevy::text::LineHeight;

use super::Stage;
use super::element::{Content, Control};
use super::focus::Focus;
use super::press::Presses;
use super::style::{Ink, Surface};
use crate::preferences::Locale;
use crate::theme::{InterfaceAssets, Look};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (paint_surfaces, paint_content).in_set(Stage::Dress));
}

fn paint_surfaces(
    look: Res<Look>,
    focus: Res<Focus>,
    presses: Res<Presses>,
    surfaces: Query<(Entity, Ref<Surface>, Option<Ref<Control>>)>,
    mut commands: Commands,
) {
    let color = |ink: Ink| look.color(ink);
    for (entity, surface, control) in &surfaces {
        let reacts = control.as_ref().is_some_and(|control| {
            control.is_changed() || focus.is_changed() || presses.is_changed()
        });
        if !(reacts || surface.is_changed() || look.is_changed()) {
            continue;
        }
        let enabled = control.as_ref().is_some_and(|control| control.enabled);
        let held = enabled && presses.is_held(entity);
        let hovered = enabled && presses.is_hovered(entity);
        let fill = match *surface {
            Surface::None | Surface::Ring(_) | Surface::Frame(_) => Color::NONE,
            Surface::Quiet if !held && !hovered => Color::NONE,
            Surface::Flat(ink) | Surface::Rounded(ink) | Surface::Pill(ink) => color(ink),
            Surface::Scrim => color(Ink::Background).with_alpha(0.7),
            Surface::Card => color(Ink::Panel),
            Surface::Button | Surface::Quiet => color(Ink::Control),
            Surface::Primary => color(Ink::Accent),
            Surface::Field => color(Ink::Background),
        };
        let emphasis = if held { 0.16 } else { f32::from(hovered) * 0.07 };
        let fill = match *surface {
            Surface::None => fill,
            _ => Srgba::from(fill).mix(&color(Ink::Text).into(), emphasis).into(),
        };
        let border = match *surface {
            Surface::Ring(ink) | Surface::Frame(ink) => BorderColor::all(color(ink)),
            Surface::Card | Surface::Button | Surface::Primary | Surface::Field
                if look.style.bevel =>
            {
                bevel(fill, held || *surface == Surface::Field)
            }
            Surface::Card | Surface::Button | Surface::Field => {
                BorderColor::all(color(Ink::Outline))
            }
            _ => BorderColor::all(fill),
        };
        let mut entity = commands.entity(entity);
        entity.insert((BackgroundColor(fill), border));
        if let Some(control) = control {
            let editing = *surface == Surface::Field && focus.is_on(&control.id);
            let ring = if editing {
                color(Ink::Accent)
            } else if focus.is_visibly_on(&control.id) {
                color(Ink::Text)
            } else {
                Color::NONE
            };
            entity.insert(Outline::new(px(2), px(1), ring));
        }
    }
}

/// Light from the top left, or from the bottom right on what is sunken.
fn bevel(fill: Color, sunken: bool) -> BorderColor {
    let shade = |toward: Srgba, amount| Color::from(Srgba::from(fill).mix(&toward, amount));
    let (light, dark) = (shade(Srgba::WHITE, 0.85), shade(Srgba::BLACK, 0.42));
    let (near, far) = if sunken { (dark, light) } else { (light, dark) };
    BorderColor { top: near, left: near, bottom: far, right: far }
}

fn paint_content(
    look: Res<Look>,
    locale: Res<Locale>,
    assets: Option<Res<InterfaceAssets>>,
    contents: Query<(Entity, Ref<Content>)>,
    mut commands: Commands,
) {
    let restyled = look.is_changed() || locale.is_changed();
    for (entity, content) in contents.iter().filter(|(_, content)| restyled || content.is_changed())
    {
        let mut entity = commands.entity(entity);
        let picture = |image: &Handle<Image>| ImageNode {
            image_mode: NodeImageMode::Stretch,
            ..ImageNode::new(image.clone())
        };
        match &*content {
            Content::None | Content::Spoken(_) => {}
            Content::Text { words, style, ink, justify, breaks } => {
                entity.insert((
                    Text(locale.say(words)),
                    look.font(style.is_bold(), style.size()),
                    TextColor(look.color(*ink)),
                    TextLayout::new(*justify, *breaks),
                    LineHeight::Px(style.line_height()),
                ));
            }
            Content::Icon(icon, ink) => {
                if let Some(image) = assets.as_ref().and_then(|assets| assets.icon(*icon)) {
                    entity.insert(picture(image).with_color(look.color(*ink)));
                }
            }
            Content::Picture { image, part, opacity } => {
                entity.insert(ImageNode {
                    rect: *part,
                    color: Color::WHITE.with_alpha(*opacity),
                    ..picture(image)
                });
            }
        }
    }
}
