//! One board's page: its totals, its bests, its charts and its history.

use minesweeper_core::history::{Category, PastGame, Records};

use super::chart::Chart;
use super::history::{HistoryPage, Listing};
use super::{BOARD_RECORDS, best, trends};
use crate::game::SavedGames;
use crate::screens::parts::figures;
use crate::screens::parts::memo::Memo;
use crate::storage::{BEST_LISTED, StoredGames};
use crate::ui::prelude::*;

/// A window this wide has the three parts side by side. A narrower one has tabs.
const ROOM_FOR_ALL_PARTS: f32 = 1100.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(PageOf(BOARD_RECORDS), show_board);
}

#[derive(Event, Clone, Copy)]
pub(super) struct ShowBoard(pub(super) Category);

#[derive(Resource, Clone, Copy, PartialEq)]
struct Selection {
    category: Category,
    part: Part,
    listing: Listing,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Best,
    Trends,
    History,
}

/// What the page shows, worked out only when the games or the selection change.
struct Digest {
    records: Records,
    best: Vec<PastGame>,
    charts: Vec<Chart>,
    history: HistoryPage,
}

impl Digest {
    fn new(stored: &StoredGames, Selection { category, listing, .. }: Selection) -> Self {
        let unfinished = stored.saves.iter().filter(|save| Category::of(&save.game) == category);
        let unfinished = Vec::from_iter(unfinished.map(|save| save.as_it_stands()));
        let records = stored.past.records(category, &unfinished);
        Self {
            best: records.best(BEST_LISTED),
            charts: trends::charts(&records.wins),
            history: HistoryPage::new(stored.past.of(category), listing),
            records,
        }
    }
}

fn open(board: On<ShowBoard>, before: Option<Res<Selection>>, mut commands: Commands) {
    let part = before.map(|before| before.part).unwrap_or_default();
    commands.insert_resource(Selection { category: board.0, part, listing: default() });
    commands.trigger(OpenPanel(BOARD_RECORDS));
}

fn show_board(
    form: Res<Form>,
    stored: Res<SavedGames>,
    selection: Res<Selection>,
    mut digest: Local<Memo<(u32, Selection), Digest>>,
    mut page: Page,
) {
    let digest = digest.get((stored.edition, *selection), || Digest::new(&stored, *selection));
    let is_wide = form.size.x >= ROOM_FOR_ALL_PARTS;
    let content = column(if form.is_compact() { space::S } else { space::M })
        .with(totals(&digest.records, if is_wide { 8 } else { 4 }, &form))
        .with(parts(digest, Some(selection.part).filter(|_| !is_wide)));
    let width = if is_wide { 1220.0 } else { 560.0 };
    let style = if form.is_narrow() { Type::Strong } else { Type::Heading };
    let title = text(figures::category_name(selection.category), style);
    page.show("board-records", titled(&form, title, width, scrolling(width, content)));
}

fn totals(records: &Records, columns: u16, form: &Form) -> Element {
    let Records { played, streak, longest_streak, judged_losses, unlucky_losses, .. } = *records;
    let figures = [
        ("best", figures::time(records.best_time())),
        ("best-speed", figures::speed(records.best_speed.and_then(|game| game.speed()))),
        ("win-rate", figures::share(records.win_rate())),
        ("wins", figures::out_of(records.wins.len(), played)),
        ("streak", Phrase::count(streak)),
        ("longest-streak", Phrase::count(longest_streak)),
        ("unlucky-losses", figures::out_of(unlucky_losses, judged_losses)),
        ("abandoned-games", Phrase::count(records.abandoned)),
    ];
    let style = match form.is_narrow() {
        true if played >= 1000 => Type::Small,
        true => Type::Strong,
        false => Type::Heading,
    };
    let figures = figures.map(|(name, value)| statistic(msg!(name), value, style));
    let figures = grid(columns, space::S)
        .with_all(figures)
        .align(AlignItems::Start)
        .gaps(space::XS, space::S);
    card(0.0).pad(space::XS, space::M).with(figures)
}

/// One part under its tabs, or all of them.
fn parts(digest: &Digest, only: Option<Part>) -> Element {
    let all = [(Part::Best, "best-ten"), (Part::Trends, "trends"), (Part::History, "history")];
    let list =
        |listing| Reaction::edit(move |selection: &mut Selection| selection.listing = listing);
    let part = |part| match part {
        Part::Best if digest.best.is_empty() => empty_card(Icon::STAR, msg!("no-best-times")),
        Part::Best => column(space::S)
            .with(best::times(&digest.best, only.is_none()))
            .with(best::others(&digest.records)),
        Part::Trends if digest.charts.is_empty() => empty_card(Icon::RECORDS, msg!("no-trends")),
        Part::Trends => column(space::S).with_all(digest.charts.iter().map(Chart::card)),
        Part::History => digest.history.card(list),
    };
    let Some(chosen) = only else {
        return grid(3, space::M).align(AlignItems::Start).with_all(all.map(|(own, _)| part(own)));
    };
    let tabs = all.map(|(own, name)| {
        let select = Reaction::edit(move |selection: &mut Selection| selection.part = own);
        choice(msg!(name), own == chosen, select).grow()
    });
    column(space::S).with(row(space::XS).with_all(tabs)).with(part(chosen))
}
