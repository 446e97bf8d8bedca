//! Where a finished game stands. It is read from what was stored, and so is what Records says.

use minesweeper_core::history::{PastGame, Standing, Tally};
use minesweeper_core::replay::{Day, Moment};

use crate::basics::*;
use crate::game::{GameResult, SavedGames, today};
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rank.in_set(Phase::Rules).run_if(in_state(Screen::Result)));
}

#[derive(Clone, Copy)]
pub(crate) struct Ranking {
    /// The edition of [`SavedGames`] that this ranking was read from.
    edition: u32,
    pub(crate) game: PastGame,
    pub(crate) standing: Option<Standing>,
    pub(crate) today: Tally,
    pub(crate) daily_streak: u32,
    /// The latest day whose board has been played.
    last_daily: Option<Day>,
}

impl Ranking {
    pub(crate) fn is_best_time(&self) -> bool {
        self.standing.is_some_and(|standing| standing.rank == 1)
    }

    /// Whether today's board is still to be played, as it is when a game has run past midnight.
    pub(crate) fn is_daily_open(&self) -> bool {
        self.last_daily < Some(today())
    }
}

/// The game that has just ended is the quickest of its kind.
#[derive(Event)]
pub(crate) struct NewBestTime;

fn rank(stored: Res<SavedGames>, mut result: Single<&mut GameResult>, mut commands: Commands) {
    if result.ranking.is_some_and(|ranking| ranking.edition == stored.edition) {
        return;
    }
    let Some(&game) = stored.past.game(result.game.id) else { return };
    let ranking = Ranking {
        edition: stored.edition,
        game,
        standing: stored.past.standing(game.id),
        today: stored.past.tally(game.category(), local_midnight(game.played_at())),
        daily_streak: stored.past.daily_streak(today()),
        last_daily: stored.past.games().iter().filter_map(|game| game.day).max(),
    };
    if result.ranking.replace(ranking).is_none() && ranking.is_best_time() && !result.is_past {
        commands.trigger(NewBestTime);
    }
}

/// The start of the player's day that has `moment` in it.
fn local_midnight(moment: Moment) -> Moment {
    let offset = |at: i64| i64::from(platform::utc_offset_seconds(Moment::from_seconds(at as u64)));
    let seconds = moment.seconds() as i64;
    let on_the_wall = (seconds + offset(seconds)).div_euclid(86_400) * 86_400;
    // The clocks may have been changed since.
    Moment::from_seconds((on_the_wall - offset(on_the_wall - offset(seconds))) as u64)
}
