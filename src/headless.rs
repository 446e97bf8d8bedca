//! The real game with no window, GPU or sound, for tests and benchmarks.

use std::path::Path;
use std::sync::Arc;

use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::app::Plugins;
use bevy::audio::AudioPlugin;
use bevy::gilrs::GilrsPlugin;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy::winit::WinitPlugin;
use minesweeper_core::generate::Recipe;
use minesweeper_core::rules::{Action, Level, Point, Position, Referee};
use minesweeper_core::work::Budget;

use crate::basics::*;
use crate::game::{Actor, FloodBudget, GameReferee, MineSearch, PlayerAction, deal};
use crate::host::pacing::FramePacing;
use crate::launch::Launch;
use crate::platform::SoundOrder;
use crate::plugins::MinesweeperPlugins;
use crate::ui::ShownPage;
use crate::ui::unjoined;
use crate::view::BoardView;

const FRAME: Duration = Duration::from_micros(16_667);
const PATIENCE: Duration = Duration::from_secs(60);
/// The sleep between frames that only wait, so that the work which they wait for gets the
/// processor.
const NAP: Duration = Duration::from_millis(1);

#[derive(Resource, Default)]
struct Heard {
    sounds: Vec<(Arc<[u8]>, f32)>,
    has_music: bool,
    music_volume: f32,
}

fn listen(mut orders: MessageReader<SoundOrder>, mut heard: ResMut<Heard>) {
    for order in orders.read().cloned() {
        match order {
            SoundOrder::Play { file, speed, .. } => heard.sounds.push((file, speed)),
            SoundOrder::Music(file) => {
                heard.has_music = file.is_some();
                heard.sounds.extend(file.map(|file| (file, 1.0)));
            }
            SoundOrder::MusicVolume(volume) => heard.music_volume = volume,
            SoundOrder::Prepare(_) | SoundOrder::RestMusic(_) => {}
        }
    }
}

/// An [`App`] with every system of the game, at the menu of a 1280x800 window that is not there.
///
/// Its time is its own, so that a test goes the same way on any machine. Each frame is a sixtieth
/// of a second, but takes no time while the game waits for work outside the frame.
#[derive(Deref, DerefMut)]
pub struct Headless {
    #[deref]
    app: App,
    before_first_game: Referee,
    patience: Duration,
}

impl Headless {
    /// Starts the game, with its settings and saves in `data_dir`.
    pub fn new(data_dir: &Path) -> Self {
        Self::with(data_dir, ())
    }

    /// The same as [`Self::new`], with plugins of your own.
    pub fn with<Marker>(data_dir: &Path, own: impl Plugins<Marker>) -> Self {
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let plugins = MinesweeperPlugins
            .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
            .disable::<WinitPlugin>()
            .disable::<AudioPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>();
        let mut app = App::new();
        app.insert_resource(Launch { data_dir: data_dir.to_owned(), ..default() });
        app.insert_resource(TimeSource::stepped());
        app.add_systems(First, step_time.before(TimeSystems));
        app.add_plugins(plugins).init_resource::<Heard>().add_systems(Last, listen);
        app.add_plugins(own);
        app.finish();
        app.cleanup();
        let before_first_game = Referee::new(Level::default().spec(), default());
        let mut game = Self { app, before_first_game, patience: PATIENCE };
        game.run_while(|game| game.is_loading().then_some("the game is still loading"));
        game
    }

    /// Starts a game as though it had drawn the seed itself, and runs frames
    /// until its board is on the screen.
    pub fn start(&mut self, recipe: Recipe) {
        deal(recipe, false)(self.world_mut());
        self.settle();
    }

    /// Runs frames until the window would go to sleep, with no work left under way: no move, job,
    /// load or request to storage.
    ///
    /// # Panics
    ///
    /// If that takes more than a minute, as it does when a plugin asks for every frame.
    #[track_caller]
    pub fn settle(&mut self) {
        self.world_mut().write_message(Redraw::UntilSettled);
        self.update();
        self.run_while(Self::unsettled_by);
    }

    /// The sounds and the music that have begun since the last call: each file, and its speed.
    pub fn take_sounds(&mut self) -> Vec<(Arc<[u8]>, f32)> {
        std::mem::take(&mut self.world_mut().resource_mut::<Heard>().sounds)
    }

    /// How loud the music is, from 0 to 1, if there is any.
    pub fn music_volume(&self) -> Option<f32> {
        let heard = self.world().resource::<Heard>();
        heard.has_music.then_some(heard.music_volume)
    }

    /// Lets time pass with no frame, as it does while the window sleeps. This returns at once.
    pub fn wait(&mut self, time: Duration) {
        self.world().resource::<TimeSource>().step(time);
    }

    /// How long [`Self::settle`] may take, by the system's clock.
    pub fn set_patience(&mut self, patience: Duration) {
        self.patience = patience;
    }

    /// Runs frames for as long as `reason` gives one.
    #[track_caller]
    fn run_while(&mut self, reason: impl Fn(&mut Self) -> Option<&'static str>) {
        let began = Instant::now();
        while let Some(reason) = reason(self) {
            assert!(
                began.elapsed() < self.patience,
                "Gave up after {:?}: {reason}.",
                self.patience
            );
            if self.world().resource::<FramePacing>().awaits_work {
                std::thread::sleep(NAP);
            }
            self.update();
        }
    }

    fn is_loading(&self) -> bool {
        let screen = self.world().get_resource::<State<Screen>>();
        screen.is_none_or(|screen| *screen == Screen::Loading)
    }

    fn unsettled_by(&mut self) -> Option<&'static str> {
        let pacing = self.world().resource::<FramePacing>();
        if pacing.awaits_work {
            Some("work outside the frame is still under way")
        } else if !pacing.is_asleep {
            Some("a system asks for every frame with `Redraw`, so run frames with `update`")
        } else {
            self.is_moving().then_some("a move has not ended")
        }
    }

    /// Whether a move is being played out. A move that has been left for the menu, or that found no
    /// board, waits for the player.
    fn is_moving(&mut self) -> bool {
        let mut searches = self.world_mut().query::<&MineSearch>();
        let screen = **self.world().resource::<State<Screen>>();
        self.referee().is_busy()
            && screen.plays_turns()
            && !searches.iter(self.world()).any(|search| search.gave_up.is_some())
    }

    /// The referee of the current game, or of an unopened one while no game is on the board.
    pub fn referee(&self) -> &Referee {
        let games = self.world().try_query::<&GameReferee>();
        let current = games.and_then(|mut games| games.single(self.world()).ok());
        current.map_or(&self.before_first_game, |referee| referee)
    }

    /// The name of the page that is showing, such as `playing` or `result`.
    pub fn page(&self) -> &str {
        self.world().resource::<ShownPage>().name
    }

    /// Every text on the screen.
    pub fn texts(&mut self) -> Vec<String> {
        self.world_mut().query::<&Text>().iter(self.world()).map(|text| unjoined(text)).collect()
    }

    /// Presses a control whose name begins with `name`, as a screen reader would, for the next
    /// frame. One with just that name comes first. Says whether there is one that can be pressed.
    pub fn press_control(&mut self, name: &str) -> bool {
        let mut nodes = self.world_mut().query::<(Entity, &AccessibilityNode)>();
        let named = nodes.iter(self.world()).filter(|(_, node)| {
            !node.is_disabled() && node.label().is_some_and(|label| label.starts_with(name))
        });
        let Some((control, _)) = named.min_by_key(|(_, node)| node.label() != Some(name)) else {
            return false;
        };
        self.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
            action: accesskit::Action::Click,
            target_tree: accesskit::TreeId::ROOT,
            target_node: accesskit::NodeId(control.to_bits()),
            data: None,
        }));
        true
    }

    /// Limits how much of a move one frame does.
    pub fn set_flood_budget(&mut self, per_frame: Budget) {
        self.insert_resource(FloodBudget(per_frame));
    }

    /// Hands an action to the game as the player's own, for the next frame.
    pub fn act(&mut self, action: Action) {
        self.world_mut().write_message(PlayerAction { action, by: Actor::Game });
    }

    /// Where the middle of a tile is in the window.
    pub fn pixel_of(&self, tile: Position) -> Vec2 {
        self.world().resource::<BoardView>().pixel_of(Point::center_of(tile))
    }

    /// Sends an event as the window would, for the next frame. `make` is given the window.
    pub fn send<E: Into<WindowEvent>>(&mut self, make: impl FnOnce(Entity) -> E) {
        let mut windows = self.world_mut().query_filtered::<Entity, With<PrimaryWindow>>();
        let window = windows.single(self.world()).expect("there is one window");
        self.world_mut().write_message(make(window).into());
    }

    /// Presses and releases a key, for the next frame.
    pub fn press_key(&mut self, key_code: KeyCode) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = Key::Dead(None);
            let text = None;
            let repeat = false;
            let window = Entity::PLACEHOLDER;
            let input = KeyboardInput { key_code, logical_key, state, text, repeat, window };
            // The game reads `WindowEvent`, and `ButtonInput` reads `KeyboardInput`.
            self.send(|_| input.clone());
            self.world_mut().write_message(input);
        }
    }

    /// Moves the mouse to a tile and clicks, for the next frame.
    pub fn click(&mut self, button: MouseButton, tile: Position) {
        let position = self.pixel_of(tile);
        self.send(|window| CursorMoved { window, position, delta: None });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(|window| MouseButtonInput { window, button, state });
        }
    }
}

fn step_time(
    time: Res<TimeSource>,
    pacing: Res<FramePacing>,
    mut engine_time: ResMut<TimeUpdateStrategy>,
) {
    if !pacing.awaits_work {
        time.step(FRAME);
    }
    *engine_time = TimeUpdateStrategy::ManualInstant(time.now());
}
