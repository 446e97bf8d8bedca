//! Links to the game on the web, and the buttons that copy them.

use crate::host::Host;
use crate::platform::browser;
use crate::ui::prelude::*;

/// Joins a site and an `ending`, which is a query or a fragment with its sign. `site` is as a player would type or paste it: perhaps with no scheme,
/// or with a query.
fn link(site: &str, ending: &str) -> Option<String> {
    let page = site.trim().split(['?', '#']).next().filter(|page| !page.is_empty())?;
    let scheme = if page.contains("://") { "" } else { "https://" };
    Some(format!("{scheme}{page}{ending}"))
}

/// The link with this `ending`, or `None` where the game has no web address.
pub(crate) fn link_to(ending: &str, preferences: &Preferences) -> Option<String> {
    let own = Some(preferences.site.as_str()).filter(|site| !site.trim().is_empty());
    link(browser::site().as_deref().or(own).or(option_env!("MINESWEEPER_SITE"))?, ending)
}

pub(crate) fn copy_now(host: &Host, text: Option<&str>, done: &'static str) -> Notice {
    match text.is_some_and(|text| host.copy(text)) {
        true => Notice::Done(msg!(done)),
        false => Notice::Trouble(msg!("copy-failed")),
    }
}

pub(crate) fn copy(text: Option<String>) -> Reaction {
    Reaction::new(move |world| world.trigger(copy_now(world.resource(), text.as_deref(), "copied")))
}

#[cfg(test)]
mod tests {
    use super::link;

    #[test]
    fn a_site_makes_the_same_link_however_it_was_typed() {
        for site in ["example.org/mines/", " https://example.org/mines/?level=evil#top "] {
            assert_eq!(link(site, "?code=C").as_deref(), Some("https://example.org/mines/?code=C"));
        }
        assert_eq!(link(" ", "C"), None);
    }
}
