//! The analysis board: tiles with numbers and no mines, on which no game is played.

mod answer;
mod brush;
mod door;
mod editing;
mod page;
mod sizes;
mod ways_in;

use minesweeper_core::formats::MarkedView;
use minesweeper_core::rules::{Board, BoardSpec, Grid, Level, Size, Status, View};

pub(super) use self::brush::{Brush, palette};
pub(super) use self::door::{ANALYSE, AnalysisOffer};
use self::editing::{DrawnPosition, EditPosition};
use crate::basics::*;
use crate::features::hints::OwnHints;
use crate::features::odds::OddsOverlay;
use crate::features::way_back::{WayBack, WayHere, Whereabouts};
use crate::game::{
    CurrentGame, MineCount, PlaceOfPlay, Recorded, TakesDigits, TakesStrokes, Tiles,
    put_tiles_on_board,
};
use crate::storage::{Reply, Request};

/// The analysis board's longest side, kept small since every edit has it all worked out again.
pub(crate) const LONGEST_DRAWN_SIDE: u16 = 100;

/// A position that the player draws, with its odds and its proof. No move is played.
const ANALYSIS: Screen = Screen::Added { name: "analysis", takes_moves: true };

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        answer::plugin,
        brush::plugin,
        door::plugin,
        editing::plugin,
        page::plugin,
        sizes::plugin,
        ways_in::plugin,
    ));
    app.init_resource::<AnalysisVisit>().add_observer(open).add_observer(take_stored);
    app.add_observer(leave).add_observer(remember_position).add_observer(keep_drawing);
}

/// Opens the analysis board on a position.
#[derive(Event, Clone)]
pub(crate) enum Analyse {
    /// The position that was last on the board, or else a covered board.
    Last,
    Given(MarkedView),
    /// A covered board, to be drawn on.
    Blank(BoardSpec),
    /// The moment that a game or a replay stands at. It marks a game in play as assisted.
    Game,
}

/// The board shows this position now.
#[derive(Event)]
struct PositionEdited(MarkedView);

/// The player has made this position by their own edits.
#[derive(Event)]
struct DrawingChanged(MarkedView);

#[derive(Resource, Default)]
struct AnalysisVisit {
    way_back: WayBack,
    /// The position that is on the analysis board, or was there last.
    pub(crate) last: Option<MarkedView>,
    /// The position that the player last edited.
    drawing: Option<MarkedView>,
}

fn leave(
    _: On<LeaveScreen>,
    screen: Res<State<Screen>>,
    visit: Res<AnalysisVisit>,
    mut commands: Commands,
) {
    if *screen == ANALYSIS {
        visit.way_back.take(&mut commands);
    }
}

fn remember_position(edited: On<PositionEdited>, mut visit: ResMut<AnalysisVisit>) {
    // An empty board, as from a wrong press on a level, takes the place of no position.
    if visit.last.is_none() || edited.0.view.clues().iter().any(Option::is_some) {
        visit.last = Some(edited.0.clone());
    }
}

fn keep_drawing(
    changed: On<DrawingChanged>,
    mut visit: ResMut<AnalysisVisit>,
    mut storage: MessageWriter<Request>,
) {
    visit.last = Some(changed.0.clone());
    visit.drawing = Some(changed.0.clone());
    storage.write(Request::KeepDrawing(changed.0.clone()));
}

fn take_stored(reply: On<Reply>, mut visit: ResMut<AnalysisVisit>) {
    if let Reply::Drawing(position) = &*reply {
        visit.last.get_or_insert_with(|| position.clone());
        visit.drawing.get_or_insert_with(|| position.clone());
    }
}

fn open(
    event: On<Analyse>,
    game: Option<CurrentGame>,
    tiles: Option<Tiles>,
    recorded: Option<Single<&Recorded>>,
    place: Whereabouts,
    mut visit: ResMut<AnalysisVisit>,
    mut commands: Commands,
) {
    let mut way_back = place.way_back();
    let current = game.as_deref().zip(tiles.as_ref());
    let position = match (event.clone(), current) {
        (Analyse::Given(position), _) => position,
        (Analyse::Blank(spec), _) => blank(spec),
        (Analyse::Game, Some((game, tiles))) => match recorded {
            Some(record) if game.referee.status().is_over() => {
                position_of(record.before_last_move().play().grid(), game.log.spec.mines())
            }
            _ => position_of(&tiles.snapshot(), game.log.spec.mines()),
        },
        _ => visit.last.clone().unwrap_or_else(|| blank(Level::default().spec())),
    };
    let size = position.view.size();
    if !can_be_drawn_on(size) {
        let refusal = msg!("position-unfit", size = size.to_string(), most = LONGEST_DRAWN_SIDE);
        commands.trigger(Notice::Trouble(refusal));
        return;
    }
    if let Some((game, tiles)) = current
        && matches!(*event, Analyse::Game)
        && (place.screen(), game.referee.status()) == (Screen::Playing, Status::Playing)
    {
        let mut save = game.stored(tiles);
        save.aids.assisted = true;
        commands.write_message(Request::SaveGame(save));
        way_back = WayBack::to_game(game.save_id());
    }
    // A lesson that was reached from here leads back here, and this board to where it led before.
    let is_returning =
        matches!(*event, Analyse::Last) && matches!(place.screen(), Screen::Added { .. });
    if place.screen() != ANALYSIS && !is_returning {
        visit.way_back = way_back;
    }
    let drawn = DrawnPosition::in_place_of(visit.drawing.clone().filter(|own| *own != position));
    commands.queue(put_up(position, drawn, Panel::None));
}

fn can_be_drawn_on(size: Size) -> bool {
    let sides = BoardSpec::MIN_SIDE..=LONGEST_DRAWN_SIDE;
    sides.contains(&size.width()) && sides.contains(&size.height())
}

fn put_up(position: MarkedView, drawn: DrawnPosition, panel: Panel) -> impl FnOnce(&mut World) {
    move |world| {
        let here = WayHere(WayBack::to_board(Analyse::Last));
        // Typing begins at the top left.
        let input = (TakesDigits, TakesStrokes, PlaceOfPlay(default()), OwnHints);
        let kind = (drawn, MineCount::default(), OddsOverlay::shown(), input, here);
        put_tiles_on_board(world, &Grid::new(position.view.size()), Go(ANALYSIS, panel), kind);
        world.trigger(EditPosition::Show(position));
    }
}

fn position_of(board: &impl Board, mines: u32) -> MarkedView {
    let marked = board.size().positions().filter(|&at| board.tile(at).mark.blocks()).collect();
    MarkedView { view: View::of(board, mines), marked }
}

fn blank(spec: BoardSpec) -> MarkedView {
    position_of(&Grid::new(spec.size()), spec.mines())
}
