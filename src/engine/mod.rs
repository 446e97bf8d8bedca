//! Bevy's own plugins, set up for this game.

#[cfg(all(any(feature = "lean", test), not(target_arch = "wasm32")))]
mod flat_render;
#[cfg(not(target_arch = "wasm32"))]
mod graphics;
#[cfg(target_arch = "wasm32")]
mod web;

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, OnceLock};

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::{Backends, PowerPreference, RenderCreation, WgpuSettings};
use bevy::window::WindowResizeConstraints;

use crate::platform::IS_WEB;
use crate::text::{Language, msg};

/// Starts the engine, and catches the panic by which Bevy reports a missing display.
pub(crate) fn start(app: &mut App) -> Result<(), String> {
    // libwayland and the drivers print a line for each socket or device that they try in vain.
    #[cfg(target_os = "linux")]
    let _silence = std::env::var_os("RUST_LOG").is_none().then(gag::Gag::stderr);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(window_plugins());
        #[cfg(target_arch = "wasm32")]
        web::add_plugins(app);
        #[cfg(not(target_arch = "wasm32"))]
        {
            let device = graphics::find(app.world())?;
            app.add_plugins(drawing_plugins(device));
        }
        app.add_plugins((bevy::gilrs::GilrsPlugin, bevy::state::app::StatesPlugin));
        Ok(())
    }));
    panic::set_hook(usual_hook);
    started.unwrap_or_else(|panic| Err(cause_of(&*panic)))
}

/// Why the graphics device stopped, once it has.
#[derive(Resource, Clone, Default)]
struct GraphicsFailure(Arc<OnceLock<String>>);

/// Runs the game until it is closed, or else gives the cause that stopped it.
pub(crate) fn run(mut app: App) -> Result<AppExit, String> {
    let failure = GraphicsFailure::default();
    // A page sees to its own graphics, and reloads itself if they are lost.
    if !IS_WEB {
        app.insert_resource(failure.clone()).insert_resource(RenderErrorHandler(stop));
    }
    let exit = panic::catch_unwind(AssertUnwindSafe(move || app.run()));
    match failure.0.get() {
        Some(cause) => Err(cause.clone()),
        None => exit.map_err(|panic| cause_of(&*panic)),
    }
}

fn stop(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    world.resource::<GraphicsFailure>().0.get_or_init(|| format!("{:?}", error.ty));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

fn cause_of(panic: &dyn std::any::Any) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    cause_in(formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default()).to_owned()
}

/// Which GPU to ask for. Sprites need no discrete GPU. Linux is left its default, which is the one
/// that has the screen: there the other may not be able to draw to it.
fn power() -> PowerPreference {
    let usual =
        if cfg!(target_os = "linux") { PowerPreference::None } else { PowerPreference::LowPower };
    PowerPreference::from_env().unwrap_or(usual)
}

/// Bevy's own search, without the OpenGL that it cannot use on a desktop.
fn any_device() -> RenderCreation {
    let usual = if IS_WEB { Backends::GL } else { Backends::PRIMARY };
    let backends = Some(Backends::from_env().unwrap_or(usual));
    WgpuSettings { backends, power_preference: power(), ..default() }.into()
}

fn render_plugin(device: RenderCreation) -> RenderPlugin {
    // An idle window draws no further frame in which a late pipeline could appear.
    RenderPlugin { render_creation: device, synchronous_pipeline_compilation: true, ..default() }
}

/// The cause in a panic's message. winit's errors arrive in their debug form, with a source file
/// and line before the cause.
fn cause_in(panic_message: &str) -> &str {
    let Some((_, error)) = panic_message.rsplit_once("error: ") else { return panic_message };
    error.split('"').nth(1).unwrap_or(error.trim_end_matches(" })")).trim_end_matches('.')
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn set_icon(_main_thread: bevy::ecs::system::NonSendMarker) {
    let icon = crate::embedded::under("icons/app.png").find_map(|(_, bytes)| {
        let pixels = image::load_from_memory(bytes).ok()?.into_rgba8();
        let (width, height) = pixels.dimensions();
        winit::window::Icon::from_rgba(pixels.into_raw(), width, height).ok()
    });
    bevy::winit::WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

/// All of Bevy's default plugins, for a program that may draw more than the game does.
pub(crate) fn plugins() -> PluginGroupBuilder {
    let plugins = DefaultPlugins.build();
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    // The page has its own way of reporting a panic.
    let plugins = plugins.disable::<bevy::app::PanicHandlerPlugin>();
    plugins
        .set(log_plugin())
        .set(window_plugin())
        .set(asset_plugin())
        .set(render_plugin(any_device()))
}

/// The window's plugins. These and the others of [`start`] are all that the game runs. One that is
/// merely disabled would still be linked.
fn window_plugins() -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>();
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.add(log_plugin());
    let plugins = plugins
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(window_plugin())
        .add(bevy::a11y::AccessibilityPlugin);
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.add(bevy::app::TerminalCtrlCHandlerPlugin).add(asset_plugin());
    plugins.add(bevy::winit::WinitPlugin::default())
}

#[cfg(not(target_arch = "wasm32"))]
fn drawing_plugins(device: RenderCreation) -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>()
        .add(render_plugin(device))
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::sprite::SpritePlugin);
    #[cfg(feature = "lean")]
    let plugins = plugins.add(flat_render::FlatRenderPlugin);
    #[cfg(not(feature = "lean"))]
    let plugins = plugins
        .add(bevy::core_pipeline::CorePipelinePlugin)
        .add(bevy::sprite_render::SpriteRenderPlugin);
    plugins.add(bevy::text::TextPlugin).add(bevy::ui::UiPlugin).add(bevy::ui_render::UiRenderPlugin)
}

fn log_plugin() -> LogPlugin {
    LogPlugin { level: Level::ERROR, ..default() }
}

fn asset_plugin() -> AssetPlugin {
    AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() }
}

fn window_plugin() -> WindowPlugin {
    let smallest = if IS_WEB { 1.0 } else { 360.0 };
    let window = Window {
        title: Language::default().say(&msg!("game-title")),
        name: Some("minesweeper".into()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: smallest,
            min_height: smallest,
            ..default()
        },
        // One frame in flight is the least delay between a click and its tile.
        desired_maximum_frame_latency: 1.try_into().ok(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    WindowPlugin { primary_window: Some(window), ..default() }
}

#[cfg(test)]
mod tests {
    use super::cause_in;

    #[test]
    fn the_cause_is_given_without_its_place_in_the_source() {
        let panic = |error| {
            format!(r#"Failed: Os(OsError {{ line: 7, file: "/a/mod.rs", error: {error} }})"#)
        };
        assert_eq!(cause_in(&panic(r#"Misc("DISPLAY is not set.")"#)), "DISPLAY is not set");
        assert_eq!(
            cause_in(&panic("XNotSupported(XOpenDisplayFailed)")),
            "XNotSupported(XOpenDisplayFailed)"
        );
        assert_eq!(cause_in("Unable to find a GPU!"), "Unable to find a GPU!");
    }
}
