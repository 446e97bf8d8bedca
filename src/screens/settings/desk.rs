//! The speedrunner's desk: one switch for the settings that fast players want together.

use crate::platform::IS_WEB;
use crate::settings::Settings;
use crate::ui::prelude::*;

const THEME: &str = "classic";
const TILE_SIZE: u16 = 24;

pub(super) fn row(settings: &Settings) -> Element {
    // The desk stays set up under another theme or size of tile.
    let is_set_up = settings.restart_on_loss && settings.live_measures && !settings.hints;
    let flip = EditPreferences::new(move |now| set_up(now, !is_set_up));
    switch(msg!("desk"), Some(msg!("desk-detail")), is_set_up, flip)
}

fn set_up(now: &mut Preferences, is_wanted: bool) {
    if is_wanted {
        now.theme_before_desk = now.theme.take();
        now.tile_size_before_desk = now.tile_size.replace(TILE_SIZE);
        now.choose_theme(Some(THEME.to_owned()));
    } else {
        // What the player has chosen since then stays.
        let theme = now.theme_before_desk.take();
        let tile_size = now.tile_size_before_desk.take();
        if now.theme.as_deref() == Some(THEME) {
            now.theme = theme;
        }
        if now.tile_size == Some(TILE_SIZE) {
            now.tile_size = tile_size;
        }
    }
    now.restart_on_loss = is_wanted;
    now.live_measures = is_wanted;
    now.small_beginner = is_wanted;
    now.hug_board = is_wanted && !IS_WEB;
    now.hints = !is_wanted;
}
