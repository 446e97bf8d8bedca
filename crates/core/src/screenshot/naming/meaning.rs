//! How well each name suits a look.

use crate::screenshot::seen::Seen;

/// A name that suits a look within this much of the best one is a rival to it.
const RIVALRY: f32 = 0.03;
/// A look that no name suits better than this is strange, and so is in doubt whatever the rules
/// say.
const STRANGE: f32 = 0.2;
/// The misfit of a name that is out of the question.
pub(super) const UNFIT: f32 = 1.0;

/// The misfit of each name to a look, from 0 for a perfect fit.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Meaning([f32; 11]);

impl Meaning {
    pub(super) const NONE: Self = Self([UNFIT; 11]);

    /// A look that can only be one thing.
    pub(super) fn only(name: Seen) -> Self {
        let mut meaning = Self::NONE;
        *meaning.misfit_mut(name) = 0.0;
        meaning
    }

    /// A look that appears to be one thing, but that only a person can vouch for.
    pub(super) fn perhaps(name: Seen) -> Self {
        let mut meaning = Self::NONE;
        *meaning.misfit_mut(name) = 2.0 * STRANGE;
        meaning
    }

    pub(super) fn names() -> impl Iterator<Item = Seen> {
        (0..11).map(|index| match index {
            9 => Seen::Covered,
            10 => Seen::Flag,
            number => Seen::Number(number),
        })
    }

    pub(super) fn misfit(&self, name: Seen) -> f32 {
        self.0[index_of(name)]
    }

    pub(super) fn misfit_mut(&mut self, name: Seen) -> &mut f32 {
        &mut self.0[index_of(name)]
    }

    pub(super) fn best(&self) -> Seen {
        let better = |best, name| if self.misfit(name) < self.misfit(best) { name } else { best };
        Self::names().fold(Seen::Covered, better)
    }

    /// The best name and its rivals.
    pub(super) fn candidates(&self) -> Vec<Seen> {
        let worst = self.misfit(self.best()) + RIVALRY;
        Self::names().filter(|&name| self.misfit(name) <= worst).collect()
    }

    pub(super) fn is_strange(&self) -> bool {
        self.misfit(self.best()) > STRANGE
    }

    /// Whether the look is surely open, though its number is unsure.
    pub(super) fn is_one_of_several_numbers(&self) -> bool {
        let names = self.candidates();
        !self.is_strange() && names.len() > 1 && names.iter().all(|name| name.clue().is_some())
    }

    /// Whether one name suits the look well, and has no rival.
    pub(super) fn is_clear(&self) -> bool {
        !self.is_strange() && self.candidates().len() == 1
    }
}

fn index_of(name: Seen) -> usize {
    match name {
        Seen::Number(number) => usize::from(number.min(8)),
        Seen::Covered => 9,
        Seen::Flag => 10,
    }
}
