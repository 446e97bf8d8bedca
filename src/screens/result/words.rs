//! What the result says under its title.

use minesweeper_core::generate::GuessRules;
use minesweeper_core::history::{Standing, Tally};
use minesweeper_core::replay::{Finding, Millis, Verdict};

use crate::game::{GameResult, Ranking, today};
use crate::platform;
use crate::screens::parts::figures;
use crate::ui::prelude::*;
use crate::view::BoardView;

pub(super) fn remarks(result: &GameResult, view: &BoardView, style: Type) -> Vec<Element> {
    let line = |words| text(words, style);
    let rules = result.game.rules();
    let mut lines =
        Vec::from_iter(result.finding.as_ref().map(|it| line(post_mortem(it, rules, view))));
    let Some(ranking) = &result.ranking else { return lines };
    if let Some(standing) = ranking.standing {
        let place = line(place(standing, ranking.game.time));
        lines.push(place.when(ranking.is_best_time(), |best| best.color(ColorRole::Success)));
    }
    lines.extend(match ranking.game.day {
        Some(_) => Some(caption(days_ahead(ranking))),
        None => ranking.standing.map(|_| caption(day_so_far(ranking.today))),
    });
    lines
}

/// Words on a loss: whether it was bad luck or a mistake, and what was safe.
fn post_mortem(finding: &Finding, rules: GuessRules, view: &BoardView) -> Phrase {
    let risk = figures::share(Some(finding.fatal.risk.clamp(0.01, 0.99)));
    let verdict = match finding.fatal.verdict {
        _ if finding.is_bad_luck(rules) => msg!("lost-by-luck", risk = risk),
        Verdict::ForcedGuess => msg!("lost-by-chord"),
        Verdict::NeedlessGuess if rules.strict && finding.fatal.exact => msg!("lost-by-strictness"),
        Verdict::Blunder => msg!("lost-by-blunder"),
        Verdict::NeedlessGuess | Verdict::Proven => msg!("lost-by-guess", risk = risk),
    };
    let verdict = match finding.fatal.verdict {
        _ if !finding.is_chord => verdict,
        Verdict::Blunder => msg!("lost-by-wrong-flag"),
        _ => msg!("two-sentences", first = msg!("lost-by-wrong-flag"), second = verdict),
    };
    match finding.safe.as_ref().filter(|safe| view.shows(safe.at)) {
        None => verdict,
        Some(_) if finding.safe_is_start() => msg!("lost-off-start", verdict = verdict),
        Some(_) => msg!("lost-with-safe-tile", verdict = verdict),
    }
}

fn place(Standing { rank, best_other_time, .. }: Standing, time: Millis) -> Phrase {
    let Some(other) = best_other_time else { return msg!("first-win") };
    let gap = figures::gap(Millis(time.0.abs_diff(other.0)));
    msg!(if rank == 1 { "best-by" } else { "ranked" }, rank = rank, gap = gap)
}

fn day_so_far(Tally { played, wins, average_of_five, .. }: Tally) -> Phrase {
    let average = average_of_five.map(|time| msg!("average-of-five", time = figures::gap(time)));
    msg!("today-so-far", games = played, wins = wins).and(average)
}

pub(super) fn until_next_board() -> Duration {
    Duration::from_secs(u64::from(today().0 + 1) * 86_400 - platform::now().seconds())
}

fn days_ahead(ranking: &Ranking) -> Phrase {
    let minutes = until_next_board().as_secs().div_ceil(60);
    let next = match ranking.is_daily_open() {
        true => msg!("next-board-is-open"),
        false => msg!("next-board-in", hours = minutes / 60, minutes = minutes % 60),
    };
    msg!("streak-of-days", days = ranking.daily_streak).and(next)
}
