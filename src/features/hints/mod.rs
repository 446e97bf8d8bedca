//! Hints, a press at a time: where to look, each step of the proof, and the move.

pub(super) mod controls;
mod drawing;
mod walkthrough;

use minesweeper_core::rules::{Board, Grid, Position, Status, View};
use minesweeper_core::solve::{Contradiction, Hint, HintKind, HintSearch};

pub(super) use self::drawing::{draw_ghost, draw_supposition};
pub(super) use self::walkthrough::{Ending, Walkthrough};
use crate::background::Pending;
use crate::basics::*;
use crate::game::{
    Game, GameDataItem, InPlay, Recorded, ShownBoard, Spotlight, TileChanged, Tiles, Unaided,
    note_assistance,
};
use crate::input::Intent;
use crate::preferences::Preferences;
use crate::text::steps::Pointing;
use crate::theme::package::Sound;
use crate::ui::Announce;
use crate::view::{BoardView, Drawing, Play};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Game, Hints>();
    app.add_plugins(controls::plugin).add_observer(press_key).add_observer(turn_hint);
    app.add_observer(ask_for_hint);
    let follow = (follow_search, end_spotlight).chain().run_if(has_board);
    app.add_systems(Update, follow.in_set(Phase::Present).before(Drawing::View));
    app.add_systems(Update, drawing::draw_hint.in_set(Phase::Highlights));
}

/// Asks for a hint, or for the next step of the one that is shown.
#[derive(Event)]
struct AskForHint;

/// On a board whose feature chooses the hints. It is sent [`HintWanted`].
#[derive(Component, Default)]
pub(super) struct OwnHints;

/// The player wants a hint, near this tile if there is a choice.
#[derive(Event)]
pub(super) struct HintWanted(pub(super) Position);

/// Moves through the hint that is shown. Going past its end closes it.
#[derive(Event, Clone, Copy)]
pub(crate) enum TurnHint {
    Forward,
    Back,
    ToLastStep,
    Close,
}

/// A step of a hint has appeared.
#[derive(Event)]
pub(super) struct HintShown;

/// A board's hint, while it is searched for or shown.
#[derive(Component, Default)]
pub(crate) struct Hints {
    search: Option<Pending<Result<Option<Hint>, Contradiction>>>,
    /// What the hint that is searched for will lead up to.
    ending: Ending,
    shown: Option<Walkthrough>,
}

impl Hints {
    pub(crate) fn shown(&self) -> Option<&Walkthrough> {
        self.shown.as_ref()
    }

    pub(crate) fn words(&self) -> Option<Phrase> {
        match &self.shown {
            Some(walkthrough) => Some(walkthrough.words(Pointing::ByHighlight)),
            None => self.search.as_ref()?.progress_worth_showing().map(|_| msg!("thinking")),
        }
    }

    /// Proves the first of `tiles` that is certainly a mine, or else a safe tile.
    pub(super) fn explain_move(&mut self, view: View, tiles: Vec<Position>, near: Position) {
        self.search = Some(Pending::later(move || HintSearch::of_move(view, tiles, near)));
    }

    /// Proves that one tile is a mine, or is safe.
    pub(super) fn explain_tile(
        &mut self,
        view: View,
        at: Position,
        kind: HintKind,
        ending: Ending,
    ) {
        self.search = Some(Pending::later(move || HintSearch::of_tile(view, at, kind)));
        self.ending = ending;
    }

    /// Finds the simplest move, near a tile if there is a choice.
    pub(super) fn find_move(&mut self, grid: Grid, board: &ShownBoard, near: Position) {
        let view_of = board.viewer();
        self.search = Some(Pending::later(move || {
            let marked = grid.size().positions().filter(|&at| grid.tile(at).mark.blocks());
            HintSearch::with_walk(view_of(&grid), marked.collect(), near)
        }));
    }

    /// Has the step that is shown brought into sight, sounded, and read out.
    fn present(&self, game: Entity, commands: &mut Commands) {
        let Some(shown) = &self.shown else { return };
        commands
            .entity(game)
            .insert(Spotlight { at: shown.place(), all: shown.places().collect() });
        commands.trigger(Play::from(Sound::Hint));
        commands.trigger(Announce(shown.words(Pointing::ByPlace)));
        commands.trigger(HintShown);
    }
}

fn press_key(
    intent: On<Intent>,
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    match *intent {
        Intent::Hint if *screen == Screen::Playing && !preferences.hints => {}
        Intent::Hint => commands.trigger(AskForHint),
        Intent::HintBack => commands.trigger(TurnHint::Back),
        _ => {}
    }
}

fn ask_for_hint(
    _: On<AskForHint>,
    in_play: InPlay,
    board: ShownBoard,
    tiles: Tiles,
    view: Res<BoardView>,
    hints: Single<(&mut Hints, Has<OwnHints>), Without<Unaided>>,
    mut commands: Commands,
) {
    let (mut hints, has_own) = hints.into_inner();
    if hints.shown.is_some() {
        return commands.trigger(TurnHint::Forward);
    }
    if !in_play.get() || hints.search.is_some() {
        return;
    }
    let is_unopened =
        |game: &GameDataItem| game.referee.status() == Status::Ready || !game.referee.has_mines();
    let near = if view.overflows() { view.middle_tile() } else { board.place_of_play() };
    if board.game.as_ref().is_some_and(is_unopened) {
        commands.trigger(Notice::Done(msg!("open-a-tile-first")));
    } else if has_own {
        commands.trigger(HintWanted(near));
    } else {
        hints.find_move(tiles.snapshot(), &board, near);
    }
}

fn turn_hint(
    turn: On<TurnHint>,
    on_screen: OnScreen,
    game: Single<(Entity, &mut Hints)>,
    mut commands: Commands,
) {
    let (game, mut hints) = game.into_inner();
    let is_in_sight = on_screen.shows_board() && on_screen.panel() == Panel::None;
    let Some(shown) = hints.shown.as_mut().filter(|_| is_in_sight) else { return };
    match *turn {
        TurnHint::Back => shown.go_back(),
        TurnHint::ToLastStep => shown.go_to_last_step(),
        TurnHint::Forward if !shown.is_at_end() => shown.go_forward(),
        TurnHint::Forward | TurnHint::Close => hints.shown = None,
    }
    hints.present(game, &mut commands);
}

fn follow_search(
    tiles: Tiles,
    mut changes: MessageReader<TileChanged>,
    board: ShownBoard,
    hints: Single<(&mut Hints, Has<Recorded>)>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let (mut hints, is_recorded) = hints.into_inner();
    // A recording seeks to the position that it asks about, and closes its hints itself.
    if changes.read().count() > 0 && !is_recorded {
        *hints = Hints::default();
    }
    match Pending::collect(&mut hints.search, &mut redraw) {
        Some(Ok(Some(hint))) => {
            if !is_recorded {
                commands.entity(board.entity).queue(note_assistance);
            }
            let is_fair = board.game.as_ref().is_some_and(|game| game.log.rules().fair);
            let flags = tiles.size().positions().filter(|&at| tiles.tile(at).mark.blocks());
            let ending = std::mem::take(&mut hints.ending);
            hints.shown = Some(Walkthrough::new(hint, ending, flags.collect(), is_fair));
            hints.present(board.entity, &mut commands);
        }
        Some(Err(contradiction)) => commands.trigger(Notice::Trouble(contradiction.describe())),
        Some(Ok(None)) | None => {}
    }
}

fn end_spotlight(game: Single<(Entity, &Hints), With<Spotlight>>, mut commands: Commands) {
    let (game, hints) = *game;
    if hints.shown.is_none() {
        commands.entity(game).remove::<Spotlight>();
    }
}
