//! The game in play, and what can come over it: the pause card and the search for a board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::advice::Advice;
use super::hud::Hud;
use super::stage::{Stage, dialog, margin};
use crate::flow::{ClosePanel, Go, OpenPanel, Panel, Phase, Screen, showing};
use crate::game::mines::{MineLayer, SettleForOrdinary};
use crate::game::odds::OddsOverlay;
use crate::game::start::Start;
use crate::input::Intent;
use crate::input::touch::{Fingers, Tool};
use crate::preferences::Preferences;
use crate::theme::Look;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (show_game, show_long_press).run_if(showing(Screen::Playing)),
            show_pause.run_if(in_state(Panel::Pause)),
        )
            .in_set(Phase::Pages),
    );
}

/// The parts of the page around the board, which stay in place under a dialog.
#[derive(SystemParam)]
struct Frame<'w> {
    form: Res<'w, Form>,
    hud: Hud<'w>,
    stage: Stage<'w>,
    advice: Advice<'w>,
    odds: Res<'w, OddsOverlay>,
    tool: Res<'w, Tool>,
    mine_layer: Res<'w, MineLayer>,
}

impl Frame<'_> {
    fn around(&self, board: Element) -> Element {
        let form = &*self.form;
        let home = row(space::XS)
            .with(icon_button(Icon::HOME, msg!("menu"), Go::MENU).quiet())
            .with(self.advice.where_to_start().filter(|_| form.is_short()));
        let pause = icon_button(Icon::PAUSE, msg!("pause"), OpenPanel(Panel::Pause)).quiet();
        let bar = self.hud.bar(home, Some(self.hud.restart_button()), pause);
        let tool = form.touch.then(|| self.tool_switch());
        if form.is_short() {
            let side = column(space::S)
                .share()
                .with_all(self.help_buttons())
                .with(self.stage.zoom_buttons())
                .with(spacer())
                .with(tool);
            let middle = row(0.0)
                .share()
                .style(|node| (node.align_items, node.min_height) = (AlignItems::Stretch, px(0)))
                .with(self.advice.beside_board());
            return column(0.0).with(bar).with(middle.with(board).with(margin(form, side)));
        }
        let (above, among) = match self.advice.among_tools() {
            Some(advice) => (None, advice),
            None => (self.advice.above_tools(), spacer()),
        };
        let tools = row(space::S)
            .with_all(self.help_buttons())
            .with(among)
            .with(self.stage.zoom_buttons())
            .with(tool);
        let footer = column(space::S).with(above).with(tools);
        column(0.0).with(bar).with(board).with(margin(form, footer))
    }

    fn help_buttons(&self) -> [Element; 2] {
        let make = |symbol, intent: Intent| match self.form.is_compact() {
            true => tile_button(symbol, intent.describe(), intent)
                .rigid()
                .style(|node| node.min_width = px(52)),
            false => button(symbol, intent.describe(), intent).rigid(),
        };
        let odds = make(Icon::ODDS, Intent::Odds)
            .checked(self.odds.is_on)
            .when(self.odds.is_on, Element::primary);
        [make(Icon::HINT, Intent::Hint), odds]
    }

    fn tool_switch(&self) -> Element {
        let option = |tool, symbol, label| {
            let choose = Reaction::edit(move |current: &mut Tool| *current = tool);
            let button = match self.form.is_short() {
                true => tile_button(symbol, msg!(label), choose),
                false => button(symbol, msg!(label), choose).rigid().style(|node| {
                    (node.min_width, node.min_height) =
                        (px(92), px(if self.form.is_narrow() { 52.0 } else { space::CONTROL }))
                }),
            };
            button.checked(*self.tool == tool).when(*self.tool == tool, Element::primary)
        };
        let group = if self.form.is_short() { column(space::XS) } else { row(space::XS) };
        group.with(option(Tool::Dig, Icon::DIG, "tool-dig")).with(option(
            Tool::Flag,
            Icon::FLAG,
            "tool-flag",
        ))
    }

    /// The dialog alone takes input.
    fn under(&self, dialog: Element) -> Element {
        column(0.0).with(self.around(self.stage.bare()).share().scenery()).with(dialog)
    }
}

fn show_game(frame: Frame, mut page: ResMut<Page>) {
    let leave = |label| button(None, msg!(label), Go::MENU);
    if frame.mine_layer.gave_up {
        let choices = column(space::S)
            .with(text(msg!("no-board-detail"), Type::Body).center_text())
            .with(
                button(Icon::PLAY, msg!("play-ordinary"), SettleForOrdinary).primary().preferred(),
            )
            .with(leave("menu"));
        page.show("no-board", frame.under(dialog(msg!("no-board"), choices)));
    } else if let Some(share) = frame.mine_layer.progress() {
        let progress = column(space::L).with(progress_bar(share)).with(leave("cancel").preferred());
        page.show("generating", frame.under(dialog(msg!("generating"), progress)));
    } else {
        page.show("playing", frame.around(frame.stage.board()));
    }
}

fn show_pause(frame: Frame, mut page: ResMut<Page>) {
    let choices = column(space::S)
        .with(button(Icon::PLAY, msg!("resume"), ClosePanel).primary().preferred())
        .with(
            grid(2, space::S)
                .with(tile_button(Icon::RESTART, msg!("new-game"), Start::Again))
                .with(tile_button(Icon::SETTINGS, msg!("settings"), OpenPanel(Panel::Settings)))
                .with(tile_button(Icon::HELP, msg!("how-to-play"), OpenPanel(Panel::Help)))
                .with(tile_button(Icon::HOME, msg!("menu"), Go::MENU)),
        );
    page.show("pause", frame.under(dialog(msg!("paused"), choices)));
}

/// A ring wider than the finger closes in, and then a badge above the finger confirms.
fn show_long_press(
    (fingers, tool, preferences): (Res<Fingers>, Res<Tool>, Res<Preferences>),
    (form, look): (Res<Form>, Res<Look>),
    mut page: ResMut<Page>,
) {
    const NOTICEABLE: f32 = 0.3;
    let Some((pixel, share)) =
        fingers.long_press(preferences.long_press_ms).filter(|&(_, share)| share > NOTICEABLE)
    else {
        return;
    };
    let centered_on = |at: Vec2, side: f32| {
        let corner = (at - side / 2.0).round();
        row(0.0).centered().size(side, side).zone(Zone::Decoration).pinned(UiRect {
            left: px(corner.x),
            top: px(corner.y),
            ..UiRect::AUTO
        })
    };
    let finger = pixel / form.scale;
    let side = if preferences.animates() { 150.0.lerp(92.0, share).round() } else { 92.0 };
    page.float(centered_on(finger, side).surface(Surface::Ring(if share < 1.0 {
        Ink::Text
    } else {
        Ink::Accent
    })));
    if share >= 1.0 {
        let symbol = match tool.other() {
            Tool::Flag => picture(&look.flag, None).size(44.0, 44.0),
            Tool::Dig => icon(Icon::DIG),
        };
        page.float(centered_on(finger - Vec2::Y * 84.0, 56.0).surface(Surface::Card).with(symbol));
    }
}
