//! A rush in play: its positions, their answers and its clock.

use std::collections::VecDeque;

use minesweeper_core::formats::RushDare;
use minesweeper_core::generate::Seed;
use minesweeper_core::learn::{Entry, Puzzle, Ruling};
use minesweeper_core::replay::{Moment, Record};
use minesweeper_core::rules::Move;
use minesweeper_core::versus::{Contest, Kept, Rush, RushScore};

use super::misses::Miss;
use super::summary::ShowSummary;
use super::{RUSH, score_on};
use crate::background::Pending;
use crate::basics::*;
use crate::features::versus::{Keep, Ledger};
use crate::game::{
    GameClock, InPlay, NextMove, PlaceOfPlay, Tiles, Turn, TurnStep, Turning, Unaided,
    WindowIsHidden, put_on_board,
};
use crate::platform;
use crate::preferences::Preferences;
use crate::storage::Request;
use crate::theme::package::Sound;
use crate::ui::Announce;
use crate::view::Play;

/// How many positions are searched for before they are needed, so that none is waited for.
const AHEAD: u32 = 3;
/// How long a new position takes no move. The second half of a double click would cost dearly.
const STRAY_CLICK_GUARD: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(count_answer).add_observer(leave);
    app.add_systems(Turn, judge_move.in_set(TurnStep::Allow));
    // Before the frame's systems, which would find the game gone that they had begun with.
    app.add_systems(PreUpdate, set_position.after(Phase::Input).run_if(resource_exists::<Running>));
    app.add_systems(Update, run_clock.in_set(Phase::Present).run_if(in_state(RUSH)));
    app.add_systems(OnExit(RUSH), |mut run: ResMut<Running>| run.coming.clear());
}

#[derive(Event, Clone)]
pub(super) struct StartRush {
    pub(super) seed: Seed,
    pub(super) dare: Option<RushDare>,
}

/// The rush that is in play, or was last.
#[derive(Resource)]
pub(super) struct Running {
    pub(super) rush: Rush,
    pub(super) dare: Option<RushDare>,
    pub(super) is_first_try: bool,
    pub(super) misses: Vec<Miss>,
    pub(super) last: Option<Answer>,
    began: Moment,
    /// The clock at the last answer. Each position's game takes it on from there.
    elapsed: Duration,
    /// The searches for the next positions, in order. There are none once the rush is over.
    coming: VecDeque<Option<Pending<Puzzle>>>,
    searched: u32,
    wants_position: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Answer {
    Right,
    RightWithBonus,
    Wrong,
}

/// On a game that is one position of a rush.
#[derive(Component)]
struct Question {
    puzzle: Puzzle,
    arriving: Option<ReactionTime>,
    is_answered: bool,
}

/// The position has been answered: rightly, or with this miss.
#[derive(Event)]
struct Answered(Option<Miss>);

impl Running {
    pub(super) fn time_left(&self, clock: &GameClock) -> Duration {
        self.rush.time_allowed().saturating_sub(clock.read())
    }

    fn search_further(&mut self) {
        let search = self.rush.position(self.searched);
        self.coming.push_back(Some(Pending::later(|| search)));
        self.searched += 1;
    }

    /// Stores the score as it stands, so that a rush that is left in any way was still the first try.
    fn keep(&self, commands: &mut Commands) {
        let score = RushScore { seed: self.rush.seed(), score: self.rush.score() };
        commands.trigger(Keep(Kept { at: self.began, contest: Contest::Rush(score) }));
    }
}

impl Answer {
    pub(super) fn words(self) -> Phrase {
        match self {
            Self::Right => msg!("rush-right"),
            Self::RightWithBonus => {
                msg!("rush-bonus", streak = Rush::STREAK, seconds = Rush::BONUS.as_secs())
            }
            Self::Wrong => msg!("rush-wrong", seconds = Rush::PENALTY.as_secs()),
        }
    }
}

fn start(event: On<StartRush>, ledger: Res<Ledger>, mut commands: Commands) {
    let mut run = Running {
        rush: Rush::new(event.seed),
        dare: event.dare.clone(),
        is_first_try: score_on(event.seed, &ledger).is_none(),
        misses: Vec::new(),
        last: None,
        began: platform::now(),
        elapsed: Duration::ZERO,
        coming: VecDeque::new(),
        searched: 0,
        wants_position: true,
    };
    (0..AHEAD).for_each(|_| run.search_further());
    run.keep(&mut commands);
    commands.insert_resource(run);
    commands.write_message(Redraw::UntilSettled);
}

fn set_position(
    mut run: ResMut<Running>,
    preferences: Res<Preferences>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let is_wanted = run.wants_position;
    let next = run.coming.front_mut().filter(|_| is_wanted);
    let Some(puzzle) = next.and_then(|next| Pending::collect(next, &mut redraw)) else { return };
    run.coming.pop_front();
    run.search_further();
    run.wants_position = false;
    let record =
        Record { clock: run.elapsed.into(), ..puzzle.exercise.record(preferences.options()) };
    let place = PlaceOfPlay(puzzle.view.size().center());
    let arriving = Some(ReactionTime::new(STRAY_CLICK_GUARD));
    let kind = (Question { puzzle, arriving, is_answered: false }, place, Turning::Never, Unaided);
    commands.queue(move |world: &mut World| {
        put_on_board(world, record, Go(RUSH, Panel::None), kind);
    });
}

/// A proven flag is played, and is no answer. Any other move ends the position, and is not played.
fn judge_move(
    mut question: Single<&mut Question>,
    mut next: NextMove,
    tiles: Tiles,
    mut commands: Commands,
) {
    let Some(made) = next.get() else { return };
    if question.arriving.is_some() || question.is_answered {
        return next.refuse();
    }
    let miss = match question.puzzle.exercise.judge(&tiles.snapshot(), made) {
        Ruling::Wrong(objection) => Some(Miss { puzzle: question.puzzle.clone(), objection }),
        _ if matches!(made, Move::Mark(..)) => return,
        _ => None,
    };
    next.refuse();
    question.is_answered = true;
    commands.trigger(Answered(miss));
}

fn count_answer(
    answered: On<Answered>,
    mut clock: Single<&mut GameClock>,
    mut run: ResMut<Running>,
    mut commands: Commands,
) {
    clock.stop(Duration::ZERO);
    run.elapsed = clock.read();
    let has_bonus = run.rush.answer(answered.0.is_none());
    let answer = match &answered.0 {
        Some(miss) => {
            let drill = miss.puzzle.exercise.drill(miss.objection.at);
            let entry = Entry::Drill(platform::now().seconds(), drill);
            commands.write_message(Request::NoteProgress(entry));
            run.misses.push(miss.clone());
            Answer::Wrong
        }
        None if has_bonus => Answer::RightWithBonus,
        None => Answer::Right,
    };
    commands.trigger(match answer {
        Answer::Right => {
            Play { sound: Sound::Reveal, semitones: 2.0 * f32::from(run.rush.streak()) }
        }
        Answer::RightWithBonus => Sound::Cascade.into(),
        Answer::Wrong => Play { sound: Sound::Hint, semitones: -7.0 },
    });
    commands.trigger(Announce(answer.words()));
    run.last = Some(answer);
    run.wants_position = !run.time_left(&clock).is_zero();
    run.keep(&mut commands);
    commands.write_message(Redraw::UntilSettled);
}

fn run_clock(
    game: Single<(&mut Question, &mut GameClock)>,
    run: Res<Running>,
    in_play: InPlay,
    is_hidden: Res<WindowIsHidden>,
    time: Res<TimeSource>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let (mut question, mut clock) = game.into_inner();
    question.arriving.take_if(|guard| !guard.tick(&time, &mut redraw));
    if run.time_left(&clock).is_zero() {
        question.is_answered = true;
        redraw.write(Redraw::UntilSettled);
        commands.trigger(Play::from(Sound::Win));
        commands.trigger(ShowSummary);
    } else if in_play.get() && !is_hidden.0 && !question.is_answered {
        clock.start(&time);
        redraw.write(clock.next_second());
    } else {
        clock.stop(Duration::ZERO);
    }
}

fn leave(
    _: On<LeaveScreen>,
    screen: Res<State<Screen>>,
    run: Option<ResMut<Running>>,
    mut commands: Commands,
) {
    if let Some(mut run) = run.filter(|_| *screen == RUSH) {
        run.wants_position = false;
        commands.trigger(ShowSummary);
    }
}
