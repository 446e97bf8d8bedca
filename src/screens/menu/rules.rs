//! The rules of the next game: a line on the menu, and the page where each choice says what it does.

use minesweeper_core::generate::Grade;
use minesweeper_core::rules::Shape;

use crate::screens::parts::setting_rows::{group, toggle};
use crate::screens::parts::shape_choice::{card_for_new_games, shape_icon};
use crate::settings::Settings;
use crate::ui::prelude::*;

const RULES: Panel = Panel::named("rules");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(RULES), show_rules);
}

/// What a guess can do, with its message and the settings that it stands for.
#[derive(Clone, Copy, PartialEq)]
struct Way {
    name: &'static str,
    fair: bool,
    no_guess: bool,
}

const ORDINARY: Way = Way { name: "mode-classic", fair: false, no_guess: false };
const FAIR: Way = Way { name: "mode-fair", fair: true, no_guess: false };
const NO_GUESS: Way = Way { name: "no-guess", fair: false, no_guess: true };

impl Way {
    fn chosen_in(settings: &Settings) -> Self {
        match (settings.no_guess, settings.fair) {
            (true, _) => NO_GUESS,
            (false, true) => FAIR,
            (false, false) => ORDINARY,
        }
    }
}

/// The line that says what is chosen, and leads to the page.
pub(super) fn line(settings: &Settings) -> Element {
    let shape = settings.board_shape();
    let chosen = msg!(Way::chosen_in(settings).name)
        .and(settings.grade.filter(|_| settings.no_guess).map(|grade| grade.describe()))
        .and(settings.strict.then(|| msg!("mode-strict")))
        .and((shape != Shape::PLAIN).then(|| shape.describe()));
    let words = msg!("labelled", label = msg!("settings-rules"), value = chosen);
    pressable(words.clone(), OpenPanel(RULES))
        .id("rules")
        .surface(Surface::Card)
        .pad(space::M, space::XS)
        .with(icon(shape_icon(shape.kind)).color(ColorRole::Accent))
        .with(row(0.0).share().with(text(words, Type::Body)))
        .with(chevron())
}

fn show_rules(form: Res<Form>, preferences: Res<Preferences>, mut page: Page) {
    let ways = [ORDINARY, FAIR, NO_GUESS].map(|way| {
        let choose = EditPreferences::new(move |now| {
            now.fair = way.fair;
            now.no_guess = way.no_guess;
        });
        explained(way.name, way == Way::chosen_in(&preferences), choose)
    });
    let strict = toggle("mode-strict", &preferences, |now| &mut now.strict);
    let grades = [None].into_iter().chain(Grade::ALL.map(Some)).map(|grade| {
        let choose = EditPreferences::new(move |now| now.grade = grade);
        let name = format!("grade-{}", grade.map_or("any", Grade::name));
        explained(&name, preferences.grade == grade, choose)
    });
    let content = column(space::M)
        .with(section(msg!("shape"), card_for_new_games(&preferences)))
        .with(group("guesses", ways.into_iter().chain([strict])))
        .with(preferences.no_guess.then(|| group("grade", grades)));
    page.show("rules", sheet(&form, msg!("settings-rules"), 480.0, content));
}

/// One of a list of alternatives, with the messages `<id>` and `<id>-detail`.
fn explained(id: &str, is_chosen: bool, choose: EditPreferences) -> Element {
    let dot = Element::default().size(12.0, 12.0).surface(Surface::Pill(ColorRole::Accent));
    let ring = Surface::Ring(if is_chosen { ColorRole::Accent } else { ColorRole::Outline });
    let mark = row(0.0).centered().size(26.0, 26.0).surface(ring).with(is_chosen.then_some(dot));
    list_button(msg!(id.to_owned()), Some(msg!(format!("{id}-detail"))), choose)
        .checked(is_chosen)
        .with(mark)
}
