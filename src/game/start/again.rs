//! The starts that follow from the game on the board: another like it, a retry, and an undo.

use minesweeper_core::generate::{
    DealError, Generated, Generation, Generator, Guessing, Recipe, Seed, daily,
};
use minesweeper_core::replay::{Foreknown, Origin, Record};
use minesweeper_core::rules::{Level, Status};

use super::deal_random;
use crate::background::Pending;
use crate::basics::*;
use crate::game::mines::Settled;
use crate::game::saves::AbandonGame;
use crate::game::{Game, GameData, Rematch, Repeatable, Restarted, StartGame, Tiles, begin, deal};
use crate::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, begin_on_dealt_mines.after(Phase::Input));
}

/// Carries out [`StartGame::Again`], [`StartGame::Retry`] or [`StartGame::Undo`].
pub(super) fn start_from_current(
    In(request): In<StartGame>,
    game: Option<Single<(GameData, Has<Rematch>, Option<&Restarted>), With<Repeatable>>>,
    tiles: Option<Tiles>,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    settled: Res<Settled>,
    mut commands: Commands,
) {
    let (Some(game), Some(tiles)) = (game, tiles) else {
        return commands.queue(deal_random(preferences.spec_of(Level::default()), None));
    };
    let (game, is_rematch, before) = game.into_inner();
    let restarted = match game.referee.status() {
        _ if *screen != Screen::Playing => None,
        Status::Ready => before.copied(),
        _ => Some(Restarted(game.log.id)),
    };
    let is_in_play = game.referee.status() == Status::Playing && *screen == Screen::Playing;
    let like = |recipe| deal(another_like(recipe, &preferences), false);
    match (request, game.log.origin) {
        (StartGame::Undo, _) => commands.queue(begin_again(game.record(&tiles).before_last_move())),
        (StartGame::Again, _) if *screen == Screen::Menu => {
            commands.queue(deal_random(preferences.in_chosen_shape(game.log.spec), None));
        }
        (StartGame::Again, Origin::Generated(recipe)) if !is_rematch => {
            if is_in_play {
                commands.trigger(AbandonGame);
            }
            commands.queue(like(settled.wish_for(recipe.seed).unwrap_or(recipe)));
        }
        (StartGame::Again, Origin::Daily(day)) if !is_rematch => {
            commands.queue(like(Recipe { spec: game.log.spec, ..daily(day).0 }));
        }
        (StartGame::Again, Origin::Imported) if !is_rematch => {
            commands.queue(deal_random(game.log.spec, None));
        }
        _ => {
            if is_rematch && is_in_play {
                commands.trigger(AbandonGame);
            }
            commands.queue(begin_again(from_the_beginning(game.record(&tiles), &preferences)));
        }
    }
    if let Some(restarted) = restarted {
        commands.run_system_cached_with(mark_as_restarted, restarted);
    }
}

pub(crate) fn mark_as_restarted(
    In(mark): In<Restarted>,
    game: Single<Entity, With<Game>>,
    mut commands: Commands,
) {
    commands.entity(*game).insert(mark);
}

/// The recipe with a random seed, the newest generator, and the first click that is now chosen.
fn another_like(recipe: Recipe, preferences: &Preferences) -> Recipe {
    let seed = Seed::from_entropy(rand::random());
    let first_click = preferences.chosen_first_click();
    Recipe { seed, first_click, generator: Generator::NEWEST, ..recipe }
}

/// The board of a game that has been played, with no move on it.
fn from_the_beginning(played: Record, preferences: &Preferences) -> Record {
    let Record { spec, origin, layout, start, grade, aids, .. } = played;
    let blank = Record::new(spec, origin, preferences.options());
    let mut record = Record { layout, start, grade, ..blank };
    record.aids.foreknown =
        aids.foreknown.or(record.layout.is_some().then_some(Foreknown::Retried));
    record
}

/// On a game that is about to be replaced by `next`, once that has its mines.
#[derive(Component)]
struct Redealing {
    dealing: Option<Pending<Result<Generated, DealError>>>,
    next: Record,
}

/// Begins a game from part of the one on the board. A strict loss has moved the mines of a
/// no-guess board, which has to be dealt again to need no guess.
pub(super) fn begin_again(record: Record) -> impl FnOnce(&mut World) {
    move |world| {
        let game = world.query_filtered::<Entity, With<Game>>().single(world).ok();
        match (record.origin, record.start, game) {
            (Origin::Generated(recipe), Some(start), Some(game))
                if recipe.rules.strict && recipe.guessing != Guessing::Allowed =>
            {
                let dealing = Some(Pending::eagerly(Generation::new(recipe, start)));
                world.entity_mut(game).insert(Redealing { dealing, next: record });
                world.write_message(Redraw::NextFrame);
            }
            _ => begin(record)(world),
        }
    }
}

fn begin_on_dealt_mines(
    mut redealing: Single<&mut Redealing>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let Some(dealt) = Pending::collect(&mut redealing.dealing, &mut redraw) else { return };
    let played = &redealing.next;
    let dealt = dealt.ok().map(|dealt| Record { layout: Some(dealt.layout), ..played.clone() });
    // A plugin may have changed what the player has seen.
    let record = dealt.filter(|dealt| dealt.play().view() == played.play().view());
    commands.queue(begin(record.unwrap_or_else(|| played.clone())));
}
