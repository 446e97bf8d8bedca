//! One game that has ended or was given up.

use super::category::grade_of;
use super::{Category, Mode};
use crate::generate::{FirstClick, Grade, GuessRules, ThreeBvRange};
use crate::replay::{
    Aids, BoardKey, Day, GameId, Millis, Moment, Origin, Performance, PostMortem, Record, Review,
};
use crate::rules::{BoardSpec, Clicks, Comforts, Measures, Status};
use crate::work::{Budget, Job};

/// Judging a loss may take some hundredths of a second. An Expert game needs a hundredth of this.
const TO_JUDGE_A_LOSS: Budget = Budget::steps(500_000);

/// What is remembered of a game, even after its replay is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// The id that the game ended under, which also names its replay.
    pub id: GameId,
    /// The id that the game began under, if it was continued since.
    pub first_id: Option<GameId>,
    /// When the game began, in seconds since 1970 UTC.
    pub unix_time: u64,
    /// When the game ended. An entry of version 1 does not say.
    pub played_at: Option<Moment>,
    /// The size of the board and its number of mines.
    pub spec: BoardSpec,
    /// How the board was dealt.
    pub mode: Mode,
    /// The rules by which mines moved when the player guessed.
    pub rules: GuessRules,
    /// The day whose board a daily game was played on.
    pub day: Option<Day>,
    /// The grade of a board that needs no guess.
    pub grade: Option<Grade>,
    /// What the first click was sure of, if the board was dealt for it. An entry from before
    /// these were told apart [does not say](Self::lacks_first_click).
    pub first_click: Option<FirstClick>,
    /// The game is another program's, and came with a collection of replays.
    pub is_collected: bool,
    /// The range of 3BV that the board was dealt within.
    pub three_bv: Option<ThreeBvRange>,
    /// The board came from a file or a share code.
    pub imported: bool,
    /// The game was won.
    pub won: bool,
    /// The game was given up before its end.
    pub abandoned: bool,
    /// Whether a loss was bad luck, because no tile was safe. Not every loss is judged.
    pub bad_luck: Option<bool>,
    /// The clock at the end of the game.
    pub time: Millis,
    /// The board's 3BV, and how much of it was solved.
    pub measures: Measures,
    /// The clicks that were made, wasted ones included.
    pub clicks: Clicks,
    /// No flag was put on a mine.
    pub no_flags: bool,
    /// The help that keeps the game from setting records.
    pub aids: Aids,
    /// The comforts that the game was played with.
    pub comforts: Comforts,
    /// Whether the game is a retry was decided where it ended, and no other game changes that.
    pub is_settled: bool,
}

impl PastGame {
    /// Plays a record through. A game that is not over comes out as abandoned.
    pub fn of(record: &Record) -> Self {
        let game = record.play();
        let is_judged = game.status() == Status::Lost && Review::fits(record.spec);
        let finding =
            is_judged.then(|| PostMortem::new(record).advance(&mut { TO_JUDGE_A_LOSS })?);
        // Only flags that were all wrong, or taken back, call for playing the game a second time.
        let is_flagged = game.grid().tiles().iter().any(|tile| tile.mine && tile.mark.blocks());
        let no_flags =
            game.referee().clicks().right == 0 || !is_flagged && Performance::of(record).no_flags;
        Self {
            id: record.id,
            first_id: record.first_id,
            unix_time: record.unix_time,
            played_at: record.played_at,
            spec: record.spec,
            mode: Mode::of(record.origin),
            rules: record.rules(),
            day: record.origin.day(),
            grade: grade_of(record),
            first_click: record.origin.recipe().map(|recipe| recipe.first_click),
            is_collected: record.is_collected,
            three_bv: record.origin.recipe().and_then(|recipe| recipe.three_bv),
            imported: record.origin == Origin::Imported,
            won: game.status() == Status::Won,
            abandoned: !game.status().is_over(),
            bad_luck: finding.flatten().map(|finding| finding.is_bad_luck(record.rules())),
            time: record.clock,
            measures: Measures::of(game.grid()),
            clicks: game.referee().clicks(),
            no_flags,
            aids: record.aids,
            comforts: record.comforts,
            is_settled: record.is_settled,
        }
    }

    /// The category whose records this game belongs to.
    pub fn category(&self) -> Category {
        let Self { spec, mode, rules, grade, is_collected, .. } = *self;
        let first_click = self.first_click.unwrap_or_default();
        Category { spec, mode, rules, grade, first_click, is_collected }
    }

    /// Whether the board was dealt for its first click, by a rule that only its replay can tell.
    pub fn lacks_first_click(&self) -> bool {
        self.first_click.is_none() && !self.imported && self.mode != Mode::Daily
    }

    /// The game with its first click and its grade, from its replay.
    pub fn completed_by(self, replay: &Record) -> Self {
        let category = Category::of(replay);
        Self {
            first_click: Some(category.first_click),
            grade: self.grade.or(category.grade),
            ..self
        }
    }

    /// The id that the game began under, which all its copies share.
    pub fn first_id(&self) -> GameId {
        self.first_id.unwrap_or(self.id)
    }

    /// When the game ended, or failing that when it began.
    pub fn played_at(&self) -> Moment {
        self.played_at.unwrap_or(Moment::from_seconds(self.unix_time))
    }

    /// Solved 3BV a second. A game that took no time has none.
    pub fn speed(&self) -> Option<f64> {
        self.measures.speed(self.time.into())
    }

    /// Whether `other` tells of the same play of the same game. What is judged or noted about a
    /// game may differ from one machine or release to another, and is not compared.
    pub fn is_same_play(&self, other: &Self) -> bool {
        self.id == other.id
            && self.unix_time == other.unix_time
            && self.spec == other.spec
            && self.mode == other.mode
            && self.day == other.day
            && self.imported == other.imported
            && self.won == other.won
            && self.time == other.time
            && self.measures == other.measures
            && self.clicks == other.clicks
    }

    /// Whether the game may set records: it had no aid, and nobody could know its mines.
    pub fn sets_records(&self) -> bool {
        self.aids == Aids::default() && !self.was_given()
    }

    /// Whether the player played a board from a file or a code.
    pub fn was_given(&self) -> bool {
        self.imported && !self.is_collected
    }

    /// Whether the game is among those played, and so extends or ends a streak. An abandoned game
    /// is, once more than a first click has solved a quarter of its 3BV.
    pub fn counts(&self) -> bool {
        self.sets_records() && (!self.abandoned || self.was_well_under_way())
    }

    /// Whether the game ends a streak. Asking for a hint, when a game looks lost, does not save
    /// one.
    pub(super) fn breaks_streak(&self) -> bool {
        let unaided = Self { aids: Aids { assisted: false, ..self.aids }, ..*self };
        let is_lost_with_help = !self.is_version_1() && self.was_well_under_way();
        !self.won && (self.counts() || is_lost_with_help && unaided.counts())
    }

    fn was_well_under_way(&self) -> bool {
        let Self { measures, clicks, .. } = self;
        (clicks.left > 1 || clicks.chord > 0)
            && measures.solved_three_bv >= measures.three_bv.div_ceil(4)
    }

    /// Whether the game is a win whose time is ranked with the others of its category.
    pub fn is_ranked(&self) -> bool {
        self.won && self.sets_records()
    }

    /// Whether this try at some mines makes a retry of a `later` one.
    ///
    /// A win is a retry after any try. A loss is one only after a
    /// try that counted, so that a second copy of a game cannot take its loss out of the win rate.
    pub(super) fn makes_retry_of(&self, later: &Self) -> bool {
        let has_counted = self.counts() && !self.abandoned;
        later.won || later.is_version_1() || has_counted
    }

    /// Whether version 1 stored the game. It had its own rules for a second try, which still apply.
    pub(super) fn is_version_1(&self) -> bool {
        self.played_at.is_none()
    }

    pub(super) fn board(&self) -> BoardKey {
        BoardKey::of(self.day, self.first_id())
    }
}
