//! What a player can change. Stored as `settings.toml`; a missing key takes its default.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use minesweeper_core::formats::plain_name;
use minesweeper_core::generate::{FirstClick, Grade, GuessRules, Guessing};
use minesweeper_core::history::{Category, Mode};
use minesweeper_core::puzzle::{Idea, PuzzleGrade, PuzzleRecipe};
use minesweeper_core::replay::Record;
use minesweeper_core::rules::{BoardSpec, Level, Mark, Options, Shape, ShapeKind};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, SmartDefault)]
#[serde(default)]
pub(crate) struct Settings {
    /// A language tag. Without one the game follows the system.
    pub(crate) language: Option<String>,
    /// A theme's name. Without one the game follows the system's light or dark setting.
    pub(crate) theme: Option<String>,
    #[default = 70]
    pub(crate) volume_percent: u16,
    pub(crate) muted: bool,
    pub(crate) music: bool,
    #[default = 50]
    pub(crate) music_volume_percent: u16,
    pub(crate) reduced_motion: bool,
    /// Whether the tile under the pointer lights up.
    #[default = true]
    pub(crate) hover: bool,
    pub(crate) mark_reach: MarkReach,
    /// The side of a tile on every board, in logical pixels. Without one a board fits the window.
    pub(crate) tile_size: Option<u16>,
    /// The side that the player last zoomed out to, beyond what fits. No fitted tile is larger.
    pub(crate) largest_tile: Option<u16>,
    pub(crate) full_screen: bool,
    #[default = 100]
    pub(crate) scale_percent: u16,
    pub(crate) first_click: FirstClick,
    pub(crate) shape: ShapeKind,
    pub(crate) wrap: bool,
    pub(crate) no_guess: bool,
    pub(crate) grade: Option<Grade>,
    pub(crate) fair: bool,
    pub(crate) strict: bool,
    #[default(Options::default().question_marks)]
    pub(crate) question_marks: bool,
    /// Whether a right click or a long press goes on from a flag to a mine mark.
    pub(crate) mine_marks: bool,
    pub(crate) flag_by_number: bool,
    pub(crate) dim_numbers: bool,
    pub(crate) count_down: bool,
    #[default = true]
    pub(crate) vibration: bool,
    pub(crate) live_measures: bool,
    pub(crate) restart_on_loss: bool,
    /// Whether an ordinary game has Hint and Odds, either of which keeps it from setting a time.
    #[default = true]
    pub(crate) hints: bool,
    /// Whether Beginner is the 8x8 board of the rankings.
    pub(crate) small_beginner: bool,
    /// Whether the desktop's window takes the size of its board.
    pub(crate) hug_board: bool,
    /// What the speedrunner's desk has replaced, and gives back when it is switched off.
    pub(crate) theme_before_desk: Option<String>,
    pub(crate) tile_size_before_desk: Option<u16>,
    /// Whether a replay draws the pointer's path from the start, and not only its last second.
    pub(crate) whole_path: bool,
    pub(crate) wasted_clicks: bool,
    #[default(Options::default().left_click_chords)]
    pub(crate) left_click_chords: bool,
    pub(crate) swap_buttons: bool,
    #[default = 350]
    pub(crate) long_press_ms: u16,
    /// Whether the player last chose to see a large board whole, rather than to pan it.
    pub(crate) whole_board: bool,
    /// Whether the menu offers the tutorial to a player who has no games yet.
    #[default = true]
    pub(crate) offer_tutorial: bool,
    /// Where the web build is hosted, for share links made on the desktop. It wins over the build's.
    pub(crate) site: String,
    /// The name on challenges and saved replays. It is empty if the player has left it out, and
    /// missing until they have been asked.
    pub(crate) player_name: Option<String>,
    pub(crate) custom: CustomBoard,
    pub(crate) puzzles: PuzzleSettings,
    /// The width, height and mines of the custom boards that were last started, from the latest.
    pub(crate) recent_boards: Vec<[u32; 3]>,
    /// The keys of the commands that have been rebound, by the names of both.
    pub(crate) keys: BTreeMap<String, Vec<String>>,
    pub(crate) window: Option<WindowPlace>,
}

/// When pointing at a number marks the tiles that it counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MarkReach {
    Never,
    /// Only where some of the tiles do not touch the number.
    #[default]
    WhenFar,
    Always,
}

/// The desktop's window, as it last was when it filled no screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, SmartDefault)]
#[serde(default)]
pub(crate) struct WindowPlace {
    /// Width and height, in logical pixels.
    #[default([1280, 800])]
    pub(crate) size: [u16; 2],
    /// Its top left corner, in physical pixels. Wayland does not tell.
    pub(crate) corner: Option<[i32; 2]>,
    pub(crate) maximized: bool,
}

/// The custom board form, as last typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, SmartDefault)]
#[serde(default)]
pub(crate) struct CustomBoard {
    #[default = "24"]
    pub(crate) width: String,
    #[default = "16"]
    pub(crate) height: String,
    #[default = "18%"]
    pub(crate) mines: String,
    /// Whether boards are dealt with a 3BV from the least to the most.
    pub(crate) choose_three_bv: bool,
    #[default = "90"]
    pub(crate) least_three_bv: String,
    #[default = "110"]
    pub(crate) most_three_bv: String,
}

/// How puzzles are shown, and the kind of endless puzzle that was last chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, SmartDefault)]
#[serde(default)]
pub(crate) struct PuzzleSettings {
    pub(crate) clock: bool,
    pub(crate) shape: ShapeKind,
    pub(crate) wrap: bool,
    #[default = 8]
    pub(crate) side: u16,
    #[default(vec![Idea::Number])]
    pub(crate) clues: Vec<Idea>,
    #[default(PuzzleGrade::Medium)]
    pub(crate) grade: PuzzleGrade,
}

impl Settings {
    pub(crate) const VOLUME_PERCENT: RangeInclusive<u16> = 0..=100;
    pub(crate) const SCALE_PERCENT: RangeInclusive<u16> = 80..=200;
    pub(crate) const LONG_PRESS_MS: RangeInclusive<u16> = 150..=1000;
    pub(crate) const TILE_SIZE: RangeInclusive<u16> = 12..=96;
    pub(crate) const PUZZLE_SIDE: RangeInclusive<u16> = 6..=PuzzleRecipe::MAX_SIDE;

    /// Pulls hand-edited numbers back into their ranges.
    pub(crate) fn within_limits(mut self) -> Self {
        let tiles = [&mut self.tile_size, &mut self.largest_tile, &mut self.tile_size_before_desk]
            .into_iter()
            .flatten();
        let others = [
            (&mut self.volume_percent, Self::VOLUME_PERCENT),
            (&mut self.music_volume_percent, Self::VOLUME_PERCENT),
            (&mut self.scale_percent, Self::SCALE_PERCENT),
            (&mut self.long_press_ms, Self::LONG_PRESS_MS),
            (&mut self.puzzles.side, Self::PUZZLE_SIDE),
        ];
        for (value, range) in tiles.map(|side| (side, Self::TILE_SIZE)).chain(others) {
            *value = (*value).clamp(*range.start(), *range.end());
        }
        self
    }

    pub(crate) fn options(&self) -> Options {
        Options { question_marks: self.question_marks, left_click_chords: self.left_click_chords }
    }

    /// One of the player's own games, under their name if they have given one.
    pub(crate) fn signed(&self, record: &Record) -> Record {
        let name = self.player_name.as_deref().map(plain_name).filter(|name| !name.is_empty());
        Record {
            player: record.player.clone().or(name.filter(|_| !record.is_collected)),
            ..record.clone()
        }
    }

    /// The shape that is chosen on the menu.
    pub(crate) fn board_shape(&self) -> Shape {
        Shape { kind: self.shape, wraps: self.wrap }
    }

    pub(crate) fn choose_shape(&mut self, shape: Shape) {
        self.shape = shape.kind;
        self.wrap = shape.wraps;
    }

    /// The board that a level stands for on the menu.
    pub(crate) fn spec_of(&self, level: Level) -> BoardSpec {
        match (level, self.board_shape()) {
            (Level::Beginner, Shape::PLAIN) if self.small_beginner => BoardSpec::SMALL_BEGINNER,
            (level, shape) => level.spec_on(shape),
        }
    }

    /// The board that is most like `spec` in the shape that is chosen on the menu.
    pub(crate) fn in_chosen_shape(&self, spec: BoardSpec) -> BoardSpec {
        let nearest = || spec.nearest_with_shape(self.board_shape());
        spec.level().map_or_else(nearest, |level| self.spec_of(level))
    }

    pub(crate) fn guessing(&self) -> Guessing {
        if self.no_guess { Guessing::Never(self.grade) } else { Guessing::Allowed }
    }

    /// The rules for guesses that the settings choose. A no-guess board is fair as it is.
    pub(crate) fn chosen_rules(&self) -> GuessRules {
        GuessRules::new(self.fair && !self.no_guess, self.strict)
    }

    /// The rules for guesses in a new game on this board.
    pub(crate) fn guess_rules(&self, spec: BoardSpec) -> GuessRules {
        let chosen = self.chosen_rules();
        if chosen.fit(spec) { chosen } else { GuessRules::CLASSIC }
    }

    /// The records that a new game on this board would go into. A board of any grade has none
    /// until it is dealt.
    pub(crate) fn category(&self, spec: BoardSpec) -> Category {
        Category {
            spec,
            mode: if self.no_guess { Mode::NoGuess } else { Mode::Classic },
            rules: self.guess_rules(spec),
            grade: self.grade.filter(|_| self.no_guess),
            first_click: self.first_click,
            is_collected: false,
        }
    }

    /// What a right click or a long press turns this mark into.
    pub(crate) fn mark_after(&self, mark: Mark) -> Mark {
        match self.mine_marks {
            true => mark.next_with_mine_mark(self.options()),
            false => mark.next(self.options()),
        }
    }
}
