//! What a replay or a ghost draws on the board: its pointer, buttons, path and wasted clicks.

use minesweeper_core::replay::TimedAction;
use minesweeper_core::rules::{Action, MouseEvent, Point};

use super::atlas::Shape;
use super::highlights::{Figure, Highlight};
use super::proof::HighlightList;
use crate::basics::*;
use crate::game::{Replay, point_of};
use crate::settings::Settings;
use crate::theme::ColorRole;

const TRAIL_MS: u32 = 1000;
/// Each is a sprite, made anew in every frame.
const MOST_STRETCHES: usize = 1500;
/// A key or a tap has no release, and a quick click would fall between two frames.
const CLICK_SHOWN_MS: u32 = 90;

impl HighlightList<'_, '_, '_> {
    fn dot(&mut self, center: Vec2, size: f32, color: Color) {
        self.drawn.push(Highlight { figure: Shape::Disc.into(), center, size, color });
    }

    fn place_of(&self, point: Point) -> Option<Vec2> {
        let place = self.view.shown(point);
        self.view.window().inflate(0.5).contains(place).then_some(place)
    }

    /// With no buttons, which would tell a mine from a safe tile.
    pub(super) fn ghost_pointer(&mut self, point: Point) {
        let Some(center) = self.place_of(point) else { return };
        self.dot(center, 0.72, self.theme.color(ColorRole::Background).with_alpha(0.6));
        self.dot(center, 0.52, self.theme.color(ColorRole::Text).with_alpha(0.7));
    }

    pub(super) fn replay(&mut self, replay: &Replay, settings: &Settings) {
        let (played, now) = (&replay.record().actions[..replay.played], replay.time().0);
        let age = |timed: &TimedAction| now.saturating_sub(timed.time.0);
        if settings.wasted_clicks {
            let wasted = replay.timeline().map_or(&[][..], |timeline| timeline.wasted());
            let so_far = wasted[..wasted.partition_point(|it| it.action < played.len())].iter();
            so_far
                .rev()
                .take(MOST_STRETCHES)
                .for_each(|it| self.mark(it.at, Shape::Circle, ColorRole::Danger));
        }

        let trail = played.iter().rev().take_while(|it| settings.whole_path || age(it) < TRAIL_MS);
        let trail =
            trail.take(MOST_STRETCHES).filter_map(|it| Some((point_of(it.action)?, age(it))));
        let trail = Vec::from_iter(trail.map(|(point, age)| (self.place_of(point), age)));
        for pair in trail.windows(2) {
            let [(Some(to), age), (Some(from), _)] = *pair else { continue };
            let freshness = 1.0 - age as f32 / TRAIL_MS as f32;
            let color = self.theme.color(ColorRole::Accent).with_alpha(freshness.max(0.4));
            self.drawn.push(Highlight {
                figure: Figure::Band(to - from),
                center: from.midpoint(to),
                size: 0.08,
                color,
            });
        }

        let latest = played.iter().rev().find_map(|timed| point_of(timed.action));
        let Some(center) = latest.and_then(|point| self.place_of(point)) else { return };
        // The pointer is a mouse seen from above, whose buttons light up on their sides.
        for (side, is_down) in [-1.0, 1.0].into_iter().zip(buttons_down(played, now)) {
            if is_down {
                let (ear, role) = (
                    center + vec2(0.26 * side, -0.26),
                    if side < 0.0 { ColorRole::Success } else { ColorRole::Danger },
                );
                self.dot(ear, 0.5, self.theme.color(ColorRole::Background));
                self.dot(ear, 0.4, self.theme.color(role));
            }
        }
        self.dot(center, 0.56, self.theme.color(ColorRole::Background));
        self.dot(center, 0.44, self.theme.color(ColorRole::Text));
    }
}

/// The left and the right.
fn buttons_down(played: &[TimedAction], now: u32) -> [bool; 2] {
    use MouseEvent::*;
    [0, 1].map(|button| {
        let state = played.iter().rev().take(MOST_STRETCHES).find_map(|timed| {
            let is_recent = now.saturating_sub(timed.time.0) < CLICK_SHOWN_MS;
            match (timed.action, button) {
                (Action::Mouse(LeftDown | ShiftLeftDown, _), 0)
                | (Action::Mouse(RightDown, _), 1) => Some(true),
                (Action::Mouse(BothDown | MiddleDown, _), _) => Some(true),
                (Action::Mouse(LeftUp, _) | Action::Open(_), 0) => Some(is_recent),
                (Action::Mouse(RightUp, _) | Action::ToggleMark(..), 1) => Some(is_recent),
                (Action::Mouse(MiddleUp, _), _) => Some(is_recent),
                (Action::LetGo, _) => Some(false),
                _ => None,
            }
        });
        state.unwrap_or(false)
    })
}
