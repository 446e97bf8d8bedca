//! The answer to "Am I stuck?": in words, as one mark on the board, and with its proof.

use minesweeper_core::rules::Position;
use minesweeper_core::solve::{Hint, HintKind};

use super::ANALYSIS;
use super::editing::DrawnPosition;
use crate::features::hints::{Ending, HintWanted, Hints};
use crate::features::odds::OddsOverlay;
use crate::game::{ShownBoard, Tiles};
use crate::ui::prelude::*;
use crate::view::{Figure, Highlights, Marker, Underlay, no_spotlight};

/// The colour of the answer. It is the same in every theme, and no chance of a mine has it.
const BLUE: Srgba = Srgba::rgb(0.08, 0.36, 1.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(prove);
    let answer = draw_answer.in_set(Phase::Highlights).run_if(no_spotlight);
    app.add_systems(
        Update,
        (dim_padding.in_set(Underlay::Board), answer).run_if(in_state(ANALYSIS)),
    );
}

/// What the position comes to.
pub(super) enum Answer<'a> {
    /// No number has been drawn.
    Empty,
    Thinking,
    /// These numbers cannot all be true. With none, the total is at fault.
    Conflict(&'a [Position]),
    Move(&'a Hint),
    /// The numbers prove no tile safe, and there is no total to say more.
    NeedsTotal,
    /// No covered tile can be safe.
    Cleared,
}

impl<'a> Answer<'a> {
    pub(super) fn of(drawn: &'a DrawnPosition, odds: &'a OddsOverlay, tiles: &Tiles) -> Self {
        match (&drawn.conflict, &odds.best_move) {
            _ if !tiles.size().positions().any(|at| tiles.tile(at).revealed) => Self::Empty,
            (Some(numbers), _) => Self::Conflict(numbers),
            (_, Some(hint)) => Self::Move(hint),
            _ if !odds.is_settled() => Self::Thinking,
            _ if drawn.total.is_none() => Self::NeedsTotal,
            _ => Self::Cleared,
        }
    }

    /// The tile that the answer is about.
    pub(super) fn tile(&self) -> Option<Position> {
        match self {
            Self::Conflict(numbers) => numbers.first().copied(),
            Self::Move(hint) => Some(hint.at),
            _ => None,
        }
    }

    /// The answer in a line, with its reason under it.
    pub(super) fn words(&self, drawn: &DrawnPosition, style: Type) -> Element {
        let headline =
            |sign: Element, id| row(space::S).with(sign).with(text(msg!(id), Type::Strong));
        let (headline, reason) = match *self {
            Self::Empty => (None, msg!("drawing-detail")),
            Self::Thinking => return column(0.0),
            Self::Conflict(numbers) => {
                let id =
                    if numbers.is_empty() { "conflict-of-total" } else { "conflict-of-numbers" };
                let words = msg!(id, count = numbers.len(), mines = drawn.total.unwrap_or(0));
                let line = row(space::S).with(icon(Icon::WARNING)).with(text(words, style));
                return line.color(ColorRole::Danger);
            }
            Self::Move(hint) => {
                let id = match hint.kind {
                    _ if hint.wrong_mark => "answer-wrong-flag",
                    HintKind::Guess => "answer-guess",
                    _ => "answer-safe",
                };
                (Some(headline(sign(), id)), hint.describe())
            }
            Self::NeedsTotal => {
                let why = if drawn.cut.any() { "answer-needs-rest" } else { "answer-needs-total" };
                (Some(headline(icon(Icon::HELP), "answer-none-proven")), msg!(why))
            }
            Self::Cleared => {
                (Some(headline(icon(Icon::CHECK), "answer-cleared")), msg!("answer-cleared-detail"))
            }
        };
        column(2.0).with(headline).with(text(reason, style))
    }
}

/// The answer's mark, as it stands beside the words.
fn sign() -> Element {
    let diamond = icon(Icon::DIAMOND).size(18.0, 18.0).color(ColorRole::Fixed(Srgba::WHITE));
    row(0.0)
        .centered()
        .size(22.0, 22.0)
        .surface(Surface::Flat(ColorRole::Fixed(BLUE)))
        .with(diamond)
}

fn draw_answer(game: Single<(&DrawnPosition, &OddsOverlay)>, mut highlights: Highlights) {
    let (drawn, odds) = *game;
    match Answer::of(drawn, odds, &highlights.tiles) {
        Answer::Conflict(numbers) => {
            numbers.iter().for_each(|&at| highlights.mark(at, Marker::Frame, ColorRole::Danger));
        }
        Answer::Move(hint) => {
            hint.clues
                .iter()
                .for_each(|&at| highlights.mark(at, Marker::Circle, ColorRole::Warning));
            highlights.put(hint.at, Marker::Tile, 1.2, BLUE.into());
            highlights.put(hint.at, Marker::Diamond, 1.05, Color::WHITE);
            match hint.kind {
                HintKind::Guess => {
                    highlights.put(hint.at, Figure::Text("?".into()), 0.6, BLUE.into())
                }
                _ => highlights.put(hint.at, Marker::Check, 0.9, BLUE.into()),
            }
        }
        _ => {}
    }
}

/// Fades the tiles that only stand for what lies outside a picture.
fn dim_padding(drawn: Single<&DrawnPosition>, mut highlights: Highlights) {
    if !drawn.cut.any() {
        return;
    }
    let view = drawn.position(&highlights.tiles.snapshot()).view;
    let veil = highlights.theme.color(ColorRole::Background).with_alpha(0.8);
    for at in view.size().positions().filter(|&at| view.is_padding(at)) {
        highlights.draw(at, Marker::Tile, veil);
    }
}

/// Proves the very tile that the answer names.
fn prove(
    _: On<HintWanted>,
    game: Single<(&DrawnPosition, &OddsOverlay, &mut Hints)>,
    board: ShownBoard,
    tiles: Tiles,
) {
    let (drawn, odds, mut hints) = game.into_inner();
    let Answer::Move(hint) = Answer::of(drawn, odds, &tiles) else { return };
    let grid = tiles.snapshot();
    match hint.kind {
        HintKind::Guess => hints.find_move(grid, &board, hint.at),
        kind => hints.explain_tile(drawn.position(&grid).view, hint.at, kind, Ending::Verdict),
    }
}
