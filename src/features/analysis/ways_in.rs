//! The ways to the analysis board: from a game, a replay, a file, and a reload.

use minesweeper_core::formats::position_code;
use minesweeper_core::rules::Status;

use super::{ANALYSIS, Analyse, AnalysisVisit};
use crate::features::slots::ReplayWay;
use crate::game::CurrentGame;
use crate::launch::{Destination, Launch};
use crate::platform::IS_WEB;
use crate::routes::OpenDocument;
use crate::screens::slots::PauseLink;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_opened).fill_slot(10, link_from_pause);
    app.fill_slot(20, || Some(ReplayWay(ReplayWay::line("analyse-moment", Analyse::Game))));
    if IS_WEB {
        let has_changed = resource_changed::<AnalysisVisit>.or_else(state_changed::<Screen>);
        // The base game has said by now that there is no game for a reload to go back to.
        app.add_systems(Last, keep_for_reload.run_if(has_changed).run_if(in_state(ANALYSIS)));
        app.add_systems(OnExit(ANALYSIS), |launch: Res<Launch>| launch.prepare_for_reload(""));
    }
}

fn show_opened(opened: On<OpenDocument>, mut commands: Commands) {
    if let Destination::Position(position) = &opened.0 {
        commands.trigger(Analyse::Given(position.clone()));
    }
}

fn link_from_pause(game: CurrentGame) -> Option<PauseLink> {
    let label = msg!("analyse-game");
    let link = pressable(label.clone(), Analyse::Game).quiet().with(caption(label).center_text());
    // The way back to the game is through its save.
    let is_saved = game.is_autosaved && game.referee.status() == Status::Playing;
    (is_saved && !game.is_taken_over).then_some(PauseLink(link))
}

fn keep_for_reload(visit: Res<AnalysisVisit>, launch: Res<Launch>) {
    let code = visit.last.as_ref().and_then(position_code).unwrap_or_default();
    launch.prepare_for_reload(&code);
}
