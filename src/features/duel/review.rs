//! A duel's replay, a move at a time. It rings the certain mines that a move passed over.

use minesweeper_core::duel::{CertainMines, Duel};
use minesweeper_core::rules::Position;

use super::drawing::emblem;
use super::{DUEL, Standing, grid_of, mine_count, side_name, status};
use crate::background::Pending;
use crate::game::TilesMut;
use crate::ui::Announce;
use crate::ui::prelude::*;
use crate::view::{Highlights, Marker, Steer};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(browse);
    let systems = (study.in_set(Phase::Present), draw_move.in_set(Phase::Highlights));
    app.add_systems(Update, systems.run_if(in_state(DUEL)));
}

/// On a duel that is over and is being gone through. The tiles stand just before one of its moves.
#[derive(Component)]
pub(super) struct Review {
    whole: Duel,
    /// The certain mines that each move passed over, as far as the moves have been studied.
    passed_over: Vec<Vec<Position>>,
    search: Option<Pending<Vec<Position>>>,
}

#[derive(Event, Clone, Copy)]
pub(super) enum Browse {
    Begin,
    /// Stands just before the move with this index.
    To(usize),
    Leave,
}

impl Review {
    fn passed_over(&self, standing: &Duel) -> &[Position] {
        self.passed_over.get(standing.moves().len()).map_or(&[], Vec::as_slice)
    }

    pub(super) fn words(&self, standing: &Duel) -> Phrase {
        let index = standing.moves().len();
        let Some(&at) = self.whole.moves().get(index) else { return status(standing) };
        let place = msg!("one-of", page = index + 1, pages = self.whole.moves().len());
        let deed = match self.passed_over(standing).len() {
            _ if standing.layout().is_mine(at) => msg!("duel-review-mine"),
            0 => msg!("duel-review-miss"),
            count => msg!("duel-review-passed-over", count = count),
        };
        place.and(msg!("labelled", label = side_name(standing, standing.turn()), value = deed))
    }

    pub(super) fn tools(&self, standing: &Duel) -> Vec<Element> {
        let index = standing.moves().len();
        let last = self.whole.moves().len();
        let lapses = (0..self.passed_over.len()).filter(|&it| !self.passed_over[it].is_empty());
        let lapse = lapses.clone().find(|&it| it > index).or(lapses.clone().next());
        let way = |symbol, name, to: Option<usize>| {
            let go = Browse::To(to.unwrap_or(index));
            icon_button(symbol, msg!(name), go).repeated().enabled(to.is_some())
        };
        let scrub = move |world: &mut World, share: f32| {
            world.trigger(Browse::To((share * last as f32).round() as usize));
        };
        vec![
            way(Icon::STEP_BACK, "step-back", index.checked_sub(1)),
            way(Icon::STEP_FORWARD, "step-forward", (index < last).then_some(index + 1))
                .preferred(),
            slider(msg!("timeline"), index as f32 / last as f32, scrub)
                .amount(Amount::out_of(index as f32, last as f32))
                .share(),
            way(Icon::TARGET, "duel-next-passed-over", lapse),
        ]
    }
}

fn browse(
    event: On<Browse>,
    game: Single<(Entity, &mut Standing, Option<&Review>)>,
    mut tiles: TilesMut,
    mut commands: Commands,
) {
    let (game, mut standing, review) = game.into_inner();
    match (*event, review) {
        (Browse::Begin, None) => {
            let whole = standing.0.clone();
            standing.0 = whole.after(0);
            commands.entity(game).insert(Review { whole, passed_over: Vec::new(), search: None });
        }
        (Browse::To(index), Some(review)) => {
            standing.0 = review.whole.after(index);
            commands.trigger(Announce(review.words(&standing)));
            let next = review.whole.moves().get(index);
            next.into_iter().for_each(|&at| commands.trigger(Steer::BringIntoView(at)));
        }
        (Browse::Leave, Some(review)) => {
            standing.0 = review.whole.clone();
            commands.entity(game).remove::<Review>();
        }
        _ => return,
    }
    tiles.set_all(&grid_of(&standing));
    commands.entity(game).insert(mine_count(&standing));
}

/// Goes through the moves in order. One that finds a mine keeps the turn, and so passes over none.
fn study(review: Single<&mut Review>, mut redraw: MessageWriter<Redraw>) {
    let Review { whole, passed_over, search } = review.into_inner().into_inner();
    while let Some(&at) = whole.moves().get(passed_over.len()) {
        if whole.layout().is_mine(at) {
            passed_over.push(Vec::new());
            continue;
        }
        let sight = || whole.after(passed_over.len()).sight();
        search.get_or_insert_with(|| Pending::eagerly(CertainMines::new(sight())));
        let Some(mines) = Pending::collect(search, &mut redraw) else { return };
        passed_over.push(mines);
    }
}

fn draw_move(game: Single<(&Standing, &Review)>, mut highlights: Highlights) {
    let (standing, review) = *game;
    for &at in review.passed_over(standing) {
        highlights.mark(at, Marker::Circle, ColorRole::Danger);
        highlights.mark(at, Marker::Mine, ColorRole::Danger);
    }
    if let Some(&at) = review.whole.moves().get(standing.moves().len()) {
        let color = highlights.theme.color(emblem(standing.turn()).role);
        highlights.put(at, Marker::Frame, 1.15, color);
    }
}
