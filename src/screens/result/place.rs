//! Where the result's card lies. The board stays as it was, so the card has to give way.

use std::ops::RangeInclusive;

use crate::screens::parts::board_page::SIDE_PANEL_WIDTH;
use crate::ui::prelude::*;

const LEAST_WIDTH: f32 = 280.0;
const COLUMN_WIDTH: f32 = 480.0;
const BAND_WIDTH: RangeInclusive<f32> = 780.0..=1040.0;
/// The usual height of the card after a loss: as a column, and as a band across a wide window.
const COLUMN_HEIGHT: f32 = 310.0;
const BAND_HEIGHT: f32 = 200.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Side {
    #[default]
    Bottom,
    Top,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CardPlace {
    pub(super) side: Side,
    /// What the card may cover, in logical pixels.
    pub(super) room: Rect,
    /// The card hides none of the board, and stands against it.
    pub(super) is_against_board: bool,
}

impl CardPlace {
    /// Places the card beside the board if it then hides nothing, and otherwise clear of the
    /// `fatal` tile, and of the `safe` one if it can be. Over the board, the bar above `area` stays
    /// free, where there is height.
    pub(super) fn choose(
        form: &Form,
        area: Rect,
        board: Rect,
        fatal: Option<Rect>,
        safe: Option<Rect>,
        measured_height: f32,
    ) -> Self {
        let top = if form.is_short() { 0.0 } else { area.min.y };
        let page = Rect::new(0.0, top, form.size.x, form.size.y);
        let clear_of = |kept: Option<Rect>, side| {
            let mut room = page;
            match (kept, side) {
                (None, _) => {}
                (Some(kept), Side::Bottom) => room.min.y = room.min.y.max(kept.max.y),
                (Some(kept), Side::Top) => room.max.y = room.max.y.min(kept.min.y),
                (Some(kept), Side::Right) => room.min.x = room.min.x.max(kept.max.x),
                (Some(kept), Side::Left) => room.max.x = room.max.x.min(kept.min.x),
            }
            Self { side, room, is_against_board: false }
        };
        let beside = clear_of(Some(board), Side::Right);
        if beside.room.width() >= LEAST_WIDTH && !form.is_narrow() {
            let room = Rect { min: beside.room.min.with_y(0.0), ..beside.room };
            return Self { room, is_against_board: true, ..beside };
        }
        let (sides, needed) = match (form.is_short(), form.size.x < *BAND_WIDTH.start()) {
            (true, _) => ([Side::Right, Side::Left], SIDE_PANEL_WIDTH + space::L),
            (_, true) => ([Side::Bottom, Side::Top], COLUMN_HEIGHT.max(measured_height + space::M)),
            _ => ([Side::Bottom, Side::Top], BAND_HEIGHT.max(measured_height + space::M)),
        };
        // The numbers around the mine are what the player will want to read.
        let around = fatal.map(|tile| tile.inflate(tile.width()));
        let both = around.zip(safe).map(|(around, safe)| around.union(safe));
        let roomy = [both.or(around), around]
            .into_iter()
            .flat_map(|kept| sides.map(|side| clear_of(kept, side)))
            .find(|place| place.depth() >= needed);
        let [first, second] = sides.map(|side| clear_of(fatal, side));
        roomy.unwrap_or(if first.depth() >= needed.min(second.depth()) { first } else { second })
    }

    pub(super) fn is_beside(self) -> bool {
        matches!(self.side, Side::Left | Side::Right)
    }

    /// Whether the card is laid out along the window's width.
    pub(super) fn is_band(self) -> bool {
        !self.is_beside() && self.room.width() >= *BAND_WIDTH.start()
    }

    /// How far the room reaches in from its side of the window.
    fn depth(self) -> f32 {
        if self.is_beside() { self.room.width() } else { self.room.height() }
    }

    /// Lays `card` over the page. It scrolls if the room is too small for it.
    pub(super) fn hold(self, card: Element) -> Element {
        let width = if self.is_band() { *BAND_WIDTH.end() } else { COLUMN_WIDTH };
        let (along, across, width) = match self.side {
            Side::Bottom => (JustifyContent::End, AlignItems::Center, width),
            Side::Top => (JustifyContent::Start, AlignItems::Center, width),
            Side::Left => (JustifyContent::End, AlignItems::Start, SIDE_PANEL_WIDTH),
            Side::Right if self.is_against_board => {
                (JustifyContent::Center, AlignItems::Start, SIDE_PANEL_WIDTH)
            }
            Side::Right => (JustifyContent::End, AlignItems::End, SIDE_PANEL_WIDTH),
        };
        // Not `up_to`: the text would be measured at the full width, and then overflow.
        let width = width.min(self.room.width() - 2.0 * space::S).max(0.0);
        let scrolled =
            column(0.0).surface(Surface::Card).scrolls().width(px(width)).min_height(0.0);
        let Self { room, .. } = self;
        column(0.0)
            .size(room.width().max(0.0), room.height().max(0.0))
            .pinned_at(room.min)
            .pad(space::S, space::XS)
            .justify(along)
            .align(across)
            .with(scrolled.with(card.rigid()))
    }
}
