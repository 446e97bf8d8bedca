//! AVF, the replays of Minesweeper Arbiter.

use jiff::civil::DateTime;
use jiff::tz::Offset;

use super::characters;
use super::cursor::Cursor;
use super::recorder::{CLASSIC_SQUARE, Pixel, Recorder};
use super::{Damage, Format, Item, ReadError, ReplayMode, mbf};
use crate::rules::{BoardSpec, MineAmount, MouseEvent, Position};

const QUESTION_MARKS_ON: u8 = 17;
const DEFAULT_NAME: &[u8] = b"Anonymous! Press F5 for Setup";

/// Everything before the events.
struct AvfHeader<'a> {
    width: u64,
    height: u64,
    /// The row and the column of each mine, counted from 1.
    mines: &'a [[u8; 2]],
    question_marks: bool,
}

pub(super) fn read(bytes: &[u8]) -> Result<Item, ReadError> {
    let mut cursor = Cursor::new(bytes);
    let header = read_header(&mut cursor).map_err(|_| ReadError::Unrecognized)?;
    read_game(&header, cursor).map_err(|damage| ReadError::Damaged(Format::Avf, damage))
}

fn read_header<'a>(cursor: &mut Cursor<'a>) -> Result<AvfHeader<'a>, Damage> {
    let [_version, _, _, _, _, level] = cursor.array()?;
    let (width, height, count) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (u64::from(cursor.u8()?) + 1, u64::from(cursor.u8()?) + 1, cursor.u16()?),
        _ => return Err(Damage::Field("Level")),
    };
    let mines = cursor.pairs(count)?;
    let is_info = |start: &[u8]| matches!(start, [_marks, _length, b'[', b'0'..=b'3', b'|']);
    cursor.skip(cursor.rest().windows(5).position(is_info).ok_or(Damage::Truncated)?)?;
    let [marks, _length] = cursor.array()?;
    Ok(AvfHeader { width, height, mines, question_marks: marks == QUESTION_MARKS_ON })
}

fn read_game(header: &AvfHeader, mut cursor: Cursor) -> Result<Item, Damage> {
    let count = MineAmount::Count(header.mines.len() as u64);
    let from_one = |line: u8| u16::from(line).wrapping_sub(1);
    let mines = header.mines.iter().map(|&[row, col]| Position::new(from_one(row), from_one(col)));
    let layout = mbf::lay(BoardSpec::new(header.width, header.height, count)?, mines)?;
    let mut recorder = Recorder::new(layout, header.question_marks, CLASSIC_SQUARE)?;

    recorder.set_date(beginning(cursor.until(b']')?).unwrap_or_default());
    let is_first_event = |start: &[u8]| matches!(start, [_kind, 0..=1, 1]);
    cursor.skip(cursor.rest().windows(3).position(is_first_event).ok_or(Damage::Truncated)?)?;
    loop {
        let [kind, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            cursor.array()?;
        let seconds = i64::from(u16::from_be_bytes([seconds_high, seconds_low]));
        if seconds == 0 {
            break;
        }
        let x = u16::from_be_bytes([x_high, x_low]);
        let y = u16::from_be_bytes([y_high, y_low]);
        let time = (seconds - 1) * 1000 + i64::from(hundredths) * 10;
        recorder.mouse(time, mouse_event(kind)?, Pixel::new(x, y))?;
    }
    if let Some(name) = player(cursor.rest()) {
        recorder.set_player(&characters::decode_replay(name));
    }
    Ok(recorder.finish(Some(ReplayMode::Standard)))
}

fn mouse_event(kind: u8) -> Result<MouseEvent, Damage> {
    Ok(match kind {
        1 => MouseEvent::Move,
        3 => MouseEvent::LeftDown,
        11 => MouseEvent::ShiftLeftDown,
        5 | 21 => MouseEvent::LeftUp,
        9 => MouseEvent::RightDown,
        17 | 145 => MouseEvent::RightUp,
        33 => MouseEvent::MiddleDown,
        65 | 193 => MouseEvent::MiddleUp,
        _ => return Err(Damage::Event(kind)),
    })
}

/// When the game began, from a field such as `17.4.2018.19:45:57:5503`. It has no time zone, and is
/// taken for UTC.
fn beginning(info: &[u8]) -> Option<u64> {
    let fields = info.split(|&byte| byte == b'|').filter_map(|field| str::from_utf8(field).ok());
    let date = fields.into_iter().find(|field| field.contains(':'))?;
    let numbers: Vec<i16> = date.split(['.', ':']).map_while(|it| it.parse().ok()).collect();
    let &[day, month, year, hour, minute, second, ..] = &numbers[..] else { return None };
    let [month, day, hour, minute, second] =
        [month, day, hour, minute, second].map(|it| i8::try_from(it).unwrap_or(-1));
    let civil = DateTime::new(year, month, day, hour, minute, second, 0).ok()?;
    Offset::UTC.to_timestamp(civil).ok()?.as_second().try_into().ok()
}

/// The player's name, which is the line before the program's banner at the trailer's end.
fn player(trailer: &[u8]) -> Option<&[u8]> {
    let mut lines = trailer.rsplitn(3, |&byte| byte == b'\r').skip(1);
    let name = lines.next()?;
    let _earlier = lines.next()?;
    (name != DEFAULT_NAME).then_some(name)
}
