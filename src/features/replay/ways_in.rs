//! The ways to a replay: from a file, and from the result.

use minesweeper_core::formats::Document;
use minesweeper_core::replay::{Finding, Verdict};

use super::{Transport, Watch, question};
use crate::game::GameResult;
use crate::input::Intent;
use crate::launch::Destination;
use crate::routes::OpenDocument;
use crate::screens::slots::ResultAddition;
use crate::storage::Request;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch_opened)
        .add_observer(watch_by_key)
        .fill_slot(20, offer_review)
        .fill_slot(20, offer_explanation);
}

fn watch_opened(opened: On<OpenDocument>, mut commands: Commands) {
    if let Destination::Open(Document::Replay(record), mode) = &opened.0 {
        // A file's replay is not stored, so this is the one chance to find its mistakes.
        commands.write_message(Request::StudyReplay(record.clone()));
        let watch = Watch { game: record.clone().into(), mode: *mode, back: Go::MENU };
        question::ask(watch, &mut commands);
    }
}

fn watch_result(result: Single<&GameResult>, mut commands: Commands) {
    let back = Go(Screen::Result, Panel::None);
    commands.trigger(Watch { game: result.game.clone().into(), mode: None, back });
}

fn watch_by_key(intent: On<Intent>, on_screen: OnScreen, mut commands: Commands) {
    if *intent == Intent::Review && on_screen.screen() == Screen::Result && on_screen.shows_board()
    {
        commands.run_system_cached(watch_result);
    }
}

fn offer_review() -> Option<ResultAddition> {
    let review = tile_button(Icon::REPLAY, msg!("review"), Reaction::run(watch_result));
    Some(ResultAddition::Choice(review))
}

/// Offers to explain a fatal mistake. It is explained in the replay, where the board can stand as
/// it did before the move.
fn offer_explanation(result: Single<&GameResult>) -> Option<ResultAddition> {
    let is_mistake = |finding: &&Finding| match finding.fatal.verdict {
        Verdict::NeedlessGuess => !finding.safe_is_start(),
        verdict => verdict == Verdict::Blunder,
    };
    let action = result.finding.as_ref().filter(is_mistake)?.fatal.action;
    let explain = Reaction::run(watch_result).and(Transport::Explain(action));
    Some(ResultAddition::Explanation(button(None, msg!("why"), explain).rigid().pad(space::S, 0.0)))
}
