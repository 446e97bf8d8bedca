//! What a player can change. Stored as `settings.toml`; a missing key takes its default.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use minesweeper_core::generate::{FirstClick, Grade, Guessing};
use minesweeper_core::rules::Options;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// A language tag. Without one the game follows the system.
    pub(crate) language: Option<String>,
    /// A theme's name. Without one the game follows the system's light or dark setting.
    pub(crate) theme: Option<String>,
    pub(crate) volume_percent: u16,
    pub(crate) muted: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) scale_percent: u16,
    pub(crate) first_click: FirstClick,
    pub(crate) no_guess: bool,
    pub(crate) grade: Option<Grade>,
    pub(crate) question_marks: bool,
    pub(crate) left_click_chords: bool,
    pub(crate) swap_buttons: bool,
    pub(crate) long_press_ms: u16,
    /// Whether the player last chose to see a large board whole, rather than to pan it.
    pub(crate) whole_board: bool,
    /// Where the web build is hosted, for share links made on the desktop.
    pub(crate) site: String,
    pub(crate) custom: CustomBoard,
    /// The keys of the commands that have been rebound, by the names of both.
    pub(crate) keys: BTreeMap<String, Vec<String>>,
}

/// The custom board form, as last typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CustomBoard {
    pub(crate) width: String,
    pub(crate) height: String,
    pub(crate) mines: String,
}

impl Settings {
    pub(crate) const VOLUME_PERCENT: RangeInclusive<u16> = 0..=100;
    pub(crate) const SCALE_PERCENT: RangeInclusive<u16> = 80..=200;
    pub(crate) const LONG_PRESS_MS: RangeInclusive<u16> = 150..=1000;

    /// Pulls hand-edited numbers back into their ranges.
    pub(crate) fn within_limits(mut self) -> Self {
        for (value, range) in [
            (&mut self.volume_percent, Self::VOLUME_PERCENT),
            (&mut self.scale_percent, Self::SCALE_PERCENT),
            (&mut self.long_press_ms, Self::LONG_PRESS_MS),
        ] {
            *value = (*value).clamp(*range.start(), *range.end());
        }
        self
    }

    pub(crate) fn options(&self) -> Options {
        Options { question_marks: self.question_marks, left_click_chords: self.left_click_chords }
    }

    pub(crate) fn guessing(&self) -> Guessing {
        if self.no_guess { Guessing::Never(self.grade) } else { Guessing::Allowed }
    }
}

impl Default for Settings {
    fn default() -> Self {
        let options = Options::default();
        Self {
            language: None,
            theme: None,
            volume_percent: 70,
            muted: false,
            reduced_motion: false,
            scale_percent: 100,
            first_click: FirstClick::default(),
            no_guess: false,
            grade: None,
            question_marks: options.question_marks,
            left_click_chords: options.left_click_chords,
            swap_buttons: false,
            long_press_ms: 350,
            whole_board: false,
            site: String::new(),
            custom: CustomBoard::default(),
            keys: BTreeMap::new(),
        }
    }
}

impl Default for CustomBoard {
    fn default() -> Self {
        Self { width: "24".into(), height: "16".into(), mines: "18%".into() }
    }
}
