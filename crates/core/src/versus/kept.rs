//! What is stored of challenges, rushes and duels. `docs/formats.md` describes the format.

use super::{BoardId, Finish, Run, RushScore, fingerprint};
use crate::duel::Duel;
use crate::generate::Seed;
use crate::replay::frame::{DecodeError, Decoded, Frame, Reader, Writer};
use crate::replay::{Millis, Moment};

/// Nothing here writes a board with its shape: a run's is in its code.
const FRAME: Frame =
    Frame { magic: *b"\x89MSV", version: 1, shaped_version: 1, max_payload: 1 << 16 };

const OWN_RUN: u8 = 0;
const RECEIVED: u8 = 1;
const RUSH: u8 = 2;
const DUEL: u8 = 3;

/// Tells one thing that is kept from every other, on any machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KeptId(pub u64);

/// One thing that is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// When a run ended, a challenge was last opened, a rush began, or a duel was last played.
    pub at: Moment,
    /// The thing itself.
    pub contest: Contest,
}

/// The kinds of thing that are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contest {
    /// The player's first run on a board that they have shared, or been challenged on.
    OwnRun(Run),
    /// Somebody else's challenge.
    Received(Run),
    /// The first try at a rush.
    Rush(RushScore),
    /// A duel, over or not.
    Duel(Box<Duel>),
}

impl Contest {
    /// The id under which it is kept. It stays the same as a rush or a duel goes on.
    pub fn id(&self) -> KeptId {
        let (kind, number) = match self {
            Self::OwnRun(run) => (OWN_RUN, run.board.0),
            Self::Received(run) => (RECEIVED, fingerprint(run.code.as_bytes())),
            Self::Rush(rush) => (RUSH, rush.seed.get()),
            Self::Duel(duel) => (DUEL, duel.terms().seed.get()),
        };
        KeptId(fingerprint(&[&[kind][..], &number.to_le_bytes()].concat()))
    }
}

impl Kept {
    /// Which to keep of two with the same id, as from two windows or from an import.
    pub fn merged(self, other: Self) -> Self {
        let keeps_self = match (&self.contest, &other.contest) {
            (Contest::OwnRun(_), _) => self.at <= other.at,
            (Contest::Rush(own), Contest::Rush(theirs)) if self.at == other.at => {
                own.score >= theirs.score
            }
            (Contest::Rush(_), _) => self.at < other.at,
            (Contest::Duel(own), Contest::Duel(theirs))
                if own.moves().starts_with(theirs.moves()) =>
            {
                true
            }
            (Contest::Duel(own), Contest::Duel(theirs))
                if theirs.moves().starts_with(own.moves()) =>
            {
                false
            }
            _ => self.at > other.at,
        };
        if keeps_self { self } else { other }
    }

    /// The bytes that [`Self::decode`] accepts.
    pub fn encode(&self) -> Vec<u8> {
        let mut out = Writer::default();
        out.number(self.at.millis());
        match &self.contest {
            Contest::OwnRun(run) => write_run(&mut out, OWN_RUN, run),
            Contest::Received(run) => write_run(&mut out, RECEIVED, run),
            Contest::Rush(rush) => {
                out.byte(RUSH);
                out.number(rush.seed.get());
                out.number(rush.score);
            }
            Contest::Duel(duel) => {
                let bytes = duel.encode();
                out.byte(DUEL);
                out.number(bytes.len() as u64);
                out.bytes(&bytes);
            }
        }
        FRAME.seal(&out)
    }

    /// Reads what any release has kept.
    pub fn decode(mut bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut input = FRAME.open(&mut bytes)?;
        let at = Moment::from_millis(input.number()?);
        let contest = match input.byte()? {
            OWN_RUN => Contest::OwnRun(read_run(&mut input)?),
            RECEIVED => Contest::Received(read_run(&mut input)?),
            RUSH => Contest::Rush(RushScore {
                seed: Seed::new(input.number()?),
                score: input.number()?,
            }),
            DUEL => {
                let length = input.number()?;
                Contest::Duel(Duel::decode(input.bytes(length)?)?.into())
            }
            _ => return Err(DecodeError::Newer { version: FRAME.version }),
        };
        Ok(Self { at, contest })
    }
}

/// Writes a run with what its code comes to, so that a score needs no game played through.
fn write_run(out: &mut Writer, kind: u8, run: &Run) {
    out.byte(kind);
    out.number(run.board.0);
    out.text(&run.player);
    out.flags(&[run.finish.won, run.had_help]);
    out.number(run.finish.time.0);
    out.text(&run.code);
}

fn read_run(input: &mut Reader) -> Decoded<Run> {
    let board = BoardId(input.number()?);
    let player = input.text()?.to_owned();
    let [won, had_help] = input.flags()?;
    let finish = Finish { won, time: Millis(input.number()?) };
    Ok(Run { board, player, finish, had_help, code: input.text()?.to_owned() })
}
