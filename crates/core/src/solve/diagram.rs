//! Every layout of a region at once, as the paths through a layered graph.
//!
//! Each layer decides how many mines one group holds. Paths that leave the half-done clues needing
//! the same meet in one node, so the graph stays small however many layouts there are.

use std::collections::HashMap;
use std::ops::Range;

use smallvec::SmallVec;

use super::order::order;
use super::region::{Group, Region};
use super::{Contradiction, Field, Meter, Spot};

/// The most work that is done between two chances to pause.
pub(super) const EDGES_AT_A_TIME: usize = 4096;

/// A layer wider than this would use up any allowance within a few more.
const MOST_NODES_ABREAST: usize = 100_000;

/// Node 0 is the start and the last node is the end. Every edge lies on a path between them.
#[derive(Debug)]
pub(super) struct Diagram {
    pub(super) layers: Vec<Layer>,
    /// In rising order of `from`.
    pub(super) edges: Vec<Edge>,
    pub(super) nodes: usize,
}

#[derive(Debug)]
pub(super) struct Layer {
    pub(super) tiles: SmallVec<[Spot; 8]>,
    pub(super) edges: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) mines: u8,
}

/// Why there is no exact answer.
#[derive(Debug)]
pub(super) enum Unsolved {
    Impossible(Contradiction),
    OverBudget,
}

impl Diagram {
    /// Each edge that is made comes out of `allowance`.
    pub(super) async fn new(
        region: &Region,
        field: &Field,
        allowance: &mut usize,
        meter: &Meter,
    ) -> Result<Self, Unsolved> {
        let order = order(region, field).ok_or(Unsolved::OverBudget)?;
        meter.spend(order.len()).await;
        let mut slots = Slots::new(region, field);
        let mut layers = Vec::with_capacity(order.len());
        let mut edges = Vec::with_capacity(4 * order.len());
        let (mut current, mut next) = (Nodes::default(), Nodes::default());
        current.place_of(0);
        let mut from = 0;
        for group in order.into_iter().map(|group| &region.groups[group as usize]) {
            let (step, first_edge) = (slots.step(group), edges.len());
            let first_next = from + current.needs.len() as u32;
            for some in current.needs.chunks(EDGES_AT_A_TIME) {
                let before = edges.len();
                for needs in some.iter().map(|needs| needs + step.started) {
                    for mines in step.choices(needs) {
                        let place = next.place_of(needs - step.one_mine * u128::from(mines));
                        edges.push(Edge { from, to: first_next + place, mines });
                    }
                    from += 1;
                }
                let made = edges.len() - before;
                *allowance = allowance.saturating_sub(made);
                meter.spend(1 + made).await;
                if *allowance == 0 || next.needs.len() > MOST_NODES_ABREAST {
                    return Err(Unsolved::OverBudget);
                }
            }
            if next.needs.is_empty() {
                let clue = region.clues[group.clues[0] as usize].at;
                return Err(Unsolved::Impossible(field.wrong_number(clue)));
            }
            layers.push(Layer { tiles: group.tiles.clone(), edges: first_edge..edges.len() });
            std::mem::swap(&mut current, &mut next);
            next.clear();
        }
        let mut diagram = Self { layers, edges, nodes: from as usize + 1 };
        diagram.drop_dead_ends(meter).await;
        Ok(diagram)
    }

    async fn drop_dead_ends(&mut self, meter: &Meter) {
        let mut alive = vec![false; self.nodes];
        alive[self.nodes - 1] = true;
        let mut kept = self.edges.len();
        for layer in self.layers.iter_mut().rev() {
            let (all, end) = (layer.edges.clone(), kept);
            for index in all.clone().rev() {
                let edge = self.edges[index];
                if alive[edge.to as usize] {
                    alive[edge.from as usize] = true;
                    kept -= 1;
                    self.edges[kept] = edge;
                }
            }
            layer.edges = kept..end;
            meter.spend(all.len() / 16).await;
        }
        self.edges.drain(..kept);
        for layer in &mut self.layers {
            layer.edges = layer.edges.start - kept..layer.edges.end - kept;
        }
    }

    /// Settles the tiles that are the same in every layout. Says if there were any.
    pub(super) fn settle_forced(&self, field: &mut Field) -> bool {
        let before = field.unknown_count();
        for layer in &self.layers {
            let edges = &self.edges[layer.edges.clone()];
            let always = |mines| edges.iter().all(|edge| usize::from(edge.mines) == mines);
            let full = always(layer.tiles.len());
            if full || always(0) {
                layer.tiles.iter().for_each(|&tile| field.settle(tile, full));
            }
        }
        field.unknown_count() != before
    }
}

/// What each half-done clue still needs, in a slot of four bits.
type Needs = u128;

/// The nodes between two layers.
#[derive(Default)]
struct Nodes {
    needs: Vec<Needs>,
    places: HashMap<Needs, u32>,
}

impl Nodes {
    /// So many are found sooner by looking through them than by hashing.
    const FEW: usize = 24;

    #[inline]
    fn place_of(&mut self, needs: Needs) -> u32 {
        let new = self.needs.len() as u32;
        let place = match self.needs.iter().take(Self::FEW).position(|&known| known == needs) {
            Some(place) => place as u32,
            None if self.needs.len() < Self::FEW => new,
            None => *self.places.entry(needs).or_insert(new),
        };
        if place == new {
            self.needs.push(needs);
        }
        place
    }

    fn clear(&mut self) {
        self.needs.clear();
        self.places.clear();
    }
}

/// Lends each clue a slot in [`Needs`] from its first group to its last.
struct Slots {
    clues: Vec<Progress>,
    taken: u32,
}

#[derive(Clone, Copy)]
struct Progress {
    slot: Option<u8>,
    need: u8,
    tiles_left: u8,
}

/// What deciding one group does to the needs.
struct Step {
    tiles: u8,
    /// The needs of the clues that start here.
    started: Needs,
    one_mine: Needs,
    /// For each clue of the group, its slot and the tiles that it has after this group.
    clues: SmallVec<[(u8, u8); 8]>,
}

impl Slots {
    fn new(region: &Region, field: &Field) -> Self {
        let clues = region.clues.iter().map(|clue| field[clue.at]).map(|cell| Progress {
            slot: None,
            need: cell.need as u8,
            tiles_left: cell.tiles() as u8,
        });
        Self { clues: clues.collect(), taken: 0 }
    }

    fn step(&mut self, group: &Group) -> Step {
        let tiles = group.tiles.len() as u8;
        let mut step = Step { tiles, started: 0, one_mine: 0, clues: SmallVec::new() };
        let mut freed = 0;
        for &clue in &group.clues {
            let clue = &mut self.clues[clue as usize];
            let slot = *clue.slot.get_or_insert_with(|| {
                let slot = self.taken.trailing_ones();
                self.taken |= 1 << slot;
                step.started |= Needs::from(clue.need) << (4 * slot);
                slot as u8
            });
            clue.tiles_left -= tiles;
            freed |= u32::from(clue.tiles_left == 0) << slot;
            step.one_mine |= 1 << (4 * slot);
            step.clues.push((slot, clue.tiles_left));
        }
        self.taken &= !freed;
        step
    }
}

impl Step {
    /// The numbers of mines that overfill no clue and leave none short.
    #[inline]
    fn choices(&self, needs: Needs) -> Range<u8> {
        let (mut fewest, mut most) = (0, self.tiles);
        for &(slot, tiles_left) in &self.clues {
            let need = (needs >> (4 * slot)) as u8 & 0xf;
            fewest = fewest.max(need.saturating_sub(tiles_left));
            most = most.min(need);
        }
        fewest..most + 1
    }
}
