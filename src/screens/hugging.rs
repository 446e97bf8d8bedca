//! Gives the desktop's window the size of its board, for a player who has asked for that.

use bevy::window::{Monitor, PrimaryWindow, WindowMode};

use super::parts::board_page::BoardPage;
use crate::platform::IS_WEB;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    if !IS_WEB {
        app.add_systems(Update, hug.in_set(Phase::Transition).run_if(showing(Screen::Playing)));
    }
}

fn hug(
    preferences: Res<Preferences>,
    board_page: BoardPage,
    monitors: Query<&Monitor>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut asked_for: Local<Option<UVec2>>,
    mut redraw: MessageWriter<Redraw>,
) {
    let is_wanted = preferences.hug_board && window.mode == WindowMode::Windowed;
    let size = is_wanted.then(|| board_page.hugging_size().as_uvec2());
    // Each size is asked for once, so that a window which is dragged or tiled is not fought over.
    let Some(size) = size.filter(|_| *asked_for != size) else { return *asked_for = size };
    *asked_for = Some(size);
    let fits = |screen: &Monitor| size.cmple(screen.physical_size()).all();
    if monitors.is_empty() || monitors.iter().any(fits) {
        window.resolution.set_physical_resolution(size.x, size.y);
        redraw.write(Redraw::UntilSettled);
    }
}
