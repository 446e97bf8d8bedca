//! The page that shows a reading beside its picture, and asks about what is in doubt.

use minesweeper_core::rules::{Position, Shape};

use super::CHECKING;
use super::checking::{Check, Sighting, total_field};
use super::reading::rect_of;
use crate::features::analysis::palette;
use crate::screens::parts::board_page::{BoardPage, SIDE_PANEL_WIDTH};
use crate::screens::parts::hud::Hud;
use crate::ui::Focus;
use crate::ui::prelude::*;

const CARD_WIDTH: f32 = 620.0;
/// The height of the card's content, whatever it asks, so that the board holds still.
const CONTENT_HEIGHT: f32 = 160.0;
/// The share of a wide window's width, or of an upright one's height, that the picture may take.
const WIDE_SHARE: f32 = 0.42;
const UPRIGHT_SHARE: f32 = 0.24;
const CLOSE_UP: f32 = 56.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(CHECKING), show_checking);
}

fn show_checking(
    form: Res<Form>,
    theme: Res<ActiveTheme>,
    hud: Hud,
    board_page: BoardPage,
    sighting: Res<Sighting>,
    focus: Focus,
    mut page: Page,
) {
    let back = icon_button(Icon::BACK, msg!("back"), LeaveScreen).quiet();
    let bar = hud.bar([back], None, board_page.zoom_buttons());
    let content = match sighting.chosen {
        Some(at) => question(&sighting, at, &theme),
        None => confirmation(&sighting, &focus),
    };
    let card = card(0.0).pad(space::S, space::S).up_to(CARD_WIDTH);
    let card = card.with(column(0.0).scrolls().height(CONTENT_HEIGHT).with(content.rigid().grow()));
    let whole = if form.is_compact() {
        let width = if form.is_short() { SIDE_PANEL_WIDTH } else { form.size.x - space::L };
        let height = if form.is_short() {
            form.size.y - CONTENT_HEIGHT - 56.0
        } else {
            form.size.y * UPRIGHT_SHARE
        };
        let picture =
            row(0.0).centered().with(framed_picture(&sighting, vec2(width, height.max(80.0))));
        board_page.with_panel(bar, board_page.board(), column(space::XS).with(picture).with(card))
    } else {
        let room = vec2(form.size.x * WIDE_SHARE, form.size.y - CONTENT_HEIGHT) - space::XL;
        let side = column(space::S)
            .rigid()
            .centered()
            .pad(space::M, space::M)
            .with(framed_picture(&sighting, room))
            .with(grounded(&theme, caption(msg!("your-picture"))));
        Element::default()
            .with(board_page.with_panel(bar, board_page.board(), card).share())
            .with(side)
    };
    page.show_afresh("screenshot", whole);
}

/// The picture as large as fits, with frames on the tiles in doubt and on the chosen one.
fn framed_picture(sighting: &Sighting, room: Vec2) -> Element {
    let Sighting { reading, picture: kept, chosen, .. } = sighting;
    let scale = (room / kept.area.size()).min_element();
    let frame = |at: Position, role| {
        let tile = rect_of(reading.tile_area(at));
        let place = Rect {
            min: (tile.min - kept.area.min) * scale,
            max: (tile.max - kept.area.min) * scale,
        };
        Element::default().surface(Surface::Frame(role)).at(place.inflate(1.0))
    };
    let size = kept.area.size() * scale;
    Element::default()
        .size(size.x, size.y)
        .spoken(msg!("your-picture"))
        .with(picture(&kept.image, None).size(size.x, size.y))
        .with_all(reading.doubts().into_iter().map(|at| frame(at, ColorRole::Warning)))
        .with(chosen.map(|at| frame(at, ColorRole::Accent)))
}

/// One tile of the picture close up, and the things that it could be.
fn question(sighting: &Sighting, at: Position, theme: &ActiveTheme) -> Element {
    let Sighting { reading, picture: kept, .. } = sighting;
    let tile = rect_of(reading.tile_area(at));
    let in_kept = |pixel: Vec2| (pixel - kept.area.min) * kept.size.as_vec2() / kept.area.size();
    let part = Rect { min: in_kept(tile.min), max: in_kept(tile.max) };
    let words = column(0.0).share().with(text(msg!("what-is-this-tile"), Type::Strong)).with(
        caption(msg!(
            "tiles-alike",
            count = reading.alike(at).len(),
            row = at.row + 1,
            col = at.col + 1
        )),
    );
    let close_up = picture(&kept.image, Some(part)).size(CLOSE_UP, CLOSE_UP);
    let brushes =
        palette(Some(sighting.brush_at(at)), Shape::PLAIN, theme, |it| Check::Name(it).into());
    column(space::S)
        .justify(JustifyContent::SpaceBetween)
        .with(row(space::S).with(close_up).with(words))
        .with(grid(6, 2.0).with_all(brushes))
}

fn confirmation(sighting: &Sighting, focus: &Focus) -> Element {
    let is_cut = sighting.reading.cut().any();
    let detail = match sighting.total() {
        Ok(_) => caption(msg!("total-mines-detail")),
        Err(most) => caption(msg!("from-to", least = 0, most = most)).color(ColorRole::Danger),
    };
    let total = row(space::S)
        .with(column(0.0).share().with(text(msg!("total-mines"), Type::Body)).with(detail))
        .with(
            text_field(msg!("total-mines"), total_field(), &sighting.total, "", focus)
                .width(px(72))
                .clips(),
        );
    let whole = switch(
        msg!("is-whole-board"),
        is_cut.then(|| msg!("is-whole-board-detail")),
        !is_cut,
        Check::IsWhole(is_cut),
    );
    let confirm = button(Icon::CHECK, msg!("find-safe-tile"), Check::Confirm).primary().preferred();
    column(space::XS)
        .justify(JustifyContent::SpaceBetween)
        .with((!sighting.found_cut.any()).then(|| text(msg!("check-reading"), Type::Small)))
        .with(sighting.found_cut.any().then(|| whole.pad(0.0, 0.0)))
        .with((!is_cut).then_some(total))
        .with(confirm.enabled(sighting.total().is_ok()))
}
