//! The languages in `assets/locales/`: one Fluent file each, named by its tag.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::phrase::Value;
use super::{Phrase, printable};
use crate::embedded;

/// Stands in for a language that is not there, and for a message that one lacks.
const FALLBACK: &str = "en";

struct Catalog {
    tag: &'static str,
    bundle: FluentBundle<FluentResource>,
}

static CATALOGS: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
    let catalog = |(name, bytes): (&'static str, &[u8])| {
        let tag = name.strip_suffix(".ftl")?;
        let source = String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').to_owned();
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The isolation marks would show as boxes, and no language here runs right to left.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        Some(Catalog { tag, bundle })
    };
    embedded::under("locales/").filter_map(catalog).collect()
});

#[derive(Clone, Copy)]
pub(crate) struct Language(&'static Catalog);

impl Language {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        CATALOGS.iter().map(Self)
    }

    /// The language for a tag or a locale name: `zh-CN`, `zh`, `zh_SG.UTF-8`, `en-GB`.
    pub(crate) fn matching(wanted: &str) -> Option<Self> {
        let wanted = wanted.trim().split(['.', '@']).next()?.replace('_', "-");
        let primary = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        Self::all()
            .find(|language| language.tag().eq_ignore_ascii_case(&wanted))
            .or_else(|| Self::all().find(|language| primary(language.tag()) == primary(&wanted)))
    }

    /// The first of a system's locales that the game speaks, or else English.
    pub(crate) fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
        locales.into_iter().find_map(|locale| Self::matching(&locale)).unwrap_or_default()
    }

    pub(crate) fn tag(self) -> &'static str {
        self.0.tag
    }

    pub(super) fn knows(self, id: &str) -> bool {
        self.0.bundle.has_message(id)
    }

    /// Puts a message into words. Text in its placeholders loses any control characters.
    pub(crate) fn say(self, message: &Phrase) -> String {
        let mut args = FluentArgs::new();
        for (name, value) in &message.args {
            match value {
                Value::Number(number) => args.set(*name, *number),
                Value::Text(text) => args.set(*name, printable(text)),
                Value::Phrase(inner) => args.set(*name, self.say(inner)),
            }
        }
        let words = [self, Self::default()].into_iter().find_map(|language| {
            let bundle = &language.0.bundle;
            let pattern = bundle.get_message(message.id())?.value()?;
            Some(bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
        });
        words.unwrap_or_else(|| message.id().to_owned())
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::all().find(|language| language.tag() == FALLBACK).expect("English is built in")
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}
