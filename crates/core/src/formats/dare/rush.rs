//! Rush codes: a run of positions, and the score to beat on it.

use num_bigint::BigUint;

use super::fields::{FieldReader, FieldWriter};
use super::find_code;
use crate::formats::ReadError;
use crate::formats::base62::{self, Version};
use crate::generate::Seed;
use crate::rules::Shape;

const PREFIX: &str = "MSR";
/// What stands over the fields. It makes even the shortest code long enough to be known for one.
const TOP: u32 = 1 << 20;

/// Somebody's score in a rush, for another to beat on the same positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RushDare {
    /// What the positions follow from.
    pub seed: Seed,
    /// How many of them were solved.
    pub score: u16,
    /// Who solved them. It is empty if they did not say.
    pub player: String,
}

impl RushDare {
    /// The dare as letters and digits.
    pub fn code(&self) -> String {
        let mut out = FieldWriter::default();
        out.number(self.seed.get());
        out.number(self.score.into());
        out.name(&self.player);
        format!("{PREFIX}{}", base62::write(Version::Plain, out.under(TOP.into()), Shape::PLAIN))
    }

    /// Reads the dare in a code, a link or a message.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let (fields, _) = find_code(text, PREFIX, "rush")?;
        Self::decode(fields).ok_or(ReadError::MistypedCode)
    }

    fn decode(mut input: FieldReader) -> Option<Self> {
        let dare = Self {
            seed: Seed::new(input.number()?),
            score: input.number()?,
            player: input.name()?,
        };
        (input.0 == BigUint::from(TOP)).then_some(dare)
    }
}
