//! The switch for the odds, and the words and the key that go with them.

use minesweeper_core::solve::Chance;

use super::{OddsOverlay, percentage};
use crate::features::tint::tint;
use crate::game::InPlay;
use crate::input::Intent;
use crate::screens::slots::{Advice, PlayingTool};
use crate::ui::prelude::*;
use crate::view::BoardView;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle).fill_slot(20, offer_switch).fill_slot(20, advise);
}

/// Turns the odds on or off. Only an ordinary game has the switch. A feature's own board says when
/// it shows the odds.
fn toggle(
    intent: On<Intent>,
    in_play: InPlay,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    mut overlay: Single<&mut OddsOverlay>,
) {
    let has_switch = preferences.hints || overlay.is_on;
    if *intent == Intent::Odds && has_switch && in_play.get() && *screen == Screen::Playing {
        **overlay = OddsOverlay { is_on: !overlay.is_on, ..default() };
    }
}

fn offer_switch(
    overlay: Single<&OddsOverlay>,
    preferences: Res<Preferences>,
) -> Option<PlayingTool> {
    (preferences.hints || overlay.is_on).then(|| PlayingTool {
        symbol: Icon::ODDS,
        label: Intent::Odds.describe(),
        press: Intent::Odds.into(),
        is_on: Some(overlay.is_on),
    })
}

fn advise(overlay: Single<&OddsOverlay>, view: Res<BoardView>) -> Option<Advice> {
    let guess = overlay.best_guess().filter(|&at| view.shows(at));
    let words = overlay.words()?.and(guess.map(|_| msg!("odds-best-guess")));
    Some(Advice { words, key: Some(key()), steps: None })
}

/// The colours of the odds, from safe to mine.
pub(in crate::features) fn key() -> Element {
    let risks = [0.1, 0.25, 0.5, 0.75].map(Chance::Risk);
    let swatch = |chance| {
        let (fill, ink) = tint(chance);
        let sign = match chance {
            Chance::Safe => icon(Icon::CHECK).size(14.0, 14.0),
            Chance::Mine => icon(Icon::MINE).size(14.0, 14.0),
            Chance::Risk(_) => text(Phrase::verbatim(percentage(chance)), Type::Small),
        };
        // The swatches can shrink: a note beside a phone's board is narrower than all six.
        let plate = row(0.0).centered().width(px(20)).height(20.0);
        let plate = plate.surface(Surface::Flat(ColorRole::Fixed(fill.into())));
        plate.with(sign.color(ColorRole::Fixed(ink.into())))
    };
    let scale = [Chance::Safe].into_iter().chain(risks).chain([Chance::Mine]).map(swatch);
    row(0.0).rigid().spoken(msg!("odds-key")).with_all(scale)
}
