//! Which keys give which intents.
//!
//! A key is named by the character that it types, such as `m`, or by its place, such as `KeyW`.
//! So M mutes wherever a layout has its M, and WASD keeps its shape on all of them.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode;
use bevy::reflect::Typed;

use minesweeper_core::rules::Level;

use super::Intent;
use crate::settings::Settings;
use crate::text::{Describe, Phrase, msg};

/// Each intent with its name in the settings file and its default keys.
const DEFAULTS: [(Intent, &str, &[&str]); 26] = [
    (Intent::Up, "up", &["ArrowUp", "KeyW", "k"]),
    (Intent::Down, "down", &["ArrowDown", "KeyS", "j"]),
    (Intent::Left, "left", &["ArrowLeft", "KeyA", "h"]),
    (Intent::Right, "right", &["ArrowRight", "KeyD", "l"]),
    (Intent::Open, "open", &["Space", "Enter", "NumpadEnter"]),
    (Intent::Flag, "flag", &["f", "Digit3", "Numpad3"]),
    (Intent::MineMark, "mine-mark", &["Digit1", "Numpad1"]),
    (Intent::QuestionMark, "question-mark", &["Digit2", "Numpad2"]),
    (Intent::NewGame, "new-game", &["F2"]),
    (Intent::Start(Level::Beginner), "beginner", &["b"]),
    (Intent::Start(Level::Intermediate), "intermediate", &["i"]),
    (Intent::Start(Level::Expert), "expert", &["x"]),
    (Intent::Start(Level::Evil), "evil", &["v"]),
    (Intent::Retry, "retry", &["F3"]),
    (Intent::Review, "review", &["F4"]),
    (Intent::Back, "back", &["Escape"]),
    (Intent::Hint, "hint", &["t"]),
    (Intent::HintBack, "hint-back", &["r"]),
    (Intent::Odds, "odds", &["o"]),
    (Intent::Undo, "undo", &["u"]),
    (Intent::Pencil, "pencil", &["p"]),
    (Intent::ZoomIn, "zoom-in", &["+", "NumpadAdd", "="]),
    (Intent::ZoomOut, "zoom-out", &["-", "NumpadSubtract"]),
    (Intent::WholeBoard, "whole-board", &["Digit0", "Numpad0"]),
    (Intent::Mute, "mute", &["m"]),
    (Intent::FullScreen, "full-screen", &["F11"]),
];

#[derive(Clone, Copy)]
pub(super) struct Keystroke {
    place: KeyCode,
    /// The Latin letter, in lower case, or the ASCII sign that the key stands for.
    pub(super) character: Option<char>,
}

impl From<&KeyboardInput> for Keystroke {
    fn from(input: &KeyboardInput) -> Self {
        let typed = match &input.logical_key {
            Key::Character(text) => text.parse().ok().filter(char::is_ascii),
            _ => None,
        };
        // Keyboards for other scripts have the US letters printed beside their own.
        let printed = || place_name(input.key_code).strip_prefix("Key")?.parse().ok();
        let character = typed
            .or_else(printed)
            .filter(|c| c.is_ascii_alphabetic() || c.is_ascii_punctuation())
            .map(|c| c.to_ascii_lowercase());
        Self { place: input.key_code, character }
    }
}

impl Keystroke {
    /// The names that this key answers to, the one with the better claim first.
    fn names(self) -> impl Iterator<Item = String> {
        let place = place_name(self.place);
        let (first, last) =
            if place.starts_with("Key") { (Some(place), None) } else { (None, Some(place)) };
        first.into_iter().chain(self.character.map(String::from)).chain(last)
    }
}

impl Intent {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|&(intent, ..)| intent)
    }

    pub(crate) fn name(self) -> &'static str {
        self.defaults().1
    }

    fn defaults(self) -> (Self, &'static str, &'static [&'static str]) {
        *DEFAULTS.iter().find(|(intent, ..)| *intent == self).expect("every intent is in the table")
    }

    /// The names of the keys that give this intent.
    fn keys(self, settings: &Settings) -> Vec<String> {
        let is_usable = |keys: &&Vec<String>| keys.is_empty() || keys.iter().any(|key| is_key(key));
        let rebound = settings.keys.get(self.name()).filter(is_usable).cloned();
        rebound.unwrap_or_else(|| self.defaults().2.iter().map(|&key| key.to_owned()).collect())
    }

    /// The keys as a player would write them, such as `↑ / W / K`.
    pub(crate) fn key_labels(self, settings: &Settings) -> Phrase {
        let mut labels = Vec::from_iter(self.keys(settings).iter().map(|key| key_label(key)));
        labels.dedup();
        let or =
            |labels: Phrase, next| labels.followed_by(Phrase::verbatim(" / ")).followed_by(next);
        labels.into_iter().reduce(or).unwrap_or(msg!("key-none"))
    }

    /// Makes `key` the only key of this intent. If another loses it, gives the words that say so.
    pub(super) fn bind(self, key: Keystroke, settings: &mut Settings) -> Option<Phrase> {
        let loser = Self::of_key(key, settings).filter(|&other| other != self);
        let name = key.character.map_or_else(|| place_name(key.place), String::from);
        let notice = loser
            .map(|loser| msg!("key-taken", key = key_label(&name), command = loser.describe()));
        for other in Self::all() {
            let (taken, kept): (Vec<_>, _) =
                other.keys(settings).into_iter().partition(|own| key.names().any(|it| it == *own));
            if !taken.is_empty() {
                settings.keys.insert(other.name().to_owned(), kept);
            }
        }
        settings.keys.insert(self.name().to_owned(), vec![name]);
        notice
    }

    /// The intent that a key gives. What the player has bound comes before any default.
    pub(super) fn of_key(key: Keystroke, settings: &Settings) -> Option<Self> {
        let owners = key.names().flat_map(|name| {
            Self::all().filter(move |intent| intent.keys(settings).contains(&name))
        });
        owners.min_by_key(|intent| !settings.keys.contains_key(intent.name()))
    }

    /// The intent of an arrow key, Enter or Escape. These work in menus whatever has been rebound,
    /// so that nobody locks themselves out.
    pub(super) fn of_menu_key(key: Keystroke) -> Option<Self> {
        use KeyCode::*;
        let fixed = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Escape];
        Self::of_key(key, &Settings::default()).filter(|_| fixed.contains(&key.place))
    }
}

/// What a settings file says under `[keys]` that is no command, or no key.
pub(super) fn mistakes(settings: &Settings) -> impl Iterator<Item = Phrase> {
    settings.keys.iter().filter_map(|(command, keys)| {
        let setting = format!("keys.{command}");
        if Intent::all().all(|intent| intent.name() != command) {
            return Some(msg!("settings-unknown-key", key = setting));
        }
        let wrong = keys.iter().find(|key| !is_key(key))?;
        Some(msg!("settings-unknown-value", key = setting, value = wrong.as_str()))
    })
}

fn is_key(name: &str) -> bool {
    let is_character = |c: char| c.is_ascii_lowercase() || c.is_ascii_punctuation();
    // A key that has no standard name is written with its system's code, in brackets.
    let place = name.split('(').next().unwrap_or_default();
    name.parse().is_ok_and(is_character)
        || KeyCode::type_info().as_enum().is_ok_and(|places| places.contains_variant(place))
}

/// The key's `code` in the W3C's UI Events, which Bevy's variants are named after.
fn place_name(key: KeyCode) -> String {
    format!("{key:?}")
}

fn key_label(name: &str) -> Phrase {
    let plain = ["Key", "Digit", "Numpad"].iter().find_map(|prefix| name.strip_prefix(prefix));
    Phrase::verbatim(match plain.unwrap_or(name) {
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "Escape" => return msg!("key-escape"),
        "Space" => return msg!("key-space"),
        "Enter" => return msg!("key-enter"),
        "Equal" | "Add" => "+",
        "-" | "Minus" | "Subtract" => "−",
        letter if letter.len() == 1 => return Phrase::verbatim(letter.to_ascii_uppercase()),
        other => other,
    })
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    fn key(place: KeyCode, character: char) -> Keystroke {
        Keystroke { place, character: Some(character) }
    }

    #[test]
    fn a_rebound_key_leaves_its_old_intent() {
        let mut settings = Settings::default();
        Intent::Hint.bind(key(KeyH, 'h'), &mut settings);
        assert_eq!(Intent::of_key(key(KeyH, 'h'), &settings), Some(Intent::Hint));
        assert_eq!(Intent::of_key(key(KeyT, 't'), &settings), None);
        assert_eq!(
            crate::text::Language::default().say(&Intent::Left.key_labels(&settings)),
            "← / A"
        );
    }

    #[test]
    fn a_key_is_shown_as_the_letter_that_it_was_bound_by() {
        let mut settings = Settings::default();
        let azerty_a = key(KeyQ, 'a');
        Intent::Flag.bind(azerty_a, &mut settings);
        assert_eq!(Intent::Flag.key_labels(&settings), Phrase::verbatim("A"));
        assert_eq!(Intent::of_key(azerty_a, &settings), Some(Intent::Flag));
        assert_eq!(Intent::of_key(key(KeyA, 'q'), &settings), Some(Intent::Left));
    }

    #[test]
    fn a_stored_place_keeps_its_intent_whatever_it_types() {
        let mut settings = Settings::default();
        settings.keys.insert("hint".into(), vec!["Semicolon".into()]);
        assert_eq!(Intent::of_key(key(Semicolon, 'm'), &settings), Some(Intent::Hint));
    }

    #[test]
    fn stored_key_names_are_the_standard_codes() {
        assert_eq!([KeyW, Digit1, ArrowUp].map(place_name), ["KeyW", "Digit1", "ArrowUp"]);
    }
}
