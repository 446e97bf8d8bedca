//! A duel as bytes.

use super::{Duel, Field, Side, Strength, Terms};
use crate::generate::Seed;
use crate::replay::DecodeError;
use crate::replay::frame::{Frame, Writer, require};

const FRAME: Frame =
    Frame { magic: *b"\x89MSD", version: 1, shaped_version: 1, max_payload: 1 << 16 };

// A value is stored as its place in its table, so a table may only grow at its end.
const FIELDS: [Field; 2] = [Field::Small, Field::Standard];
const OPPONENTS: [Option<Strength>; 4] =
    [None, Some(Strength::Easy), Some(Strength::Medium), Some(Strength::Hard)];

/// Whether `bytes` begin as a stored duel does. They may still be damaged.
pub fn is_duel(bytes: &[u8]) -> bool {
    bytes.starts_with(&FRAME.magic)
}

impl Duel {
    /// The terms, the mines and the moves, in a checksummed frame.
    pub fn encode(&self) -> Vec<u8> {
        let terms = self.terms();
        let mut out = Writer::default();
        out.choice(&FIELDS, terms.field);
        out.choice(&OPPONENTS, terms.opponent);
        out.choice(&Side::ALL, terms.starter);
        out.number(terms.seed.get());
        out.layout(self.layout());
        out.number(self.moves().len() as u64);
        for &at in self.moves() {
            out.number(self.layout().size().index(at) as u64);
        }
        FRAME.seal(&out)
    }

    /// Reads what [`Self::encode`] wrote, and plays its moves. One that the rules refuse is damage.
    pub fn decode(mut bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut input = FRAME.open(&mut bytes)?;
        let terms = Terms {
            field: input.choice(&FIELDS)?,
            opponent: input.choice(&OPPONENTS)?,
            starter: input.choice(&Side::ALL)?,
            seed: Seed::new(input.number()?),
        };
        let size = terms.field.spec().size();
        let mut duel = Self::laid(terms, input.layout(terms.field.spec())?);
        for _ in 0..input.number::<usize>()? {
            let index = input.number()?;
            require(index < size.tiles() && duel.play(size.position(index)).is_some())?;
        }
        require(input.is_at_end() && bytes.is_empty())?;
        Ok(duel)
    }
}
