//! Places the words that help during play, such as a hint or where to start.
//!
//! They take no room from the board, which must not shift under the player's hand. Where the
//! footer is too small for them, they are a note that keeps clear of the tile in question.

use bevy::ecs::system::SystemParam;

use super::board_page::BoardPage;
use super::figures;
use super::panning::note_height;
use crate::game::{GuessWeighing, InPlay, ShownBoard, Spotlight};
use crate::screens::slots::{Advice, AdviceSteps};
use crate::ui::prelude::*;
use crate::view::BoardFrame;
use crate::view::{BoardView, Steer};

/// The widths of footer in which the longest hint takes two lines.
const ROOM_FOR_SMALL: f32 = 560.0;
const ROOM_FOR_BODY: f32 = 720.0;
const ROOM_FOR_ODDS: f32 = 380.0;

/// Widths of what shares the footer: its margins with Hint, Odds and zoom; the Reveal / Flag switch.
const TOOLS_WIDTH: f32 = 420.0;
const SWITCH_WIDTH: f32 = 200.0;

const NOTE_WIDTH: f32 = 460.0;
/// The width of a note that lies over the left or the right of a board.
const UPRIGHT_NOTE_WIDTH: f32 = 200.0;
const LEAST_ROOM_BESIDE_BOARD: f32 = 120.0;
const WIDEST_NOTE_BESIDE_BOARD: f32 = 260.0;

pub(super) fn plugin(app: &mut App) {
    let forget = forget_closed_note.run_if(|closed: Res<ClosedNote>| closed.0.is_some());
    app.init_resource::<ClosedNote>().add_systems(Update, forget.in_set(Phase::Transition));
    app.init_resource::<NoteSide>().add_observer(keep_spotlight_clear);
    app.add_observer(|_: On<Remove, Spotlight>, mut side: ResMut<NoteSide>| side.0 = None);
    app.fill_slot(0, say_thinking).fill_slot(30, say_where_to_start);
}

/// The words of the note that the player has closed.
#[derive(Resource, Default)]
struct ClosedNote(Option<Phrase>);

/// Forgets the closed note once the advice changes, so that the same words can show again.
fn forget_closed_note(place: AdvicePlace, mut commands: Commands) {
    if place.closed.0 != place.advice().map(|advice| advice.words) {
        commands.insert_resource(ClosedNote(None));
    }
}

/// Where the note of advice in steps lies. It is the same for every step, or the next press on an
/// arrow would land on a tile.
#[derive(Resource, Default)]
struct NoteSide(Option<Side>);

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Bottom,
    Top,
    Left,
    Right,
}

/// The note holds still, so the board moves where a later step's tile would lie under it.
fn keep_spotlight_clear(_: On<Insert, Spotlight>, place: AdvicePlace, mut commands: Commands) {
    let Some(spotlight) = place.board.spotlight else { return };
    let side = place.side.0.unwrap_or_else(|| place.best_side(spotlight));
    commands.insert_resource(NoteSide(Some(side)));
    // A feature's screen that takes moves has a card of its own for the words.
    let has_card = matches!(**place.screen, Screen::Added { takes_moves: true, .. });
    let has_note = !has_card && place.needs_note() && place.room_beside_board().is_none();
    let clear = if has_note { place.clear_of_note(side) } else { place.view.area() };
    commands.trigger(Steer::BringInto(clear, spotlight.at));
}

/// Says that a guess is still being weighed, once that is noticeable.
fn say_thinking(weighing: Single<&GuessWeighing>) -> Option<Advice> {
    weighing.is_slow().then(|| msg!("thinking").into())
}

fn say_where_to_start(board: ShownBoard, screen: Res<State<Screen>>) -> Option<Advice> {
    board.awaited_start().filter(|_| *screen == Screen::Playing).map(|_| msg!("start-here").into())
}

/// Lays the advice out on a page of the board.
#[derive(SystemParam)]
pub(crate) struct AdvicePlace<'w, 's> {
    form: Res<'w, Form>,
    view: Res<'w, BoardView>,
    theme: Res<'w, ActiveTheme>,
    board: ShownBoard<'w, 's>,
    in_play: InPlay<'w, 's>,
    screen: Res<'w, State<Screen>>,
    offered: Res<'w, Slot<Advice>>,
    closed: Res<'w, ClosedNote>,
    side: Res<'w, NoteSide>,
}

impl AdvicePlace<'_, '_> {
    pub(crate) fn has_any(&self) -> bool {
        self.advice().is_some()
    }

    /// The space between the footer's tools, if there is room for it. With no advice on show, it
    /// names the game.
    pub(crate) fn among_tools(&self) -> Option<Element> {
        let room = self.room_in_footer()?;
        let line = row(space::S).pad(space::S, 0.0).min_width(0.0).min_height(space::CONTROL);
        let line = grounded(&self.theme, line);
        let place = row(0.0).share();
        Some(match self.advice().filter(|_| !self.needs_note()) {
            Some(Advice { words, steps: Some(steps), .. }) => {
                let words =
                    text(words, if room >= ROOM_FOR_BODY { Type::Body } else { Type::Small });
                // The arrows stand side by side, so that neither moves as the words change.
                let turns = row(0.0).rigid().with(steps.back).with(steps.forward);
                let line = line.pad(0.0, 0.0).style(|node| node.padding.right = px(space::S));
                place.with(line.with(turns).with(words).with(steps.shortcut))
            }
            Some(Advice { words, key, .. }) => place.with(line.with(key).with(caption(words))),
            None => {
                let name = self.board.game.as_ref().map(|game| figures::game_name(game.log));
                place.with(spacer()).with(line.with(name.map(caption)))
            }
        })
    }

    /// The board's zone, with the note if there is one. A press on its words closes it.
    pub(crate) fn over_board(&self, board_page: &BoardPage) -> Element {
        let is_due =
            |advice: &Advice| self.needs_note() && self.closed.0.as_ref() != Some(&advice.words);
        let Some(advice) = self.advice().filter(is_due) else { return board_page.board() };
        let has_steps = advice.steps.is_some();
        let area = self.form.logical(self.view.area());
        let left_of_upright = match self.side.0.filter(|_| has_steps) {
            Some(Side::Left) => Some(0.0),
            Some(Side::Right) => Some(area.width() - UPRIGHT_NOTE_WIDTH),
            _ => None,
        };
        let is_beside = self.room_beside_board().is_some() || left_of_upright.is_some();
        let note = match advice.steps {
            Some(steps) => note_in_steps(advice.words, steps, is_beside),
            None => self.plain_note(advice.words, advice.key, is_beside),
        };
        if let Some(room_beside) = self.room_beside_board() {
            let width = room_beside.floor().min(WIDEST_NOTE_BESIDE_BOARD);
            let note = note.stacked(0.0).align(AlignItems::Stretch).width(px(width));
            let left = (room_beside - WIDEST_NOTE_BESIDE_BOARD).max(0.0) + space::XS;
            return board_page.board().with(note.pinned_at(vec2(left - area.min.x, 0.0)));
        }
        if let Some(left) = left_of_upright {
            let note = note.stacked(0.0).align(AlignItems::Stretch).width(px(UPRIGHT_NOTE_WIDTH));
            return board_page.board().with(note.pinned_at(vec2(left, 0.0)));
        }
        let is_on_top = if has_steps {
            self.side.0 == Some(Side::Top)
        } else {
            board_page.panning.tile_to_keep_clear().is_some_and(|tile| self.is_low(tile))
        };
        // The arrows keep to the edge that does not move as the words grow.
        let edge = if is_on_top { AlignItems::Start } else { AlignItems::End };
        let note = note.when(has_steps, |note| note.align(edge));
        let note = note.style(|node| {
            node.min_width = px(0);
            node.max_width = px(NOTE_WIDTH);
        });
        let note = row(0.0).centered().pad(space::XS, space::XS).rigid().with(note);
        board_page.board().with(note).when(is_on_top, |zone| {
            zone.style(|node| node.flex_direction = FlexDirection::ColumnReverse)
        })
    }

    fn room_beside_board(&self) -> Option<f32> {
        let frame = BoardFrame::around(&self.view, &self.form)?;
        let room = self.form.logical(frame.outline).min.x - space::S;
        (room >= LEAST_ROOM_BESIDE_BOARD).then_some(room)
    }

    /// Whether a note at the bottom would lie on or near a tile, given in logical pixels.
    fn is_low(&self, tile: Rect) -> bool {
        let [area, board] = [self.view.area(), self.view.rect()].map(|it| self.form.logical(it));
        let lowest = (tile.max.y + 2.0 * tile.height()).min(board.max.y - tile.height() / 2.0);
        tile.center().y > area.center().y && lowest > area.max.y - note_height(&self.form)
    }

    /// The side on which a note covers the fewest of the tiles that its words will speak of, since
    /// the board would have to move for those. A phone on its side may have no room above or below.
    fn best_side(&self, spotlight: &Spotlight) -> Side {
        let area = self.form.logical(self.view.area());
        let tiles = || spotlight.all.iter().map(|&at| self.form.logical(self.view.rect_of(at)));
        let is_high = |tile: &Rect| tile.min.y < area.min.y + note_height(&self.form);
        let leans_low =
            tiles().filter(|&tile| self.is_low(tile)).count() > tiles().filter(is_high).count();
        let across = if leans_low { [Side::Top, Side::Bottom] } else { [Side::Bottom, Side::Top] };
        let upright = [Side::Left, Side::Right].into_iter().filter(|_| self.form.is_short());
        let covered = |&side: &Side| {
            let clear = self.clear_of_note(side);
            spotlight.all.iter().filter(|&&at| !self.view.lies_within(clear, at)).count()
        };
        across.into_iter().chain(upright).min_by_key(covered).unwrap_or(Side::Bottom)
    }

    /// The pixels of the board's area that a note on one side leaves clear.
    fn clear_of_note(&self, side: Side) -> Rect {
        let mut clear = self.view.area();
        let note = vec2(UPRIGHT_NOTE_WIDTH, note_height(&self.form)) * self.form.scale;
        match side {
            Side::Bottom => clear.max.y -= note.y,
            Side::Top => clear.min.y += note.y,
            Side::Left => clear.min.x += note.x,
            Side::Right => clear.max.x -= note.x,
        }
        clear
    }

    fn plain_note(&self, words: Phrase, key: Option<Element>, is_beside: bool) -> Element {
        let closed = words.clone();
        let close = Reaction::edit(move |note: &mut ClosedNote| note.0 = Some(closed.clone()));
        let note = pressable(words.clone(), close).id("advice").pad(space::S, space::XS);
        let words = column(2.0).min_width(0.0).with(key).with(text(words, Type::Small));
        let cross = icon(Icon::CLOSE).size(16.0, 16.0).color(ColorRole::Muted);
        match is_beside {
            true => note.with(row(0.0).with(spacer()).with(cross)).with(words),
            false => note.with(words).with(cross),
        }
    }

    fn room_in_footer(&self) -> Option<f32> {
        let room = self.form.size.x - TOOLS_WIDTH - SWITCH_WIDTH * f32::from(self.form.touch);
        let has_footer = !self.form.is_short() && *self.screen == Screen::Playing;
        (room >= ROOM_FOR_ODDS && has_footer).then_some(room)
    }

    fn needs_note(&self) -> bool {
        let needed = if self.board.spotlight.is_some() { ROOM_FOR_SMALL } else { ROOM_FOR_ODDS };
        self.room_in_footer().is_none_or(|room| room < needed)
    }

    /// The advice that comes first. There is none behind a dialog, which would cut across it.
    fn advice(&self) -> Option<Advice> {
        self.offered.first().filter(|_| self.in_play.get() || !self.screen.takes_moves())
    }
}

fn note_in_steps(words: Phrase, steps: AdviceSteps, is_beside: bool) -> Element {
    let AdviceSteps { back, forward, shortcut, close } = steps;
    let words = pressable(words.clone(), close)
        .id("advice")
        .surface(Surface::None)
        .justify(JustifyContent::Start)
        .with(text(words, Type::Small));
    let note = row(0.0).surface(Surface::Card);
    if is_beside {
        let turns = row(0.0).with(back).with(spacer()).with(forward);
        return note.with(turns).with(words.pad(space::S, space::XS)).with(shortcut);
    }
    note.share().with(back).with(words.share().pad(0.0, space::XS)).with(shortcut).with(forward)
}
