//! The interface's colours, and the contrast between two of them.

use bevy::color::{Color, Luminance};

/// The least contrast that WCAG level AA allows for text.
pub(super) const MIN_CONTRAST: f32 = 4.5;

/// A colour in sRGB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rgb(pub(crate) [u8; 3]);

impl Rgb {
    /// Reads `#rrggbb` or `#rgb`. Paint programs often copy a colour without its `#`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        let digits: Vec<u8> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
        match digits.len() {
            3 => Some(Self([0, 1, 2].map(|i| digits[i] * 17))),
            6 => Some(Self([0, 2, 4].map(|i| digits[i] * 16 + digits[i + 1]))),
            _ => None,
        }
    }

    pub(crate) fn color(self) -> Color {
        Color::srgb_u8(self.0[0], self.0[1], self.0[2])
    }

    /// The WCAG contrast ratio, from 1 to 21.
    pub(super) fn contrast(self, other: Self) -> f32 {
        let [a, b] = [self, other].map(|rgb| rgb.color().luminance() + 0.05);
        a.max(b) / a.min(b)
    }
}

/// Declares the colours once, as fields and as the keys of `[colors]`.
macro_rules! colors {
    ($($name:ident),*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct Colors {
            $(pub(crate) $name: Rgb,)*
        }

        impl Colors {
            pub(super) const KEYS: &[&str] = &[$(stringify!($name)),*];

            pub(super) fn from_fn(color: impl Fn(&str) -> Rgb) -> Self {
                Self { $($name: color(stringify!($name)),)* }
            }
        }
    };
}

colors!(
    background, panel, control, outline, text, text_muted, accent, on_accent, danger, success,
    warning
);
