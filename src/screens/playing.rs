//! The game in play, and what can come over it: the pause card and the search for a board.

use bevy::ecs::system::SystemParam;
use minesweeper_core::generate::DealError;

use super::parts::advice::AdvicePlace;
use super::parts::board_page::BoardPage;
use super::parts::dialog::with_dialog;
use super::parts::figures;
use super::parts::hud::Hud;
use super::slots::{FooterLine, PauseLink, PlayingTool, ToolsInstead};
use crate::game::{CurrentGame, MineSearch, SettleForOrdinary, StartGame};
use crate::input::{ChooseTool, Fingers, Tool};
use crate::ui::prelude::*;
use crate::view::LongPress;

/// The height of a phone on its side in which four tools fit with their labels.
const ROOM_FOR_LABELS: f32 = 300.0;
/// How many added tools have room for a label. With more, no tool on a phone has.
const LABELLED_TOOLS: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(Screen::Playing), show_game);
    app.add_systems(PageOf(Panel::Pause), show_pause);
    let in_play = takes_moves.and_then(in_state(Panel::None));
    app.add_systems(Update, show_long_press.in_set(Phase::Pages).run_if(in_play));
}

/// The parts of the page around the board, which stay in place under a dialog.
#[derive(SystemParam)]
struct PlayingPage<'w, 's> {
    form: Res<'w, Form>,
    theme: Res<'w, ActiveTheme>,
    hud: Hud<'w, 's>,
    board_page: BoardPage<'w, 's>,
    advice: AdvicePlace<'w, 's>,
    tools: Res<'w, Slot<PlayingTool>>,
    tools_instead: Res<'w, Slot<ToolsInstead>>,
    footer_line: Res<'w, Slot<FooterLine>>,
    tool: Res<'w, Tool>,
    mine_search: Single<'w, 's, &'static MineSearch>,
}

impl PlayingPage<'_, '_> {
    fn around(&self, board: Element) -> Element {
        let home = icon_button(Icon::HOME, msg!("menu"), Go::MENU).quiet();
        let pause = icon_button(Icon::PAUSE, msg!("pause"), OpenPanel(Panel::Pause)).quiet();
        let zoom = self.board_page.zoom_buttons();
        let (in_bar, among_tools) =
            if self.form.is_short() { (zoom, Vec::new()) } else { (Vec::new(), zoom) };
        let bar = self.hud.bar(
            [home],
            Some(self.hud.restart_button()),
            in_bar.into_iter().chain([pause]),
        );
        let among_tools = (!among_tools.is_empty())
            .then(|| grounded(&self.theme, row(0.0).rigid().with_all(among_tools)));

        if let Some(ToolsInstead(tools)) = self.tools_instead.first() {
            let tools = tools.into_iter().chain(self.advice.among_tools());
            return self.board_page.with_tools(bar, board, tools);
        }
        let added = |(nth, PlayingTool { symbol, label, press, is_on })| {
            let button = match nth < LABELLED_TOOLS {
                true => self.tool(symbol, label, press, 52.0),
                false => icon_button(symbol, label, press),
            };
            if let Some(is_on) = is_on { button.chosen(is_on) } else { button }
        };
        let tools = self
            .tools
            .all()
            .enumerate()
            .map(added)
            .chain([self
                .footer_line()
                .or_else(|| self.advice.among_tools())
                .unwrap_or_else(spacer)])
            .chain(among_tools)
            .chain(self.form.touch.then(|| self.tool_switch()));
        self.board_page.with_tools(bar, board, tools)
    }

    fn footer_line(&self) -> Option<Element> {
        let FooterLine(line) = self.footer_line.first().filter(|_| !self.advice.has_any())?;
        Some(row(0.0).share().with(grounded(&self.theme, line.pad(space::S, 0.0))))
    }

    /// A button in the shape that its strip has room for, at least `width` wide under the board.
    fn tool(&self, symbol: Icon, label: Phrase, press: impl Into<Reaction>, width: f32) -> Element {
        let form = &*self.form;
        let is_crowded = form.is_compact() && self.tools.all().count() > LABELLED_TOOLS;
        match (form.is_short(), form.is_narrow()) {
            _ if is_crowded => icon_button(symbol, label, press),
            (true, _) if form.size.y < ROOM_FOR_LABELS => icon_button(symbol, label, press),
            (true, _) => tile_button(symbol, label, press).rigid(),
            (_, true) => tile_button(symbol, label, press).size(width, 52.0),
            _ => button(symbol, label, press).rigid(),
        }
    }

    fn tool_switch(&self) -> Element {
        let option = |tool, symbol, label| {
            self.tool(symbol, msg!(label), ChooseTool(tool), 76.0).chosen(*self.tool == tool)
        };
        let group = if self.form.is_short() { column(space::XS) } else { row(space::XS) };
        let dig = option(Tool::Reveal, Icon::DIG, "tool-dig");
        group.with(dig).with(option(Tool::Flag, Icon::FLAG, "tool-flag"))
    }

    fn under(&self, title: Phrase, content: Element) -> Element {
        with_dialog(self.around(self.board_page.bare()), (title, content))
    }
}

fn show_game(playing: PlayingPage, mut page: Page) {
    let leave = |label| button(None, msg!(label), Go::MENU);
    if let Some(cause) = playing.mine_search.gave_up {
        let cause = if cause == DealError::NoBoardFound {
            msg!("no-board-detail")
        } else {
            cause.describe()
        };
        let choices = column(space::S)
            .with(text(cause, Type::Body).center_text())
            .with(
                button(Icon::PLAY, msg!("play-ordinary"), SettleForOrdinary).primary().preferred(),
            )
            .with(leave("menu"));
        page.show("no-board", playing.under(msg!("no-board"), choices));
    } else if let Some(share) = playing.mine_search.progress() {
        let cancel = leave("cancel").preferred().fleeting();
        let progress = column(space::L).with(progress_bar(share)).with(cancel);
        page.show("generating", playing.under(msg!("generating"), progress));
    } else {
        page.show_afresh("playing", playing.around(playing.advice.over_board(&playing.board_page)));
    }
}

fn show_pause(
    playing: PlayingPage,
    game: CurrentGame,
    links: Res<Slot<PauseLink>>,
    mut page: Page,
) {
    let choices = column(space::S)
        .with(caption(figures::game_name(game.log)).center_text())
        .with(game.is_taken_over.then(|| text(msg!("taken-over"), Type::Body).center_text()))
        .with(button(Icon::PLAY, msg!("resume"), ClosePanel).primary().preferred())
        .with(
            grid(2, space::S)
                .with(tile_button(Icon::RESTART, msg!("new-game"), StartGame::Again))
                .with(tile_button(Icon::SETTINGS, msg!("settings"), OpenPanel(Panel::Settings)))
                .with(tile_button(Icon::HELP, msg!("how-to-play"), OpenPanel(Panel::Help)))
                .with(tile_button(Icon::HOME, msg!("menu"), Go::MENU)),
        )
        .with_all(links.all().map(|PauseLink(link)| link));
    page.show_afresh("pause", playing.under(msg!("paused"), choices));
}

/// A ring wider than the finger closes in, and then a badge above the finger says what it does.
fn show_long_press(
    time: Res<TimeSource>,
    fingers: Res<Fingers>,
    long_press: Res<LongPress>,
    preferences: Res<Preferences>,
    form: Res<Form>,
    theme: Res<ActiveTheme>,
    mut page: Page,
) {
    const NOTICEABLE: f32 = 0.3;
    let Some((pixel, share)) = fingers
        .long_press(&time, preferences.long_press_ms)
        .filter(|&(_, share)| share > NOTICEABLE)
    else {
        return;
    };
    let centered_on = |at: Vec2, side: f32| {
        let corner = (at - side / 2.0).round();
        row(0.0).centered().size(side, side).zone(Zone::Decoration).pinned_at(corner)
    };
    let finger = pixel / form.scale;
    let side = if preferences.animates() { 150.0.lerp(92.0, share).round() } else { 92.0 };
    let color = if share < 1.0 { ColorRole::Text } else { ColorRole::Accent };
    page.float(centered_on(finger, side).surface(Surface::Ring(color)));
    let symbol = match *long_press {
        LongPress::Marked(_) | LongPress::Flags(_) if share >= 1.0 => {
            picture(&theme.assets.flag, None).size(44.0, 44.0)
        }
        LongPress::Opens(_) if share >= 1.0 => icon(Icon::DIG),
        _ => return,
    };
    page.float(centered_on(finger - Vec2::Y * 84.0, 56.0).surface(Surface::Card).with(symbol));
}
