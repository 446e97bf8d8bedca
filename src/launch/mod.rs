//! What the window is asked to open, by the command line or by the page's address.

mod screenshot;
mod url;
pub(crate) mod values;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::{Event, Resource};
use minesweeper_core::formats::{
    self, Document, Format, MarkedView, Opened, ReadError, ReplayMode, RushDare, decode_file,
};
use minesweeper_core::generate::{
    FirstClick, Generator, Grade, GuessRules, Guessing, Recipe, Seed, ThreeBvRange,
};
use minesweeper_core::learn::Lesson;
use minesweeper_core::puzzle::Puzzle;
use minesweeper_core::replay::{Day, GameId, Record};
use minesweeper_core::rules::{BoardSpec, Level, MineAmount, Shape, ShapeKind};
use minesweeper_core::versus::KeptId;

pub(crate) use self::screenshot::Screenshot;
use crate::platform::browser;
use crate::text::{Describe, Phrase, msg};

/// What stands before a duel's id in the note for a reload.
pub(crate) const DUEL_NOTE: &str = "duel ";

#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct Launch {
    /// What to show instead of the menu.
    pub(crate) destination: Option<Destination>,
    /// The parameters of the address that chose it, as they were written.
    pub(crate) board_parameters: Vec<String>,
    /// The language that was asked for, as a tag that one of the languages is near to.
    pub(crate) language: Option<String>,
    /// A theme's name or path.
    pub(crate) theme: Option<String>,
    /// What was wrong with the address, for the menu to show.
    pub(crate) problem: Option<Phrase>,
    /// The window reports its layout as lines of JSON, for test drivers.
    pub(crate) trace: bool,
    /// The folder that holds the player's data. Empty on the web.
    pub(crate) data_dir: PathBuf,
    /// A theme, a language or an export, to be opened as if it had been dropped on the window.
    pub(crate) to_install: Option<PathBuf>,
}

impl Launch {
    /// Tells a browser what a reload is to open in place of the address's board: a save's note, a
    /// code, or nothing.
    pub(crate) fn prepare_for_reload(&self, note: &str) {
        browser::prepare_for_reload(self.board_parameters.clone(), note);
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Launch {
    pub(crate) fn themes_folder(&self) -> PathBuf {
        self.data_dir.join("themes")
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) enum Destination {
    /// A new game on a generated board.
    Generate {
        recipe: Recipe,
        /// Somebody chose the seed, and so may know the mines.
        is_seeded: bool,
    },
    Open(Document, Option<ReplayMode>),
    /// Somebody's game, to be raced and not shown.
    Challenge(Arc<Record>),
    Rush(RushDare),
    /// A duel that is stored.
    Duel(KeptId),
    Lesson(Arc<Lesson>),
    /// One puzzle, or several from one text.
    Puzzles(Vec<Puzzle>),
    /// A position for the analysis board, which may have no total.
    Position(MarkedView),
    Screenshot(Screenshot),
    /// A day's daily board or, without a day, today's.
    Daily(Option<Day>),
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page is reloaded"))]
    Continue(SaveId),
}

impl Destination {
    /// What a file or a pasted text holds: a lesson, puzzles, a board, a replay, a dare or a position.
    pub(crate) fn of_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        // Enough to tell a lesson that is too long, in any encoding.
        let start = decode_file(&bytes[..bytes.len().min(4 * Lesson::MOST_BYTES)]);
        if let Some(text) = start.as_deref().filter(|text| Lesson::is_meant_by(text)) {
            return Ok(Self::Lesson(Lesson::parse(text)?.into()));
        }
        if formats::is_puzzle(bytes) {
            return Self::of_puzzles(bytes);
        }
        match formats::read(bytes) {
            Ok(Opened { format: Format::Challenge, content: Document::Replay(game), .. }) => {
                Ok(Self::Challenge(game.into()))
            }
            Ok(opened) => Ok(Self::Open(opened.content, opened.mode)),
            Err(ReadError::Position) => Self::of_position(bytes),
            Err(ReadError::Picture) => Ok(Self::Screenshot(Screenshot::File(bytes.into()))),
            Err(error) => match start.as_deref().map(RushDare::read) {
                None | Some(Err(ReadError::Unrecognized)) => Err(error.describe()),
                Some(dare) => Ok(Self::Rush(dare?)),
            },
        }
    }

    /// What a page had on show before it was reloaded, by the note that it left.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn of_note(note: &str) -> Option<Self> {
        match note.strip_prefix(DUEL_NOTE) {
            Some(id) => Some(Self::Duel(KeptId(id.parse().ok()?))),
            None => SaveId::from_note(note)
                .map(Self::Continue)
                .or_else(|| Self::of_bytes(note.as_bytes()).ok()),
        }
    }

    fn of_puzzles(bytes: &[u8]) -> Result<Self, Phrase> {
        formats::read_puzzles(bytes).map(Self::Puzzles).map_err(|error| error.describe())
    }

    /// The position in a file, or the first if there are several.
    fn of_position(bytes: &[u8]) -> Result<Self, Phrase> {
        if let Ok(mut positions) = formats::read_positions(bytes, None) {
            return Ok(Self::Position(positions.swap_remove(0)));
        }
        let MarkedView { view, marked } = formats::read_positions(bytes, Some(0))?.swap_remove(0);
        Ok(Self::Position(MarkedView { view: view.with_total(None), marked }))
    }
}

/// A game in progress. Once another copy has played on from `id`, `first_id` still finds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SaveId {
    pub(crate) id: GameId,
    pub(crate) first_id: GameId,
}

impl SaveId {
    pub(crate) fn to_note(self) -> String {
        format!("{}-{}", self.id.0, self.first_id.0)
    }

    #[cfg(target_arch = "wasm32")]
    fn from_note(note: &str) -> Option<Self> {
        values::pair(note, &['-'])
            .map(|(id, first)| Self { id: GameId(id), first_id: GameId(first) })
    }
}

/// The options for a generated board, each as it was given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BoardOptions {
    pub(crate) level: Option<Level>,
    /// Width and height, which may yet be impossible.
    pub(crate) size: Option<(u64, u64)>,
    pub(crate) mines: Option<MineAmount>,
    pub(crate) shape: Option<ShapeKind>,
    pub(crate) wrap: bool,
    pub(crate) seed: Option<Seed>,
    pub(crate) first_click: Option<FirstClick>,
    pub(crate) no_guess: bool,
    pub(crate) grade: Option<Grade>,
    pub(crate) generator: Option<Generator>,
    pub(crate) rules: GuessRules,
    pub(crate) three_bv: Option<ThreeBvRange>,
}

impl BoardOptions {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn destination(&self) -> Result<Destination, Phrase> {
        Ok(Destination::Generate { recipe: self.recipe()?, is_seeded: self.seed.is_some() })
    }

    /// Fills in the defaults and a random seed. Settings play no part, so that the same options
    /// give everyone the same board.
    pub(crate) fn recipe(&self) -> Result<Recipe, Phrase> {
        let shape = Shape { kind: self.shape.unwrap_or_default(), wraps: self.wrap };
        let spec = match (self.level, self.size, self.mines) {
            (level, None, None) => level.unwrap_or_default().spec_on(shape),
            (None, Some((width, height)), Some(mines)) => {
                BoardSpec::new(width, height, mines)?.with_shape(shape)?
            }
            _ => return Err(msg!("option-level-or-size")),
        };
        if !self.rules.fit(spec) {
            let most = GuessRules::MAX_TILES;
            let tiles = spec.size().tiles();
            return Err(msg!("rules-too-large", most = most, tiles = tiles));
        }
        let no_guess = self.no_guess || self.grade.is_some();
        Ok(Recipe {
            spec,
            seed: self.seed.unwrap_or_else(|| Seed::from_entropy(rand::random())),
            first_click: self.first_click.unwrap_or_default(),
            guessing: if no_guess { Guessing::Never(self.grade) } else { Guessing::Allowed },
            rules: self.rules,
            three_bv: self.three_bv,
            generator: self.generator.unwrap_or(Generator::NEWEST),
        })
    }
}
