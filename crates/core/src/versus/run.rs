//! One player's run on a board, and the score that runs add up to.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::fingerprint;
use crate::formats::{self, Document, Unwritable, challenge_code, plain_name, write_text};
use crate::replay::{Aids, Millis, Moment, Record};
use crate::rules::{Layout, Status};

/// Stands for a board's shape and its mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardId(pub(super) u64);

impl BoardId {
    /// The id of a board.
    pub fn of(layout: &Layout) -> Self {
        Self(fingerprint(write_text(layout).as_bytes()))
    }
}

/// How a game ended, and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The board was cleared.
    pub won: bool,
    /// The clock at the last move.
    pub time: Millis,
}

impl Finish {
    /// Whether this is the better result: a win over a loss, and the quicker of two wins. Two
    /// losses are equal.
    pub fn against(self, other: Self) -> Ordering {
        match (self.won, other.won) {
            (true, true) => other.time.cmp(&self.time),
            (own, theirs) => own.cmp(&theirs),
        }
    }
}

/// A game that was played to its end, as a challenge holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The board that was played.
    pub board: BoardId,
    /// Who played. It is empty if they did not say.
    pub player: String,
    /// How the game ended.
    pub finish: Finish,
    /// The game had some help, or its mines could be known.
    pub had_help: bool,
    /// The challenge code.
    pub code: String,
}

impl Run {
    /// The run of a game that has ended.
    pub fn of(record: &Record) -> Result<Self, Unwritable> {
        let code = challenge_code(record)?;
        let short = read(&code).ok_or(Unwritable::NotEnded)?;
        Ok(Self {
            board: BoardId::of(record.layout.as_ref().ok_or(Unwritable::NotStarted)?),
            player: plain_name(record.player.as_deref().unwrap_or_default()),
            finish: Finish { won: short.play().status() == Status::Won, time: short.clock },
            had_help: record.aids != Aids::default(),
            code,
        })
    }

    /// The game, unless the code has been tampered with.
    pub fn record(&self) -> Option<Record> {
        read(&self.code)
    }

    /// Whether `other` is this very game, under whatever name.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let moves = |run: &Self| run.record().map(|record| record.actions);
        self.board == other.board && self.finish == other.finish && moves(self) == moves(other)
    }
}

fn read(code: &str) -> Option<Record> {
    match formats::read(code.as_bytes()).ok()?.content {
        Document::Replay(record) => Some(record),
        Document::Board { .. } => None,
    }
}

/// The score with one name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    /// The other player. Those who gave no name share the empty one.
    pub player: String,
    /// The boards on which one's own run was the better.
    pub won: u32,
    /// The boards on which theirs was.
    pub lost: u32,
    /// When their latest challenge was opened.
    pub met: Moment,
}

/// The score with each name, from the latest met. A board counts once both have played it, if
/// neither had help.
pub fn rivalries<'a>(
    own: impl IntoIterator<Item = &'a Run>,
    received: impl IntoIterator<Item = (&'a Run, Moment)>,
) -> Vec<Rivalry> {
    let own = BTreeMap::from_iter(own.into_iter().map(|run| (run.board, run)));
    let mut by_name = BTreeMap::<&str, Rivalry>::new();
    for (theirs, opened) in received {
        let Some(own) = own.get(&theirs.board) else { continue };
        let new = || Rivalry { player: theirs.player.clone(), ..Rivalry::default() };
        let rivalry = by_name.entry(&theirs.player).or_insert_with(new);
        rivalry.met = rivalry.met.max(opened);
        match own.finish.against(theirs.finish) {
            _ if own.had_help || theirs.had_help => {}
            Ordering::Greater => rivalry.won += 1,
            Ordering::Less => rivalry.lost += 1,
            Ordering::Equal => {}
        }
    }
    let mut all = Vec::from_iter(by_name.into_values());
    all.sort_unstable_by(|a, b| b.met.cmp(&a.met).then_with(|| a.player.cmp(&b.player)));
    all
}
