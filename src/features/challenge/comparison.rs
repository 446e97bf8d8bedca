//! Two runs side by side: who won, by how much, and where the time went.

use std::cmp::Ordering;
use std::sync::Arc;

use minesweeper_core::formats::Document;
use minesweeper_core::replay::{Millis, Record};
use minesweeper_core::versus::{Finish, Pace, Run};

use super::making::MakeChallenge;
use super::{Rival, TAB};
use crate::features::versus::{TurnTo, VERSUS, name_of};
use crate::game::GameResult;
use crate::launch::Destination;
use crate::screens::parts::figures;
use crate::screens::slots::{ResultAddition, Verdict};
use crate::ui::prelude::*;

/// The result of a challenge whose board the player had played before it came.
const COMPARISON: Panel = Panel::named("comparison");
/// The time is compared for so many parts of the board.
const PARTS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(compare).add_systems(PageOf(COMPARISON), show_comparison);
    app.add_systems(Update, compare_result.in_set(Phase::Present).after(super::find_rival));
    type Addition = fn(&Comparison) -> Option<ResultAddition>;
    let additions: [Addition; 3] = [
        |it| Some(ResultAddition::Verdict(it.verdict())),
        |it| it.has_splits().then(|| ResultAddition::Figures(it.splits())),
        |it| it.unscored().map(ResultAddition::Remark),
    ];
    for addition in additions {
        app.fill_slot(10, move |result: Single<&Compared>| addition(&result.0));
    }
}

/// A run with its game.
pub(super) struct Runner {
    pub(super) run: Run,
    pub(super) game: Arc<Record>,
    pub(super) pace: Pace,
}

impl Runner {
    pub(super) fn of(run: &Run) -> Option<Self> {
        let game = run.record()?;
        Some(Self { run: run.clone(), pace: Pace::of(&game), game: game.into() })
    }

    pub(super) fn name(&self) -> Phrase {
        name_of(&self.run.player)
    }

    /// Such as "Ada: 41.2 s".
    pub(super) fn headline(&self) -> Phrase {
        msg!("labelled", label = self.name(), value = feat(self.run.finish))
    }

    /// What help the run had, if any.
    pub(super) fn help(&self) -> Option<Phrase> {
        figures::disqualifier(self.game.aids, false).map(|kind| msg!("had-help", kind = kind))
    }
}

/// A win's time, or when a mine was hit.
pub(super) fn feat(Finish { won, time }: Finish) -> Phrase {
    let seconds = Phrase::decimal(f64::from(time.0) / 1000.0, 1);
    msg!(if won { "seconds" } else { "mine-after" }, number = seconds)
}

#[derive(Resource)]
struct Comparison {
    own: Runner,
    theirs: Arc<Runner>,
}

/// On a game against a rival that has ended.
#[derive(Component)]
struct Compared(Comparison);

/// Shows two runs on one board.
#[derive(Event, Clone)]
pub(super) struct Compare {
    pub(super) own: Run,
    pub(super) theirs: Run,
}

impl Comparison {
    fn verdict(&self) -> Verdict {
        let own = self.own.run.finish;
        let theirs = self.theirs.run.finish;
        let order = own.against(theirs);
        let id = match (order, own.won && theirs.won) {
            (Ordering::Greater, true) => "you-win-by",
            (Ordering::Less, true) => "they-win-by",
            (Ordering::Equal, true) => "dead-heat",
            (Ordering::Greater, false) => "you-win-by-mine",
            (Ordering::Less, false) => "they-win-by-mine",
            (Ordering::Equal, false) => "both-hit-mines",
        };
        let gap = figures::gap(Millis(own.time.0.abs_diff(theirs.time.0)));
        Verdict::of_contest(order, msg!(id, name = self.theirs.name(), gap = gap))
    }

    fn unscored(&self) -> Option<Phrase> {
        (self.own.run.had_help || self.theirs.run.had_help).then(|| msg!("not-scored"))
    }

    /// Whether both got through the first part of the board.
    fn has_splits(&self) -> bool {
        [&self.own, &self.theirs].iter().all(|runner| runner.pace.splits::<PARTS>()[0].is_some())
    }

    /// The time that the player gained or lost in each part of the board that both finished.
    fn splits(&self) -> Element {
        let both =
            self.own.pace.splits::<PARTS>().into_iter().zip(self.theirs.pace.splits::<PARTS>());
        let parts = both.enumerate().map(|(part, (own, theirs))| {
            let reached = Phrase::percent((part + 1) as f64 / PARTS as f64, 0);
            let Some((Millis(own), Millis(theirs))) = own.zip(theirs) else {
                return statistic(reached, figures::or_dash(None), Type::Strong);
            };
            let (sign, role) =
                if own <= theirs { ("−", ColorRole::Success) } else { ("+", ColorRole::Danger) };
            let gap = Phrase::decimal(f64::from(own.abs_diff(theirs)) / 1000.0, 1);
            statistic(reached, Phrase::verbatim(sign).followed_by(gap), Type::Strong).color(role)
        });
        column(2.0)
            .with(caption(msg!("where-time-went")).center_text())
            .with(grid(PARTS as u16, space::XS).with_all(parts))
    }
}

fn compare_result(
    game: Single<(Entity, &GameResult, &Rival), Without<Compared>>,
    mut commands: Commands,
) {
    let (entity, result, rival) = *game;
    match Run::of(&result.game).ok().and_then(|run| Runner::of(&run)) {
        Some(own) => {
            commands.entity(entity).insert(Compared(Comparison { own, theirs: rival.0.clone() }))
        }
        // A plugin has ended the game by a rule of its own.
        None => commands.entity(entity).remove::<Rival>(),
    };
}

fn compare(event: On<Compare>, mut commands: Commands) {
    let Some((own, theirs)) = Runner::of(&event.own).zip(Runner::of(&event.theirs)) else { return };
    commands.insert_resource(Comparison { own, theirs: theirs.into() });
    commands.trigger(TurnTo(TAB));
    commands.trigger(Go(Screen::Menu, COMPARISON));
    commands.trigger(CloseTo(VERSUS));
}

fn show_comparison(form: Res<Form>, comparison: Res<Comparison>, mut page: Page) {
    let Comparison { own, theirs } = &*comparison;
    let Verdict { symbol, title, role } = comparison.verdict();
    let verdict = column(space::S)
        .centered()
        .with(icon(symbol).size(40.0, 40.0))
        .with(text(title, Type::Heading).center_text());
    let line = |name, runner: &Runner| {
        let result = text(feat(runner.run.finish), Type::Strong);
        row(space::S).with(labelled(name, runner.help())).with(result)
    };
    let watch = Arc::clone(&theirs.game);
    let watch = Reaction::new(move |world| {
        world.trigger(Destination::Open(Document::Replay(Record::clone(&watch)), None));
    });
    let send = MakeChallenge { game: Arc::clone(&own.game), is_own: true };
    let buttons = wrapping(space::S)
        .with(button(Icon::VERSUS, msg!("send-back"), send).primary().preferred())
        .with(button(Icon::REPLAY, msg!("their-replay"), watch));
    let content = card(space::M)
        .with(verdict.color(role))
        .with(caption(figures::board_name(own.game.spec).and(comparison.unscored())).center_text())
        .with(line(msg!("you"), own))
        .with(line(theirs.name(), theirs))
        .with(comparison.splits())
        .with(buttons.each(Element::grow));
    page.show_afresh("comparison", sheet(&form, msg!("challenge"), 440.0, content));
}
