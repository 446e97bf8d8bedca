//! A plot of bars.

use super::chart::HEIGHT;
use crate::ui::prelude::*;

/// A bar for each count, of which one has the accent colour.
pub(super) fn plot(counts: &[u32], accented: usize) -> Element {
    let top = counts.iter().copied().fold(1, u32::max);
    let bars = counts.iter().enumerate().map(|(index, &count)| {
        let role = if index == accented { ColorRole::Accent } else { ColorRole::Muted };
        let height = (HEIGHT * count as f32 / top as f32).round().max(1.0);
        Element::default().share().surface(Surface::Flat(role)).height(height)
    });
    row(2.0).with_all(bars).align(AlignItems::End)
}
