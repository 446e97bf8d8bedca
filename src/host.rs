//! Brings the desktop or the browser into the world: its events become observer events.

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::flow::Phase;
use crate::launch::Launch;
use crate::pace::Pace;
use crate::platform::{self, Alarm, Platform};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = move || {
        if let Some(proxy) = &proxy {
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        }
    };
    let platform = Platform::start(app.world().resource::<Launched>(), wake.clone());
    app.insert_resource(Host { platform, alarm: Alarm::new(wake) });
    app.add_systems(PreUpdate, relay_events.in_set(Phase::Input));
}

/// What the command line or the URL asked for.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Launched(pub(crate) Launch);

#[derive(Resource, Deref)]
pub(crate) struct Host {
    #[deref]
    platform: Platform,
    /// Wakes the window.
    pub(crate) alarm: Alarm,
}

impl Drop for Host {
    fn drop(&mut self) {
        self.shut_down();
    }
}

/// Each part of the game observes this and takes the events that concern it.
#[derive(Event, Deref)]
pub(crate) struct FromHost(pub(crate) platform::Event);

fn relay_events(host: Res<Host>, mut pace: ResMut<Pace>, mut commands: Commands) {
    while let Some(event) = host.poll() {
        commands.trigger(FromHost(event));
        pace.settle();
    }
}
