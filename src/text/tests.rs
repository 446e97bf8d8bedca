//! The translation files against each other, the code and the fonts.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::{Language, Phrase, msg};
use crate::embedded;
use crate::theme::package::font_covers;

fn sources() -> impl Iterator<Item = (&'static str, &'static str)> {
    embedded::under("locales/").map(|(name, bytes)| (name, str::from_utf8(bytes).unwrap()))
}

/// Each message's id, with the names of its placeholders.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut current) = (BTreeMap::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            current = line.split(' ').next().unwrap();
            assert!(
                messages.insert(current, BTreeSet::new()).is_none(),
                "{current} is there twice"
            );
        }
        for after in line.split('$').skip(1) {
            let name = after.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
            messages.get_mut(current).unwrap().extend(name);
        }
    }
    messages
}

fn english() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    messages(sources().find(|(name, _)| *name == "en.ftl").unwrap().1)
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    for (name, source) in sources() {
        assert!(FluentResource::try_new(source.to_owned()).is_ok(), "{name} has a syntax error");
        let (own, english) = (messages(source), english());
        let differing: Vec<_> = own
            .keys()
            .chain(english.keys())
            .filter(|id| own.get(*id) != english.get(*id))
            .collect();
        assert!(differing.is_empty(), "{name}: {differing:?}");
    }
}

#[test]
fn both_fonts_have_every_glyph() {
    for (font, bytes) in embedded::under("fonts/").filter(|(name, _)| name.ends_with(".otf")) {
        let characters: BTreeSet<char> =
            sources().flat_map(|(_, source)| source.chars()).chain("←↑→↓−–×…".chars()).collect();
        let lacking: String = characters
            .into_iter()
            .filter(|&c| c != '\n' && !font_covers(bytes, &c.to_string()))
            .collect();
        assert_eq!(lacking, "", "{font} lacks these: run scripts/assets fonts");
    }
}

fn code_under(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { code_under(path) } else { fs::read_to_string(path).unwrap_or_default() }
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_id_written_in_the_code_is_a_message() {
    let (code, english) =
        (code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), english());
    let ids = code
        .split(concat!("msg", "!("))
        .filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    let (known, unknown): (Vec<_>, Vec<_>) = ids.partition(|id| english.contains_key(id));
    assert!(unknown.is_empty() && !known.is_empty(), "{unknown:?}");
}

#[test]
fn system_locales_find_their_language() {
    let tag = |locales: &[&str]| {
        Language::preferred(locales.iter().map(|locale| locale.to_string())).tag()
    };
    assert_eq!([tag(&["zh_CN.UTF-8"]), tag(&["zh-Hans-SG"]), tag(&["fr", "zh"])], ["zh-CN"; 3]);
    assert_eq!([tag(&["zh-TW"]), tag(&["zh-CHS"]), tag(&["zh-CN-u-co-pinyin"])], ["zh-CN"; 3]);
    assert_eq!([tag(&["en-GB", "zh"]), tag(&["C"]), tag(&[])], ["en"; 3]);
}

#[test]
fn text_in_a_placeholder_cannot_steer_a_terminal() {
    let said = Language::default().say(&msg!(
        "labelled",
        label = Phrase::verbatim("a\u{1b}[2J\u{202e}"),
        value = u64::MAX
    ));
    assert_eq!(said, "a\u{fffd}[2J\u{fffd}: 18446744073709551615");
}
