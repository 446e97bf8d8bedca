//! A module of core imports only from the layers below its own.

use std::fs;
use std::path::{Path, PathBuf};

/// The layers, from the top down.
const LAYERS: [&str; 12] = [
    "screenshot",
    "versus",
    "formats",
    "duel",
    "puzzle",
    "learn",
    "history",
    "replay",
    "generate",
    "solve",
    "rules",
    "work",
];

/// The folders of `solve/` from the top down, and then the files that they share.
const SOLVER_LAYERS: [&str; 10] = [
    "explain",
    "guess",
    "deduce",
    "count",
    "known_board",
    "links",
    "known_tile",
    "rect",
    "contradiction",
    "async_job",
];

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_under(entry.unwrap().path())).collect()
}

/// The lines of `file`, a path under `src/`, that reach the crate's root and go on to anything but
/// the file's own layer or a lower one. A group or a glob there counts, as it could hide any layer.
fn upward_imports<'a>(file: &Path, source: &'a str) -> Vec<&'a str> {
    let mut lines = imports_above(file, "crate::", &LAYERS, source);
    // What `solve/mod.rs` exports is for the rest of core: within `solve/` it could hide any folder.
    if let Ok(inner) = file.strip_prefix("solve")
        && inner != "mod.rs"
    {
        lines.extend(imports_above(inner, "crate::solve::", &SOLVER_LAYERS, source));
    }
    lines
}

/// The lines of `file` that break the order of `layers`, which are the modules of `root`. The
/// path of `file` starts at the folder of `root`.
fn imports_above<'a>(file: &Path, root: &str, layers: &[&str], source: &'a str) -> Vec<&'a str> {
    let module = file.with_extension("");
    let own = layers.iter().position(|layer| module.starts_with(layer));
    let allowed = &layers[own.unwrap_or_else(|| panic!("{} is in no layer", file.display()))..];
    let up_to_root = "super::".repeat(module.iter().filter(|&part| part != "mod").count());
    let is_allowed = |path: &str| {
        let name = path.split(|c: char| !c.is_alphanumeric() && c != '_').next();
        name.is_some_and(|name| allowed.contains(&name))
    };
    let points_up = |line: &&str| {
        [root, &up_to_root].iter().any(|root| !line.split(root).skip(1).all(is_allowed))
    };
    source.lines().map(str::trim).filter(|line| !line.starts_with("//")).filter(points_up).collect()
}

#[test]
fn no_import_points_up() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut faults = Vec::new();
    for path in files_under(src.clone()) {
        let file = path.strip_prefix(&src).unwrap();
        if file.extension().is_some_and(|extension| extension == "rs") && file != "lib.rs" {
            let source = fs::read_to_string(&path).unwrap();
            let lines = upward_imports(file, &source).into_iter();
            faults.extend(lines.map(|line| format!("{}: {line}", file.display())));
        }
    }
    assert!(faults.is_empty(), "imports that name no lower layer:\n{}", faults.join("\n"));
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for (file, line, points_up) in [
        ("generate/daily.rs", "use crate::replay::Day;", true),
        ("generate/daily.rs", "let day = crate::replay::Day(0);", true),
        ("generate/daily.rs", "use crate::{replay::Day, rules::Level};", true),
        ("generate/daily.rs", "use crate::*;", true),
        ("generate/daily.rs", "use super::super::replay::Day;", true),
        ("generate/mod.rs", "pub use super::replay::Day;", true),
        ("work.rs", "use super::rules::Level;", true),
        ("solve/count/region.rs", "use crate::solve::deduce::Solver;", true),
        ("solve/count/region.rs", "use crate::solve::Solver;", true),
        ("solve/count/region.rs", "use super::super::deduce::Solver;", true),
        ("solve/guess/mod.rs", "use super::explain::Hint;", true),
        ("solve/known_board.rs", "use super::count::Chance;", true),
        ("solve/explain/walk/step.rs", "use crate::generate::Seed;", true),
        ("solve/explain/walk/step.rs", "use super::super::Hint;", false),
        ("solve/guess/endgame.rs", "use crate::solve::count::LayoutCount;", false),
        ("generate/daily.rs", "use crate::solve::Solver;", false),
        ("generate/daily.rs", "use crate::rules::Level;", false),
        ("generate/daily.rs", "use super::Seed;", false),
        ("generate/daily.rs", "/// See [`crate::replay::Record`].", false),
    ] {
        assert_eq!(!upward_imports(Path::new(file), line).is_empty(), points_up, "{file}: {line}");
    }
}
