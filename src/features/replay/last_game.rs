//! After a restart with no result: how far the last game got, and the ways back to it.

use bevy::ecs::system::SystemParam;
use minesweeper_core::history::PastGame;
use minesweeper_core::replay::{Millis, Record};
use minesweeper_core::rules::Status;

use super::Watch;
use crate::game::{
    GameReferee, Moved, Restarted, SavedGames, StartGame, WithReplay, show_result_of,
};
use crate::input::Intent;
use crate::screens::parts::figures;
use crate::screens::slots::FooterLine;
use crate::text::Withdraw;
use crate::ui::Offer;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(10, describe_line).add_observer(press_key);
    app.add_systems(Update, offer_on_phone.in_set(Phase::Transition));
}

#[derive(SystemParam)]
struct LastGame<'w, 's> {
    game: Option<Single<'w, 's, (&'static Restarted, &'static GameReferee)>>,
    saved: Res<'w, SavedGames>,
    preferences: Res<'w, Preferences>,
    on_screen: OnScreen<'w>,
}

impl LastGame<'_, '_> {
    /// The last game, for a player who plays for speed.
    fn get(&self) -> Option<&PastGame> {
        let is_wanted = self.preferences.restart_on_loss || self.preferences.live_measures;
        let is_shown = is_wanted && self.on_screen.screen() == Screen::Playing;
        let &(&Restarted(id), _) = self.game.as_deref().filter(|_| is_shown)?;
        self.saved.past.game(id)
    }

    /// The last game, until the new one is begun. After that no press leaves the board for it.
    fn at_hand(&self) -> Option<&PastGame> {
        let is_unbegun = self.game.as_ref().is_some_and(|game| game.1.status() == Status::Ready);
        self.get().filter(|_| is_unbegun && self.on_screen.panel() == Panel::None)
    }
}

fn summary(game: &PastGame) -> Phrase {
    let (solved, all) = (game.measures.solved_three_bv, game.measures.three_bv);
    let whole = (u64::from(game.time.0) * u64::from(all)).checked_div(solved.into());
    let estimate = whole.filter(|&millis| millis > 0).map(|millis| {
        msg!("last-game-estimate", time = figures::gap(Millis(millis.min(u32::MAX.into()) as u32)))
    });
    msg!("last-game", progress = figures::out_of(solved, all)).and(estimate)
}

fn watch(game: Record, commands: &mut Commands) {
    commands.trigger(Watch {
        game: game.into(),
        mode: None,
        back: Go(Screen::Playing, Panel::None),
    });
}

fn retry(game: Record, commands: &mut Commands) {
    show_result_of(game, commands);
    commands.trigger(StartGame::Retry);
}

fn describe_line(last: LastGame, form: Res<Form>) -> Option<FooterLine> {
    let game = last.get().filter(|_| !form.is_compact())?;
    let review = icon_button(Icon::REPLAY, msg!("review"), WithReplay(game.id, watch)).quiet();
    let line = row(space::XS).with(text(summary(game), Type::Small));
    Some(FooterLine(line.with(review.enabled(last.at_hand().is_some()))))
}

/// A phone has no room for the line, so there it is a notice, which the next move takes back.
fn offer_on_phone(
    last: LastGame,
    form: Res<Form>,
    mut moves: MessageReader<Moved>,
    mut offered: Local<Option<PastGame>>,
    mut commands: Commands,
) {
    let has_moved = moves.read().count() > 0;
    let due = last.at_hand().filter(|_| form.is_compact() && !has_moved).copied();
    if *offered == due {
        return;
    }
    if let Some(before) = std::mem::replace(&mut *offered, due) {
        commands.trigger(Withdraw(summary(&before)));
    }
    if let Some(game) = due {
        let deed = WithReplay(game.id, watch).into();
        commands.trigger(Offer {
            notice: Notice::Done(summary(&game)),
            label: msg!("review"),
            deed,
        });
    }
}

fn press_key(intent: On<Intent>, last: LastGame, mut commands: Commands) {
    match (*intent, last.at_hand()) {
        (Intent::Review, Some(game)) => commands.trigger(WithReplay(game.id, watch)),
        (Intent::Retry, Some(game)) => commands.trigger(WithReplay(game.id, retry)),
        _ => {}
    }
}
