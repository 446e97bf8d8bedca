//! The room that the board is fitted into, and what stands around it.

use bevy::ecs::system::SystemParam;

use super::panning::Panning;
use crate::game::{GameLog, Recorded, Repeatable};
use crate::input::Intent;
use crate::screens::slots::BoardStrip;
use crate::settings::Settings;
use crate::ui::prelude::*;
use crate::view::{BoardFrame, BoardView, Trim, comfortable_side};

pub(crate) const SIDE_PANEL_WIDTH: f32 = 300.0;
/// The width of the tools beside the board on a phone on its side.
const TOOL_WIDTH: f32 = 60.0;
/// The height of the tools under the board on a phone held upright.
const TOOL_HEIGHT: f32 = 52.0;
/// The width of a [`BoardStrip`] in a window, and on a phone on its side.
const ROOMY_STRIP: f32 = 176.0;
const COMPACT_STRIP: f32 = 84.0;
/// The height of a [`BoardStrip`] on a phone held upright.
const STRIP_HEIGHT: f32 = 44.0;
/// The width of the column that the measures have during a game, and the result after it.
const COLUMN_WIDTH: f32 = SIDE_PANEL_WIDTH + 2.0 * space::S;
/// A level's tiles shrink for that column, but not below this side.
const LEAST_SIDE_BESIDE_COLUMN: f32 = 30.0;

#[derive(SystemParam)]
pub(crate) struct BoardPage<'w, 's> {
    form: Res<'w, Form>,
    view: Res<'w, BoardView>,
    strip: Res<'w, Slot<BoardStrip>>,
    preferences: Res<'w, Preferences>,
    /// The game, if it is one that ends in a result.
    game: Option<Single<'w, 's, &'static GameLog, (With<Repeatable>, Without<Recorded>)>>,
    pub(crate) panning: Panning<'w, 's>,
}

impl BoardPage<'_, '_> {
    /// The part of the page that tiles may take, with nothing over it.
    pub(crate) fn bare(&self) -> Element {
        column(0.0).at(self.form.logical(self.view.area()))
    }

    pub(crate) fn board(&self) -> Element {
        self.bare().with(self.panning.controls())
    }

    /// A page of a game, from its start to its result: `board` in `bar`'s frame, and `tools` under or
    /// beside it. Their strip has one size whatever is in it, so the board's zone never changes.
    pub(crate) fn with_tools(
        &self,
        bar: Element,
        board: Element,
        tools: impl IntoIterator<Item = Element>,
    ) -> Element {
        self.with_figures(bar, board, tools, self.figures())
    }

    /// The figures that are to stand beside the board, if any.
    pub(crate) fn figures(&self) -> Option<Element> {
        self.strip.first().map(|BoardStrip(figures)| figures)
    }

    /// Like `with_tools`. Without `figures`, their room stays empty.
    pub(crate) fn with_figures(
        &self,
        bar: Element,
        board: Element,
        tools: impl IntoIterator<Item = Element>,
        figures: Option<Element>,
    ) -> Element {
        let form = &*self.form;
        let board = self.with_strip(zone(bar, board), figures);
        if form.is_short() {
            let strip = column(space::XS).share().width(px(TOOL_WIDTH)).min_height(0.0);
            return Element::default().with(board).with(margin(form, strip.with_all(tools)));
        }
        let strip = row(space::S).height(tool_height(form)).with_all(tools);
        column(0.0).with(board).with(margin(form, strip))
    }

    /// A page of the board in `bar`'s frame, with `panel` below or beside the board.
    pub(crate) fn with_panel(&self, bar: Element, board: Element, panel: Element) -> Element {
        let form = &*self.form;
        let board = self.with_strip(zone(bar, board), self.figures());
        if !form.is_short() {
            let below = margin(form, panel).when(!form.is_narrow(), Element::centered);
            return column(0.0).with(board).with(below);
        }
        let width = SIDE_PANEL_WIDTH + space::XL;
        let side = column(0.0).rigid().width(px(width)).with(scrolling_centered(width, panel));
        Element::default().with(board).with(side)
    }

    /// The board's zone with its strip, if it has one. The strip's size never changes in a game.
    fn with_strip(&self, zone: Element, figures: Option<Element>) -> Element {
        let has_strip = self.strip.first().is_some();
        let size = strip_size(&self.form) * f32::from(has_strip);
        let plate =
            figures.map(|it| it.width(percent(100)).surface(Surface::Rounded(ColorRole::Panel)));
        let strip = column(0.0).rigid().centered().with(plate);
        let both = match (self.form.is_narrow(), self.form.is_short()) {
            (true, _) | (_, true) if !has_strip => return zone,
            (true, _) => column(0.0).with(zone).with(strip.pad(space::S, 0.0).height(size.y)),
            (_, true) => {
                let strip =
                    strip.width(px(size.x)).style(|node| node.padding.right = px(space::XS));
                Element::default().with(zone).with(strip)
            }
            _ => {
                let kept = Element::default().rigid().width(px(self.room_for_result().max(size.x)));
                let frame = BoardFrame::around(&self.view, &self.form);
                let edge = frame.map(|frame| self.form.logical(frame.outline).max.x + space::S);
                let left = px(edge.unwrap_or(0.0).min(self.form.size.x - size.x));
                let against = UiRect { left, top: px(0), bottom: px(0), ..UiRect::AUTO };
                let strip = strip.width(px(ROOMY_STRIP - space::XS)).pinned(against);
                Element::default().with(zone).with(kept).with(has_strip.then_some(strip))
            }
        };
        both.share().min_height(0.0)
    }

    /// What the board's zone leaves free on its right from the start, so that the result will hide
    /// no tile. It is nothing if the board leaves that room anyway, or cannot spare it.
    fn room_for_result(&self) -> f32 {
        let Some(game) = &self.game else { return 0.0 };
        let form = &*self.form;
        let height = form.size.y - tool_height(form) - 2.0 * space::S;
        let extent = self.view.extent();
        let zone = Rect::new(0.0, 0.0, form.size.x * form.scale, height * form.scale);
        let room = Trim::of(form).room_in(zone).size() / form.scale;
        let fixed =
            self.preferences.tile_size.map(|side| f32::from(side) * form.density / form.scale);
        let side = fixed.unwrap_or((room / extent).min_element());
        let side_beside_column = (room.x - COLUMN_WIDTH) / extent.x;
        let may_shrink = fixed.is_none() && game.spec.level().is_some();
        let least = if may_shrink { side.min(LEAST_SIDE_BESIDE_COLUMN) } else { side };
        match self.strip.first() {
            _ if side_beside_column < least - 0.5 => 0.0,
            Some(_) => COLUMN_WIDTH,
            // Half of the spare room lies to the right of the board already.
            None => {
                (2.0 * COLUMN_WIDTH - (room.x - side * extent.x)).clamp(0.0, COLUMN_WIDTH).ceil()
            }
        }
    }

    /// The size of a window that has just room for the board and its column, in physical pixels.
    pub(crate) fn hugging_size(&self) -> Vec2 {
        let form = &*self.form;
        let zone = Rect::from_corners(Vec2::ZERO, form.size * form.scale);
        let trim = zone.size() - Trim::of(form).room_in(zone).size();
        let tiles = self.view.extent() * comfortable_side(form, &self.preferences);
        let around = vec2(COLUMN_WIDTH, space::CONTROL + 2.0 * space::S) * form.scale;
        (tiles + trim + around).max(Form::LEAST_ROOMY * form.scale).ceil()
    }

    /// The buttons that zoom, where they are of use. A phone has room for one, and a pinch for the rest.
    pub(crate) fn zoom_buttons(&self) -> Vec<Element> {
        if self.view.lattice().max_element() <= 30 && !self.view.is_worth_zooming() {
            return Vec::new();
        }
        let button =
            |symbol, intent: Intent| icon_button(symbol, intent.describe(), intent).quiet();
        let back = if self.form.is_compact() { Icon::ZOOM_IN } else { Icon::FIT };
        let whole_or_back = match self.view.is_worth_zooming() && !self.view.overflows() {
            true => icon_button(back, msg!("larger-tiles"), Intent::WholeBoard)
                .quiet()
                .id(Intent::WholeBoard.describe().id()),
            false => button(Icon::FIT, Intent::WholeBoard),
        };
        let steps = [(Icon::ZOOM_OUT, Intent::ZoomOut), (Icon::ZOOM_IN, Intent::ZoomIn)]
            .into_iter()
            .filter(|_| !self.form.is_compact())
            .map(|(symbol, intent)| button(symbol, intent));
        steps.chain([whole_or_back]).collect()
    }
}

/// What a strip takes from the board's zone: some of its width, or of its height.
fn strip_size(form: &Form) -> Vec2 {
    if form.is_narrow() {
        Vec2::Y * STRIP_HEIGHT
    } else if form.is_short() {
        Vec2::X * COMPACT_STRIP
    } else {
        Vec2::X * ROOMY_STRIP
    }
}

fn tool_height(form: &Form) -> f32 {
    if form.is_narrow() { TOOL_HEIGHT } else { space::CONTROL }
}

/// The zone that [`BoardPage::with_tools`] will give a board, in physical pixels.
pub(crate) fn zone_beside_tools(form: &Form, settings: &Settings) -> Rect {
    let strip = match form.is_short() {
        true => Vec2::X * (TOOL_WIDTH + 2.0 * space::S),
        false => Vec2::Y * (tool_height(form) + 2.0 * space::S),
    };
    let strips = strip + strip_size(form) * f32::from(settings.live_measures);
    Rect::from_corners(Vec2::ZERO, ((form.size - strips) * form.scale).floor())
}

/// The board's zone. It starts at the window's top left corner, so the board's pixels are its own.
fn zone(bar: Element, board: Element) -> Element {
    let zone = column(0.0).share().min_height(0.0).zone(Zone::Board).with(bar).with(board);
    zone.style(|node| node.align_self = AlignSelf::Stretch)
}

fn margin(form: &Form, content: Element) -> Element {
    let (x, y) = if form.is_compact() { (space::S, space::S) } else { (space::L, space::S) };
    column(space::S).rigid().pad(x, y).with(content)
}

/// A box for words that has one height whatever is said, so that the board holds still. Longer
/// words scroll.
pub(crate) fn steady_words(height: f32, words: Element) -> Element {
    column(0.0).scrolls().height(height).with(words.rigid())
}
