//! The places on the base game's pages that a feature or a plugin can fill.

use std::cmp::Ordering;

use crate::theme::previews::Listing;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_slot::<MenuDoor, _>(app, showing(Screen::Menu));
    add_slot::<FooterLine, _>(app, in_state(Screen::Playing));
    add_slot::<MenuButton, _>(app, showing(Screen::Menu));
    add_slot::<MenuOffer, _>(app, showing(Screen::Menu));
    add_slot::<PlayingTool, _>(app, in_state(Screen::Playing));
    add_slot::<ToolsInstead, _>(app, takes_moves);
    add_slot::<PauseLink, _>(app, in_state(Panel::Pause));
    add_slot::<Advice, _>(app, has_board);
    add_slot::<HeaderReadout, _>(app, has_board);
    add_slot::<BoardStrip, _>(app, has_board);
    add_slot::<ResultAddition, _>(app, showing(Screen::Result));
    add_slot::<SpeedSetting, _>(app, in_state(Panel::Settings));
    add_slot::<ThemeTools, _>(app, in_state(Panel::Themes).or_else(in_state(Panel::RemoveTheme)));
}

/// One of the few things to do, which stand beside Play at the head of the menu.
#[derive(Clone)]
pub(crate) struct MenuDoor {
    pub(crate) symbol: Icon,
    pub(crate) label: Phrase,
    pub(crate) panel: Panel,
}

/// A line under the board, in the place of the game's name.
#[derive(Clone)]
pub(crate) struct FooterLine(pub(crate) Element);

/// A small button at the foot of the menu, made by [`tile_button`]. Records has the rank 30, and
/// Settings 40.
#[derive(Clone)]
pub struct MenuButton(pub Element);

/// A line that stands on the menu where Continue would, while there is no game to continue.
#[derive(Clone)]
pub(crate) struct MenuOffer(pub(crate) Element);

/// A button in the strip of tools under a game. The page gives it the shape that fits.
#[derive(Clone)]
pub(crate) struct PlayingTool {
    pub(crate) symbol: Icon,
    pub(crate) label: Phrase,
    pub(crate) press: Reaction,
    /// Whether the tool is on, if it is a switch.
    pub(crate) is_on: Option<bool>,
}

/// Small buttons that take the place of all the tools under a board, for as long as they are given.
#[derive(Clone)]
pub(crate) struct ToolsInstead(pub(crate) Vec<Element>);

/// A line at the foot of the pause card.
#[derive(Clone)]
pub(crate) struct PauseLink(pub(crate) Element);

/// Words that help during play. Only the advice of the lowest rank is shown.
#[derive(Clone)]
pub(crate) struct Advice {
    pub(crate) words: Phrase,
    /// A key to the colours on the board.
    pub(crate) key: Option<Element>,
    pub(crate) steps: Option<AdviceSteps>,
}

impl From<Phrase> for Advice {
    fn from(words: Phrase) -> Self {
        Self { words, key: None, steps: None }
    }
}

/// The buttons of advice that comes a step at a time.
#[derive(Clone)]
pub(crate) struct AdviceSteps {
    pub(crate) back: Element,
    pub(crate) forward: Element,
    pub(crate) shortcut: Option<Element>,
    pub(crate) close: Reaction,
}

/// A figure that the board's header shows in the place of the clock.
#[derive(Clone)]
pub(crate) struct HeaderReadout {
    pub(crate) symbol: Icon,
    pub(crate) label: Phrase,
    pub(crate) number: i64,
}

/// Figures that stand beside the board, or under it on a phone that is held upright.
#[derive(Clone)]
pub(crate) struct BoardStrip(pub(crate) Element);

/// Something more on the result's card.
#[derive(Clone)]
pub(crate) enum ResultAddition {
    /// Words after the game's name.
    Remark(Phrase),
    /// A button beside the words on how the game ended.
    Explanation(Element),
    /// A small link beside the time.
    Link(Element),
    /// A button made by [`tile_button`], between Retry and Share.
    Choice(Element),
    /// A button before Play again, which takes its place as the one that most players want.
    FirstStep(Element),
    /// A button after Play again.
    LastStep(Element),
    /// What stands in the place of the game's figures.
    Figures(Element),
    /// How the game ended, where that is not told by whether its board was cleared.
    Verdict(Verdict),
}

/// How a game ended, in a few words.
#[derive(Clone)]
pub(crate) struct Verdict {
    pub(crate) symbol: Icon,
    pub(crate) title: Phrase,
    pub(crate) role: ColorRole,
}

impl Verdict {
    /// The verdict on a contest, by how the player's result compares with the other's.
    pub(crate) fn of_contest(own: Ordering, title: Phrase) -> Self {
        let (symbol, role) = match own {
            Ordering::Greater => (Icon::RECORDS, ColorRole::Success),
            Ordering::Equal => (Icon::VERSUS, ColorRole::Text),
            Ordering::Less => (Icon::VERSUS, ColorRole::Danger),
        };
        Self { symbol, title, role }
    }
}

/// A row among the settings for speed.
#[derive(Clone)]
pub(crate) struct SpeedSetting(pub(crate) Element);

/// More to do in the theme picker.
#[derive(Clone)]
pub(crate) struct ThemeTools {
    /// A button under the list.
    pub(crate) below_all: Element,
    /// Gives the button under a theme's card, if it is to have one.
    pub(crate) below_each: fn(&Listing) -> Option<Element>,
}
