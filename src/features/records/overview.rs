//! Every board that has been played, in a table for each set of rules.

use minesweeper_core::history::{BoardSummary, Table, write_csv};

use super::board::ShowBoard;
use super::{RECORDS, heading};
use crate::features::slots::RecordsPart;
use crate::game::SavedGames;
use crate::host::Host;
use crate::screens::parts::figures;
use crate::screens::parts::memo::Memo;
use crate::screens::parts::page_turner::page_turner;
use crate::storage::Request;
use crate::ui::prelude::*;

const ROOM_FOR_TWO_COLUMNS: f32 = 900.0;
const BOARDS_PER_PAGE: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>().add_systems(PageOf(RECORDS), show_overview);
}

#[derive(Resource, Default)]
struct Selection {
    /// The index of the [`RecordsPart`] that a narrow window shows in the place of the boards.
    part: Option<usize>,
    page: usize,
}

fn show_overview(
    form: Res<Form>,
    stored: Res<SavedGames>,
    selection: Res<Selection>,
    added: Res<Slot<RecordsPart>>,
    mut tables: Local<Memo<u32, Vec<Table>>>,
    mut page: Page,
) {
    let tables = tables.get(stored.edition, || stored.past.overview());
    let has_parts = !tables.is_empty() && added.first().is_some();
    let is_wide = has_parts && form.size.x >= ROOM_FOR_TWO_COLUMNS;
    let boards = || {
        column(space::M).with(boards(tables, selection.page)).with(data_buttons(!tables.is_empty()))
    };
    let content = if is_wide {
        let parts = column(space::M).with_all(added.all().map(|part| part.content));
        grid(2, space::L).align(AlignItems::Start).with(boards()).with(parts)
    } else {
        let names = added.all().enumerate().map(|(index, part)| (Some(index), part.name));
        let tabs = [(None, msg!("boards"))].into_iter().chain(names).map(|(part, name)| {
            let select = Reaction::edit(move |selection: &mut Selection| selection.part = part);
            choice(name, part == selection.part, select).share()
        });
        let part = selection.part.filter(|_| has_parts).and_then(|index| added.all().nth(index));
        column(space::S)
            .with(has_parts.then(|| row(space::XS).with_all(tabs)))
            .with(part.map_or_else(boards, |part| part.content))
    };
    let width = if is_wide { 1040.0 } else { 560.0 };
    page.show("records", sheet(&form, msg!("records"), width, content));
}

/// One page of the tables. A long table goes on over the next.
fn boards(tables: &[Table], page: usize) -> Element {
    let rows = tables
        .iter()
        .enumerate()
        .flat_map(|(nth, it)| it.boards.iter().map(move |board| (nth, board)));
    let rows = Vec::from_iter(rows);
    let pages = rows.len().div_ceil(BOARDS_PER_PAGE);
    let page = page.min(pages.saturating_sub(1));
    let Some(shown) = rows.chunks(BOARDS_PER_PAGE).nth(page) else {
        return empty_card(Icon::RECORDS, msg!("no-records"));
    };
    let cards = shown.chunk_by(|one, next| one.0 == next.0).map(|rows| {
        let (nth, first) = rows[0];
        let name = figures::rules_name(first.category).and(figures::shape(first.category.spec));
        let line = |(index, &(_, board))| board_row(board).id(format!("board-{nth}-{index}"));
        let lines = rows.iter().enumerate().map(line);
        list_card().with(heading(name)).with_all(lines).with(sum_row(&tables[nth]))
    });
    let open = |page| Reaction::edit(move |selection: &mut Selection| selection.page = page);
    let turner =
        (pages > 1).then(|| row(space::S).centered().with_all(page_turner(page, pages, open)));
    column(space::M).with_all(cards).with(turner)
}

fn board_row(&BoardSummary { category, best, wins, played, .. }: &BoardSummary) -> Element {
    let name = figures::size_name(category.spec);
    let tally = msg!("labelled", label = msg!("wins"), value = figures::out_of(wins, played));
    let best = figures::or_dash(best.map(|time| msg!("seconds", number = figures::time(time))));
    pressable(figures::category_name(category), ShowBoard(category))
        .quiet()
        .pad(space::S, space::XS)
        .value(best.clone())
        .with(labelled(name, Some(tally)))
        .with(text(best, Type::Strong).rigid())
        .with(chevron())
}

fn sum_row(table: &Table) -> Option<Element> {
    let sum = msg!("seconds", number = figures::time(table.sum()?));
    let line = row(space::S).pad(space::S, space::S).with(labelled(msg!("sum-of-levels"), None));
    let under_chevron = Element::default().size(22.0, 0.0);
    Some(line.with(text(sum, Type::Strong).rigid()).with(under_chevron).color(ColorRole::Accent))
}

fn data_buttons(has_games: bool) -> Element {
    let transfer = grid(2, space::S)
        .with(button(Icon::DOWNLOAD, msg!("export"), Reaction::write(Request::Export)))
        .with(button(Icon::OPEN, msg!("import"), Reaction::pick_file()));
    let as_csv = Reaction::run(|stored: Res<SavedGames>, host: Res<Host>| {
        host.save_file("minesweeper-history.csv", write_csv(&stored.past).into_bytes())
    });
    let more = wrapping(0.0)
        .centered()
        .with(button(None, msg!("export-csv"), as_csv).quiet())
        .with(button(None, msg!("free-space"), OpenPanel(Panel::Storage)).quiet());
    column(space::XS)
        .with(transfer)
        .with(caption(msg!("collect-detail")).center_text())
        .with(has_games.then_some(more))
}
