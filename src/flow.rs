//! The screens that the game moves between, and the order of work in a frame.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::ecs::system::SystemParam;
use bevy::input::InputSystems;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<Panel>().init_resource::<PanelTrail>();
    // Input runs before Bevy's state transitions, so a button's screen appears in its own frame.
    app.configure_sets(PreUpdate, Phase::Input.after(InputSystems));
    app.configure_sets(
        Update,
        (
            Phase::Picking,
            Phase::Rules,
            Phase::Present,
            Phase::Highlights,
            Phase::Pages,
            Phase::Transition,
        )
            .chain(),
    );
    app.add_observer(go).add_observer(open_panel).add_observer(close_panel);
    app.add_observer(|to: On<CloseTo>, mut trail: ResMut<PanelTrail>| trail.passed = vec![to.0]);
    app.add_systems(OnEnter(Panel::None), |mut trail: ResMut<PanelTrail>| trail.passed.clear());
}

/// A frame's systems are small, Bevy's too: handing them to threads costs more than it saves.
pub(super) fn keep_to_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// A frame flows one way, through these in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Devices become gestures, intents and button presses. In `PreUpdate`; the rest are in `Update`.
    Input,
    /// Gestures become actions on tiles.
    Picking,
    /// Actions go through the reveal queue and change tiles.
    Rules,
    /// Changed tiles become sprites and sounds.
    Present,
    /// Marks are drawn over tiles. It runs while a board is on show, with no panel over it.
    Highlights,
    /// The current screen describes its interface.
    Pages,
    /// The game is saved, and the screen changes.
    Transition,
}

/// The screen that is showing.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// The wait for assets and settings.
    #[default]
    Loading,
    /// Says why an asset did not load.
    LoadFailed,
    /// The choice of a board.
    Menu,
    /// A game that has not ended.
    Playing,
    /// A game that has just been won or lost.
    Result,
    /// A feature's own screen, which shows a board: a replay, a lesson or the analysis board.
    #[non_exhaustive]
    Added {
        /// The name that tells it from other screens.
        name: &'static str,
        /// Whether the player moves, or draws, on its board.
        takes_moves: bool,
    },
}

/// What lies over the screen. Any panel pauses a game and covers its board.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Menu | Screen::Playing | Screen::Result | Screen::Added { .. })]
#[non_exhaustive]
pub enum Panel {
    /// No panel is open.
    #[default]
    None,
    /// The pause card.
    Pause,
    /// The form for a custom board.
    Custom,
    /// The settings.
    Settings,
    /// The choice of a theme.
    Themes,
    /// The question whether to remove a theme.
    RemoveTheme,
    /// The key bindings.
    Keys,
    /// The list of languages.
    Languages,
    /// How to play.
    Help,
    /// A finished board as a code, a link or a file.
    Share,
    /// The games in progress.
    Saves,
    /// The question whether to give a game in progress up.
    GiveUp,
    /// The daily boards of past days.
    Calendar,
    /// The question whether to take an import's settings.
    ImportSettings,
    /// An export, and the ways to free space.
    Storage,
    /// The question whether to delete replays.
    DeleteReplays,
    /// The question whether a language file is to replace another.
    ReplaceLanguage,
    /// A page that a feature or a plugin has added. [`Panel::named`] makes one.
    #[non_exhaustive]
    Added {
        /// The name that tells it from other panels.
        name: &'static str,
        /// Whether the player has work on it, which no key may leave behind.
        holds_work: bool,
    },
}

impl Screen {
    pub(crate) fn has_board(self) -> bool {
        matches!(self, Self::Playing | Self::Result | Self::Added { .. })
    }

    /// Whether the player moves, or draws, on this screen's board.
    pub(crate) fn takes_moves(self) -> bool {
        matches!(self, Self::Playing | Self::Added { takes_moves: true, .. })
    }

    /// Whether waiting actions are played here, be they the player's or a recording's.
    pub(crate) fn plays_turns(self) -> bool {
        matches!(self, Self::Playing | Self::Added { .. })
    }
}

impl Panel {
    /// A panel of your own. Its name must differ from every other panel's.
    pub const fn named(name: &'static str) -> Self {
        Self::Added { name, holds_work: false }
    }

    /// Whether the panel holds work or a question, which no key may leave behind.
    pub(crate) fn holds_work(self) -> bool {
        matches!(
            self,
            Self::ImportSettings | Self::ReplaceLanguage | Self::Added { holds_work: true, .. }
        )
    }
}

/// The panels that the open one was reached through, with the one that it closes to last.
#[derive(Resource, Default, Deref)]
pub(crate) struct PanelTrail {
    #[deref]
    passed: Vec<Panel>,
    /// The menu's panel that was last left for a board, and its trail, which a return to it takes up.
    left: Option<(Panel, Vec<Panel>)>,
}

/// Changes the screen, with the given panel open.
#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) struct Go(pub(crate) Screen, pub(crate) Panel);

impl Go {
    pub(crate) const MENU: Self = Self(Screen::Menu, Panel::None);
}

/// Opens a panel over whatever is showing.
#[derive(Event, Clone, Copy)]
pub struct OpenPanel(pub Panel);

/// After a [`Go`], has its panel close to this one.
#[derive(Event, Clone, Copy)]
pub(crate) struct CloseTo(pub(crate) Panel);

/// Closes the open panel, and shows the one that it was opened from.
#[derive(Event, Clone, Copy)]
pub struct ClosePanel;

/// The player has gone back from a [`Screen::Added`], whose feature knows where that leads.
#[derive(Event, Clone, Copy)]
pub(crate) struct LeaveScreen;

/// A run condition: `screen` is in front, with no panel over it.
pub fn showing(
    screen: Screen,
) -> impl Fn(Res<State<Screen>>, Option<Res<State<Panel>>>) -> bool + Clone {
    move |current, panel| *current == screen && panel.is_none_or(|panel| *panel == Panel::None)
}

/// A run condition: there are tiles to show.
pub(crate) fn has_board(screen: Res<State<Screen>>) -> bool {
    screen.has_board()
}

/// A run condition: the player moves on the board, unless a panel is over it.
pub(crate) fn takes_moves(screen: Res<State<Screen>>) -> bool {
    screen.takes_moves()
}

/// The screen and the panel that are showing.
#[derive(SystemParam)]
pub(crate) struct OnScreen<'w> {
    screen: Res<'w, State<Screen>>,
    panel: Option<Res<'w, State<Panel>>>,
}

impl OnScreen<'_> {
    pub(crate) fn screen(&self) -> Screen {
        **self.screen
    }

    /// The open panel, which is [`Panel::None`] while the game loads.
    pub(crate) fn panel(&self) -> Panel {
        self.panel.as_ref().map_or(Panel::None, |panel| ***panel)
    }

    /// Whether the player moves on this screen's board, and no panel is over it.
    pub(crate) fn takes_moves(&self) -> bool {
        self.screen.takes_moves() && self.panel() == Panel::None
    }

    /// Whether no page lies over all of the board. A page may let the theme's picture through.
    pub(crate) fn shows_board(&self) -> bool {
        self.screen.has_board() && matches!(self.panel(), Panel::None | Panel::Pause)
    }

    /// Whether the board is hidden from a player whose clock stands still.
    pub(crate) fn is_paused(&self) -> bool {
        self.screen() == Screen::Playing && self.panel() != Panel::None
    }
}

fn go(
    go: On<Go>,
    on_screen: OnScreen,
    mut screen: ResMut<NextState<Screen>>,
    mut panel: ResMut<NextState<Panel>>,
    mut trail: ResMut<PanelTrail>,
) {
    let passed = std::mem::take(&mut trail.passed);
    if on_screen.screen() == Screen::Menu {
        trail.left = Some((on_screen.panel(), passed)).filter(|_| go.0 != Screen::Menu);
    } else if let Some((_, passed)) = trail.left.take_if(|(left, _)| *go == Go(Screen::Menu, *left))
    {
        trail.passed = passed;
    }
    NextState::set_if_neq(&mut screen, go.0);
    NextState::set_if_neq(&mut panel, go.1);
}

fn open_panel(
    open: On<OpenPanel>,
    on_screen: OnScreen,
    mut panel: ResMut<NextState<Panel>>,
    mut trail: ResMut<PanelTrail>,
) {
    let under = match on_screen.panel() {
        // A game must not run on at the moment that a panel closes.
        Panel::None if on_screen.screen() == Screen::Playing => Panel::Pause,
        under => under,
    };
    if under != Panel::None && !trail.contains(&under) {
        trail.passed.push(under);
    }
    // Opening a panel that is on the trail goes back to it.
    if let Some(place) = trail.iter().position(|&passed| passed == open.0) {
        trail.passed.truncate(place);
    }
    NextState::set_if_neq(&mut panel, open.0);
}

fn close_panel(
    _: On<ClosePanel>,
    mut panel: ResMut<NextState<Panel>>,
    mut trail: ResMut<PanelTrail>,
) {
    NextState::set_if_neq(&mut panel, trail.passed.pop().unwrap_or_default());
}

/// An observer that answers one event with another.
pub(crate) fn relay<Cause: Event, Effect: for<'a> Event<Trigger<'a>: Default>>(
    effect: fn(&Cause) -> Effect,
) -> impl Fn(On<Cause>, Commands) {
    move |cause, mut commands| commands.trigger(effect(&cause))
}
