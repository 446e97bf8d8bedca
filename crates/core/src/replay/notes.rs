//! The tagged fields that end both a record and an entry of the journal, from version 2 on.

use super::frame::{DecodeError, Decoded, Reader, Writer};
use super::{Foreknown, GameId, Moment};
use crate::generate::{Grade, GuessRules, ThreeBvRange};
use crate::rules::Comforts;

// These are the tags of the fields. A reader may pass over an even one that it does not know.
const ABANDONED: u64 = 1;
const FIRST_ID: u64 = 2;
const GUESS_RULES: u64 = 3;
const PLAYED_AT: u64 = 4;
const GRADE: u64 = 6;
const FOREKNOWN: u64 = 8;
const COMFORTS: u64 = 12;
const THREE_BV: u64 = 14;
const SETTLED: u64 = 18;
const COLLECTED: u64 = 22;

/// A plain retry is not in this table, since the flag among the aids says all there is to say.
const FOREKNOWLEDGE: [Foreknown; 4] =
    [Foreknown::Seeded, Foreknown::PastDay, Foreknown::ChosenThreeBv, Foreknown::Race];

/// The tagged fields on their way to or from bytes. Version 1 has none, and so the defaults.
#[derive(Default)]
pub(crate) struct TaggedFields {
    pub(crate) first_id: Option<GameId>,
    pub(crate) played_at: Option<Moment>,
    pub(crate) grade: Option<Grade>,
    pub(crate) foreknown: Option<Foreknown>,
    pub(crate) abandoned: bool,
    pub(crate) rules: GuessRules,
    pub(crate) comforts: Comforts,
    pub(crate) three_bv: Option<ThreeBvRange>,
    pub(crate) is_settled: bool,
    pub(crate) is_collected: bool,
}

impl TaggedFields {
    /// Writes each field that differs from its default.
    pub(crate) fn write(&self, out: &mut Writer) {
        out.field(ABANDONED, self.abandoned.then_some(()), |_, ()| {});
        out.field(FIRST_ID, self.first_id, |out, id| out.bytes(&id.0.to_le_bytes()));
        out.field(PLAYED_AT, self.played_at, |out, at| out.number(at.millis()));
        out.field(GRADE, self.grade, |out, grade| out.choice(&Grade::ALL, grade));
        let foreknown = self.foreknown.filter(|&why| why != Foreknown::Retried);
        out.field(FOREKNOWN, foreknown, |out, why| out.choice(&FOREKNOWLEDGE, why));
        let rules = Some(self.rules).filter(|rules| rules.can_move_mines());
        out.field(GUESS_RULES, rules, |out, rules| out.flags(&[rules.fair, rules.strict]));
        let comforts = Some(self.comforts).filter(|&comforts| comforts != Comforts::default());
        out.field(COMFORTS, comforts, |out, comforts| out.flags(&comforts.to_array()));
        out.field(THREE_BV, self.three_bv, |out, range| {
            out.number(range.min());
            out.number(range.max());
        });
        out.field(SETTLED, self.is_settled.then_some(()), |_, ()| {});
        out.field(COLLECTED, self.is_collected.then_some(()), |_, ()| {});
    }

    /// Takes in one field. A choice from a later release reads as none.
    pub(crate) fn read(&mut self, tag: u64, mut value: Reader) -> Decoded<()> {
        match tag {
            ABANDONED => self.abandoned = true,
            FIRST_ID => self.first_id = Some(GameId(u64::from_le_bytes(value.array()?))),
            PLAYED_AT => self.played_at = Some(Moment::from_millis(value.number()?)),
            GRADE => self.grade = value.choice(&Grade::ALL).ok(),
            FOREKNOWN => self.foreknown = value.choice(&FOREKNOWLEDGE).ok(),
            GUESS_RULES => {
                let [fair, strict] = value.flags()?;
                self.rules = GuessRules::new(fair, strict);
            }
            COMFORTS => self.comforts = Comforts::from_array(value.flags()?),
            THREE_BV => self.three_bv = ThreeBvRange::new(value.number()?, value.number()?),
            SETTLED => self.is_settled = true,
            COLLECTED => self.is_collected = true,
            _ if tag.is_multiple_of(2) => {}
            _ => return Err(DecodeError::Newer { version: 2 }),
        }
        Ok(())
    }
}
