//! Challenge codes: a board, a name, and the moves of a game in time.

use super::fields::{FieldReader, FieldWriter};
use super::find_code;
use super::moves::{self, Click};
use crate::formats::base62::{self, Version};
use crate::formats::{Document, ReadError, Unwritable, share};
use crate::replay::{Aids, Foreknown, Millis, Origin, Record, TimedAction};
use crate::rules::{Options, Shape};

const PREFIX: &str = "MSC";
/// Times are counted in ticks, of which the average gap between two clicks has this many. So a
/// gap takes five bits on average, however slow or uneven the game.
const TICKS_A_GAP: u32 = 8;
/// A value is written as its place here, in a field of radix [`REASONS`].
const FOREKNOWLEDGE: [Option<Foreknown>; 6] = [
    None,
    Some(Foreknown::Retried),
    Some(Foreknown::Seeded),
    Some(Foreknown::PastDay),
    Some(Foreknown::ChosenThreeBv),
    Some(Foreknown::Race),
];
const REASONS: u32 = 8;
/// The radix of the field that holds a board's number of tiles.
const MOST_TILES: u32 = 10_001;

/// The code of a game that was won or lost, under the name of its [player](Record::player).
pub fn challenge_code(record: &Record) -> Result<String, Unwritable> {
    let layout = record.layout.as_ref().ok_or(Unwritable::NotStarted)?;
    let size = layout.size();
    let board = share::number_of(layout, None).ok_or(Unwritable::TooLargeForChallenge(size))?;
    let clicks = moves::clicks_of(record, layout).ok_or(Unwritable::NotEnded)?;
    let Millis(end) = clicks.last().ok_or(Unwritable::NotEnded)?.time;
    let tick = end.div_ceil(clicks.len() as u32 * TICKS_A_GAP).max(1);

    let mut out = FieldWriter::default();
    out.name(record.player.as_deref().unwrap_or_default());
    write_aids(&mut out, record.aids);
    out.below(MOST_TILES, size.tiles() as u32);
    out.number(clicks.len() as u64);
    out.number(tick.into());
    let mut ticks = 0;
    for Click { at, time } in clicks {
        let gap = (time.0.min(end) / tick).saturating_sub(ticks);
        ticks += gap;
        out.below(size.tiles() as u32, size.index(at) as u32);
        (0..gap / TICKS_A_GAP).for_each(|_| out.flag(true));
        out.flag(false);
        out.below(TICKS_A_GAP, gap % TICKS_A_GAP);
    }
    // Only the last click is timed to the millisecond.
    out.below(tick, end % tick);
    let shape = size.shape();
    Ok(format!("{PREFIX}{}", base62::write(Version::of_shape(shape), out.under(board), shape)))
}

fn write_aids(out: &mut FieldWriter, aids: Aids) {
    out.flag(aids.assisted);
    out.flag(aids.undone);
    let reason = FOREKNOWLEDGE.iter().position(|&reason| reason == aids.foreknown);
    out.below(REASONS, reason.expect("the table lists every reason") as u32);
}

/// Reads the challenge in a code, a link or a message, as the replay of its game.
pub(in crate::formats) fn read(text: &str) -> Result<Document, ReadError> {
    let (fields, shape) = find_code(text, PREFIX, "challenge")?;
    decode(fields, shape).map(Document::Replay).ok_or(ReadError::MistypedCode)
}

fn decode(mut input: FieldReader, shape: Shape) -> Option<Record> {
    let name = input.name()?;
    let assisted = input.flag();
    let undone = input.flag();
    let foreknown = *FOREKNOWLEDGE.get(input.below(REASONS) as usize)?;
    let tiles = Some(input.below(MOST_TILES)).filter(|&tiles| tiles > 0)?;
    let clicks = read_clicks(&mut input, tiles)?;
    let Document::Board { layout, .. } = share::board_of(input.0, shape)? else { return None };
    let size = Some(layout.size()).filter(|size| size.tiles() == tiles as usize)?;

    let blank = Record::new(layout.spec(), Origin::Imported, Options::default());
    let mut record = Record {
        start: Some(size.position(clicks.first()?.tile)).filter(|&at| !layout.is_mine(at)),
        layout: Some(layout),
        aids: Aids { assisted, undone, foreknown },
        player: Some(name).filter(|name| !name.is_empty()),
        ..blank
    };
    let mut game = record.opening_game();
    for ReadClick { tile, time } in clicks {
        let actions = moves::play(&mut game, size.position(tile))?;
        record.actions.extend(actions.into_iter().map(|action| TimedAction { time, action }));
        record.clock = time;
    }
    (record.start.is_some() && game.status().is_over()).then_some(record)
}

/// A click whose board is not known yet.
struct ReadClick {
    /// The tile's place in reading order.
    tile: usize,
    time: Millis,
}

fn read_clicks(input: &mut FieldReader, tiles: u32) -> Option<Vec<ReadClick>> {
    let count = input.number().filter(|&count: &u32| count <= tiles)?;
    let tick = input.number().filter(|&tick: &u32| tick > 0)?;
    let mut ticks = 0;
    let mut clicks = Vec::new();
    for _ in 0..count {
        let tile = input.below(tiles) as usize;
        while input.flag() {
            ticks = Some(ticks + TICKS_A_GAP).filter(|&ticks| ticks <= count * TICKS_A_GAP)?;
        }
        ticks += input.below(TICKS_A_GAP);
        clicks.push(ReadClick { tile, time: Millis(ticks.checked_mul(tick)?) });
    }
    let last = &mut clicks.last_mut()?.time.0;
    *last = last.checked_add(input.below(tick))?;
    Some(clicks)
}
