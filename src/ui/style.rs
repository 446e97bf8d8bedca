//! The one type scale, spacing scale and palette that every screen draws from.

use bevy::prelude::*;

use crate::theme::package::{Colors, Rgb, Style};

/// Distances, in logical pixels.
pub(crate) mod space {
    pub(crate) const XS: f32 = 4.0;
    pub(crate) const S: f32 = 8.0;
    pub(crate) const M: f32 = 12.0;
    pub(crate) const L: f32 = 16.0;
    pub(crate) const XL: f32 = 24.0;
    /// The least that a finger can hit.
    pub(crate) const CONTROL: f32 = 44.0;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Title,
    Heading,
    Strong,
    Body,
    Small,
}

impl Type {
    pub(super) fn size(self) -> f32 {
        match self {
            Self::Title => 34.0,
            Self::Heading => 22.0,
            Self::Strong | Self::Body => 16.0,
            Self::Small => 13.0,
        }
    }

    pub(crate) fn line_height(self) -> f32 {
        (self.size() * 1.3).round()
    }

    pub(super) fn is_bold(self) -> bool {
        matches!(self, Self::Title | Self::Heading | Self::Strong)
    }
}

/// A colour, by its job in the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Background,
    Panel,
    Control,
    Outline,
    Text,
    Muted,
    /// Of what is disabled.
    Faint,
    Accent,
    OnAccent,
    Danger,
    Success,
    Warning,
    /// A colour of another theme, in its preview.
    Fixed([u8; 3]),
}

impl Ink {
    pub(crate) fn color(self, colors: &Colors) -> Color {
        let Rgb([red, green, blue]) = match self {
            Self::Background => colors.background,
            Self::Panel => colors.panel,
            Self::Control => colors.control,
            Self::Outline => colors.outline,
            Self::Text => colors.text,
            Self::Muted => colors.text_muted,
            Self::Faint => {
                return Self::Muted
                    .color(colors)
                    .to_srgba()
                    .mix(&Self::Control.color(colors).into(), 0.55)
                    .into();
            }
            Self::Accent => colors.accent,
            Self::OnAccent => colors.on_accent,
            Self::Danger => colors.danger,
            Self::Success => colors.success,
            Self::Warning => colors.warning,
            Self::Fixed(rgb) => Rgb(rgb),
        };
        Color::srgb_u8(red, green, blue)
    }
}

/// What an element is made of. Any surface but `None` stops a click from reaching the board.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Surface {
    #[default]
    None,
    /// A plain rectangle.
    Flat(Ink),
    /// A rectangle with the theme's corners.
    Rounded(Ink),
    /// Fully round ends, as on a switch.
    Pill(Ink),
    Ring(Ink),
    Frame(Ink),
    /// Dims what lies beneath.
    Scrim,
    Card,
    Button,
    Primary,
    /// A button that shows only under the pointer.
    Quiet,
    Field,
}

impl Surface {
    /// Gives a node the corners and the border of this surface in a theme.
    pub(super) fn shape(self, node: &mut Node, style: &Style) {
        let (corner, edge) = (f32::from(style.corner_radius), f32::from(style.border_width));
        let (radius, border) = match self {
            Self::None | Self::Flat(_) | Self::Scrim => (0.0, 0.0),
            Self::Rounded(_) => (corner, 0.0),
            Self::Pill(_) => (if corner > 0.0 { 999.0 } else { 0.0 }, 0.0),
            Self::Ring(_) => (999.0, 4.0),
            Self::Frame(_) => (0.0, 2.0),
            Self::Card => (corner * 1.4, edge),
            // A border of the fill's own colour would show only as a seam at the corners.
            Self::Primary | Self::Quiet if !style.bevel => (corner, 0.0),
            Self::Button | Self::Primary | Self::Quiet => (corner, edge),
            Self::Field => (corner, edge.max(1.0)),
        };
        node.border_radius = BorderRadius::all(px(radius));
        node.border = UiRect::all(px(border));
    }
}

/// The name of a picture in `assets/icons/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Icon(pub(crate) &'static str);

macro_rules! icons {
    ($($name:ident $file:literal)*) => {
        impl Icon {
            $(pub(crate) const $name: Self = Self($file);)*
            #[cfg(test)]
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

icons! {
    APP "app" BACK "back" CALENDAR "calendar" CHECK "check" CLOCK "clock" CLOSE "close" DIG "dig"
    DOWN "down" DOWNLOAD "download" FIT "fit" FLAG "flag" FORWARD "forward" HELP "help" HINT "hint"
    HOME "home" LINK "link" MINE "mine" MINUS "minus" ODDS "odds" OPEN "open" PASTE "paste"
    PAUSE "pause" PLAY "play" PLUS "plus" QUIT "quit" RECORDS "records" REPLAY "replay"
    RESTART "restart" RETRY "retry" SETTINGS "settings" SHARE "share" SLIDERS "sliders" STAR "star"
    STEP_BACK "step-back" STEP_FORWARD "step-forward" TARGET "target" UNDO "undo" UP "up"
    WARNING "warning" ZOOM_IN "zoom-in" ZOOM_OUT "zoom-out"
}
