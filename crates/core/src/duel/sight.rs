//! A duel as its players see it.

use super::Side;
use crate::rules::{Position, View};
use crate::solve::{Meter, Odds, Survey};

/// The numbers, the claimed mines and whose turn it is. It holds no hidden mine and no seed, so an
/// opponent that is given one cannot peek.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub(super) view: View,
    /// Who has claimed each tile, in reading order.
    pub(super) owners: Vec<Option<Side>>,
    pub(super) turn: Side,
    pub(super) goal: u32,
}

impl Sight {
    /// The open numbers and the total of mines. A claimed mine is a covered tile there.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Who found the mine on a tile, if anyone has.
    pub fn owner(&self, at: Position) -> Option<Side> {
        let size = self.view.size();
        size.contains(at).then(|| self.owners[size.index(at)]).flatten()
    }

    /// How many mines a side has found.
    pub fn score(&self, side: Side) -> u32 {
        self.owners.iter().filter(|&&owner| owner == Some(side)).count() as u32
    }

    /// Whose move it is.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The tiles that are neither open nor claimed, in reading order.
    pub fn free_tiles(&self) -> impl Iterator<Item = Position> {
        self.view.size().positions().filter(|&at| self.is_free(at))
    }

    /// The chance of a mine under each covered tile, given the claimed ones. This does all the work
    /// at once, which in a tangled position takes too long for a frame.
    pub fn odds(&self) -> Odds {
        Meter::run(async |meter| self.survey(u64::MAX, meter).await.odds)
    }

    /// How many more mines a side must find to win.
    pub(super) fn needs(&self, side: Side) -> u32 {
        self.goal - self.score(side)
    }

    pub(super) fn free_around(&self, at: Position) -> impl Iterator<Item = Position> {
        self.view.size().neighbors(at).filter(|&near| self.is_free(near))
    }

    fn is_free(&self, at: Position) -> bool {
        self.view.clue(at).is_none() && self.owner(at).is_none()
    }

    /// Works out the odds: exactly if that takes no more than `most_steps`.
    pub(super) async fn survey(&self, most_steps: u64, meter: &Meter) -> Survey {
        let claimed = self.view.size().positions().filter(|&at| self.owner(at).is_some());
        let survey = Survey::of(&self.view, &Vec::from_iter(claimed), most_steps, meter).await;
        survey.expect("the duel's own layout fits what is seen of it")
    }
}
