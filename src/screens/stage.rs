//! The room that the board is fitted into, with the cues that more of it lies off screen.

use bevy::ecs::system::SystemParam;
use bevy::math::CompassOctant;
use bevy::prelude::*;

use crate::board::overview::Overview;
use crate::board::view::{BoardView, Steer};
use crate::input::Intent;
use crate::ui::prelude::*;

pub(super) const SIDE_PANEL_WIDTH: f32 = 300.0;

/// Of the bars above and below the board in play.
pub(super) const BAR_HEIGHT: f32 = space::CONTROL + 2.0 * space::S;

#[derive(SystemParam)]
pub(super) struct Stage<'w> {
    form: Res<'w, Form>,
    view: Res<'w, BoardView>,
    overview: Res<'w, Overview>,
}

impl Stage<'_> {
    /// The board's zone with nothing in it.
    pub(super) fn bare(&self) -> Element {
        column(0.0)
            .share()
            .zone(Zone::Board)
            .style(|node| (node.min_height, node.align_self) = (px(0), AlignSelf::Stretch))
    }

    pub(super) fn board(&self) -> Element {
        self.bare()
            .with(self.view.wants_minimap().then(|| self.minimap()))
            .with_all(self.view.hidden_sides().map(cue))
    }

    /// A page of `bar` over the board, with `panel` beside or below the board.
    pub(super) fn with_panel(&self, bar: Element, panel: Element, beside: bool) -> Element {
        let form = &*self.form;
        if !beside {
            let below = margin(form, panel).when(!form.is_narrow(), Element::centered);
            return column(0.0).with(bar).with(self.board()).with(below);
        }
        let strip = |width| {
            column(0.0)
                .rigid()
                .surface(Surface::Flat(Ink::Background))
                .style(|node| node.width = px(width))
        };
        let width = SIDE_PANEL_WIDTH + if form.is_short() { space::XL } else { 0.0 };
        let side = strip(width).with(scrolling_centered(width, panel));
        if form.is_short() {
            return Element::default()
                .with(column(0.0).share().with(bar).with(self.board()))
                .with(side);
        }
        // Where there is room, the board keeps the very place that it had in play.
        let (extent, room) =
            (self.view.extent().as_vec2(), form.size - 2.0 * vec2(width, BAR_HEIGHT));
        let stays = extent.y <= 40.0 && room.x / extent.x >= 0.9 * room.y / extent.y;
        let middle = Element::default().share().style(|node| node.min_height = px(0));
        let middle = middle.with(stays.then(|| strip(width))).with(self.board()).with(side);
        column(0.0)
            .with(bar)
            .with(middle)
            .with(stays.then(|| margin(form, row(0.0).size(0.0, space::CONTROL))))
    }

    /// Only where they are of use: a phone has its pinch.
    pub(super) fn zoom_buttons(&self) -> Option<Element> {
        let is_small = self.view.extent().max_element() <= 30 && !self.view.overflows();
        let button =
            |symbol, intent: Intent| icon_button(symbol, intent.describe(), intent).quiet();
        let is_phone = self.form.touch && self.form.is_compact();
        (!is_small && !is_phone).then(|| {
            row(0.0)
                .with((!self.form.is_narrow()).then(|| button(Icon::ZOOM_OUT, Intent::ZoomOut)))
                .with((!self.form.is_narrow()).then(|| button(Icon::ZOOM_IN, Intent::ZoomIn)))
                .with(button(Icon::FIT, Intent::WholeBoard))
        })
    }

    fn minimap(&self) -> Element {
        let (extent, window) = (self.view.extent().as_vec2(), self.view.window());
        let longest = if self.form.is_compact() { 84.0 } else { 124.0 };
        let size = (extent * longest / extent.max_element()).max(Vec2::splat(space::CONTROL));
        let seen = (window.size() / extent * size).max(Vec2::splat(8.0));
        let corner = (window.center() / extent * size - seen / 2.0)
            .clamp(Vec2::ZERO, (size - seen).max(Vec2::ZERO))
            .round();
        let frame = Element::default()
            .surface(Surface::Frame(Ink::Text))
            .size(seen.x.round(), seen.y.round())
            .pinned(UiRect { left: px(corner.x), top: px(corner.y), ..UiRect::AUTO });
        let map = slidable(msg!("minimap"), |world, share| world.trigger(Steer::LookAt(share)))
            .with(picture(&self.overview.image, None).size(size.x, size.y))
            .with(frame);
        let corner = UiRect { right: px(space::S), bottom: px(space::S), ..UiRect::AUTO };
        column(0.0).surface(Surface::Flat(Ink::Muted)).pad(2.0, 2.0).pinned(corner).with(map)
    }
}

fn cue(side: CompassOctant) -> Element {
    let (edge, all) = (px(space::XS), px(0));
    let (symbol, edges) = match side {
        CompassOctant::North => (Icon::UP, UiRect::new(all, all, edge, auto())),
        CompassOctant::South => (Icon::DOWN, UiRect::new(all, all, auto(), edge)),
        CompassOctant::West => (Icon::BACK, UiRect::new(edge, auto(), all, all)),
        _ => (Icon::FORWARD, UiRect::new(auto(), edge, all, all)),
    };
    let arrow = row(0.0).centered().size(24.0, 24.0).surface(Surface::Pill(Ink::Accent));
    row(0.0)
        .centered()
        .pinned(edges)
        .zone(Zone::Decoration)
        .with(arrow.with(icon(symbol).size(18.0, 18.0).ink(Ink::OnAccent)))
}

/// An opaque strip beside the board, which a panned board slides under.
pub(super) fn margin(form: &Form, content: Element) -> Element {
    let (x, y) = if form.is_compact() { (space::S, space::S) } else { (space::L, space::S) };
    column(space::S).rigid().pad(x, y).surface(Surface::Flat(Ink::Background)).with(content)
}

/// A card in the middle of its parent, which takes every click around it.
pub(super) fn dialog(title: Phrase, content: Element) -> Element {
    let card = card(space::M).with(text(title, Type::Heading).center_text()).with(content);
    column(0.0).pinned(UiRect::ZERO).surface(Surface::Scrim).with(scrolling_centered(320.0, card))
}
