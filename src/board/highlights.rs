//! Marks drawn over tiles: the cursor, the start tile, a hint's clues, a replay's pointer.

use bevy::prelude::*;
use minesweeper_core::rules::Position;
use minesweeper_core::solve::{Hint, HintKind};

use super::atlas::{Atlas, Cell};
use super::picking::Cursor;
use super::view::{BoardRoot, BoardView};
use super::{Depth, Drawing};
use crate::flow::{Panel, Screen};
use crate::game::CurrentGame;
use crate::game::finish::Outcome;
use crate::game::hints::{HintStep, Hints};
use crate::theme::Look;
use crate::ui::style::Ink;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_highlights.in_set(Drawing::Sprites));
}

#[derive(Component)]
struct HighlightSprite;

#[derive(Clone, Copy, PartialEq)]
struct Highlight {
    cell: Cell,
    /// In shown coordinates, as is the size.
    center: Vec2,
    size: f32,
    color: Color,
}

fn draw_highlights(
    (view, atlas, look): (Res<BoardView>, Res<Atlas>, Res<Look>),
    (game, cursor, hints, outcome): (Res<CurrentGame>, Res<Cursor>, Res<Hints>, Res<Outcome>),
    (screen, panel): (Res<State<Screen>>, Res<State<Panel>>),
    root: Single<Entity, With<BoardRoot>>,
    drawn: Query<Entity, With<HighlightSprite>>,
    mut last: Local<Vec<Highlight>>,
    mut commands: Commands,
) {
    let on = |at: Position, cell, ink| Highlight {
        cell,
        center: view.center_of(at),
        size: 1.0,
        color: look.color(ink),
    };
    let of_hint = |hint: &Hint, step: HintStep| -> Vec<Highlight> {
        if step == HintStep::Where {
            let near = hint.clues.first().copied().unwrap_or(hint.at);
            let center = view.center_of(near).midpoint(view.center_of(hint.at));
            // Blending is in linear light, where a little goes far on a dark ground.
            let alpha = 0.08 + 0.25 * look.color(Ink::Background).luminance();
            let color = look.color(Ink::Warning).with_alpha(alpha);
            return vec![Highlight { cell: Cell::Disc, center, size: 4.2, color }];
        }
        let answer = match hint.kind {
            _ if step == HintStep::Why => on(hint.at, Cell::Ring, Ink::Text),
            HintKind::Safe => on(hint.at, Cell::Ring, Ink::Success),
            HintKind::Mine => on(hint.at, Cell::Ring, Ink::Danger),
            HintKind::Guess => on(hint.at, Cell::Ring, Ink::Warning),
        };
        let border = (step == HintStep::Move).then_some(Highlight { cell: Cell::Frame, ..answer });
        hint.clues
            .iter()
            .map(|&clue| on(clue, Cell::Frame, Ink::Warning))
            .chain([answer])
            .chain(border)
            .collect()
    };

    let mut wanted = Vec::new();
    match **screen {
        _ if *panel != Panel::None => {}
        Screen::Playing => {
            wanted.extend(game.awaited_start().map(|at| on(at, Cell::Ring, Ink::Accent)));
            wanted.extend(hints.shown().into_iter().flat_map(|(hint, step)| of_hint(hint, step)));
            wanted.extend(cursor.shown.then(|| on(cursor.at, Cell::Frame, Ink::Text)));
        }
        Screen::Result => wanted
            .extend(outcome.safe_tile().into_iter().flat_map(|hint| of_hint(hint, HintStep::Move))),
        Screen::Replay if game.referee.pointer().tile(game.size()).is_some() => {
            let center = view.shown(game.referee.pointer());
            let dot =
                |size, ink| Highlight { cell: Cell::Disc, center, size, color: look.color(ink) };
            wanted.extend([dot(0.46, Ink::OnAccent), dot(0.34, Ink::Accent)]);
        }
        _ => {}
    }
    if wanted == *last && !view.is_changed() && !atlas.is_changed() {
        return;
    }

    drawn.iter().for_each(|entity| commands.entity(entity).despawn());
    for (order, &Highlight { cell, center, size, color }) in wanted.iter().enumerate() {
        // Zoomed far out, a highlight the size of its tile could not be seen.
        let sprite = Sprite { color, ..atlas.sprite(cell, size * view.tile().max(12.0)) };
        let z = Depth::Highlights.z() + order as f32 / wanted.len() as f32;
        commands.spawn((HighlightSprite, sprite, view.local(center, z), ChildOf(*root)));
    }
    *last = wanted;
}
