//! Ways to read the game that is on the board.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::state::state::FreelyMutableState;
use minesweeper_core::replay::Record;
use minesweeper_core::rules::{
    Action, Grid, MouseEvent, Point, Position, Pressing, Size, Status, View,
};

use super::saves::TakenOver;
use super::tiles::TileIndex;
use super::{
    Autosaved, Frozen, GameClock, GameLog, GameReferee, Look, Looks, MineCount, MineSearch,
    PlaceOfPlay, Spotlight, Tiles,
};
use crate::basics::*;
use crate::launch::SaveId;
use crate::platform;

/// The board that is on show, whether or not a game is played on it.
pub(crate) type ShownBoard<'w, 's> = Single<'w, 's, BoardData>;

#[derive(QueryData)]
pub(crate) struct BoardData {
    pub(crate) entity: Entity,
    index: &'static TileIndex,
    pub(crate) game: Option<GameData>,
    count: Option<&'static MineCount>,
    place: Option<&'static PlaceOfPlay>,
    pub(crate) spotlight: Option<&'static Spotlight>,
    pub(crate) looks: Option<Ref<'static, Looks>>,
}

impl BoardDataItem<'_, '_> {
    pub(crate) fn size(&self) -> Size {
        self.index.size()
    }

    pub(crate) fn look(&self, at: Position) -> Look {
        self.looks.as_ref().map_or(Look::Usual, |looks| looks.tiles[self.size().index(at)])
    }

    pub(crate) fn has_counter(&self) -> bool {
        self.count.is_none_or(|count| !count.is_secret)
    }

    /// The game's status. A board with no game on it is for ever ready.
    pub(crate) fn status(&self) -> Status {
        self.game.as_ref().map_or(Status::Ready, |game| game.referee.status())
    }

    /// What the mouse buttons that are down would do.
    pub(crate) fn pressing(&self) -> Pressing {
        self.game.as_ref().map_or(Pressing::Nothing, |game| game.referee.pressing())
    }

    /// Where the last action happened.
    pub(crate) fn pointer(&self) -> Point {
        self.game.as_ref().map_or(Point::OFF_BOARD, |game| game.referee.pointer())
    }

    /// How many mines the board has in all.
    pub(crate) fn mines(&self) -> u32 {
        let of_game = self.game.as_ref().map(|game| game.log.spec.mines());
        of_game.or(self.count.map(|count| count.total)).unwrap_or(0)
    }

    /// Gives what the player sees of these tiles, for work that goes on outside the frame.
    pub(crate) fn viewer(&self) -> impl Fn(&Grid) -> View + Copy + Send + use<> {
        let total = self.has_counter().then(|| self.mines());
        let cut = self.count.map(|count| count.cut).unwrap_or_default();
        move |grid| View::of(grid, 0).with_total(total).with_cut(cut)
    }

    /// The number that the counter shows.
    pub(crate) fn mines_left(&self) -> i64 {
        let of_game = self.game.as_ref().map(|game| game.referee.mines_left());
        let counted = self.count.map(|count| i64::from(count.total) - i64::from(count.flags));
        of_game.or(counted).unwrap_or(0)
    }

    /// The whole seconds on the game's clock.
    pub(crate) fn seconds(&self) -> u64 {
        self.game.as_ref().map_or(0, |game| game.clock.read().as_secs())
    }

    /// The tile that the player's eye is likely to be on.
    pub(crate) fn place_of_play(&self) -> Position {
        let of_game = || self.game.as_ref().map(GameDataItem::place_of_play);
        self.place.map(|place| place.0).or_else(of_game).unwrap_or(self.size().center())
    }

    /// The tile that the game is to start from, until it has.
    pub(crate) fn awaited_start(&self) -> Option<Position> {
        self.game.as_ref()?.log.start.filter(|_| self.status() == Status::Ready)
    }
}

/// The game that is played or watched. A system that takes this does not run while there is none.
pub(crate) type CurrentGame<'w, 's> = Single<'w, 's, GameData>;

#[derive(QueryData)]
pub(crate) struct GameData {
    pub(crate) entity: Entity,
    pub(crate) referee: &'static GameReferee,
    pub(crate) log: &'static GameLog,
    pub(crate) clock: &'static GameClock,
    pub(crate) is_autosaved: Has<Autosaved>,
    pub(crate) is_taken_over: Has<TakenOver>,
}

impl GameDataItem<'_, '_> {
    pub(crate) fn size(&self) -> Size {
        self.log.spec.size()
    }

    pub(crate) fn save_id(&self) -> SaveId {
        SaveId { id: self.log.id, first_id: self.log.first_id() }
    }

    /// The log, with its mines read from the tiles.
    pub(crate) fn record(&self, tiles: &Tiles) -> Record {
        let layout = self.referee.has_mines().then(|| tiles.layout().ok()).flatten();
        Record { layout, ..self.log.0.clone() }
    }

    /// The record as it would be saved now.
    pub(crate) fn stored(&self, tiles: &Tiles) -> Record {
        let clock = self.clock.read().into();
        Record { clock, played_at: Some(platform::now()), ..self.record(tiles) }
    }

    /// Where the player last clicked or typed, or else where the game is to start.
    pub(crate) fn place_of_play(&self) -> Position {
        let last = self.log.actions.iter().rev().find_map(|timed| match timed.action {
            Action::Mouse(MouseEvent::Move, _) | Action::Configure(_) | Action::LetGo => None,
            Action::Mouse(_, point) => point.tile(self.size()),
            Action::Open(at) | Action::ToggleMark(at, _) => Some(at),
        });
        last.or(self.log.start).unwrap_or(self.size().center())
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.referee.status() == Status::Lost
    }
}

/// Tells whether the board is in play, with no panel or dialog over it.
#[derive(SystemParam)]
pub(crate) struct InPlay<'w, 's> {
    on_screen: OnScreen<'w>,
    next_screen: Res<'w, NextState<Screen>>,
    next_panel: Res<'w, NextState<Panel>>,
    searches: Query<'w, 's, &'static MineSearch>,
    stopped: Query<'w, 's, (), Or<(With<Frozen>, With<TakenOver>)>>,
}

impl InPlay<'_, '_> {
    pub(crate) fn get(&self) -> bool {
        self.on_screen.takes_moves()
            && !self.is_held_up()
            && self.stopped.is_empty()
            // Input that follows a pause within its frame is not meant for the board.
            && stays(&self.next_screen, self.on_screen.screen())
            && stays(&self.next_panel, Panel::None)
    }

    /// Whether the search for a board has put up its dialog.
    pub(crate) fn is_held_up(&self) -> bool {
        self.searches.iter().any(MineSearch::is_holding_up_play)
    }
}

fn stays<S: FreelyMutableState>(next: &NextState<S>, state: S) -> bool {
    match next {
        NextState::Unchanged => true,
        NextState::Pending(next) | NextState::PendingIfNeq(next) => *next == state,
    }
}

/// Notes on a game that the player has had help, so that it sets no record.
pub(crate) fn note_assistance(mut game: EntityWorldMut) {
    if let Some(mut log) = game.get_mut::<GameLog>() {
        log.aids.assisted = true;
    }
}
