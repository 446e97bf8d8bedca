//! Gives the desktop's window the size of a game's board, for a player who has asked for that. Any
//! other screen has the size that the player left the window at.

use bevy::window::{Monitor, PrimaryWindow, WindowMode};

use super::parts::board_page::BoardPage;
use crate::platform::IS_WEB;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    if !IS_WEB {
        app.add_systems(Update, measure.pipe(hug).in_set(Phase::Transition));
    }
}

/// The size that the window is to have, in physical pixels, if it is to hug a board now.
fn measure(
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    board_page: Option<BoardPage>,
) -> Option<UVec2> {
    let board_page = board_page.filter(|_| preferences.hugs_board_on(**screen))?;
    Some(board_page.hugging_size().as_uvec2())
}

fn hug(
    In(size): In<Option<UVec2>>,
    preferences: Res<Preferences>,
    monitors: Query<&Monitor>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut asked_for: Local<Option<UVec2>>,
    mut redraw: MessageWriter<Redraw>,
) {
    let fits = |size: &UVec2| {
        monitors.is_empty() || monitors.iter().any(|it| size.cmple(it.physical_size()).all())
    };
    let size = size.filter(fits);
    // Each size is asked for once, so that a window which is dragged or tiled is not fought over.
    if window.mode != WindowMode::Windowed || std::mem::replace(&mut *asked_for, size) == size {
        return;
    }
    let own = preferences.window.unwrap_or_default().size.map(f32::from);
    let size = size.unwrap_or((Vec2::from(own) * window.scale_factor()).as_uvec2());
    window.resolution.set_physical_resolution(size.x, size.y);
    redraw.write(Redraw::UntilSettled);
}
