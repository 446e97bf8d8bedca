//! Changes the position on the analysis board. Its tiles hold no mines.

use minesweeper_core::formats::MarkedView;
use minesweeper_core::rules::{Board, BoardSpec, Cut, Grid, Position, Size};
use minesweeper_core::solve::{Conflict, Contradiction};

use super::brush::Brush;
use super::{ANALYSIS, DrawingChanged, PositionEdited, position_of, put_up};
use crate::background::Pending;
use crate::basics::*;
use crate::features::earlier::Earlier;
use crate::features::odds::OddsOverlay;
use crate::game::{MineCount, StartGame, TileChanged, Tiles, TilesMut};
use crate::input::Intent;
use crate::ui::Announce;
use crate::view::tile_words;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit).add_observer(press_key);
    app.add_systems(Update, find_conflict.in_set(Phase::Transition).run_if(in_state(ANALYSIS)));
}

/// On the analysis board: its position, apart from the tiles, and the state of the brush.
#[derive(Component, SmartDefault)]
pub(super) struct DrawnPosition {
    pub(super) total: Option<u32>,
    pub(super) cut: Cut,
    /// What a press paints. With none, it fills an area with blanks.
    #[default(Some(Brush::default()))]
    pub(super) brush: Option<Brush>,
    earlier: Earlier<MarkedView>,
    last_edit: Option<Series>,
    /// Numbers that cannot all be true, once they have been found.
    pub(super) conflict: Option<Vec<Position>>,
    conflict_search: Option<Pending<Vec<Position>>>,
}

/// Edits that are undone together, if nothing comes between them.
#[derive(Clone, Copy, PartialEq)]
enum Series {
    Stroke,
    Total,
    Size,
}

#[derive(Event, Clone)]
pub(super) enum EditPosition {
    Choose(Option<Brush>),
    BeginStroke,
    /// Takes back what has been painted since the stroke began.
    CancelStroke,
    Paint(Position, Brush),
    /// Makes blanks of this covered tile and all that it reaches, as far as numbers and flags.
    Fill(Position),
    SetTotal(Option<u32>),
    Resize(Size),
    /// Gives the position a level's size and total.
    TakeLevel(BoardSpec),
    Clear,
    Undo,
    /// Shows a position, with no way back by Undo.
    Show(MarkedView),
}

impl EditPosition {
    fn series(&self) -> Option<Series> {
        match self {
            Self::Paint(..) | Self::Fill(_) => Some(Series::Stroke),
            Self::SetTotal(_) => Some(Series::Total),
            Self::Resize(_) => Some(Series::Size),
            _ => None,
        }
    }
}

impl DrawnPosition {
    /// The state for a position that has taken the place of `drawing`, which Undo brings back.
    pub(super) fn in_place_of(drawing: Option<MarkedView>) -> Self {
        Self { earlier: Earlier(Vec::from_iter(drawing)), ..default() }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The position that these tiles make.
    pub(super) fn position(&self, board: &impl Board) -> MarkedView {
        let MarkedView { view, marked } = position_of(board, 0);
        MarkedView { view: view.with_total(self.total).with_cut(self.cut), marked }
    }
}

/// The tiles that show a position, without what lies past the edge of `size`.
fn grid_of(MarkedView { view, marked }: &MarkedView, size: Size) -> Grid {
    let mut grid = Grid::new(size);
    let flags = marked.iter().map(|&at| (at, Brush::Flag));
    let numbers =
        view.size().positions().filter_map(|at| Some((at, Brush::Number(view.clue(at)?))));
    for (at, brush) in flags.chain(numbers).filter(|&(at, _)| size.contains(at)) {
        grid.set_tile(at, brush.tile());
    }
    grid
}

fn filled(position: &MarkedView, from: Position) -> Grid {
    let mut grid = grid_of(position, position.view.size());
    let mut waiting = vec![from];
    while let Some(at) = waiting.pop() {
        if grid.tile(at).can_open() && !position.view.is_padding(at) {
            grid.set_tile(at, Brush::Number(0).tile());
            waiting.extend(grid.size().neighbors(at));
        }
    }
    grid
}

fn edit(
    event: On<EditPosition>,
    game: Single<(&mut DrawnPosition, &mut MineCount)>,
    on_screen: OnScreen,
    mut tiles: TilesMut,
    mut commands: Commands,
) {
    let (mut drawn, mut count) = game.into_inner();
    let before = drawn.position(&tiles);
    let goes_on = event.series().is_some() && event.series() == drawn.last_edit;
    let after = match event.clone() {
        EditPosition::Choose(brush) => return drawn.brush = brush,
        EditPosition::BeginStroke => return drawn.last_edit = None,
        EditPosition::CancelStroke if drawn.last_edit != Some(Series::Stroke) => return,
        EditPosition::Paint(at, _) if before.view.is_padding(at) => return,
        EditPosition::Paint(at, brush) => {
            tiles.set_tile(at, brush.tile());
            drawn.position(&tiles)
        }
        EditPosition::Fill(at) => drawn.position(&filled(&before, at)),
        EditPosition::SetTotal(total) => {
            MarkedView { view: before.view.clone().with_total(total), ..before.clone() }
        }
        // A slider that passes over a smaller size costs no tiles.
        EditPosition::Resize(size) => {
            let whole = drawn.earlier.last().filter(|_| goes_on).unwrap_or(&before);
            drawn.position(&grid_of(whole, size))
        }
        EditPosition::TakeLevel(spec) => position_of(&grid_of(&before, spec.size()), spec.mines()),
        EditPosition::Clear if drawn.cut.any() => {
            let MarkedView { view, marked } = position_of(&Grid::new(tiles.size()), 0);
            MarkedView { view: view.with_total(None), marked }
        }
        EditPosition::Clear => drawn.position(&Grid::new(tiles.size())),
        EditPosition::Undo | EditPosition::CancelStroke => match drawn.earlier.pop() {
            Some(earlier) => earlier,
            None => return,
        },
        EditPosition::Show(position) => position,
    };
    match *event {
        // A position that is only shown takes the place of nobody's drawing.
        EditPosition::Show(_) => {}
        EditPosition::Undo | EditPosition::CancelStroke => drawn.last_edit = None,
        _ if after == before => return,
        _ => {
            if !goes_on {
                drawn.earlier.note(before);
            }
            drawn.last_edit = event.series();
        }
    }
    if !matches!(*event, EditPosition::Show(_)) {
        commands.trigger(DrawingChanged(after.clone()));
    }
    if let EditPosition::Paint(at, _) = *event {
        commands.run_system_cached_with(tell_tile, at);
    }
    let size = after.view.size();
    if size != tiles.size() {
        return commands.queue(put_up(after, std::mem::take(&mut drawn), on_screen.panel()));
    }
    tiles.set_all(&grid_of(&after, size));
    // A number can change with no tile opened or covered, and the total with no tile at all.
    tiles.changes.write_batch(size.positions().map(TileChanged));
    drawn.total = after.view.total();
    drawn.cut = after.view.cut();
    *count = MineCount {
        total: after.view.mines(),
        flags: after.marked.len() as u32,
        is_secret: drawn.total.is_none(),
        cut: drawn.cut,
    };
    drawn.conflict = None;
    drawn.conflict_search = None;
    commands.trigger(PositionEdited(after));
    commands.write_message(Redraw::UntilSettled);
}

fn tell_tile(In(at): In<Position>, tiles: Tiles, mut commands: Commands) {
    commands.trigger(Announce(tile_words(at, &tiles)));
}

fn press_key(intent: On<Intent>, on_screen: OnScreen, mut commands: Commands) {
    match *intent {
        _ if on_screen.screen() != ANALYSIS => {}
        Intent::NewGame if !on_screen.panel().holds_work() => commands.trigger(StartGame::Again),
        Intent::Undo => commands.trigger(EditPosition::Undo),
        _ => {}
    }
}

fn find_conflict(
    game: Single<(&mut DrawnPosition, &OddsOverlay)>,
    tiles: Tiles,
    mut redraw: MessageWriter<Redraw>,
) {
    let (mut drawn, odds) = game.into_inner();
    if odds.contradiction().is_some() && drawn.conflict.is_none() && drawn.conflict_search.is_none()
    {
        let view = drawn.position(&tiles.snapshot()).view;
        drawn.conflict_search = Some(Pending::eagerly(Conflict::new(view)));
    }
    if let Some(mut numbers) = Pending::collect(&mut drawn.conflict_search, &mut redraw) {
        // The search may give up on a tangle in which the analysis has met one wrong number.
        if let (true, Some(Contradiction::Number(at))) = (numbers.is_empty(), odds.contradiction())
        {
            numbers.push(at);
        }
        drawn.conflict = Some(numbers);
    }
}
