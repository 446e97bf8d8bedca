//! The duel: two sides hunt for the mines of one board, at one screen or against the game.
//!
//! Its rules are not Minesweeper's, so its board has no referee. It is never among the solo games.

mod door;
mod drawing;
mod page;
mod review;
mod turns;

use minesweeper_core::duel::{Duel, Side};
use minesweeper_core::rules::{Board, Grid, Mark, Tile};
use minesweeper_core::versus::{Contest, KeptId};

use self::turns::Turns;
use crate::basics::*;
use crate::features::versus::{Ledger, RereadLedger, TurnTo, VERSUS};
use crate::game::{Frozen, Look, Looks, MineCount, Unaided, put_tiles_on_board};
use crate::launch::{DUEL_NOTE, Destination, Launch};
use crate::platform::IS_WEB;
use crate::routes::OpenDocument;

const DUEL: Screen = Screen::Added { name: "duel", takes_moves: true };
/// The name of the tab on the Versus page.
const TAB: &str = "duel";

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((door::plugin, drawing::plugin, page::plugin, review::plugin, turns::plugin));
    app.add_observer(leave).add_observer(open);
    app.add_systems(PreUpdate, resume.after(Phase::Input).run_if(resource_exists::<Awaited>));
    if IS_WEB {
        // The base game has said by now that there is no game for a reload to go back to.
        app.add_systems(Last, keep_for_reload);
        app.add_systems(OnExit(DUEL), |launch: Res<Launch>| launch.prepare_for_reload(""));
    }
}

/// On the board of a duel: the duel as far as the tiles show it.
#[derive(Component, Deref, DerefMut)]
struct Standing(Duel);

/// The stored duel that is to be shown once storage has answered.
#[derive(Resource)]
struct Awaited(KeptId);

/// Puts a duel on the board, to be played on from its last move.
fn begin(duel: Duel) -> impl FnOnce(&mut World) {
    move |world| {
        let grid = grid_of(&duel);
        let is_over = duel.winner().is_some();
        let looks = Looks { tiles: vec![Look::Usual; grid.size().tiles()], margins: default() };
        let parts = (mine_count(&duel), looks, Unaided, Turns::default(), Standing(duel));
        let game = put_tiles_on_board(world, &grid, Go(DUEL, Panel::None), parts);
        if is_over {
            world.entity_mut(game).insert(Frozen);
        }
    }
}

/// The tiles of a duel. A mine that has been found is flagged, and drawn over in its side's shape.
fn grid_of(duel: &Duel) -> Grid {
    let mut grid = Grid::laid(duel.layout());
    for at in grid.size().positions() {
        let mark = if duel.owner(at).is_some() { Mark::Flag } else { Mark::None };
        grid.set_tile(at, Tile { revealed: duel.is_open(at), mark, ..grid.tile(at) });
    }
    grid
}

fn mine_count(duel: &Duel) -> MineCount {
    let flags = Side::ALL.into_iter().map(|side| duel.score(side)).sum();
    MineCount { total: duel.layout().spec().mines(), flags, ..default() }
}

fn side_name(duel: &Duel, side: Side) -> Phrase {
    msg!(match (duel.terms().opponent, side) {
        (Some(_), Side::First) => "you",
        (Some(_), Side::Second) => "the-game",
        (None, Side::First) => "circles",
        (None, Side::Second) => "diamonds",
    })
}

/// Whose turn it is, or who has won.
fn status(duel: &Duel) -> Phrase {
    let side = side_name(duel, duel.turn());
    msg!(format!("duel-{}-{}", if duel.winner().is_some() { "won" } else { "turn" }, side.id()))
}

fn leave(
    _: On<LeaveScreen>,
    game: Single<Has<review::Review>, With<Standing>>,
    mut commands: Commands,
) {
    if *game {
        return commands.trigger(review::Browse::Leave);
    }
    commands.trigger(TurnTo(TAB));
    commands.trigger(Go(Screen::Menu, VERSUS));
}

fn open(opened: On<OpenDocument>, mut commands: Commands) {
    if let Destination::Duel(id) = opened.0 {
        // Another window may have played on.
        commands.trigger(RereadLedger);
        commands.insert_resource(Awaited(id));
    }
}

fn resume(awaited: Res<Awaited>, ledger: Res<Ledger>, mut commands: Commands) {
    if ledger.is_ready(&mut commands) {
        commands.remove_resource::<Awaited>();
        if let Some(Contest::Duel(duel)) = ledger.get(awaited.0) {
            commands.queue(begin(Duel::clone(duel)));
        }
    }
}

fn keep_for_reload(duel: Single<&Standing, Added<Standing>>, launch: Res<Launch>) {
    let KeptId(id) = Contest::Duel(duel.0.clone().into()).id();
    launch.prepare_for_reload(&format!("{DUEL_NOTE}{id}"));
}
