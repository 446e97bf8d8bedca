//! Custom boards that start in one press: one that fills the screen, and the recent ones.

use minesweeper_core::generate::ThreeBvRange;
use minesweeper_core::rules::{BoardSpec, MineAmount, Size};

use crate::game::StartGame;
use crate::input::RequestPaste;
use crate::screens::parts::board_page::zone_beside_tools;
use crate::screens::parts::figures;
use crate::settings::Settings;
use crate::ui::prelude::*;
use crate::view::{Trim, comfortable_side};

const MOST_RECENT: usize = 4;
/// The density of mines on a board that fills the screen: between Intermediate and Expert.
const FILLING_DENSITY: f32 = 0.18;

pub(super) fn fill_screen(form: &Form, settings: &Settings) -> Option<Element> {
    let room = Trim::of(form).room_in(zone_beside_tools(form, settings));
    let shape = settings.board_shape();
    let pitch = vec2(1.0, shape.row_pitch());
    // A wrapped board has its ring, and hexagons stick out by up to half a tile.
    let ring = if shape.wraps { 2.0 * f32::from(shape.reach()) } else { 0.0 };
    let spare = ring + if shape.has_hexagons() { 0.5 } else { 0.0 };
    let sides = (room.size() / comfortable_side(form, settings) / pitch - spare).as_uvec2();
    let sides = if shape.wraps {
        sides.with_y(sides.y - sides.y % u32::from(shape.row_period()))
    } else {
        sides
    };
    let sides =
        sides.clamp(UVec2::splat(BoardSpec::MIN_SIDE.into()), UVec2::splat(Size::MAX_SIDE.into()));
    let mines = (sides.element_product() as f32 * FILLING_DENSITY).round() as u32;
    let spec = spec([sides.x, sides.y, mines])?.nearest_with_shape(shape);
    let button =
        list_button(msg!("fill-screen"), Some(figures::dimensions(spec)), start(spec, None));
    Some(button.surface(Surface::Button).pad(space::M, space::XS).with(icon(Icon::FIT)))
}

pub(super) fn recent(settings: &Settings) -> Option<Element> {
    let boards = settings.recent_boards.iter().copied().filter_map(spec).take(MOST_RECENT);
    let boards = boards.map(|spec| spec.nearest_with_shape(settings.board_shape()));
    let buttons = Vec::from_iter(boards.enumerate().map(|(index, spec)| {
        let name = figures::dimensions(spec);
        let label = text(name.clone(), Type::Small).center_text();
        pressable(name, start(spec, None))
            .id(format!("recent-{index}"))
            .pad(space::XS, 0.0)
            .with(label)
    }));
    (!buttons.is_empty())
        .then(|| section(msg!("recent-boards"), grid(2, space::S).with_all(buttons)))
}

/// The ways to a board, or to anything else, that comes as a file or a code.
pub(super) fn from_elsewhere() -> Element {
    wrapping(space::S)
        .with(button(Icon::OPEN, msg!("open-file"), Reaction::pick_file()))
        .with(button(Icon::PASTE, msg!("paste-code"), RequestPaste))
        .each(Element::grow)
}

/// Starts a game, and remembers its board.
pub(super) fn start(spec: BoardSpec, three_bv: Option<ThreeBvRange>) -> Reaction {
    let board = [spec.size().width().into(), spec.size().height().into(), spec.mines()];
    let remember = EditPreferences::new(move |now| {
        now.recent_boards.retain(|&other| other != board);
        now.recent_boards.insert(0, board);
        now.recent_boards.truncate(MOST_RECENT);
    });
    let start = three_bv.map_or(StartGame::New(spec), |range| StartGame::WithThreeBv(spec, range));
    Reaction::from(remember).and(start)
}

fn spec([width, height, mines]: [u32; 3]) -> Option<BoardSpec> {
    BoardSpec::new(width.into(), height.into(), MineAmount::Count(mines.into())).ok()
}
