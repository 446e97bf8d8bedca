//! A puzzle's page: the board, and a card with its areas, its words and its tools.

use bevy::ecs::query::QueryData;
use minesweeper_core::puzzle::{Medal, Proof, PuzzleSource, SavedPuzzle};
use minesweeper_core::rules::Shape;

use super::hints::{ProofOnShow, TurnProof};
use super::moves::{Mistake, Moves};
use super::options::OPTIONS;
use super::{Playing, StartAfresh, hint_words};
use crate::campaign::{CHAPTERS, PUZZLES_IN_A_CHAPTER};
use crate::features::hints::controls::captioned;
use crate::features::puzzles::board::{PuzzleBoard, is_plain};
use crate::features::puzzles::clues::{Pointed, areas, words};
use crate::features::puzzles::starting::{Awaited, StartPuzzle};
use crate::features::puzzles::{PUZZLE, door};
use crate::game::{Frozen, GameClock};
use crate::input::{ChooseTool, Intent, Tool};
use crate::screens::parts::board_page::{BoardPage, steady_words};
use crate::screens::parts::hud::Hud;
use crate::screens::slots::{HeaderReadout, ToolsInstead};
use crate::text::steps::Pointing;
use crate::ui::prelude::*;
use crate::view::Atlas;

const CARD_WIDTH: f32 = 640.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PageOf(PUZZLE), show_puzzle).fill_slot(10, count_in_header);
}

#[derive(QueryData)]
struct Table {
    playing: &'static Playing,
    board: &'static PuzzleBoard,
    moves: &'static Moves,
    hint: &'static ProofOnShow,
    pointed: &'static Pointed,
    is_solved: Has<Frozen>,
}

fn count_in_header(
    game: Single<(&Playing, &GameClock)>,
    preferences: Res<Preferences>,
) -> Option<HeaderReadout> {
    let (playing, clock) = *game;
    let (symbol, label, number) = match preferences.puzzles.clock {
        true => (Icon::CLOCK, "time", clock.read().as_secs() as i64),
        false => (Icon::WARNING, "mistakes", playing.saved.attempt.mistakes.into()),
    };
    Some(HeaderReadout { symbol, label: msg!(label), number })
}

fn show_puzzle(
    form: Res<Form>,
    hud: Hud,
    board_page: BoardPage,
    atlas: Res<Atlas>,
    tool: Res<Tool>,
    pencil: Res<Slot<ToolsInstead>>,
    awaited: Res<Awaited>,
    table: Single<Table>,
    mut page: Page,
) {
    let back = icon_button(Icon::BACK, msg!("back"), LeaveScreen).quiet();
    let options = icon_button(Icon::SLIDERS, msg!("puzzle-options"), OpenPanel(OPTIONS)).quiet();
    let bar = hud.bar([back], None, board_page.zoom_buttons().into_iter().chain([options]));
    let grade = table.playing.solution.as_ref().filter(|it| !it.gave_up).map(|it| it.describe());
    let shape = table.board.size().shape();
    // Nothing on the board says that its squares count other tiles than usual.
    let reach = (shape.reach() > 1).then(|| shape.kind.describe());
    let title = text(door::title(&table.playing.saved), Type::Small).color(ColorRole::Accent);
    let heading = row(space::S)
        .with(
            row(0.0)
                .share()
                .height(Type::Small.line_height())
                .align(AlignItems::Start)
                .clips()
                .with(title),
        )
        .with(reach.into_iter().chain(grade).reduce(Phrase::and).map(|it| caption(it).rigid()));
    let is_lit = |clue| table.hint.clues().contains(&clue) || table.pointed.clue == Some(clue);
    let (style, lines) = if form.is_compact() { (Type::Small, 4.0) } else { (Type::Body, 2.0) };
    let tools = match (pencil.first(), table.hint.shown()) {
        _ if table.is_solved => table.ways_on(),
        (Some(ToolsInstead(tools)), _) => tools,
        (_, Some((proof, step))) => turns(proof, step),
        _ => table.tools(form.touch.then_some(*tool)),
    };
    let card = card(space::XS)
        .pad(space::S, space::S)
        .up_to(CARD_WIDTH)
        .with(heading)
        .with(areas::counts(table.board, &atlas, is_lit))
        .with(steady_words(lines * style.line_height(), table.words(style)))
        .with(row(space::XS).height(space::CONTROL).with_all(tools));
    let whole = board_page.with_panel(bar, board_page.board(), card);
    page.show_afresh("puzzle", door::while_making(whole, &awaited));
}

/// The buttons that go through a proof.
fn turns(proof: &Proof, step: usize) -> Vec<Element> {
    let last = proof.steps.len();
    let counter = msg!("one-of", page = step + 1, pages = last + 1);
    let back = icon_button(Icon::BACK, Intent::HintBack.describe(), Intent::HintBack);
    let (symbol, name) =
        if step == last { (Icon::CHECK, "done") } else { (Icon::FORWARD, "hint-next") };
    let next = captioned(symbol, counter.clone(), pressable(msg!(name), Intent::Hint));
    let skip = icon_button(Icon::STEP_FORWARD, msg!("hint-to-last-step"), TurnProof::To(last));
    // Next stands where Hint stood, so that the same press goes on.
    vec![
        next.id(Intent::Hint.describe().id())
            .value(counter)
            .surface(Surface::Button)
            .repeated()
            .grow(),
        back.repeated().enabled(step > 0),
        skip.enabled(step < last),
        icon_button(Icon::CLOSE, msg!("hint-close"), TurnProof::Close),
    ]
}

impl TableItem<'_, '_> {
    fn words(&self, style: Type) -> Element {
        let pointed = self.pointed.clue.and_then(|index| self.board.clue(index));
        let pointed = pointed.filter(|shown| !is_plain(&shown.clue));
        let (words, role) = match (self.hint.shown(), &self.moves.mistake, pointed) {
            _ if self.is_solved => return self.result(style),
            (Some((proof, step)), ..) => (
                hint_words::of_step(proof, step, self.board, Pointing::ByHighlight),
                ColorRole::Text,
            ),
            _ if self.hint.is_slow() => (msg!("thinking"), ColorRole::Muted),
            (_, Some(mistake), _) if pointed.is_none() || self.pointed.is_on(mistake.claim.at) => {
                (mistake.words(), ColorRole::Warning)
            }
            (.., Some(shown)) => (words::meaning(shown), ColorRole::Text),
            _ => self.task(),
        };
        column(0.0).with(text(words, style).color(role))
    }

    /// What is said while there is nothing else to say.
    fn task(&self) -> (Phrase, ColorRole) {
        let SavedPuzzle { source, puzzle, .. } = &self.playing.saved;
        let needs_guess =
            self.playing.solution.as_ref().is_some_and(|it| it.grade.is_none() && !it.gave_up);
        match *source {
            _ if needs_guess => (msg!("puzzle-needs-guess"), ColorRole::Warning),
            PuzzleSource::Campaign { chapter, number }
                if let Some(name) = CHAPTERS.get(usize::from(chapter)) =>
            {
                let role = if number == 0 { ColorRole::Text } else { ColorRole::Muted };
                (msg!(format!("chapter-{name}-lesson")), role)
            }
            _ if !puzzle.note.is_empty() => {
                (Phrase::verbatim(puzzle.note.replace('\n', " ")), ColorRole::Text)
            }
            _ if let Some(reach) = reach_words(puzzle.size().shape()) => (reach, ColorRole::Text),
            _ => (msg!("puzzle-task"), ColorRole::Muted),
        }
    }

    fn result(&self, style: Type) -> Element {
        let attempt = &self.playing.saved.attempt;
        let figure =
            |label, count: u32| msg!("labelled", label = msg!(label), value = Phrase::count(count));
        let (symbol, title, detail) = match attempt.medal() {
            Medal::Perfect => (Icon::STAR, "puzzle-perfect", msg!("puzzle-perfect-detail")),
            Medal::Solved => {
                let figures =
                    figure("mistakes", attempt.mistakes).and(figure("hints-taken", attempt.hints));
                (Icon::CHECK, "puzzle-solved", figures)
            }
        };
        let title = row(space::XS)
            .with(icon(symbol).size(18.0, 18.0))
            .with(text(msg!(title), Type::Strong));
        column(0.0).with(title.color(ColorRole::Success)).with(text(detail, style))
    }

    fn tools(&self, switch: Option<Tool>) -> Vec<Element> {
        let hint = match self.moves.mistake {
            Some(Mistake { layout: Some(_), is_shown: false, .. }) => {
                button(Icon::HINT, msg!("why"), Intent::Hint)
            }
            Some(Mistake { is_shown: true, .. }) => button(None, msg!("ok"), Intent::Hint),
            _ => button(Icon::HINT, Intent::Hint.describe(), Intent::Hint),
        };
        let pencil = icon_button(Icon::EDIT, Intent::Pencil.describe(), Intent::Pencil);
        let switch = switch.into_iter().flat_map(|chosen| {
            let options =
                [(Tool::Reveal, Icon::DIG, "tool-dig"), (Tool::Flag, Icon::FLAG, "tool-flag")];
            options.map(|(tool, symbol, name)| {
                icon_button(symbol, msg!(name), ChooseTool(tool)).chosen(chosen == tool)
            })
        });
        [hint.grow(), pencil].into_iter().chain(switch).collect()
    }

    fn ways_on(&self) -> Vec<Element> {
        let next = match self.playing.saved.source {
            PuzzleSource::Campaign { chapter, number } => after(chapter, number),
            PuzzleSource::Endless => Some(StartPuzzle::Endless),
            _ => None,
        };
        let onward = match next {
            Some(next) => button(Icon::FORWARD, msg!("next"), next),
            None => button(None, msg!("done"), LeaveScreen),
        };
        // Starting afresh is furthest from where Hint was pressed.
        let again = icon_button(Icon::RETRY, msg!("start-afresh"), StartAfresh);
        vec![onward.id("onward").primary().preferred().grow(), again]
    }
}

/// The campaign's next puzzle, if it has one.
fn after(chapter: u8, number: u8) -> Option<StartPuzzle> {
    let next = usize::from(chapter) * PUZZLES_IN_A_CHAPTER + usize::from(number) + 1;
    let chapter = next / PUZZLES_IN_A_CHAPTER;
    let number = next % PUZZLES_IN_A_CHAPTER;
    (chapter < CHAPTERS.len())
        .then_some(StartPuzzle::Campaign { chapter: chapter as u8, number: number as u8 })
}

/// What a number counts, where that is not the tiles that touch it.
fn reach_words(shape: Shape) -> Option<Phrase> {
    let far = (shape.reach() > 1).then(|| msg!(format!("shape-{}-detail", shape.kind.name())));
    far.into_iter().chain(shape.wraps.then(|| msg!("shape-wrap-detail"))).reduce(words::then)
}
