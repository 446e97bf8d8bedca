//! The button that asks for a hint, and those that go through a hint, wherever its words are shown.

use super::{Hints, TurnHint, Walkthrough};
use crate::features::slots::HintLink;
use crate::game::Spotlight;
use crate::input::Intent;
use crate::screens::parts::setting_rows::toggle;
use crate::screens::slots::{Advice, AdviceSteps, PlayingTool, SpeedSetting};
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(20, offer_setting);
    add_slot::<HintLink, _>(app, any_with_component::<Spotlight>);
    order_slots::<HintLink, Advice>(app);
    app.fill_slot(10, offer_hint).fill_slot(10, advise);
}

fn offer_hint(preferences: Res<Preferences>) -> Option<PlayingTool> {
    let label = Intent::Hint.describe();
    preferences.hints.then(|| PlayingTool {
        symbol: Icon::HINT,
        label,
        press: Intent::Hint.into(),
        is_on: None,
    })
}

fn offer_setting(preferences: Res<Preferences>) -> Option<SpeedSetting> {
    Some(SpeedSetting(toggle("hints-in-play", &preferences, |it| &mut it.hints)))
}

fn advise(hints: Single<&Hints>, link: Res<Slot<HintLink>>) -> Option<Advice> {
    let steps = hints.shown().map(|shown| AdviceSteps {
        back: back(shown),
        forward: forward(shown),
        shortcut: shortcut(shown, &link),
        close: TurnHint::Close.into(),
    });
    Some(Advice { words: hints.words()?, key: None, steps })
}

fn back(shown: &Walkthrough) -> Element {
    icon_button(Icon::BACK, Intent::HintBack.describe(), TurnHint::Back)
        .quiet()
        .repeated()
        .enabled(!shown.is_at_start())
}

/// The button to the next step, which shows how far the hint has got, and closes it at the end.
fn forward(shown: &Walkthrough) -> Element {
    let (symbol, name) =
        if shown.is_at_end() { (Icon::CLOSE, "hint-close") } else { (Icon::FORWARD, "hint-next") };
    let next = captioned(symbol, shown.counter(), pressable(msg!(name), TurnHint::Forward));
    next.id("hint-next").repeated().value(shown.counter())
}

/// Both arrows, for a line of their own.
pub(in crate::features) fn wide_turns(shown: &Walkthrough) -> [Element; 2] {
    [back(shown), forward(shown)].map(|turn| turn.surface(Surface::Button).grow())
}

pub(in crate::features) fn captioned(symbol: Icon, words: Phrase, button: Element) -> Element {
    let button = button.quiet().rigid().stacked(0.0);
    button.with(icon(symbol)).with(text(words, Type::Small)).color(ColorRole::Accent)
}

pub(in crate::features) fn skip(shown: &Walkthrough) -> Option<Element> {
    let skip = icon_button(Icon::STEP_FORWARD, msg!("hint-to-last-step"), TurnHint::ToLastStep);
    shown.has_far_to_go().then(|| skip.quiet().repeated())
}

/// A way through a long proof or, at its end, to more about it.
pub(in crate::features) fn shortcut(shown: &Walkthrough, link: &Slot<HintLink>) -> Option<Element> {
    skip(shown).or(link.first().map(|HintLink(button)| button))
}
