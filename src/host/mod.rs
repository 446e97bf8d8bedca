//! Joins the desktop or the browser, and storage, to the world. Their news become observer events.

pub(crate) mod pacing;
mod speaker;

use std::sync::Arc;

use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use minesweeper_core::screenshot::Pixels;

use crate::basics::*;
use crate::embedded;
use crate::launch::Launch;
use crate::platform::{Alarm, Event as News, LargeFile, Platform, ReplayFiles};
use crate::storage::{Reply, Request, Storage};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    let data_dir = &app.world().resource::<Launch>().data_dir;
    app.insert_resource(Host {
        platform: Platform::start(data_dir, wake.clone()),
        storage: Storage::start(data_dir, wake.clone()),
        alarm: Alarm::new(wake),
    });
    app.add_plugins((pacing::plugin, speaker::plugin));
    app.add_systems(PreUpdate, relay_news.in_set(Phase::Input)).add_systems(Last, pass_requests);
}

#[derive(Resource, Deref)]
pub(crate) struct Host {
    #[deref]
    platform: Platform,
    storage: Storage,
    /// Wakes the window.
    alarm: Alarm,
}

impl Host {
    /// Whether news is to come of something that was asked for.
    fn is_busy(&self) -> bool {
        self.platform.is_busy() || self.storage.is_busy()
    }
}

/// A file's name and bytes. A folder comes as a zip of its files.
#[derive(Event, Clone)]
pub(crate) struct FileOpened(pub(crate) String, pub(crate) Vec<u8>);

#[derive(Event)]
pub(crate) struct ExportOpened(pub(crate) LargeFile);

#[derive(Event)]
pub(crate) struct CollectionOpened(pub(crate) ReplayFiles);

#[derive(Event)]
pub(crate) struct Pasted(pub(crate) String);

#[derive(Event)]
pub(crate) struct PicturePasted(pub(crate) Arc<Pixels>);

/// The answer to [`Platform::request_text`].
#[derive(Event)]
pub(crate) struct TextTyped(pub(crate) String);

/// The browser's or the phone's Back.
#[derive(Event)]
pub(crate) struct WentBack;

/// The window went out of sight that long ago, or else is in sight.
#[derive(Event)]
pub(crate) struct HiddenFor(pub(crate) Option<Duration>);

#[derive(Event)]
pub(crate) struct PrefersDark(pub(crate) bool);

#[derive(Event)]
pub(crate) struct PrefersReducedMotion(pub(crate) bool);

#[derive(Event)]
pub(crate) struct ThemeFilesChanged;

/// The answer to `browser::fetch_theme`: a name, and a zip unless it failed.
#[derive(Event)]
pub(crate) struct ThemeFetched(pub(crate) String, pub(crate) Option<Vec<u8>>);

/// The answer to `browser::fetch_asset`. If it has come, [`embedded::file`] now gives it.
#[derive(Event)]
pub(crate) struct AssetFetched {
    pub(crate) path: String,
    pub(crate) has_come: bool,
}

/// Whether the page now fills the screen.
#[derive(Event)]
pub(crate) struct FillsScreen(pub(crate) bool);

fn relay_news(host: Res<Host>, mut redraw: MessageWriter<Redraw>, mut commands: Commands) {
    while let Some(news) = host.poll() {
        redraw.write(Redraw::UntilSettled);
        match news {
            News::FileOpened { name, bytes } => commands.trigger(FileOpened(name, bytes)),
            News::ExportOpened(file) => commands.trigger(ExportOpened(file)),
            News::CollectionOpened(replays) => commands.trigger(CollectionOpened(replays)),
            News::Pasted(text) => commands.trigger(Pasted(text)),
            News::PicturePasted(pixels) => commands.trigger(PicturePasted(pixels.into())),
            News::Typed(text) => commands.trigger(TextTyped(text)),
            News::WentBack => commands.trigger(WentBack),
            News::HiddenSince(then) => commands.trigger(HiddenFor(then.map(|it| it.elapsed()))),
            News::PrefersDark(dark) => commands.trigger(PrefersDark(dark)),
            News::PrefersReducedMotion(less) => commands.trigger(PrefersReducedMotion(less)),
            News::ThemeFilesChanged => commands.trigger(ThemeFilesChanged),
            News::ThemeFetched { name, zip } => commands.trigger(ThemeFetched(name, zip)),
            News::AssetFetched { path, bytes } => {
                let has_come = bytes.map(|bytes| embedded::supply(&path, bytes)).is_some();
                commands.trigger(AssetFetched { path, has_come });
            }
            News::FullScreen(is_on) => commands.trigger(FillsScreen(is_on)),
            News::Notice(notice) => commands.trigger(notice),
        }
    }
    while let Some(reply) = host.storage.poll() {
        redraw.write(Redraw::UntilSettled);
        match reply {
            Reply::Notice(notice) => commands.trigger(notice),
            reply => commands.trigger(reply),
        }
    }
}

fn pass_requests(mut requests: ResMut<Messages<Request>>, host: Res<Host>) {
    requests.drain().for_each(|request| host.storage.send(request));
}
