//! Tiles as entities. In the window these components are the board: there is no other copy.
//!
//! They are values and not markers, so that a flood moves no entity between archetypes, and they
//! carry no sprite, so that a million of them stay cheap.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use minesweeper_core::rules::{self, Board, Face, Grid, Level, Size, Status, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TileChanged>();
    app.insert_resource(TileIndex { size: Level::default().spec().size(), entities: Vec::new() });
}

/// Where the tile is, counted from 0 at the top left.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct Position(pub rules::Position);

/// Whether the tile holds a mine.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mine(pub bool);

/// How many of the tiles around this one hold mines.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbors(pub u8);

/// Whether the tile is open.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revealed(pub bool);

/// What the player has put on the tile.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub rules::Mark);

/// A tile was opened, covered again, or marked.
#[derive(Message, Clone, Copy)]
pub(crate) struct TileChanged(pub(crate) rules::Position);

/// The entity of each tile, in reading order.
#[derive(Resource)]
pub(crate) struct TileIndex {
    size: Size,
    entities: Vec<Entity>,
}

type Parts = (&'static mut Mine, &'static mut Neighbors, &'static mut Revealed, &'static mut Mark);

fn components(tile: Tile) -> (Mine, Neighbors, Revealed, Mark) {
    (Mine(tile.mine), Neighbors(tile.neighbors), Revealed(tile.revealed), Mark(tile.mark))
}

fn assemble((mine, neighbors, revealed, mark): (&Mine, &Neighbors, &Revealed, &Mark)) -> Tile {
    Tile { mine: mine.0, neighbors: neighbors.0, revealed: revealed.0, mark: mark.0 }
}

/// Says whether the tile now looks different.
fn overwrite(parts: (Mut<Mine>, Mut<Neighbors>, Mut<Revealed>, Mut<Mark>), tile: Tile) -> bool {
    let (mut mine, mut neighbors, mut revealed, mut mark) = parts;
    mine.set_if_neq(Mine(tile.mine));
    neighbors.set_if_neq(Neighbors(tile.neighbors));
    revealed.set_if_neq(Revealed(tile.revealed)) | mark.set_if_neq(Mark(tile.mark))
}

/// The tile entities, as the [`Board`] that core's rules play on.
#[derive(SystemParam)]
pub(crate) struct Tiles<'w, 's> {
    index: Res<'w, TileIndex>,
    parts: Query<'w, 's, (&'static Position, Parts)>,
    changes: Local<'s, Vec<TileChanged>>,
}

impl Board for Tiles<'_, '_> {
    fn size(&self) -> Size {
        self.index.size
    }

    fn tile(&self, at: rules::Position) -> Tile {
        assemble(self.parts.get(self.entity(at)).expect("a tile has all its components").1)
    }

    fn set_tile(&mut self, at: rules::Position, tile: Tile) {
        let (_, parts) =
            self.parts.get_mut(self.entity(at)).expect("a tile has all its components");
        if overwrite(parts, tile) {
            self.changes.push(TileChanged(at));
        }
    }
}

impl Tiles<'_, '_> {
    fn entity(&self, at: rules::Position) -> Entity {
        self.index.entities[self.index.size.index(at)]
    }

    /// What the writes so far have changed, for the system that made them to pass on.
    pub(crate) fn take_changes(&mut self) -> impl Iterator<Item = TileChanged> {
        self.changes.drain(..)
    }

    pub(crate) fn face(&self, at: rules::Position, status: Status) -> Face {
        Face::of(self.tile(at), status)
    }

    /// A copy, for work that goes on outside the frame.
    pub(crate) fn snapshot(&self) -> Grid {
        let mut grid = Grid::new(self.size());
        self.parts.iter().for_each(|(at, parts)| grid.set_tile(at.0, assemble(parts)));
        grid
    }

    /// Makes every tile what it is in a replay's grid.
    pub(crate) fn mirror(&mut self, grid: &Grid) {
        for (at, parts) in &mut self.parts {
            if overwrite(parts, grid.tile(at.0)) {
                self.changes.push(TileChanged(at.0));
            }
        }
    }

    /// The rows from the top, one [`Face::symbol`] for each tile.
    pub(crate) fn rows(&self, status: Status) -> Vec<String> {
        let symbol = |row, col| self.face(rules::Position::new(row, col), status).symbol();
        let line = |row| (0..self.size().width()).map(|col| symbol(row, col)).collect();
        (0..self.size().height()).map(line).collect()
    }
}

/// Makes the tile entities those of `grid`. A restart at the same size keeps the entities.
pub(crate) fn lay_out(world: &mut World, grid: &Grid) {
    world.resource_mut::<Messages<TileChanged>>().clear();
    let size = grid.size();
    let index = world.resource::<TileIndex>();
    if index.size == size && !index.entities.is_empty() {
        let mut tiles = world.query::<(&Position, Parts)>();
        tiles.iter_mut(world).for_each(|(at, parts)| _ = overwrite(parts, grid.tile(at.0)));
        return;
    }
    // From the last, since removing a table's last row moves no other.
    for entity in std::mem::take(&mut world.resource_mut::<TileIndex>().entities).into_iter().rev()
    {
        world.despawn(entity);
    }
    let bundle = |(index, &tile)| (Position(size.position(index)), components(tile));
    let entities = world.spawn_batch(grid.tiles().iter().enumerate().map(bundle)).collect();
    world.insert_resource(TileIndex { size, entities });
}
