//! The menu's button for the daily board, which leads to today's result once there is one.

use minesweeper_core::history::PastGame;
use minesweeper_core::replay::Day;

use super::wide_button;
use crate::game::{SavedGames, StartGame, WithReplay, show_result_of};
use crate::screens::parts::figures;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub(super) struct Today {
    /// The first win of today's board, or else its first loss.
    result: Option<PastGame>,
    streak: u32,
}

impl Today {
    pub(super) fn of(saved: &SavedGames, day: Day) -> Self {
        let ended = saved.past.games().iter().filter(|it| it.day == Some(day) && !it.abandoned);
        let result = ended.min_by_key(|game| !game.won).copied();
        Self { result, streak: saved.past.daily_streak(day) }
    }

    pub(super) fn button(self) -> Element {
        let streak = msg!("daily-streak", days = self.streak);
        let main = match self.result {
            None => wide_button(Icon::STAR, msg!("daily"), streak, StartGame::Daily),
            Some(game) => {
                let time = msg!("seconds", number = figures::gap(game.time));
                let (symbol, detail) = match game.won {
                    true => (Icon::CHECK, time.and((self.streak > 0).then_some(streak))),
                    false => (Icon::MINE, msg!("lost")),
                };
                wide_button(symbol, msg!("daily"), detail, WithReplay(game.id, show_result_of))
            }
        };
        with_more(main, icon_button(Icon::CALENDAR, msg!("past-days"), OpenPanel(Panel::Calendar)))
    }
}
