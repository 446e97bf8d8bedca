//! The daily's result as a message to share. It tells how the game went, and nothing of where.

use minesweeper_core::replay::{Day, Millis, Record};
use minesweeper_core::versus::Pace;

use crate::game::Ranking;
use crate::screens::parts::figures;
use crate::text::{Language, msg};

/// Each square stands for this part of the board.
const SQUARES: usize = 10;

/// The message. `link` leads to that day's board.
pub(super) fn daily_message(
    record: &Record,
    ranking: &Ranking,
    day: Day,
    link: Option<String>,
    language: &Language,
) -> String {
    let game = ranking.game;
    let outcome = if game.won { "daily-message-won" } else { "daily-message-lost" };
    let streak = Some(ranking.daily_streak).filter(|&days| days > 0 && game.sets_records());
    let speed =
        msg!("labelled", label = msg!("three-bv-per-second"), value = figures::speed(game.speed()));
    let outcome = msg!(outcome, time = figures::time(game.time))
        .and(game.won.then_some(speed))
        .and(figures::disqualifier(game.aids, false))
        .and(streak.map(|days| msg!("daily-streak", days = days)));
    let title = msg!("daily-message-title", date = figures::day(day));
    let lines = [language.say(&title), squares(Pace::of(record).splits()), language.say(&outcome)];
    Vec::from_iter(lines.into_iter().chain(link)).join("\n")
}

/// Green where the player kept to their own average, yellow where they slowed, and red where they
/// took over twice as long. A loss ends in a blast, and white for what was left.
fn squares(splits: [Option<Millis>; SQUARES]) -> String {
    let times = Vec::from_iter(splits.into_iter().flatten().map(|time| u64::from(time.0)));
    let total: u64 = times.iter().sum();
    let square = |time: &u64| match time * times.len() as u64 {
        scaled if scaled <= total => '🟩',
        scaled if scaled <= 2 * total => '🟨',
        _ => '🟥',
    };
    let rest = std::iter::once('💥').chain(std::iter::repeat('⬜'));
    times.iter().map(square).chain(rest).take(SQUARES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_squares_tell_where_the_player_slowed_and_how_far_they_got() {
        let won = [1, 1, 1, 3, 1, 1, 9, 1, 1, 1].map(|seconds| Some(Millis(seconds * 1000)));
        assert_eq!(squares(won), "🟩🟩🟩🟨🟩🟩🟥🟩🟩🟩");
        let lost = std::array::from_fn(|part| won[part].filter(|_| part < 3));
        assert_eq!(squares(lost), "🟩🟩🟩💥⬜⬜⬜⬜⬜⬜");
    }
}
