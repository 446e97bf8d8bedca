//! A board's games: filtered, sorted, and a page at a time.

use std::cmp::Reverse;

use minesweeper_core::history::PastGame;

use super::{heading, replay_row};
use crate::game::WithReplay;
use crate::screens::parts::figures;
use crate::screens::parts::page_turner::page_turner;
use crate::screens::share_game;
use crate::ui::prelude::*;

const GAMES_PER_PAGE: usize = 6;

/// Which games are listed, in what order, and the page of them that is shown.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Listing {
    filter: Filter,
    order: Order,
    page: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    Won,
    Lost,
    Abandoned,
}

impl Filter {
    const ALL: [(Self, &str); 4] = [
        (Self::All, "filter-all"),
        (Self::Won, "filter-won"),
        (Self::Lost, "filter-lost"),
        (Self::Abandoned, "filter-abandoned"),
    ];

    fn of(game: &PastGame) -> Self {
        match game.won {
            true => Self::Won,
            false if game.abandoned => Self::Abandoned,
            false => Self::Lost,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    #[default]
    Date,
    Time,
    ThreeBv,
    Speed,
}

impl Order {
    const ALL: [(Self, &str); 4] = [
        (Self::Date, "sort-date"),
        (Self::Time, "time"),
        (Self::ThreeBv, "three-bv"),
        (Self::Speed, "three-bv-per-second"),
    ];

    /// Sorts games that come newest first, as equals then stay. By time or speed the wins lead, and
    /// the rest follow by how far they got.
    fn sort(self, games: &mut [&PastGame]) {
        let shortfall = |game: &PastGame| (1e6 * (1.0 - progress(game))) as u32;
        match self {
            Self::Date => {}
            Self::Time => games.sort_by_key(|game| (!game.won, shortfall(game), game.time)),
            Self::ThreeBv => games.sort_by_key(|game| Reverse(game.measures.three_bv)),
            Self::Speed => games.sort_by_key(|game| {
                (!game.won, shortfall(game), Reverse((1e6 * game.speed().unwrap_or(0.0)) as u64))
            }),
        }
    }
}

pub(super) struct HistoryPage {
    listing: Listing,
    games: Vec<PastGame>,
    pages: usize,
}

impl HistoryPage {
    /// One page of these games, which come oldest first. A page past the end is the last.
    pub(super) fn new<'a>(
        games: impl DoubleEndedIterator<Item = &'a PastGame>,
        listing: Listing,
    ) -> Self {
        let passes = |game: &&PastGame| [Filter::All, Filter::of(game)].contains(&listing.filter);
        let mut games = Vec::from_iter(games.rev().filter(passes));
        listing.order.sort(&mut games);
        let pages = games.len().div_ceil(GAMES_PER_PAGE).max(1);
        let page = listing.page.min(pages - 1);
        let games = games.into_iter().skip(page * GAMES_PER_PAGE).take(GAMES_PER_PAGE);
        Self { listing: Listing { page, ..listing }, games: games.copied().collect(), pages }
    }

    /// The card, whose buttons do what `list` gives for another listing.
    pub(super) fn card(&self, list: impl Fn(Listing) -> Reaction) -> Element {
        let now = self.listing;
        let turner = page_turner(now.page, self.pages, |page| list(Listing { page, ..now }));
        let filters = Filter::ALL.map(|(filter, name)| {
            option(msg!(name), filter == now.filter, list(Listing { filter, page: 0, ..now }))
        });
        let orders = Order::ALL.map(|(order, name)| {
            option(msg!(name), order == now.order, list(Listing { order, page: 0, ..now }))
        });
        let sort_sign = row(0.0)
            .rigid()
            .pad(space::XS, 0.0)
            .spoken(msg!("sort-by"))
            .with(icon(Icon::LIST).color(ColorRole::Muted));
        let none = row(0.0).centered().pad(0.0, space::XL).with(caption(msg!("no-such-games")));
        card(space::XS)
            .pad(space::S, space::S)
            .with(heading(msg!("history")).with_all(turner))
            .with(row(0.0).with_all(filters))
            .with(row(0.0).with(sort_sign).with_all(orders))
            .with_all(self.games.iter().enumerate().map(history_row))
            .with(self.games.is_empty().then_some(none))
    }
}

/// The share of a game's 3BV that was solved.
fn progress(game: &PastGame) -> f64 {
    f64::from(game.measures.solved_three_bv) / f64::from(game.measures.three_bv.max(1))
}

fn history_row((index, game): (usize, &PastGame)) -> Element {
    let (symbol, role, outcome) = match Filter::of(game) {
        Filter::Won => (Icon::CHECK, ColorRole::Success, "history-won"),
        Filter::Abandoned => (Icon::CLOSE, ColorRole::Muted, "history-abandoned"),
        _ if game.bad_luck == Some(true) => (Icon::MINE, ColorRole::Warning, "history-unlucky"),
        _ => (Icon::MINE, ColorRole::Danger, "history-lost"),
    };
    let time = figures::time(game.time);
    let speed = figures::speed(game.speed());
    let summary = msg!(outcome, time = time, speed = speed);
    let is_early = game.abandoned && game.sets_records() && !game.counts();
    let remark = figures::disqualifier(game.aids, game.was_given())
        .or(is_early.then(|| msg!("game-barely-begun")))
        .or(figures::comforts(game.comforts));
    let (solved, all) = (game.measures.solved_three_bv, game.measures.three_bv);
    let three_bv = match game.won {
        true => Phrase::count(all),
        false => figures::out_of(solved, all).and(figures::share(Some(progress(game)))),
    };
    let three_bv = msg!("labelled", label = msg!("three-bv"), value = three_bv);
    let words = labelled(summary.clone(), Some(three_bv))
        .with(caption(figures::local_time(game.played_at()).and(remark)));
    let line = replay_row(summary, game).id(format!("game-{index}")).share();
    let share = icon_button(Icon::SHARE, msg!("share"), WithReplay(game.id, share_game));
    row(0.0)
        .with(line.with(icon(symbol).color(role)).with(words))
        .with(share.quiet().id(format!("share-{index}")))
}
