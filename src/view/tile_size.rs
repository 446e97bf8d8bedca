//! How large tiles are: what fits, what the settings say, and what the player has zoomed to.

use bevy::prelude::*;

use crate::settings::Settings;
use crate::ui::Form;

/// Sides of tiles, in logical pixels.
mod side {
    /// A board is shown whole if its tiles are then at least this large.
    pub(super) const LEAST_FOR_MOUSE: f32 = 16.0;
    pub(super) const LEAST_FOR_FINGER: f32 = 30.0;
    /// The least side of a board shown whole, for a player who last chose to see one whole.
    pub(super) const LEAST_BY_CHOICE: f32 = 12.0;
    /// The side that a board starts at if it is not shown whole, and so pans.
    pub(super) const COMFORTABLE: f32 = 36.0;
    pub(super) const LARGEST_FITTED: f32 = 72.0;
    pub(super) const LARGEST: f32 = 96.0;
}
const ZOOM_STEP: f32 = 1.5;
/// The zoom step for small tiles. Below the size that fits, the player is looking for the one that
/// suits their hand.
const FINE_STEP: f32 = 1.2;

/// What the player has asked for on this board.
#[derive(Clone, Copy, Default, PartialEq)]
enum WantedZoom {
    #[default]
    None,
    Whole,
    Side(f32),
}

/// How large this board's tiles are to be. Sides are in physical pixels.
#[derive(Default)]
pub(super) struct TileSize {
    choice: WantedZoom,
    /// The side that the choice comes to, within its limits.
    pub(super) goal: f32,
    /// The side at which the whole board fits.
    whole: f32,
    /// Physical pixels to one of `side`.
    unit: f32,
    /// Whether the board was sized for a finger. A first touch does not resize it in mid-game.
    pub(super) for_finger: bool,
    /// Whether the whole board fits only with tiles too small to aim at.
    pub(super) is_cramped: bool,
    /// Whether the player liked boards whole when this one appeared.
    starts_whole: bool,
    /// The settings' fixed size, as last seen.
    fixed: Option<u16>,
}

/// Physical pixels to one unit of `side`. A larger window brings a larger interface, but no further
/// for the mouse to travel.
fn unit(form: &Form, settings: &Settings) -> f32 {
    form.scale.min(form.density * f32::from(settings.scale_percent) / 100.0)
}

/// In physical pixels: the side that the player has settled on, or else one that suits anybody.
pub(crate) fn comfortable_side(form: &Form, settings: &Settings) -> f32 {
    let chosen = settings.tile_size.or(settings.largest_tile);
    chosen.map_or(side::COMFORTABLE * unit(form, settings), |side| f32::from(side) * form.density)
}

impl TileSize {
    pub(super) fn new(form: &Form, settings: &Settings, is_whole: bool) -> Self {
        Self {
            choice: if is_whole { WantedZoom::Whole } else { WantedZoom::None },
            for_finger: form.touch,
            starts_whole: settings.whole_board,
            fixed: settings.tile_size,
            ..default()
        }
    }

    pub(super) fn is_chosen(&self) -> bool {
        self.choice != WantedZoom::None
    }

    /// Works out the goal for a board of `extent` tiles in `room`.
    pub(super) fn fit(
        &mut self,
        extent: Vec2,
        is_small: bool,
        room: Vec2,
        form: &Form,
        settings: &Settings,
    ) {
        if self.fixed != settings.tile_size {
            self.fixed = settings.tile_size;
            self.choice = WantedZoom::None;
        }
        self.unit = unit(form, settings);
        self.whole = (room / extent).min_element().min(side::LARGEST_FITTED * self.unit);
        let least = if self.for_finger && !is_small {
            side::LEAST_FOR_FINGER
        } else {
            side::LEAST_FOR_MOUSE
        };
        self.is_cramped = self.whole < least * self.unit;
        let is_liked = self.starts_whole && self.whole >= side::LEAST_BY_CHOICE * self.unit;
        let fitted =
            if self.is_cramped && !is_liked { side::COMFORTABLE * self.unit } else { self.whole };
        let [fixed, largest] = [settings.tile_size, settings.largest_tile]
            .map(|side| Some(f32::from(side?) * form.density));
        let smallest = self.whole.min(f32::from(*Settings::TILE_SIZE.start()) * form.density);
        self.goal = match self.choice {
            WantedZoom::None => {
                fixed.unwrap_or(largest.map_or(fitted, |largest| fitted.min(largest)))
            }
            WantedZoom::Whole => self.whole,
            WantedZoom::Side(side) => {
                side.min(side::LARGEST * self.unit.max(form.density)).max(smallest)
            }
        };
    }

    fn choose(&mut self, side: f32) {
        self.goal = side;
        self.choice = if side == self.whole { WantedZoom::Whole } else { WantedZoom::Side(side) };
    }

    /// Zooms by a pinch or a wheel, which stops at the size that fits.
    pub(super) fn scale(&mut self, factor: f32) {
        self.choose((self.goal * factor).max(self.whole.min(self.goal)));
    }

    /// Zooms by a key, which stops at the size that fits and goes on at the next press.
    pub(super) fn step(&mut self, is_inward: bool) {
        self.choose(match is_inward {
            true if self.goal < self.whole => (self.goal * FINE_STEP).min(self.whole),
            true => self.goal * ZOOM_STEP,
            false if self.goal > self.whole => (self.goal / ZOOM_STEP).max(self.whole),
            false => self.goal / FINE_STEP,
        });
    }

    /// Shows the whole board or, where that is already so and too small, large tiles.
    pub(super) fn switch(&mut self) {
        let is_back = self.is_cramped && self.goal == self.whole;
        self.choose(if is_back { side::COMFORTABLE * self.unit } else { self.whole });
    }

    /// What the next board is to keep of the player's choice.
    pub(super) fn to_remember(&self, form: &Form) -> impl Fn(&mut Settings) + Send + Sync + use<> {
        let Self { goal, whole, is_cramped, .. } = *self;
        let [side, fitted] = [goal, whole].map(|side| (side.floor() / form.density).round() as u16);
        move |settings| {
            if is_cramped {
                settings.whole_board = goal <= whole;
            } else if goal < whole && settings.tile_size.is_none() {
                settings.largest_tile = Some(side);
            } else {
                settings.largest_tile.take_if(|largest| *largest < fitted);
            }
        }
    }
}
