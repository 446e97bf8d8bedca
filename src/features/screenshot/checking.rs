//! The reading on the board: its doubts, and the player's corrections.

use std::sync::Arc;

use minesweeper_core::rules::{Action, Board, Cut, Grid, MouseEvent, Position};
use minesweeper_core::screenshot::{Reading, Seen};

use super::CHECKING;
use crate::features::analysis::{ANALYSE, Analyse, Brush};
use crate::features::way_back::{WayBack, WayHere};
use crate::game::{
    Actor, MineCount, PlayerAction, ShownWhole, TileChanged, TilesMut, Turning, Unaided,
    put_tiles_on_board,
};
use crate::platform::Typing;
use crate::ui::prelude::*;
use crate::view::{Highlights, Marker, Steer};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(check).add_observer(leave);
    let systems = (choose_tile.in_set(Phase::Rules), draw_doubts.in_set(Phase::Highlights));
    app.add_systems(Update, systems.run_if(in_state(CHECKING)));
}

/// The screenshot that was last opened, and what has been made of it.
#[derive(Resource)]
pub(super) struct Sighting {
    pub(super) reading: Reading,
    pub(super) picture: Picture,
    /// The sides that were found to be cut. The player may say that none is.
    pub(super) found_cut: Cut,
    /// The total of mines as it is typed. It is empty while that is not known.
    pub(super) total: String,
    /// The tile that the player is asked about, or has chosen to correct.
    pub(super) chosen: Option<Position>,
}

/// The part of a screenshot that has the board.
pub(super) struct Picture {
    pub(super) image: Handle<Image>,
    pub(super) size: UVec2,
    /// The pixels of the whole screenshot that it shows.
    pub(super) area: Rect,
}

#[derive(Event, Clone, Copy)]
pub(super) enum Check {
    Choose(Position),
    /// Says what the chosen tile shows, and so every tile like it.
    Name(Brush),
    /// Says whether the picture has the whole board, though that seemed cut.
    IsWhole(bool),
    Confirm,
}

impl Sighting {
    pub(super) fn new(reading: Reading, picture: Picture) -> Self {
        Self {
            found_cut: reading.cut(),
            total: standard_total(&reading),
            chosen: reading.doubts().first().copied(),
            reading,
            picture,
        }
    }

    /// The total that is typed or, for an empty field, that there is none. An error names the most.
    pub(super) fn total(&self) -> Result<Option<u32>, u32> {
        let most = self.reading.size().tiles() as u32;
        match self.total.parse() {
            _ if self.total.is_empty() || self.reading.cut().any() => Ok(None),
            Ok(total) if total <= most => Ok(Some(total)),
            _ => Err(most),
        }
    }

    pub(super) fn brush_at(&self, at: Position) -> Brush {
        match self.reading.seen(at) {
            Seen::Covered => Brush::Covered,
            Seen::Flag => Brush::Flag,
            Seen::Number(number) => Brush::Number(number),
        }
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::new(self.reading.size());
        grid.size().positions().for_each(|at| grid.set_tile(at, self.brush_at(at).tile()));
        grid
    }
}

pub(super) fn total_field() -> Editable {
    Editable {
        typing: Typing::Number,
        read: Arc::new(|world| world.resource::<Sighting>().total.clone()),
        write: Arc::new(|world, typed| world.resource_mut::<Sighting>().total = typed),
    }
}

fn standard_total(reading: &Reading) -> String {
    reading.standard_total().map(|total| total.to_string()).unwrap_or_default()
}

pub(super) fn put_up(world: &mut World) {
    let grid = world.resource::<Sighting>().grid();
    let here = WayHere(WayBack::to_board(Reaction::new(put_up)));
    // The board lies as it does in the picture.
    let kind =
        (MineCount { is_secret: true, ..default() }, Turning::Never, ShownWhole, Unaided, here);
    put_tiles_on_board(world, &grid, Go(CHECKING, Panel::None), kind);
    world.write_message(Redraw::UntilSettled);
}

fn choose_tile(
    mut actions: MessageReader<PlayerAction>,
    sighting: Res<Sighting>,
    mut commands: Commands,
) {
    for PlayerAction { action, .. } in actions.read().filter(|it| it.by != Actor::Plugin) {
        let at = match *action {
            Action::Open(at) | Action::ToggleMark(at, _) => Some(at),
            Action::Mouse(MouseEvent::LeftDown, point) => point.tile(sighting.reading.size()),
            _ => None,
        };
        at.into_iter().for_each(|at| commands.trigger(Check::Choose(at)));
    }
}

fn check(
    event: On<Check>,
    mut sighting: ResMut<Sighting>,
    mut tiles: TilesMut,
    mut commands: Commands,
) {
    match *event {
        Check::Choose(at) => sighting.chosen = Some(at),
        Check::Name(brush) => {
            let Some(at) = sighting.chosen else { return };
            let seen = match brush {
                Brush::Covered => Seen::Covered,
                Brush::Flag => Seen::Flag,
                Brush::Number(number) => Seen::Number(number),
            };
            sighting.reading.correct(at, seen);
            tiles.set_all(&sighting.grid());
            // A number can change with no tile opened or covered.
            tiles.changes.write_batch(sighting.reading.size().positions().map(TileChanged));
            sighting.chosen = sighting.reading.doubts().first().copied();
            sighting.chosen.into_iter().for_each(|at| commands.trigger(Steer::BringIntoView(at)));
        }
        Check::IsWhole(is_whole) => {
            let cut = if is_whole { Cut::NONE } else { sighting.found_cut };
            sighting.reading.correct_cut(cut);
            sighting.total = standard_total(&sighting.reading);
            sighting.chosen = sighting.reading.doubts().first().copied();
        }
        Check::Confirm => {
            if let (Ok(total), []) = (sighting.total(), &sighting.reading.doubts()[..]) {
                commands.trigger(Analyse::Given(sighting.reading.position(total)));
            }
        }
    }
}

/// Rings the tiles in doubt, and frames those that a correction would change.
fn draw_doubts(sighting: Res<Sighting>, mut highlights: Highlights) {
    for at in sighting.reading.doubts() {
        highlights.mark(at, Marker::Circle, ColorRole::Warning);
    }
    let Some(chosen) = sighting.chosen else { return };
    for at in sighting.reading.alike(chosen) {
        highlights.mark(at, Marker::Frame, ColorRole::Accent);
    }
    highlights.put(chosen, Marker::Frame, 1.25, highlights.theme.color(ColorRole::Text));
}

fn leave(_: On<LeaveScreen>, screen: Res<State<Screen>>, mut commands: Commands) {
    if *screen == CHECKING {
        commands.trigger(Go(Screen::Menu, ANALYSE));
    }
}
