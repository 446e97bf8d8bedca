//! The history as bytes that are only ever added to. `docs/formats.md` describes the format.

use super::{Mode, Summary};
use crate::replay::frame::{DecodeError, Decoded, Frame, Reader, Writer};
use crate::replay::{Day, GameId, Millis};
use crate::rules::{Clicks, Measures};

/// The small limit keeps the search for the next entry linear, whatever the damage looks like.
const FRAME: Frame = Frame { magic: *b"\x89MSH", version: 1, max_payload: 255 };
const MODES: [Mode; 3] = [Mode::Classic, Mode::NoGuess, Mode::Daily];

/// What could be read of a journal. Each entry stands alone, so damage costs only those it hits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// In the order they were written.
    pub games: Vec<Summary>,
    /// The bytes that belong to no sound entry.
    pub damage: Vec<u8>,
    /// Some entries are of a newer version, and were passed over.
    pub has_newer: bool,
}

impl Journal {
    /// The bytes to append for one game.
    pub fn entry(game: &Summary) -> Vec<u8> {
        let mut out = Writer::default();
        out.bytes(&game.id.0.to_le_bytes());
        out.number(game.unix_time);
        out.number(game.time.0);
        out.spec(game.spec);
        out.choice(&MODES, game.mode);
        out.aids(game.aids);
        out.flags(&[game.won, game.imported, game.day.is_some()]);
        if let Some(day) = game.day {
            out.number(day.0);
        }
        let Measures { three_bv, solved_three_bv, openings } = game.measures;
        let Clicks { left, right, chord } = game.clicks;
        for count in [three_bv, solved_three_bv, openings, left, right, chord] {
            out.number(count);
        }
        FRAME.seal(&out)
    }

    pub fn decode(mut bytes: &[u8]) -> Self {
        let mut journal = Self::default();
        while let [first, after_first @ ..] = bytes {
            match FRAME.open(&mut bytes).and_then(read_summary) {
                Ok(game) => journal.games.push(game),
                Err(DecodeError::Newer { .. }) => journal.has_newer = true,
                Err(DecodeError::Damaged) => {
                    journal.damage.push(*first);
                    bytes = after_first;
                }
            }
        }
        journal
    }
}

fn read_summary(mut input: Reader) -> Decoded<Summary> {
    let id = GameId(u64::from_le_bytes(input.array()?));
    let (unix_time, time, spec) = (input.number()?, Millis(input.number()?), input.spec()?);
    let (mode, aids) = (input.choice(&MODES)?, input.aids()?);
    let [won, imported, has_day] = input.flags()?;
    let day = has_day.then(|| input.number().map(Day)).transpose()?;
    let measures = Measures {
        three_bv: input.number()?,
        solved_three_bv: input.number()?,
        openings: input.number()?,
    };
    let clicks = Clicks { left: input.number()?, right: input.number()?, chord: input.number()? };
    input.finish()?;
    Ok(Summary { id, unix_time, spec, mode, day, won, time, measures, clicks, aids, imported })
}
