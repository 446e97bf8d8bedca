//! The shape of the source: imports point down the layers, and a resource has one writer.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the top down. Modules on one line do not import each other.
const LAYERS: [&[&str]; 16] = [
    &["main", "lib"],
    &["headless", "cli"],
    &["plugins"],
    &["features"],
    &["screens", "routes", "trace", "engine"],
    &["view"],
    &["input"],
    &["game", "ui"],
    &["theme"],
    &["locale"],
    &["preferences"],
    &["host"],
    &["storage", "background", "launch", "campaign"],
    &["platform", "basics"],
    &["text", "settings", "flow", "redraw"],
    &["embedded", "time_source"],
];

/// Each feature, and those that it builds on. `scripts/without-features` reads this list too.
const FEATURES: [(&str, &[&str]); 16] = [
    ("hints", &[]),
    ("odds", &[]),
    ("measures", &[]),
    ("theme_editor", &[]),
    ("pencil", &[]),
    ("replay", &["hints", "measures"]),
    ("learn", &["hints", "odds"]),
    ("analysis", &["hints", "odds"]),
    ("screenshot", &["analysis"]),
    ("race", &["replay", "measures"]),
    ("records", &["replay"]),
    ("puzzles", &["hints", "pencil"]),
    ("versus", &[]),
    ("challenge", &["versus"]),
    ("duel", &["versus"]),
    ("rush", &["versus", "hints"]),
];

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(folder) => folder.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// Each file's path under `src/` and its code, without comments and unit tests.
fn sources() -> Vec<(PathBuf, String)> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap().replace('\r', "");
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        let code = code.filter(|line| !line.trim_start().starts_with("//"));
        (path.strip_prefix(&src).unwrap().to_owned(), code.collect::<Vec<_>>().join("\n"))
    };
    let is_code = |path: &PathBuf| {
        let in_src = path.strip_prefix(&src).unwrap().with_extension("");
        path.extension().is_some_and(|it| it == "rs") && in_src.iter().all(|part| part != "tests")
    };
    files_under(src.clone()).into_iter().filter(is_code).map(read).collect()
}

fn first_name(code: &str) -> &str {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// What `code` takes from the crate's root that is not in a lower layer than `file`.
fn upward_imports<'a>(file: &Path, code: &'a str) -> Vec<&'a str> {
    let module = file.with_extension("");
    let own = module.iter().next().unwrap().to_str().unwrap();
    let depth = |name| LAYERS.iter().position(|layer| layer.contains(&name));
    let own_depth = depth(own).unwrap_or_else(|| panic!("{own} is in no layer"));
    let up_to_root = "super::".repeat(module.iter().filter(|&part| part != "mod").count());
    let paths =
        code.split("crate::").skip(1).chain(code.split(&up_to_root).skip(1).collect::<Vec<_>>());
    let names = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(group) => {
            group.split('}').next().unwrap().trim().split_terminator(',').map(str::trim).collect()
        }
        None => vec![path],
    });
    names.map(first_name).filter(|&name| name != own && depth(name) <= Some(own_depth)).collect()
}

#[test]
fn no_import_points_up() {
    for (file, code) in sources().iter().filter(|(file, _)| file != "lib.rs") {
        assert_eq!(upward_imports(file, code), [""; 0], "{}", file.display());
    }
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for (file, code, found) in [
        ("game/flood.rs", "use crate::view::BoardView;", &["view"][..]),
        ("game/flood.rs", "let page = crate::ui::Page::new();", &["ui"]),
        ("game/flood.rs", "use crate::{flow::Phase, input::Intent};", &["input"]),
        ("game/flood.rs", "use super::super::screens;", &["screens"]),
        ("screens/menu/mod.rs", "use crate::features::learn::Train;", &["features"]),
        ("game/mod.rs", "use super::BoardView;", &["BoardView"]),
        ("game/flood.rs", "use crate::flow::Phase; use super::Game; use crate::game::Game;", &[]),
    ] {
        assert_eq!(upward_imports(Path::new(file), code), found, "{file}: {code}");
    }
}

#[test]
fn a_feature_imports_only_those_that_it_is_listed_to_build_on() {
    let names = FEATURES.map(|(name, _)| name);
    let mut found = BTreeMap::<&str, BTreeSet<&str>>::new();
    let sources = sources();
    for (file, code) in &sources {
        let Ok(path) = file.strip_prefix("features") else { continue };
        let folder = path.iter().next().unwrap().to_str().unwrap();
        if folder == "mod.rs" {
            continue;
        }
        let paths = code.split("features::").skip(1).chain(code.split("super::").skip(1));
        let imported = paths.map(first_name).filter(|name| names.contains(name) && *name != folder);
        // The files that features share import none.
        let own = if folder.ends_with(".rs") { "" } else { folder };
        found.entry(own).or_default().extend(imported);
    }
    let listed = FEATURES.map(|(name, bases)| (name, bases.iter().copied().collect()));
    assert_eq!(found, BTreeMap::from_iter(listed.into_iter().chain([("", BTreeSet::new())])));
}

#[test]
fn the_files_of_a_theme_package_import_each_other_in_no_cycle() {
    let sources = sources();
    let files = sources.iter().filter_map(|(file, code)| {
        Some((file.strip_prefix("theme/package").ok()?.file_stem()?.to_str()?, code.as_str()))
    });
    let mut files = BTreeMap::from_iter(files);
    let words =
        |code| BTreeSet::from_iter(str::split(code, |c: char| !c.is_alphanumeric() && c != '_'));
    // A file goes by its own name, and by those that `mod.rs` takes from it.
    let exports = files.remove("mod").unwrap();
    let names_of = |file: &str| {
        let lines = exports.split(&format!("use {file}::")).skip(1).collect::<Vec<_>>();
        Vec::from_iter(lines.into_iter().flat_map(|rest| words(rest.split(';').next().unwrap())))
    };
    let imports = |code: &str, file: &str| {
        let paths = code.split("super::").skip(1);
        paths.map(|rest| rest.split([';', ':']).next().unwrap().to_owned()).any(|path| {
            let mut named = path.split(|c: char| !c.is_alphanumeric() && c != '_');
            named.any(|name| name == file || !name.is_empty() && names_of(file).contains(&name))
        })
    };
    assert!(imports(files["load"], "catalog") && imports(files["color"], "style"));
    while let Some(&lowest) =
        files.keys().find(|&own| !files.keys().any(|other| imports(files[own], other)))
    {
        files.remove(lowest);
    }
    assert_eq!(Vec::from_iter(files.keys()), [&""; 0]);
}

#[test]
fn each_of_our_resources_is_written_in_one_file() {
    let sources = sources();
    let declared = sources.iter().flat_map(|(_, code)| {
        code.split("Resource,").skip(1).chain(code.split("Resource)]").skip(1))
    });
    let ours: BTreeSet<_> = declared
        .filter_map(|rest| {
            ["struct ", "enum "]
                .into_iter()
                .filter_map(|word| Some(rest.find(word)? + word.len()))
                .min()
                .map(|at| first_name(&rest[at..]))
        })
        .collect();
    let mut writers = BTreeMap::<_, BTreeSet<_>>::new();
    for (file, code) in &sources {
        for opening in ["ResMut<'w, ", "ResMut<", "resource_mut::<"] {
            for name in code.split(opening).skip(1).map(first_name).filter(|it| ours.contains(it)) {
                writers.entry(name).or_default().insert(file);
            }
        }
    }
    assert!(["Preferences", "BoardView", "FullScreen"].iter().all(|it| writers.contains_key(it)));
    writers.retain(|_, files| files.len() > 1);
    assert_eq!(writers, BTreeMap::new());
}
