//! A chart's card: its title and its axes, around a plot.

use crate::ui::prelude::*;

/// The height of a plot.
pub(super) const HEIGHT: f32 = 84.0;

pub(super) struct Chart {
    pub(super) title: Phrase,
    /// Says what is drawn in the accent colour, so that nothing rests on colour.
    pub(super) remark: Phrase,
    pub(super) plot: Element,
    /// The values at the top and at the bottom.
    pub(super) up: [Phrase; 2],
    /// What lies along the bottom, from the left.
    pub(super) across: Vec<Phrase>,
}

impl Chart {
    pub(super) fn card(&self) -> Element {
        let spread = JustifyContent::SpaceBetween;
        let across =
            row(space::S).justify(spread).with_all(self.across.iter().cloned().map(caption));
        let up = column(0.0)
            .rigid()
            .min_width(40.0)
            .height(HEIGHT)
            .justify(spread)
            .align(AlignItems::End)
            .with_all(self.up.clone().map(caption));
        let plot = column(space::XS).share().with(self.plot.clone().height(HEIGHT)).with(across);
        let heading = wrapping(0.0)
            .gaps(space::S, 0.0)
            .justify(spread)
            .with(text(self.title.clone(), Type::Strong))
            .with(text(self.remark.clone(), Type::Small).color(ColorRole::Accent));
        card(space::S)
            .pad(space::M, space::S)
            .spoken(msg!("labelled", label = self.title.clone(), value = self.remark.clone()))
            .with(heading)
            .with(row(space::S).align(AlignItems::Start).with(up).with(plot))
    }
}
