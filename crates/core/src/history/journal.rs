//! The history as bytes that are only ever added to. `docs/formats.md` describes the format.

use super::{Mode, PastGame};
use crate::generate::FirstClick;
use crate::replay::frame::{Decoded, Entries, Frame, Reader, Writer};
use crate::replay::notes::TaggedFields;
use crate::replay::{Aids, Day, GameId, Millis};
use crate::rules::{Clicks, Measures};

/// An entry's frame. Its small limit keeps the search for the next entry linear after any damage.
const FRAME: Frame = Frame { magic: *b"\x89MSH", version: 2, shaped_version: 3, max_payload: 255 };
const MODES: [Mode; 3] = [Mode::Classic, Mode::NoGuess, Mode::Daily];
const FIRST_CLICKS: [FirstClick; 2] = [FirstClick::Opening, FirstClick::Safe];
// These are the tags of the fields that an entry has, and a record has not.
const BAD_LUCK: u64 = 10;
const NO_FLAGS: u64 = 16;
const FIRST_CLICK: u64 = 24;

/// What could be read of a journal. Each entry stands alone, so damage costs only those it hits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// The games, in the order that they were written.
    pub games: Vec<PastGame>,
    /// The bytes that belong to no sound entry.
    pub damage: Vec<u8>,
    /// Some entries are of a newer version, and were passed over.
    pub has_newer: bool,
}

impl Journal {
    /// Reads every sound entry in the bytes of a journal.
    pub fn decode(bytes: &[u8]) -> Self {
        let Entries { entries: games, damage, has_newer } = FRAME.open_all(bytes, read_entry);
        Self { games, damage, has_newer }
    }
}

impl PastGame {
    /// The bytes to append to a journal.
    pub fn entry(&self) -> Vec<u8> {
        let mut out = Writer::default();
        out.bytes(&self.id.0.to_le_bytes());
        out.number(self.unix_time);
        out.number(self.time.0);
        out.spec(self.spec);
        out.choice(&MODES, self.mode);
        out.aids(self.aids);
        out.flags(&[self.won, self.imported, self.day.is_some()]);
        if let Some(day) = self.day {
            out.number(day.0);
        }
        let Measures { three_bv, solved_three_bv, openings } = self.measures;
        let Clicks { left, right, chord } = self.clicks;
        for count in [three_bv, solved_three_bv, openings, left, right, chord] {
            out.number(count);
        }

        let tagged = TaggedFields {
            first_id: self.first_id,
            played_at: self.played_at,
            grade: self.grade,
            foreknown: self.aids.foreknown,
            abandoned: self.abandoned,
            rules: self.rules,
            comforts: self.comforts,
            three_bv: self.three_bv,
            is_settled: self.is_settled,
            is_collected: self.is_collected,
        };
        tagged.write(&mut out);
        out.field(BAD_LUCK, self.bad_luck, |out, was| out.flags(&[was]));
        // Most entries need not say whether there were flags: a reader goes by the right clicks.
        let no_flags = Some(self.no_flags).filter(|&is| is != (right == 0));
        out.field(NO_FLAGS, no_flags, |out, is| out.flags(&[is]));
        out.field(FIRST_CLICK, self.first_click, |out, rule| out.choice(&FIRST_CLICKS, rule));
        FRAME.seal(&out)
    }
}

fn read_entry(mut input: Reader) -> Decoded<PastGame> {
    let id = GameId(u64::from_le_bytes(input.array()?));
    let unix_time = input.number()?;
    let time = Millis(input.number()?);
    let spec = input.spec()?;
    let mode = input.choice(&MODES)?;
    let aids = input.aids()?;
    let [won, imported, has_day] = input.flags()?;
    let day = has_day.then(|| input.number().map(Day)).transpose()?;
    let measures = Measures {
        three_bv: input.number()?,
        solved_three_bv: input.number()?,
        openings: input.number()?,
    };
    let clicks = Clicks { left: input.number()?, right: input.number()?, chord: input.number()? };

    let mut tagged = TaggedFields::default();
    let mut bad_luck = None;
    let mut first_click = None;
    let mut no_flags = clicks.right == 0;
    input.fields(|tag, mut value| match tag {
        BAD_LUCK => value.flags().map(|[was]| bad_luck = Some(was)),
        NO_FLAGS => value.flags().map(|[is]| no_flags = is),
        FIRST_CLICK => value.choice(&FIRST_CLICKS).map(|rule| first_click = Some(rule)),
        _ => tagged.read(tag, value),
    })?;
    Ok(PastGame {
        id,
        first_id: tagged.first_id,
        unix_time,
        played_at: tagged.played_at,
        spec,
        mode,
        rules: tagged.rules,
        day,
        grade: tagged.grade,
        first_click,
        is_collected: tagged.is_collected,
        three_bv: tagged.three_bv,
        imported,
        won,
        abandoned: tagged.abandoned,
        bad_luck,
        time,
        measures,
        clicks,
        no_flags,
        aids: Aids { foreknown: tagged.foreknown.or(aids.foreknown), ..aids },
        comforts: tagged.comforts,
        is_settled: tagged.is_settled,
    })
}
