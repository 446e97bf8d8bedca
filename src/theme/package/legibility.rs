//! Finds text and numbers that are hard to read, or hard to tell apart.

use std::collections::BTreeMap;

use bevy::color::ColorToComponents;
use image::{Pixel as _, Rgba};

use super::color::MIN_CONTRAST;
use super::resample::over;
use super::{Art, Colors, Rgb, Theme};
use crate::text::{Phrase, msg};

/// Colours nearer than this in Oklab, about 2.5 just-noticeable differences, count as merged.
const MIN_DISTANCE: f32 = 0.05;
/// Numbers are measured on a tile of this size.
const SIDE: u32 = 64;
/// Colours whose channels differ by no more than this count as one.
const SHADE: u8 = 12;

type Matrix = [[f32; 3]; 3];

/// What is left of linear RGB without each kind of cone (Machado, Oliveira and Fernandes, 2009).
const COLOR_BLINDNESS: [(&str, Matrix); 3] = [
    (
        "theme-protanopia",
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    ),
    (
        "theme-deuteranopia",
        [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    ),
    (
        "theme-tritanopia",
        [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
    ),
];
const RGB_TO_CONES: Matrix =
    [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
const CONES_TO_OKLAB: Matrix =
    [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];

pub(super) fn warnings(theme: &Theme) -> Vec<Phrase> {
    let mut warnings = faint_text(&theme.colors);
    let open = on_background(theme, Art::Open);
    let mut inks = Vec::new();
    for number in 1..=8 {
        let (ink, ground) = ink_and_ground(&on_background(theme, Art::Number(number)), &open);
        warnings.extend(faint("theme-faint-number", ink, ground).map(|m| m.with("number", number)));
        warnings.extend(inks.iter().filter_map(|&earlier| merging(earlier, (number, ink))));
        inks.push((number, ink));
    }
    warnings
}

fn faint(id: &'static str, ink: Rgb, ground: Rgb) -> Option<Phrase> {
    let ratio = ink.contrast(ground);
    // Rounded down, so that a failing ratio never reads as the passing one.
    let shown = format!("{:.1}", (ratio * 10.0).floor() / 10.0);
    (ratio < MIN_CONTRAST).then(|| msg!(id, ratio = shown, min = MIN_CONTRAST.to_string()))
}

fn faint_text(colors: &Colors) -> Vec<Phrase> {
    let inks = [
        ("text", colors.text),
        ("text_muted", colors.text_muted),
        ("accent", colors.accent),
        ("danger", colors.danger),
        ("success", colors.success),
        ("warning", colors.warning),
    ];
    let grounds =
        [("background", colors.background), ("panel", colors.panel), ("control", colors.control)];
    let pairs = inks.into_iter().flat_map(|ink| grounds.map(|ground| (ink, ground)));
    let pairs = pairs.chain([(("on_accent", colors.on_accent), ("accent", colors.accent))]);
    let warning = |((ink_key, ink), (ground_key, ground)): ((&str, Rgb), (&str, Rgb))| {
        Some(
            faint("theme-faint-text", ink, ground)?.with("ink", ink_key).with("ground", ground_key),
        )
    };
    pairs.filter_map(warning).collect()
}

fn on_background(theme: &Theme, sprite: Art) -> Vec<Rgb> {
    let [red, green, blue] = theme.colors.background.0;
    let background = Rgba([red, green, blue, u8::MAX]);
    let flatten = |&pixel: &Rgba<u8>| Rgb(over(pixel, background).to_rgb().0);
    theme.tile(sprite, SIDE).pixels().map(flatten).collect()
}

/// A tile's commonest colour is its ground, and the commonest that a number adds is its ink.
fn ink_and_ground(tile: &[Rgb], open: &[Rgb]) -> (Rgb, Rgb) {
    let differ = |a: Rgb, b: Rgb| (0..3).any(|i| a.0[i].abs_diff(b.0[i]) > SHADE);
    let ground = commonest(tile.iter().copied()).unwrap_or_default();
    let added = tile.iter().zip(open).filter(|&(&p, &below)| differ(p, below) && differ(p, ground));
    (commonest(added.map(|(&pixel, _)| pixel)).unwrap_or(ground), ground)
}

fn commonest(colors: impl Iterator<Item = Rgb>) -> Option<Rgb> {
    let mut shades = BTreeMap::<[u8; 3], Vec<Rgb>>::new();
    for color in colors {
        shades.entry(color.0.map(|channel| channel / SHADE)).or_default().push(color);
    }
    let mut largest = shades.into_values().max_by_key(Vec::len)?;
    largest.sort();
    Some(largest[largest.len() / 2])
}

fn merging((first, a): (u8, Rgb), (second, b): (u8, Rgb)) -> Option<Phrase> {
    let merge = |a: [f32; 3], b: [f32; 3]| {
        let (a, b) = (oklab(a), oklab(b));
        (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f32>().sqrt() < MIN_DISTANCE
    };
    let [a, b] = [a, b].map(|rgb| rgb.color().to_linear().to_f32_array_no_alpha());
    if merge(a, b) {
        return Some(msg!("theme-same-numbers", first = first, second = second));
    }
    let &(kind, _) = COLOR_BLINDNESS.iter().find(|(_, eye)| merge(times(eye, a), times(eye, b)))?;
    Some(msg!("theme-merging-numbers", first = first, second = second, kind = msg!(kind)))
}

fn oklab(linear: [f32; 3]) -> [f32; 3] {
    let cones = times(&RGB_TO_CONES, linear.map(|channel| channel.clamp(0.0, 1.0)));
    times(&CONES_TO_OKLAB, cones.map(f32::cbrt))
}

fn times(matrix: &Matrix, vector: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum())
}
