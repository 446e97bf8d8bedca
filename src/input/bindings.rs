//! Which keys give which intents. Keys are places on the keyboard, so WASD suits any layout.

use bevy::prelude::KeyCode::{self, *};

use super::Intent;
use crate::settings::Settings;
use crate::text::{Describe, Phrase, msg};

/// Each intent with its name in the settings file and its default keys.
const DEFAULTS: [(Intent, &str, &[KeyCode]); 17] = [
    (Intent::Up, "up", &[ArrowUp, KeyW, KeyK]),
    (Intent::Down, "down", &[ArrowDown, KeyS, KeyJ]),
    (Intent::Left, "left", &[ArrowLeft, KeyA, KeyH]),
    (Intent::Right, "right", &[ArrowRight, KeyD, KeyL]),
    (Intent::Open, "open", &[Space, Enter, NumpadEnter]),
    (Intent::Flag, "flag", &[KeyF, Digit3, Numpad3]),
    (Intent::MineMark, "mine-mark", &[Digit1, Numpad1]),
    (Intent::QuestionMark, "question-mark", &[Digit2, Numpad2]),
    (Intent::NewGame, "new-game", &[F2]),
    (Intent::Back, "back", &[Escape]),
    (Intent::Hint, "hint", &[KeyT]),
    (Intent::Odds, "odds", &[KeyO]),
    (Intent::Undo, "undo", &[KeyU]),
    (Intent::ZoomIn, "zoom-in", &[Equal, NumpadAdd]),
    (Intent::ZoomOut, "zoom-out", &[Minus, NumpadSubtract]),
    (Intent::WholeBoard, "whole-board", &[Digit0, Numpad0]),
    (Intent::Mute, "mute", &[KeyM]),
];

impl Intent {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|&(intent, ..)| intent)
    }

    pub(crate) fn name(self) -> &'static str {
        self.defaults().1
    }

    fn defaults(self) -> (Self, &'static str, &'static [KeyCode]) {
        *DEFAULTS.iter().find(|(intent, ..)| *intent == self).expect("every intent is in the table")
    }

    /// The names of the keys that give this intent.
    fn keys(self, settings: &Settings) -> Vec<String> {
        let rebound = settings.keys.get(self.name()).cloned();
        rebound.unwrap_or_else(|| self.defaults().2.iter().copied().map(key_name).collect())
    }

    /// The keys as a player would write them, such as `↑ / W / K`.
    pub(crate) fn key_labels(self, settings: &Settings) -> Phrase {
        let mut labels: Vec<String> =
            self.keys(settings).iter().map(|key| key_label(key)).collect();
        labels.dedup();
        if labels.is_empty() { msg!("key-none") } else { Phrase::verbatim(labels.join(" / ")) }
    }

    /// Makes `key` the only key of this intent. If another loses it, gives the words that say so.
    pub(super) fn bind(self, key: KeyCode, settings: &mut Settings) -> Option<Phrase> {
        let loser = Self::of_key(key, settings).filter(|&other| other != self);
        let key = key_name(key);
        let notice =
            loser.map(|loser| msg!("key-taken", key = key_label(&key), command = loser.describe()));
        for other in Self::all() {
            let mut keys = other.keys(settings);
            if keys.contains(&key) {
                keys.retain(|kept| *kept != key);
                settings.keys.insert(other.name().to_owned(), keys);
            }
        }
        settings.keys.insert(self.name().to_owned(), vec![key]);
        notice
    }

    pub(super) fn of_key(key: KeyCode, settings: &Settings) -> Option<Self> {
        let name = key_name(key);
        Self::all().find(|intent| intent.keys(settings).contains(&name))
    }

    /// These work in menus whatever has been rebound, so that nobody locks themselves out.
    pub(super) fn of_menu_key(key: KeyCode) -> Option<Self> {
        let is_fixed = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Escape].contains(&key);
        Self::of_key(key, &Settings::default()).filter(|_| is_fixed)
    }
}

/// The key's `code` in the W3C's UI Events, which Bevy's variants are named after.
fn key_name(key: KeyCode) -> String {
    format!("{key:?}")
}

fn key_label(name: &str) -> String {
    let plain = ["Key", "Digit", "Numpad"].iter().find_map(|prefix| name.strip_prefix(prefix));
    match plain.unwrap_or(name) {
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "Escape" => "Esc",
        "Equal" | "Add" => "+",
        "Minus" | "Subtract" => "−",
        other => other,
    }
    .to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rebound_key_leaves_its_old_intent() {
        let mut settings = Settings::default();
        Intent::Hint.bind(KeyH, &mut settings);
        assert_eq!(Intent::of_key(KeyH, &settings), Some(Intent::Hint));
        assert_eq!(Intent::of_key(KeyT, &settings), None);
        assert_eq!(Intent::Left.key_labels(&settings), Phrase::verbatim("← / A"));
    }

    #[test]
    fn stored_key_names_are_the_standard_codes() {
        assert_eq!([KeyW, Digit1, ArrowUp].map(key_name), ["KeyW", "Digit1", "ArrowUp"]);
    }
}
