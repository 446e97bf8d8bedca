//! The analysis board: what follows from the position, and the brushes that change it.

use minesweeper_core::formats::{position_code, write_position};
use minesweeper_core::rules::{BoardSpec, Shape, Size};
use minesweeper_core::solve::{Chance, HintKind};

use super::editing::{Brush, DrawnPosition, EditPosition};
use super::{ANALYSIS, LONGEST_DRAWN_SIDE};
use crate::features::hints::{Hints, controls};
use crate::features::odds::OddsOverlay;
use crate::features::odds::key;
use crate::features::slots::HintLink;
use crate::features::tint::tint;
use crate::game::Tiles;
use crate::input::{Intent, RequestPaste};
use crate::screens::parts::board_page::{BoardPage, steady_words};
use crate::screens::parts::hud::Hud;
use crate::screens::parts::links;
use crate::screens::parts::shape_choice::shape_choice;
use crate::screens::parts::sharing::{Shared, Sharing};
use crate::theme::package::Art;
use crate::ui::prelude::*;
use crate::view::{BoardView, Highlights, Marker, Steer, no_spotlight};

/// The size and the total of the position, and its ways out.
const POSITION: Panel = Panel::named("position");

const CARD_WIDTH: f32 = 760.0;
const SHORTCUT_WIDTH: f32 = 132.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(ANALYSIS), show_analysis);
    app.add_systems(PageOf(POSITION), show_position);
    let draw = draw_verdict.run_if(in_state(ANALYSIS)).run_if(no_spotlight);
    app.add_systems(Update, draw.in_set(Phase::Highlights));
}

/// Frames the numbers that cannot all be true, or else a safe tile and the numbers that prove it.
fn draw_verdict(board: Single<(&DrawnPosition, &OddsOverlay)>, mut highlights: Highlights) {
    let (drawn, odds) = *board;
    if let Some(numbers) = &drawn.conflict {
        numbers.iter().for_each(|&at| highlights.mark(at, Marker::Frame, ColorRole::Danger));
    } else if let Some(hint) = odds.best_move.as_ref().filter(|hint| hint.kind == HintKind::Safe) {
        hint.clues.iter().for_each(|&at| highlights.mark(at, Marker::Circle, ColorRole::Warning));
        // A ring would be lost on the tick that the odds draw there.
        highlights.put(hint.at, Marker::Frame, 1.22, highlights.theme.color(ColorRole::Text));
        highlights.draw(hint.at, Marker::Frame, tint(Chance::Safe).1);
    }
}

fn show_analysis(
    form: Res<Form>,
    theme: Res<ActiveTheme>,
    link: Res<Slot<HintLink>>,
    hud: Hud,
    board_page: BoardPage,
    view: Res<BoardView>,
    tiles: Tiles,
    game: Single<(&DrawnPosition, &OddsOverlay, &Hints)>,
    mut page: Page,
) {
    let (drawn, odds, hints) = *game;
    let back = icon_button(Icon::BACK, msg!("back"), LeaveScreen).quiet();
    let bar = hud.bar([back], None, board_page.zoom_buttons());
    let style = if form.is_compact() { Type::Small } else { Type::Body };
    let words = match (hints.words(), &drawn.conflict) {
        (Some(step), _) => column(0.0).with(text(step, style)),
        (_, Some(numbers)) => {
            let id = if numbers.is_empty() { "conflict-of-total" } else { "conflict-of-numbers" };
            let words = text(msg!(id, count = numbers.len(), mines = drawn.total), style);
            row(space::S).with(icon(Icon::WARNING)).with(words).color(ColorRole::Danger)
        }
        _ => {
            let key = row(space::S).with((!form.is_compact()).then(key));
            column(0.0)
                .with(best_move(odds).map(|it| text(it, style)))
                .with(key.with(odds.words().map(caption)))
        }
    };
    let framed = match &drawn.conflict {
        Some(numbers) => numbers.first().copied(),
        None => odds.best_move.as_ref().map(|hint| hint.at),
    };
    let out_of_sight = framed.filter(|&at| !view.shows(at) && hints.words().is_none());
    let show = out_of_sight.map(|at| button(None, msg!("show-tile"), Steer::BringIntoView(at)));
    let words = row(space::XS).with(words.share()).with(show.map(Element::rigid));
    let height = if form.is_compact() { 4.0 } else { 3.0 } * style.line_height() + space::XS;
    let tools = match hints.shown() {
        Some(shown) => {
            // The shortcut's slot keeps its place while empty, so that the arrows hold still.
            let slot = row(0.0).centered().rigid().width(px(SHORTCUT_WIDTH)).clips();
            let turns = row(space::XS).with_all(controls::wide_turns(shown));
            turns.with(slot.with(controls::shortcut(shown, &link)))
        }
        None => {
            let why = button(Icon::HINT, msg!("why"), Intent::Hint);
            let undo = icon_button(Icon::UNDO, msg!("undo"), EditPosition::Undo);
            row(space::XS)
                .with(why.grow().enabled(odds.best_move.is_some()))
                .with(undo.enabled(drawn.can_undo()))
                .with(button(Icon::SLIDERS, msg!("position"), OpenPanel(POSITION)).grow())
        }
    };
    let card = card(space::XS)
        .pad(space::S, space::S)
        .up_to(CARD_WIDTH)
        .with(steady_words(height, words))
        .with(palette(
            drawn.brush,
            tiles.size().shape(),
            &theme,
            if form.is_compact() { 6 } else { 11 },
        ))
        .with(tools);
    page.show_afresh("analysis", board_page.with_panel(bar, board_page.board(), card));
}

fn best_move(odds: &OddsOverlay) -> Option<Phrase> {
    let hint = odds.best_move.as_ref()?;
    Some(match hint.kind {
        HintKind::Guess => msg!("analysis-guess", why = hint.describe()),
        _ => msg!("analysis-safe", why = hint.describe()),
    })
}

fn palette(chosen: Brush, shape: Shape, theme: &ActiveTheme, columns: u16) -> Element {
    let covered =
        [(Brush::Covered, Art::Covered, "face-covered"), (Brush::Flag, Art::Flag, "face-flag")];
    let covered =
        covered.map(|(brush, art, name)| (brush, art, msg!(name), format!("brush-{name}")));
    let numbers = (0..=shape.most_neighbors()).map(|number| {
        let art = if number == 0 { Art::Open } else { Art::Number(number) };
        (Brush::Number(number), art, Phrase::verbatim(number), format!("brush-{number}"))
    });
    let brushes = covered.into_iter().chain(numbers).map(|(brush, art, name, id)| {
        let tile = tile_picture(theme, art, 32.0);
        let tile = row(0.0).surface(Surface::Flat(ColorRole::Background)).with(tile);
        let button = pressable(msg!("brush", tile = name), EditPosition::Choose(brush)).id(id);
        button.chosen(brush == chosen).with(tile)
    });
    grid(columns, 2.0).with_all(brushes)
}

fn show_position(
    form: Res<Form>,
    mut sharing: Sharing,
    drawn: Single<&DrawnPosition>,
    tiles: Tiles,
    mut page: Page,
) {
    let size = tiles.size();
    let shape = size.shape();
    let least = if shape.wraps { Shape::LEAST_WRAPPED_SIDE } else { BoardSpec::MIN_SIDE };
    let sides = [least, LONGEST_DRAWN_SIDE].map(u32::from);
    let resize = move |width: u32, height: u32| {
        let plain = Size::new(width.into(), height.into()).expect("a side is in range");
        EditPosition::Resize(plain.nearest_with_shape(shape))
    };
    // Wrapped hexagons have their rows in pairs.
    let rows_a_step = if shape.wraps { shape.row_period().into() } else { 1 };
    let width = size.width().into();
    let height = size.height().into();
    let reshape = |shape| EditPosition::Resize(size.nearest_with_shape(shape)).into();
    let amounts = card(space::XS)
        .with(shape_choice(shape, reshape))
        .with(amount(
            "total-mines",
            drawn.total,
            [0, size.tiles() as u32],
            1,
            EditPosition::SetTotal,
        ))
        .with(amount("width", width, sides, 1, move |width| resize(width, height)))
        .with(amount("height", height, sides, rows_a_step, move |height| resize(width, height)));
    let position = drawn.position(&tiles);
    let code = position_code(&position);
    let ways = code.map(|code| {
        sharing.ways(Shared { key: "?position=", code: &code, message: None, leads: false })
    });
    let buttons = grid(2, space::S)
        .with(button(Icon::PASTE, msg!("copy-text"), links::copy(Some(write_position(&position)))))
        .with(button(Icon::OPEN, msg!("paste-position"), RequestPaste))
        .with(button(Icon::CLOSE, msg!("cover-all"), EditPosition::Clear));
    let content = column(space::M)
        .with(amounts)
        .with(buttons)
        .with(ways.map(|it| card(0.0).with(it)))
        .with(caption(msg!("drawing-detail")));
    page.show("position", sheet(&form, msg!("position"), 440.0, content));
}

fn amount(
    id: &'static str,
    now: u32,
    [least, most]: [u32; 2],
    stride: i32,
    edit: impl Fn(u32) -> EditPosition + Copy + Send + Sync + 'static,
) -> Element {
    let step = |by: i8| {
        let stepped = now.checked_add_signed(i32::from(by) * stride).map(|it| it.min(most));
        stepped.filter(|&it| it >= least && it != now).map(|it| edit(it).into())
    };
    let range = Amount::within(now as f32, least as f32, most as f32);
    let slide = move |world: &mut World, to: f32| world.trigger(edit(to.round() as u32));
    number_row(msg!(id), stepper_value(Phrase::verbatim(now)), range, step, slide)
}
