//! A record as bytes. `docs/formats.md` describes the format.

use std::borrow::Cow;

use super::frame::{DecodeError, Decoded, Frame, Reader, Writer, require};
use super::notes::TaggedFields;
use super::{Aids, Day, GameId, Millis, Origin, Pencil, Record, TimedAction};
use crate::generate::{FirstClick, Generator, Grade, Guessing, Recipe, Seed};
use crate::rules::{Action, BoardSpec, Mark, MouseEvent, Options, Point, Position};

const FRAME: Frame =
    Frame { magic: *b"\x89MSG", version: 2, shaped_version: 3, max_payload: 64 << 20 };
/// An action takes at most 13 bytes, so this many always fit in a frame.
const MAX_ACTIONS: usize = 4_000_000;
const MAX_NAME_CHARS: usize = 256;

// A value is stored as its place in its table, so a table may only grow at its end.
const FIRST_CLICKS: [FirstClick; 2] = [FirstClick::Opening, FirstClick::Safe];
const GUESSING: [Guessing; 5] = [
    Guessing::Allowed,
    Guessing::Never(None),
    Guessing::Never(Some(Grade::Easy)),
    Guessing::Never(Some(Grade::Medium)),
    Guessing::Never(Some(Grade::Hard)),
];
const MARKS: [Mark; 4] = [Mark::None, Mark::Mine, Mark::Question, Mark::Flag];
const MOUSE_EVENTS: [MouseEvent; 9] = [
    MouseEvent::Move,
    MouseEvent::LeftDown,
    MouseEvent::ShiftLeftDown,
    MouseEvent::LeftUp,
    MouseEvent::RightDown,
    MouseEvent::RightUp,
    MouseEvent::MiddleDown,
    MouseEvent::MiddleUp,
    MouseEvent::BothDown,
];

// These codes are for the kinds of action other than mouse events.
const OPEN: u8 = 16;
const TOGGLE_MARK: u8 = 17;
const CONFIGURE: u8 = 18;
const LET_GO: u8 = 19;

// These are the tags of fields that only a record has. Without its field, the generator is the first.
const GENERATOR: u64 = 20;
const PENCIL: u64 = 30;

const GENERATED: u8 = 0;
const DAILY: u8 = 1;
const IMPORTED: u8 = 2;

/// Whether `bytes` begin as an encoded [`Record`] does, of any version, whole or not.
pub fn is_record(bytes: &[u8]) -> bool {
    bytes.starts_with(&FRAME.magic)
}

impl Record {
    /// The record as bytes that [`Record::decode`] accepts.
    ///
    /// A first reveal that still awaits its mines is left out. So are the pointer's movements, if
    /// there are over four million actions, and then any action past that number.
    pub fn encode(&self) -> Vec<u8> {
        let mut out = Writer::default();
        out.bytes(&self.id.0.to_le_bytes());
        out.number(self.unix_time);
        out.number(self.clock.0);
        out.spec(self.spec);
        write_origin(&mut out, self.origin);
        write_options(&mut out, self.options);
        out.aids(self.aids);
        out.flags(&[self.layout.is_some(), self.start.is_some(), self.player.is_some()]);
        if let Some(layout) = &self.layout {
            out.layout(layout);
        }
        if let Some(start) = self.start {
            write_position(&mut out, start);
        }
        if let Some(player) = &self.player {
            out.text(&clean_name(player));
        }
        write_actions(&mut out, &within_limit(self.playable_actions()));
        let tagged = TaggedFields {
            first_id: self.first_id,
            played_at: self.played_at,
            grade: self.grade,
            foreknown: self.aids.foreknown,
            abandoned: self.abandoned,
            rules: self.rules(),
            comforts: self.comforts,
            three_bv: self.origin.recipe().and_then(|recipe| recipe.three_bv),
            is_settled: self.is_settled,
            is_collected: self.is_collected,
        };
        tagged.write(&mut out);
        let generator = self.origin.recipe().map(|recipe| recipe.generator);
        let generator = generator.filter(|&generator| generator != Generator::V1);
        out.field(GENERATOR, generator, |out, generator| out.byte(generator.number()));
        let pencil = Some(&self.pencil).filter(|pencil| !pencil.is_empty());
        out.field(PENCIL, pencil, |out, pencil| pencil.write(out));
        FRAME.seal(&out)
    }

    /// Reads a record of any version. Whatever the bytes, the result is safe to play.
    pub fn decode(mut bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut input = FRAME.open(&mut bytes)?;
        let id = GameId(u64::from_le_bytes(input.array()?));
        let unix_time = input.number()?;
        let clock = Millis(input.number()?);
        let spec = input.spec()?;
        let mut origin = read_origin(&mut input, spec)?;
        let options = read_options(&mut input)?;
        let aids = input.aids()?;
        let [has_layout, has_start, has_player] = input.flags()?;
        let layout = has_layout.then(|| input.layout(spec)).transpose()?;
        let start = has_start.then(|| read_position(&mut input)).transpose()?;
        let player = has_player.then(|| input.text().map(clean_name)).transpose()?;
        let actions = read_actions(&mut input)?;
        let mut tagged = TaggedFields::default();
        let mut pencil = Pencil::default();
        let mut generator = Generator::V1;
        input.fields(|tag, mut value| match tag {
            // The record holds its mines, so it plays even if a later release dealt them.
            GENERATOR => value.byte().map(|number| {
                generator = Generator::numbered(number).unwrap_or(Generator::NEWEST);
            }),
            PENCIL => Pencil::read(&mut value, spec.size()).map(|read| pencil = read),
            _ => tagged.read(tag, value),
        })?;
        if let Origin::Generated(recipe) = &mut origin {
            recipe.rules = tagged.rules;
            recipe.three_bv = tagged.three_bv;
            recipe.generator = generator;
        }

        let record = Self {
            id,
            first_id: tagged.first_id,
            unix_time,
            played_at: tagged.played_at,
            spec,
            origin,
            layout,
            start,
            grade: tagged.grade,
            options,
            aids: Aids { foreknown: tagged.foreknown.or(aids.foreknown), ..aids },
            comforts: tagged.comforts,
            player,
            actions,
            clock,
            abandoned: tagged.abandoned,
            is_settled: tagged.is_settled,
            is_collected: tagged.is_collected,
            pencil: pencil.into(),
        };
        require(bytes.is_empty() && start.is_none_or(|start| spec.size().contains(start)))?;
        require(record.playable_actions().len() == record.actions.len())?;
        Ok(record)
    }
}

fn within_limit(actions: &[TimedAction]) -> Cow<'_, [TimedAction]> {
    if actions.len() <= MAX_ACTIONS {
        return actions.into();
    }
    let matters = |timed: &TimedAction| !matches!(timed.action, Action::Mouse(MouseEvent::Move, _));
    actions.iter().copied().filter(matters).take(MAX_ACTIONS).collect()
}

fn write_origin(out: &mut Writer, origin: Origin) {
    match origin {
        Origin::Generated(recipe) => {
            out.byte(GENERATED);
            out.number(recipe.seed.get());
            out.choice(&FIRST_CLICKS, recipe.first_click);
            out.choice(&GUESSING, recipe.guessing);
        }
        Origin::Daily(day) => {
            out.byte(DAILY);
            out.number(day.0);
        }
        Origin::Imported => out.byte(IMPORTED),
    }
}

fn read_origin(input: &mut Reader, spec: BoardSpec) -> Decoded<Origin> {
    Ok(match input.byte()? {
        GENERATED => {
            let seed = Seed::new(input.number()?);
            let first_click = input.choice(&FIRST_CLICKS)?;
            let guessing = input.choice(&GUESSING)?;
            Origin::Generated(Recipe { first_click, guessing, ..Recipe::new(spec, seed) })
        }
        DAILY => Origin::Daily(Day(input.number()?)),
        IMPORTED => Origin::Imported,
        _ => return Err(DecodeError::Damaged),
    })
}

fn write_options(out: &mut Writer, Options { question_marks, left_click_chords }: Options) {
    out.flags(&[question_marks, left_click_chords]);
}

fn read_options(input: &mut Reader) -> Decoded<Options> {
    let [question_marks, left_click_chords] = input.flags()?;
    Ok(Options { question_marks, left_click_chords })
}

fn write_position(out: &mut Writer, at: Position) {
    out.number(at.row);
    out.number(at.col);
}

fn read_position(input: &mut Reader) -> Decoded<Position> {
    Ok(Position::new(input.number()?, input.number()?))
}

fn clean_name(name: &str) -> String {
    name.chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS).collect()
}

fn write_actions(out: &mut Writer, actions: &[TimedAction]) {
    out.number(actions.len() as u64);
    let mut clock = Millis(0);
    let mut pointer = Point::default();
    for &TimedAction { time, action } in actions {
        out.number(time.0.saturating_sub(clock.0));
        clock = clock.max(time);
        match action {
            Action::Mouse(event, point) => {
                out.choice(&MOUSE_EVENTS, event);
                out.signed(point.x.wrapping_sub(pointer.x));
                out.signed(point.y.wrapping_sub(pointer.y));
                pointer = point;
            }
            Action::Open(at) => {
                out.byte(OPEN);
                write_position(out, at);
            }
            Action::ToggleMark(at, mark) => {
                out.byte(TOGGLE_MARK);
                write_position(out, at);
                out.choice(&MARKS, mark);
            }
            Action::Configure(options) => {
                out.byte(CONFIGURE);
                write_options(out, options);
            }
            Action::LetGo => out.byte(LET_GO),
        }
    }
}

fn read_actions(input: &mut Reader) -> Decoded<Vec<TimedAction>> {
    let count: usize = input.number()?;
    require(count <= MAX_ACTIONS)?;
    let mut time = Millis(0);
    let mut pointer = Point::default();
    let read_action = |_| {
        time.0 = time.0.checked_add(input.number()?).ok_or(DecodeError::Damaged)?;
        let action = match input.byte()? {
            OPEN => Action::Open(read_position(input)?),
            TOGGLE_MARK => Action::ToggleMark(read_position(input)?, input.choice(&MARKS)?),
            CONFIGURE => Action::Configure(read_options(input)?),
            LET_GO => Action::LetGo,
            event => {
                let event = MOUSE_EVENTS.get(usize::from(event)).ok_or(DecodeError::Damaged)?;
                pointer.x = pointer.x.wrapping_add(input.signed()?);
                pointer.y = pointer.y.wrapping_add(input.signed()?);
                Action::Mouse(*event, pointer)
            }
        };
        Ok(TimedAction { time, action })
    };
    (0..count).map(read_action).collect()
}
