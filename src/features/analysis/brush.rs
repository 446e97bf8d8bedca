//! The brushes of the analysis board, and the strokes and digits that use them.

use minesweeper_core::rules::{Mark, Position, Shape, Tile};

use super::ANALYSIS;
use super::editing::{DrawnPosition, EditPosition};
use crate::game::Tiles;
use crate::theme::package::Art;
use crate::ui::prelude::*;
use crate::view::Stroke;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_strokes.in_set(Phase::Rules).run_if(in_state(ANALYSIS)));
}

/// What a tile can be made into.
#[derive(Clone, Copy, PartialEq, SmartDefault)]
pub(in crate::features) enum Brush {
    Covered,
    Flag,
    #[default]
    Number(#[default = 1] u8),
}

impl Brush {
    pub(in crate::features) fn tile(self) -> Tile {
        match self {
            Self::Covered => Tile::default(),
            Self::Flag => Tile { mark: Mark::Flag, ..default() },
            Self::Number(neighbors) => Tile { neighbors, revealed: true, ..default() },
        }
    }
}

/// A button for each brush that a board of this shape has.
pub(in crate::features) fn palette(
    chosen: Option<Brush>,
    shape: Shape,
    theme: &ActiveTheme,
    choose: impl Fn(Brush) -> Reaction,
) -> Vec<Element> {
    let covered =
        [(Brush::Covered, Art::Covered, "face-covered"), (Brush::Flag, Art::Flag, "face-flag")];
    let covered =
        covered.map(|(brush, art, name)| (brush, art, msg!(name), format!("brush-{name}")));
    let numbers = (0..=shape.most_neighbors()).map(|number| {
        let art = if number == 0 { Art::Open } else { Art::Number(number) };
        (Brush::Number(number), art, Phrase::verbatim(number), format!("brush-{number}"))
    });
    let brushes = covered.into_iter().chain(numbers).map(|(brush, art, name, id)| {
        let tile = tile_picture(theme, art, 32.0);
        let tile = row(0.0).surface(Surface::Flat(ColorRole::Background)).with(tile);
        let button = pressable(msg!("brush", tile = name), choose(brush)).id(id);
        button.chosen(Some(brush) == chosen).with(tile)
    });
    brushes.collect()
}

/// A press paints, and so does a drag. Whatever marks in a game sets or clears flags.
fn follow_strokes(
    mut strokes: MessageReader<Stroke>,
    drawn: Single<&DrawnPosition>,
    tiles: Tiles,
    mut in_hand: Local<Option<Brush>>,
    mut commands: Commands,
) {
    let flag_for = |at: Option<Position>| match at.is_some_and(|at| tiles.tile(at).mark.blocks()) {
        true => Brush::Covered,
        false => Brush::Flag,
    };
    for &stroke in strokes.read() {
        let at = match stroke {
            Stroke::Begin { point, is_other, .. } => {
                let at = point.tile(tiles.size());
                commands.trigger(EditPosition::BeginStroke);
                *in_hand = if is_other { Some(flag_for(at)) } else { drawn.brush };
                if let (None, Some(at)) = (*in_hand, at) {
                    commands.trigger(EditPosition::Fill(at));
                }
                at
            }
            Stroke::Extend(point) => point.tile(tiles.size()),
            Stroke::Digit(at, digit) if digit <= tiles.size().shape().most_neighbors() => {
                commands.trigger(EditPosition::BeginStroke);
                *in_hand = Some(Brush::Number(digit));
                Some(at)
            }
            Stroke::Cancel => {
                commands.trigger(EditPosition::CancelStroke);
                None
            }
            _ => None,
        };
        if let Some((at, brush)) = at.zip(*in_hand) {
            commands.trigger(EditPosition::Paint(at, brush));
        }
    }
}
