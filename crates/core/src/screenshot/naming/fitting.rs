//! Chooses among the names of the looks by the rules, and doubts what they leave open.

use super::board::{Named, NamedBoard};
use super::meaning::{Meaning, UNFIT};
use crate::rules::Position;
use crate::screenshot::seen::Seen;
use crate::solve::{Meter, clash_among};

/// After so many clashes that no one new name mends, the rest of the looks are all in doubt.
const MOST_CLASHES: usize = 12;
/// Of the looks whose renaming would mend a clash, those within this misfit of the likeliest are
/// doubted with it.
const SUSPICION: f32 = 0.08;

impl NamedBoard {
    /// Names every look afresh, and says whether the clear looks fitted the rules as they were.
    pub(crate) async fn settle(&mut self, meter: &Meter) -> bool {
        for look in self.looks.iter_mut().filter(|look| !look.is_given) {
            *look = Named::new(look.meaning.clone());
        }
        if self.clash(meter).await.is_none() {
            while self.choose_among_rivals(meter).await {}
            return true;
        }
        self.blame_one(meter).await;
        for _ in 0..MOST_CLASHES {
            let Some(place) = self.clash(meter).await else { return false };
            if !self.doubt_around(place) {
                // What a person gave is impossible, which is for the solver to tell them.
                return false;
            }
        }
        self.looks.iter_mut().for_each(|look| look.is_doubted = !look.is_given);
        false
    }

    /// A number that cannot be met, among the looks that are not in doubt.
    async fn clash(&self, meter: &Meter) -> Option<Position> {
        let is_trusted =
            |look: &Named| !look.is_doubted || look.meaning.is_one_of_several_numbers();
        let is_open = Vec::from_iter(self.looks.iter().map(is_trusted));
        let view = self.view(&|at| self.seen(at).clue().filter(|_| is_open[self.look(at)]));
        let mut numbers =
            self.tiles_where(&|at| !self.is_doubted(at) && self.seen(at).clue().is_some());
        numbers.iter_mut().for_each(|at| *at = self.padded(*at));
        meter.spend(self.size.tiles() / 4).await;
        let place = clash_among(&view, &numbers, meter).await?;
        let origin = self.padded(Position::default());
        Some(Position::new(place.row - origin.row, place.col - origin.col))
    }

    /// Whether the rules would hold if a look were surely so named.
    async fn allows(&mut self, look: usize, name: Seen, meter: &Meter) -> bool {
        let before = self.looks[look].clone();
        self.looks[look].name = name;
        self.looks[look].is_doubted = false;
        let fits = self.clash(meter).await.is_none();
        self.looks[look] = before;
        fits
    }

    /// Settles each look of whose rival names the rules allow just one, and says if there was any.
    async fn choose_among_rivals(&mut self, meter: &Meter) -> bool {
        let mut has_settled = false;
        for look in 0..self.looks.len() {
            let Named { meaning, is_doubted, .. } = self.looks[look].clone();
            if !is_doubted || meaning.is_strange() || !self.look_of.contains(&look) {
                continue;
            }
            let mut allowed = Vec::new();
            for name in meaning.candidates() {
                if self.allows(look, name, meter).await {
                    allowed.push(name);
                }
            }
            let named = &mut self.looks[look];
            if !allowed.is_empty() && !allowed.contains(&named.name) {
                named.name = allowed[0];
            }
            named.is_doubted = allowed.len() != 1;
            has_settled |= !named.is_doubted;
        }
        has_settled
    }

    /// Doubts the looks that are likeliest to be misnamed, of those that another name would make
    /// the rules hold for.
    async fn blame_one(&mut self, meter: &Meter) {
        let mut suspects = Vec::new();
        let mut least = UNFIT;
        for look in 0..self.looks.len() {
            let Named { meaning, name, is_doubted, is_given } = self.looks[look].clone();
            if is_doubted || is_given || !self.look_of.contains(&look) {
                continue;
            }
            for other in Meaning::names().filter(|&other| meaning.misfit(other) < UNFIT) {
                if other != name && self.allows(look, other, meter).await {
                    let worse_by = meaning.misfit(other) - meaning.misfit(name);
                    suspects.push(Suspect { look, name: other, worse_by });
                    least = least.min(worse_by);
                }
            }
        }
        for suspect in suspects.iter().filter(|it| it.worse_by <= least + SUSPICION) {
            let look = &mut self.looks[suspect.look];
            look.is_doubted = true;
            if suspect.worse_by == least {
                look.name = suspect.name;
            }
        }
    }

    /// Doubts the look of a number that cannot be met. If a person gave that, it doubts the looks
    /// around it. It says whether there was any to doubt.
    fn doubt_around(&mut self, place: Position) -> bool {
        let mut tiles = vec![place];
        if self.looks[self.look(place)].is_given {
            tiles.extend(self.size.neighbors(place));
        }
        let mut has_doubted = false;
        for at in tiles {
            let look = &mut self.looks[self.look_of[self.size.index(at)]];
            if !look.is_given && !look.is_doubted {
                look.is_doubted = true;
                has_doubted = true;
            }
        }
        has_doubted
    }
}

/// Another name for a look, under which the rules hold.
struct Suspect {
    look: usize,
    name: Seen,
    /// How much worse it suits the look than its present name.
    worse_by: f32,
}
