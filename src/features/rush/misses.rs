//! A position that was missed, with the move that was made and the proof of one that was sound.

use minesweeper_core::learn::{Objection, Puzzle};
use minesweeper_core::solve::Chance;

use super::run::Running;
use super::summary::ShowSummary;
use crate::features::hints::{Ending, Hints, controls};
use crate::game::{PlaceOfPlay, Turning, put_on_board};
use crate::screens::parts::board_page::{BoardPage, steady_words};
use crate::screens::parts::hud::Hud;
use crate::text::hint::percent;
use crate::ui::prelude::*;
use crate::view::{Highlights, Marker};

const MISS: Screen = Screen::Added { name: "rush-miss", takes_moves: false };
const CARD_WIDTH: f32 = 640.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(put_up).add_systems(PageOf(MISS), show_miss);
    app.add_observer(|_: On<LeaveScreen>, _: Single<&Shown>, mut commands: Commands| {
        commands.trigger(ShowSummary);
    });
    app.add_systems(Update, mark_move.in_set(Phase::Highlights));
}

#[derive(Clone)]
pub(super) struct Miss {
    pub(super) puzzle: Puzzle,
    pub(super) objection: Objection,
}

/// Puts the miss with this index on the board.
#[derive(Event, Clone, Copy)]
pub(super) struct ShowMiss(pub(super) usize);

/// On the board of a miss.
#[derive(Component)]
struct Shown {
    index: usize,
    miss: Miss,
}

impl Miss {
    /// The way forward that the position had.
    pub(super) fn pattern(&self) -> Phrase {
        self.puzzle.hint.walk.pattern.map_or(msg!("rush"), |pattern| pattern.describe())
    }

    /// What was wrong with the move.
    pub(super) fn fault(&self) -> Phrase {
        match (self.objection.chance, self.objection.was_flag) {
            (Chance::Risk(risk), false) => msg!("miss-guessed", risk = percent(risk)),
            (_, false) => msg!("miss-opened-mine"),
            (Chance::Risk(_), true) => msg!("miss-flagged-unproven"),
            (_, true) => msg!("miss-flagged-safe"),
        }
    }
}

fn put_up(
    event: On<ShowMiss>,
    run: Res<Running>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let ShowMiss(index) = *event;
    let Some(miss) = run.misses.get(index).cloned() else { return };
    let record = miss.puzzle.exercise.record(preferences.options());
    let kind = (PlaceOfPlay(miss.objection.at), Turning::Never, Shown { index, miss });
    commands.queue(move |world: &mut World| {
        put_on_board(world, record, Go(MISS, Panel::None), kind);
    });
}

fn prove(game: Single<(&Shown, &mut Hints)>) {
    let (shown, mut hints) = game.into_inner();
    let Puzzle { view, hint, .. } = &shown.miss.puzzle;
    hints.explain_tile(view.clone(), hint.at, hint.kind, Ending::Verdict);
}

fn mark_move(game: Single<(&Shown, &Hints)>, mut highlights: Highlights) {
    let (Shown { miss, .. }, hints) = *game;
    if hints.shown().is_none() {
        highlights.mark(miss.objection.at, Marker::Frame, ColorRole::Danger);
        highlights.ring(miss.puzzle.hint.at, ColorRole::Success);
    }
}

fn show_miss(
    form: Res<Form>,
    hud: Hud,
    board_page: BoardPage,
    run: Res<Running>,
    game: Single<(&Shown, &Hints)>,
    mut page: Page,
) {
    let (&Shown { index, ref miss }, hints) = *game;
    let back = icon_button(Icon::BACK, msg!("back"), LeaveScreen).quiet();
    let bar = hud.bar([back], None, board_page.zoom_buttons());
    let heading = row(space::S)
        .with(row(0.0).share().with(text(miss.pattern(), Type::Strong).color(ColorRole::Accent)))
        .with(caption(msg!("one-of", page = index + 1, pages = run.misses.len())).rigid());
    let told = || msg!("two-sentences", first = miss.fault(), second = msg!("miss-marks"));
    let buttons = match hints.shown() {
        Some(shown) => controls::wide_turns(shown),
        None => {
            let next = match index + 1 < run.misses.len() {
                true => button(None, msg!("next"), ShowMiss(index + 1)),
                false => button(None, msg!("done"), LeaveScreen),
            };
            let why = button(Icon::HINT, msg!("why"), Reaction::run(prove));
            [why.primary().preferred().grow(), next.id("onward").grow()]
        }
    };
    let lines = if form.is_compact() { 5.0 } else { 3.0 };
    let words = text(hints.words().unwrap_or_else(told), Type::Body);
    let card = card(space::XS)
        .pad(space::M, space::S)
        .up_to(CARD_WIDTH)
        .with(heading)
        .with(steady_words(lines * Type::Body.line_height(), words))
        .with(row(space::S).with_all(buttons));
    page.show_afresh("rush-miss", board_page.with_panel(bar, board_page.board(), card));
}
