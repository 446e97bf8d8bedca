//! A picture as brightness and hue, which is how compression treats it too.

use super::pixels::Pixels;
use crate::solve::Meter;

/// A brightness from 0 to 255, and how much bluer and redder than grey the colour is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Color(pub(super) [f32; 3]);

impl Color {
    pub(super) fn brightness(self) -> f32 {
        self.0[0]
    }

    /// This colour with twice its hue.
    pub(super) fn more_vivid(self) -> Self {
        Self([self.0[0], 2.0 * self.0[1], 2.0 * self.0[2]])
    }

    /// This colour, with a `share` of the other added.
    #[inline]
    pub(super) fn plus(self, other: Self, share: f32) -> Self {
        let ([a, b, c], [x, y, z]) = (self.0, other.0);
        Self([a + x * share, b + y * share, c + z * share])
    }

    #[inline]
    pub(super) fn minus(self, other: Self) -> Self {
        self.plus(other, -1.0)
    }

    #[inline]
    pub(super) fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    #[inline]
    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

/// An opaque picture.
pub(super) struct Picture {
    pub(super) width: usize,
    pub(super) height: usize,
    /// Four bytes a pixel: red, green, blue, and the brightness in place of alpha.
    bytes: Vec<u8>,
}

impl Picture {
    /// The brightness of what shows through a transparent pixel.
    const BACKDROP: u32 = 128;
    /// How much a difference of hue counts beside one of brightness. Compression blurs hue more.
    const HUE_WEIGHT: f32 = 0.35;

    /// Takes over pixels whose bytes match their size, which is not empty.
    pub(super) async fn new(pixels: Pixels, meter: &Meter) -> Self {
        let (width, height) = (pixels.width as usize, pixels.height as usize);
        let mut bytes = pixels.rgba;
        for run in bytes.as_chunks_mut::<4>().0.chunks_mut(4096) {
            for pixel in run {
                let alpha = u32::from(pixel[3]);
                if alpha < 255 {
                    let backdrop = Self::BACKDROP * (255 - alpha);
                    *pixel = pixel.map(|level| ((u32::from(level) * alpha + backdrop) / 255) as u8);
                }
                let weighed = |channel: usize, weight: u32| u32::from(pixel[channel]) * weight;
                pixel[3] = ((weighed(0, 77) + weighed(1, 150) + weighed(2, 29) + 128) >> 8) as u8;
            }
            meter.spend(80).await;
        }
        Self { width, height, bytes }
    }

    /// The brightness of the pixel with this index in reading order.
    #[inline]
    pub(super) fn brightness(&self, pixel: usize) -> u8 {
        self.bytes[4 * pixel + 3]
    }

    /// The colour at a point, blended from the four nearest pixels.
    #[inline]
    pub(super) fn color(&self, x: f32, y: f32) -> Color {
        let (x, y) = ((x - 0.5).max(0.0), (y - 0.5).max(0.0));
        let (col, row) = (x as usize, y as usize);
        let (right, down) = (x - col as f32, y - row as f32);
        let mut sum = Color::default();
        for (row, row_share) in [(row, 1.0 - down), (row + 1, down)] {
            for (col, col_share) in [(col, 1.0 - right), (col + 1, right)] {
                let first = 4 * (row.min(self.height - 1) * self.width + col.min(self.width - 1));
                let level = |channel: usize| f32::from(self.bytes[first + channel]);
                sum = sum.plus(Color([level(3), level(2), level(0)]), row_share * col_share);
            }
        }
        let [brightness, blue, red] = sum.0;
        let hue = |level: f32| (level - brightness) * Self::HUE_WEIGHT;
        Color([brightness, hue(blue), hue(red)])
    }
}

/// The value that a `share` of `values` lie below, or 0 if there are none. It sorts them.
pub(super) fn quantile(values: &mut [f32], share: f32) -> f32 {
    // A Shell sort, since one more copy of the library's would add 2 kB to the web program.
    for gap in [1750, 301, 57, 10, 4, 1] {
        for mut at in gap..values.len() {
            while at >= gap && values[at - gap] > values[at] {
                values.swap(at - gap, at);
                at -= gap;
            }
        }
    }
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or(0.0)
}
