//! A plot of points, perhaps with a line through them.
//!
//! Places run from 0 to 1, rightward and upward.

use super::chart::HEIGHT;
use crate::ui::prelude::*;

/// Each point is a node of the interface. Of more, an even sample is drawn.
const MOST_POINTS: usize = 150;
/// A line is drawn as this many upright strips.
const STRIPS: usize = 100;
const POINT: f32 = 4.0;
const LINE: f32 = 2.0;

/// The points, of which the last has the accent colour.
pub(super) fn plot(points: &[Vec2]) -> Element {
    let sample = points.iter().rev().step_by(points.len().div_ceil(MOST_POINTS).max(1));
    let dots = sample.enumerate().rev().map(|(nth, at)| {
        let (role, side) =
            if nth == 0 { (ColorRole::Accent, 2.0 * POINT) } else { (ColorRole::Muted, POINT) };
        let dot = Element::default().size(side, side).surface(Surface::Pill(role));
        let dot = placed(dot, at.x, at.y * HEIGHT - side / 2.0);
        dot.style(|node| node.margin.left = px(-side / 2.0))
    });
    let floor = Element::default().width(percent(100)).height(1.0);
    let floor = placed(floor.surface(Surface::Flat(ColorRole::Outline)), 0.0, 0.0);
    Element::default().with(floor).with_all(dots)
}

/// A line through two or more heights that are evenly spaced, to be added to a plot.
pub(super) fn line(heights: &[f32]) -> impl Iterator<Item = Element> {
    let height_at = |strip: usize| {
        let place = (strip * (heights.len() - 1)) as f32 / STRIPS as f32;
        HEIGHT * heights[place as usize].lerp(heights[place.ceil() as usize], place.fract())
    };
    (0..STRIPS).map(move |strip| {
        let (from, to) = (height_at(strip), height_at(strip + 1));
        let piece = Element::default().width(percent(100.0 / STRIPS as f32));
        let piece =
            piece.height((from - to).abs() + LINE).surface(Surface::Flat(ColorRole::Accent));
        placed(piece, strip as f32 / STRIPS as f32, from.min(to) - LINE / 2.0)
    })
}

fn placed(element: Element, across: f32, pixels_up: f32) -> Element {
    element.pinned(UiRect { left: percent(100.0 * across), bottom: px(pixels_up), ..UiRect::AUTO })
}
