//! The menu's choice of what a guess can do, with a line that says what the choice means.

use minesweeper_core::generate::Grade;

use crate::settings::Settings;
use crate::ui::prelude::*;

/// A choice, with its message and the settings that it stands for.
#[derive(Clone, Copy)]
struct Way {
    name: &'static str,
    fair: bool,
    no_guess: bool,
}

const CLASSIC: Way = Way { name: "mode-classic", fair: false, no_guess: false };
const FAIR: Way = Way { name: "mode-fair", fair: true, no_guess: false };
const NO_GUESS: Way = Way { name: "no-guess", fair: false, no_guess: true };

pub(super) fn card_for(settings: &Settings) -> Element {
    let chosen = match (settings.no_guess, settings.fair) {
        (true, _) => NO_GUESS,
        (false, true) => FAIR,
        (false, false) => CLASSIC,
    };
    let ways = [CLASSIC, FAIR, NO_GUESS].map(|way| {
        let choose = EditPreferences::new(move |now| {
            now.fair = way.fair;
            now.no_guess = way.no_guess;
        });
        option(msg!(way.name), way.name == chosen.name, choose)
    });
    let meaning = [msg!(format!("{}-detail", chosen.name))].into_iter();
    let meanings = meaning.chain(settings.strict.then(|| msg!("mode-strict-detail")));
    let meanings = column(0.0).share().pad(space::XS, 0.0).with_all(meanings.map(caption));
    let flip = EditPreferences::new(|now| now.strict ^= true);
    let strict = pressable(msg!("mode-strict"), flip)
        .quiet()
        .rigid()
        .checked(settings.strict)
        .pad(space::XS, 0.0)
        .with(text(msg!("mode-strict"), Type::Small))
        .with(switch_track(settings.strict));
    let grades = [None].into_iter().chain(Grade::ALL.map(Some)).map(|grade| {
        let label = grade.map_or(msg!("grade-any"), |grade| grade.describe());
        option(label, settings.grade == grade, EditPreferences::new(move |now| now.grade = grade))
    });
    card(space::XS)
        .pad(space::XS, space::XS)
        .with(row(0.0).with_all(ways))
        .with(row(space::XS).with(meanings).with(strict))
        .with(settings.no_guess.then(|| row(0.0).with_all(grades)))
}
