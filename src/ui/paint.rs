//! Gives the interface's entities their colours, fonts and words.

use bevy::prelude::*;
use bevy::text::LineHeight;

use super::UiStep;
use super::element::{Content, Control};
use super::focus::Focus;
use super::line_breaks::joined;
use super::press::Presses;
use super::style::{Relief, Surface};
use crate::locale::Locale;
use crate::theme::{ActiveTheme, ColorRole, InterfaceAssets};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (paint_surfaces, paint_content).in_set(UiStep::Paint));
}

type Paint<'a> = (&'a mut BackgroundColor, &'a mut BorderColor, Option<&'a mut Outline>);

fn paint_surfaces(
    theme: Res<ActiveTheme>,
    focus: Focus,
    presses: Res<Presses>,
    mut surfaces: Query<(Entity, Ref<Surface>, Option<Ref<Control>>, Paint)>,
) {
    let color = |role: ColorRole| theme.color(role);
    let has_moved = focus.entity.is_changed() || focus.visible.is_changed() || presses.is_changed();
    for (entity, surface, control, (mut background, mut border, outline)) in &mut surfaces {
        let reacts = control.as_ref().is_some_and(|control| has_moved || control.is_changed());
        if !(reacts || surface.is_changed() || theme.is_changed()) {
            continue;
        }
        let enabled = control.as_ref().is_some_and(|control| control.enabled);
        let held = enabled && presses.is_held(entity);
        let hovered = enabled && presses.is_hovered(entity);
        let fill = match *surface {
            Surface::None | Surface::Ring(_) | Surface::Frame(_) | Surface::Edge(..) => Color::NONE,
            Surface::Quiet if !held && !hovered => Color::NONE,
            Surface::Flat(role) | Surface::Rounded(role) | Surface::Pill(role) => color(role),
            Surface::Scrim => color(ColorRole::Background).with_alpha(0.7),
            Surface::Card => color(ColorRole::Panel),
            Surface::Button | Surface::Quiet => color(ColorRole::Control),
            Surface::Primary => color(ColorRole::Accent),
            Surface::Field => color(ColorRole::Background),
        };
        let emphasis = if held { 0.16 } else { f32::from(hovered) * 0.07 };
        background.0 = match *surface {
            Surface::None => fill,
            _ => Srgba::from(fill).mix(&color(ColorRole::Text).into(), emphasis).into(),
        };
        *border = match *surface {
            Surface::Ring(role) | Surface::Frame(role) | Surface::Edge(role, Relief::Level) => {
                BorderColor::all(color(role))
            }
            Surface::Edge(role, relief) => bevel(color(role), relief == Relief::Sunken),
            Surface::Card | Surface::Button | Surface::Primary | Surface::Field
                if theme.style.bevel =>
            {
                bevel(background.0, held || *surface == Surface::Field)
            }
            Surface::Card | Surface::Button | Surface::Field => {
                BorderColor::all(color(ColorRole::Outline))
            }
            _ => BorderColor::all(background.0),
        };
        if let Some((control, mut outline)) = control.zip(outline) {
            outline.color = match *surface {
                Surface::Field if focus.is_on(&control.id) => color(ColorRole::Accent),
                _ if focus.is_visibly_on(&control.id) => color(ColorRole::Text),
                _ => Color::NONE,
            };
        }
    }
}

/// The border colours of a bevel: light from the top left, or from the bottom right on what is
/// sunken.
fn bevel(fill: Color, sunken: bool) -> BorderColor {
    let shade = |toward: Srgba, amount| Color::from(Srgba::from(fill).mix(&toward, amount));
    let light = shade(Srgba::WHITE, 0.85);
    let dark = shade(Srgba::BLACK, 0.42);
    let (near, far) = if sunken { (dark, light) } else { (light, dark) };
    BorderColor { top: near, left: near, bottom: far, right: far }
}

fn paint_content(
    theme: Res<ActiveTheme>,
    locale: Res<Locale>,
    assets: Option<Res<InterfaceAssets>>,
    contents: Query<(Entity, Ref<Content>)>,
    mut commands: Commands,
) {
    let restyled = theme.is_changed() || locale.is_changed();
    for (entity, content) in contents.iter().filter(|(_, content)| restyled || content.is_changed())
    {
        let mut entity = commands.entity(entity);
        let picture = |image: &Handle<Image>| ImageNode {
            image_mode: NodeImageMode::Stretch,
            ..ImageNode::new(image.clone())
        };
        match &*content {
            Content::None | Content::Spoken(_) => {}
            Content::Text { words, style, role, justify, breaks } => {
                entity.insert((
                    Text(joined(&locale.say(words), locale.tag())),
                    theme.font(style.is_bold(), style.size()),
                    TextColor(theme.color(*role)),
                    TextLayout::new(*justify, *breaks),
                    LineHeight::Px(style.line_height()),
                ));
            }
            Content::Icon(icon, role) => {
                if let Some(image) = assets.as_ref().and_then(|assets| assets.icon(*icon)) {
                    entity.insert(picture(image).with_color(theme.color(*role)));
                }
            }
            Content::Picture { image, part, opacity } => {
                let color = Color::WHITE.with_alpha(*opacity);
                entity.insert(ImageNode { rect: *part, color, ..picture(image) });
            }
        }
    }
}
