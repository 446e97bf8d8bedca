//! The ways to a lesson: from the menu, from a hint, from a new shape, and from a file.

use minesweeper_core::rules::BoardSpec;

use super::LEARN;
use super::course::{self, CourseLesson};
use super::progress::Learned;
use super::training::Train;
use crate::features::hints::{Hints, controls};
use crate::features::slots::HintLink;
use crate::game::{Autosaved, CurrentGame, GameStarted, Moved, SavedGames};
use crate::launch::Destination;
use crate::routes::OpenDocument;
use crate::screens::slots::{MenuDoor, MenuOffer};
use crate::text::Withdraw;
use crate::ui::Offer;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let learn = || Some(MenuDoor { symbol: Icon::LEARN, label: msg!("learn"), panel: LEARN });
    app.fill_slot(30, learn).fill_slot(10, offer_tutorial).fill_slot(10, link_from_hint);
    app.add_observer(begin_opened);
    app.add_systems(
        Update,
        offer_shape_lesson.in_set(Phase::Transition).run_if(on_message::<GameStarted>),
    );
    let withdraw = |mut commands: Commands| commands.trigger(Withdraw(msg!("shape-lesson-offer")));
    app.add_systems(Update, withdraw.in_set(Phase::Transition).run_if(on_message::<Moved>));
    app.add_systems(OnExit(Screen::Playing), withdraw);
}

/// Offers newcomers the tutorial, on a plain button, so that the first level still leads.
fn offer_tutorial(preferences: Res<Preferences>, saved: Res<SavedGames>) -> Option<MenuOffer> {
    if !preferences.offer_tutorial || !saved.past.games().is_empty() {
        return None;
    }
    let start = button(Icon::LEARN, msg!("offer-tutorial"), Train::Course(course::tutorial()));
    let decline = EditPreferences::new(|now| now.offer_tutorial = false);
    let decline = icon_button(Icon::CLOSE, msg!("decline-tutorial"), decline).quiet();
    Some(MenuOffer(with_more(start, decline)))
}

fn link_from_hint(
    game: Single<(&Hints, Has<Autosaved>)>,
    screen: Res<State<Screen>>,
) -> Option<HintLink> {
    let (hints, is_autosaved) = *game;
    // A game that has no save would be lost to the lesson.
    if *screen == Screen::Playing && !is_autosaved {
        return None;
    }
    let pattern = hints.shown()?.pattern_to_learn()?;
    let name = msg!("hint-lesson", pattern = pattern.describe());
    let link = pressable(name, Train::Course(course::lesson_on(pattern)?));
    Some(HintLink(controls::captioned(Icon::LEARN, pattern.describe(), link).pad(space::XS, 0.0)))
}

/// Offers a shape's lesson at the first game on it. The first move takes the offer back.
fn offer_shape_lesson(
    game: CurrentGame,
    saved: Res<SavedGames>,
    learned: Res<Learned>,
    mut offered: Local<Vec<&'static str>>,
    mut commands: Commands,
) {
    // The offer would lie over the words that say where to start.
    if game.log.start.is_some() {
        return;
    }
    let past = saved.past.games().iter().map(|game| game.spec);
    let played = past.chain(saved.saves.iter().map(|save| save.game.spec));
    let is_new = |lesson: &&CourseLesson| {
        let needed_it = |spec: BoardSpec| {
            course::lessons_for(spec.size().shape()).any(|own| own.name == lesson.name)
        };
        !offered.contains(&lesson.name)
            && !learned.has_done(lesson.name)
            && !played.clone().any(needed_it)
    };
    let Some(lesson) = course::lessons_for(game.size().shape()).find(is_new) else { return };
    offered.push(lesson.name);
    commands.trigger(Offer {
        notice: Notice::Done(msg!("shape-lesson-offer")),
        label: msg!("shape-lesson"),
        deed: Train::Course(lesson).into(),
    });
}

fn begin_opened(opened: On<OpenDocument>, mut commands: Commands) {
    if let Destination::Lesson(lesson) = &opened.0 {
        commands.trigger(Train::Opened(lesson.clone()));
    }
}
