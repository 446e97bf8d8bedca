//! The words that help during play: a hint, the key to the odds, or where to start.
//!
//! A move clears them, and the board must not shift under the player's hand. So they have a slot
//! of fixed size, which stays for the rest of the game once it has been needed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use minesweeper_core::rules::Status;

use super::figures;
use super::stage::margin;
use crate::game::hints::Hints;
use crate::game::mines::MineLayer;
use crate::game::odds::OddsOverlay;
use crate::game::{CurrentGame, InPlay};
use crate::ui::prelude::*;

const SIDE_WIDTH: f32 = 200.0;

/// Widths in which the longest hint takes two lines.
const ROOM_FOR_SMALL: f32 = 380.0;
const ROOM_FOR_BODY: f32 = 560.0;

/// Widths of what shares the footer: its margins with Hint, Odds and zoom; the Dig / Flag switch.
const TOOLS_WIDTH: f32 = 420.0;
const SWITCH_WIDTH: f32 = 200.0;

#[derive(SystemParam)]
pub(super) struct Advice<'w> {
    form: Res<'w, Form>,
    game: Res<'w, CurrentGame>,
    in_play: InPlay<'w>,
    hints: Res<'w, Hints>,
    odds: Res<'w, OddsOverlay>,
    mine_layer: Res<'w, MineLayer>,
}

impl Advice<'_> {
    /// On a phone on its side, the slot beside the board.
    pub(super) fn beside_board(&self) -> Option<Element> {
        let slot = column(space::XS).with_all(self.help(Type::Small));
        self.has_helped()
            .then(|| margin(&self.form, slot).style(|node| node.width = px(SIDE_WIDTH)))
    }

    /// The slot between the footer's tools, if there is room for it.
    pub(super) fn among_tools(&self) -> Option<Element> {
        let room = self.form.size.x - TOOLS_WIDTH - SWITCH_WIDTH * f32::from(self.form.touch);
        let style = if room >= ROOM_FOR_BODY { Type::Body } else { Type::Small };
        (room >= ROOM_FOR_SMALL).then(|| self.line(style).share().pad(space::S, 0.0))
    }

    /// The slot of a footer that has no such room.
    pub(super) fn above_tools(&self) -> Option<Element> {
        let height = if self.has_helped() {
            Type::Body.line_height() * if self.form.is_narrow() { 4.0 } else { 2.0 }
        } else {
            self.game.record.start.map(|_| Type::Small.line_height())?
        };
        Some(self.line(Type::Body).style(|node| node.min_height = px(height)))
    }

    pub(super) fn where_to_start(&self) -> Option<Element> {
        let is_due =
            self.game.referee.status() == Status::Ready && self.game.record.start.is_some();
        is_due.then(|| caption(msg!("start-here")))
    }

    fn has_helped(&self) -> bool {
        self.game.record.aids.assisted || self.odds.is_on || self.hints.words().is_some()
    }

    /// With no help on show, it names the game.
    fn line(&self, style: Type) -> Element {
        let (line, help) = (row(space::S), self.help(style));
        if !help.is_empty() {
            return line.with_all(help);
        }
        let name = || caption(figures::game_name(&self.game.record, self.mine_layer.grade));
        match self.where_to_start() {
            Some(start) => line.with(start),
            None => line.with(spacer()).with(name()),
        }
    }

    /// Nothing behind a dialog, which would cut across the words.
    fn help(&self, style: Type) -> Vec<Element> {
        if !self.in_play.get() {
            return Vec::new();
        }
        let step = self.hints.shown().map(|(_, step)| {
            text(Phrase::verbatim(format!("{}/3", step as u8)), Type::Strong)
                .ink(Ink::Accent)
                .rigid()
        });
        let hint = self.hints.words().map(|words| text(words, style));
        step.into_iter().chain(hint.or(self.odds.words().map(caption))).collect()
    }
}
