//! Chooses among the names of the looks by the rules, and doubts what they leave open.

use super::meaning::{Meaning, UNFIT};
use crate::rules::{Cut, Position, Size, View};
use crate::screenshot::seen::Seen;
use crate::solve::{Meter, clash_among};

/// After so many clashes that no one new name mends, the rest of the looks are all in doubt.
const MOST_CLASHES: usize = 12;
/// Of the looks whose renaming would mend a clash, those within this misfit of the likeliest are
/// doubted with it.
const SUSPICION: f32 = 0.08;

/// A look and what it is taken for.
#[derive(Clone, Debug, PartialEq)]
struct Named {
    meaning: Meaning,
    name: Seen,
    is_doubted: bool,
    /// Whether a person gave the name.
    is_given: bool,
}

/// A grid of looks, each with its name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NamedBoard {
    pub(crate) size: Size,
    pub(crate) cut: Cut,
    /// The index of each tile's look, in reading order.
    look_of: Vec<usize>,
    looks: Vec<Named>,
}

impl Named {
    fn new(meaning: Meaning) -> Self {
        Self { name: meaning.best(), is_doubted: !meaning.is_clear(), is_given: false, meaning }
    }
}

impl NamedBoard {
    pub(super) fn new(size: Size, look_of: Vec<usize>, meanings: &[Meaning]) -> Self {
        let looks = meanings.iter().cloned().map(Named::new).collect();
        Self { size, cut: Cut::NONE, look_of, looks }
    }

    /// A board before its first click.
    pub(super) fn covered(size: Size) -> Self {
        Self::new(size, vec![0; size.tiles()], &[Meaning::only(Seen::Covered)])
    }

    pub(crate) fn look(&self, at: Position) -> usize {
        self.look_of[self.size.index(at)]
    }

    pub(crate) fn seen(&self, at: Position) -> Seen {
        self.looks[self.look(at)].name
    }

    pub(crate) fn is_doubted(&self, at: Position) -> bool {
        self.looks[self.look(at)].is_doubted
    }

    /// Takes a person's word for the look of a tile.
    pub(crate) fn give(&mut self, at: Position, name: Seen) {
        let look = self.look(at);
        self.looks[look] = Named { is_given: true, name, ..Named::new(Meaning::only(name)) };
    }

    /// Makes one doubted look of these tiles. To take them as covered assumes nothing of them.
    pub(super) fn set_apart(&mut self, tiles: &[Position]) {
        tiles.iter().for_each(|&at| self.look_of[self.size.index(at)] = self.looks.len());
        self.looks.push(Named::new(Meaning::perhaps(Seen::Covered)));
    }

    /// How many neighbours of a tile are `wanted`.
    pub(super) fn count_around(&self, at: Position, wanted: &dyn Fn(Position) -> bool) -> usize {
        self.size.neighbors(at).filter(|&near| wanted(near)).count()
    }

    /// The tiles that are `wanted`, in reading order.
    pub(crate) fn tiles_where(&self, wanted: &dyn Fn(Position) -> bool) -> Vec<Position> {
        (0..self.size.tiles())
            .map(|index| self.size.position(index))
            .filter(|&at| wanted(at))
            .collect()
    }

    /// Where a tile lies once each cut side has its line of padding.
    pub(crate) fn padded(&self, at: Position) -> Position {
        Position::new(at.row + u16::from(self.cut.top), at.col + u16::from(self.cut.left))
    }

    /// The padded position, with no total, in which each tile has this `clue`.
    pub(crate) fn view(&self, clue: &dyn Fn(Position) -> Option<u8>) -> View {
        let end = self.padded(Position::new(self.size.height(), self.size.width()));
        let width = u64::from(end.col) + u64::from(self.cut.right);
        let height = u64::from(end.row) + u64::from(self.cut.bottom);
        let size = Size::new(width, height).expect("a grid leaves room for padding");
        let mut clues = vec![None; size.tiles()];
        for at in self.tiles_where(&|_| true) {
            clues[size.index(self.padded(at))] = clue(at);
        }
        View::new(size, 0, clues).with_total(None).with_cut(self.cut)
    }

    /// Names every look afresh, and says whether the clear looks fitted the rules as they were.
    pub(crate) async fn settle(&mut self, meter: &Meter) -> bool {
        for look in self.looks.iter_mut().filter(|look| !look.is_given) {
            *look = Named::new(look.meaning.clone());
        }
        let mut clashes = 0;
        while let Some(place) = self.clash(meter).await {
            clashes += 1;
            let is_hopeless = clashes > MOST_CLASHES;
            if is_hopeless
                || !(clashes == 1 && self.blame_one(meter).await || self.doubt_around(place))
            {
                // What a person gave is impossible, or else this is no board.
                self.looks
                    .iter_mut()
                    .for_each(|look| look.is_doubted |= is_hopeless && !look.is_given);
                return false;
            }
        }
        if clashes == 0 {
            while self.choose_among_rivals(meter).await {}
        }
        clashes == 0
    }

    /// A number that cannot be met, among the looks that are not in doubt.
    async fn clash(&self, meter: &Meter) -> Option<Position> {
        // A doubted tile is known to be open if all that it may be are numbers.
        let is_open = |look: &Named| {
            let is_number = |name: &Seen| name.clue().is_some();
            !look.is_doubted
                || !look.meaning.is_clear()
                    && !look.meaning.is_strange()
                    && look.meaning.candidates().iter().all(is_number)
        };
        let is_open = Vec::from_iter(self.looks.iter().map(is_open));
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
    /// the rules hold for. It says whether there was any.
    async fn blame_one(&mut self, meter: &Meter) -> bool {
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
        !suspects.is_empty()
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
