//! Asks the XDG desktop portal what winit cannot tell on Linux. Without one, nothing happens.

use std::collections::HashMap;
use std::thread;
use std::time::Duration;

use zbus::blocking::{Connection, Proxy, connection};
use zbus::zvariant::{OwnedValue, Value};

use crate::platform::Event;
use crate::platform::mailbox::Outbox;

const APPEARANCE: &str = "org.freedesktop.appearance";
/// GNOME had a switch for animations before the portal did.
const GNOME: &str = "org.gnome.desktop.interface";
const PATIENCE: Duration = Duration::from_secs(5);

/// Posts the player's preferences, now and whenever they change.
pub(super) fn report_preferences(outbox: Outbox) {
    thread::spawn(move || follow_settings(&session()?, &outbox));
}

pub(super) fn has_file_chooser() -> bool {
    let version = || portal(&session()?, "FileChooser")?.get_property::<u32>("version");
    version().is_ok()
}

fn session() -> zbus::Result<Connection> {
    connection::Builder::session()?.method_timeout(PATIENCE).build()
}

fn portal(bus: &Connection, interface: &str) -> zbus::Result<Proxy<'static>> {
    let interface = format!("org.freedesktop.portal.{interface}");
    Proxy::new(bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", interface)
}

fn follow_settings(bus: &Connection, outbox: &Outbox) -> zbus::Result<()> {
    let report = |namespace: &str, key: &str, value: &Value| {
        if let Some(event) = preference(namespace, key, value) {
            outbox.post(event);
        }
    };
    let settings = portal(bus, "Settings")?;
    // Listening first, so that no change falls between the two.
    let changes = settings.receive_signal("SettingChanged")?;
    let all: HashMap<String, HashMap<String, OwnedValue>> =
        settings.call("ReadAll", &(&[GNOME, APPEARANCE][..],))?;
    for namespace in [GNOME, APPEARANCE] {
        for (key, value) in all.get(namespace).into_iter().flatten() {
            report(namespace, key, value);
        }
    }
    for change in changes {
        let (namespace, key, value): (String, String, OwnedValue) = change.body().deserialize()?;
        report(&namespace, &key, &value);
    }
    Ok(())
}

fn preference(namespace: &str, key: &str, value: &Value) -> Option<Event> {
    match (namespace, key, value) {
        // 2 asks for light. 0 is no preference, which is what GNOME's light style sets.
        (APPEARANCE, "color-scheme", Value::U32(scheme)) => Some(Event::PrefersDark(*scheme == 1)),
        (APPEARANCE, "reduced-motion", Value::U32(motion)) => {
            Some(Event::PrefersReducedMotion(*motion == 1))
        }
        (GNOME, "enable-animations", Value::Bool(on)) => Some(Event::PrefersReducedMotion(!on)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_dark_scheme_is_dark() {
        for (scheme, expected) in [(0, false), (1, true), (2, false)] {
            let event = preference(APPEARANCE, "color-scheme", &Value::U32(scheme));
            assert!(matches!(event, Some(Event::PrefersDark(dark)) if dark == expected));
        }
    }

    #[test]
    fn either_switch_reduces_motion() {
        for event in [
            preference(APPEARANCE, "reduced-motion", &Value::U32(1)),
            preference(GNOME, "enable-animations", &Value::Bool(false)),
        ] {
            assert!(matches!(event, Some(Event::PrefersReducedMotion(true))));
        }
    }

    #[test]
    fn a_key_of_the_same_name_elsewhere_is_ignored() {
        assert!(preference(GNOME, "color-scheme", &Value::from("prefer-dark")).is_none());
    }
}
