//! Removing a theme.

use std::fs;

use super::Request::*;
use super::mock::Mock;
use super::*;
use crate::storage::FileStore;

fn keep(name: &str) -> Request {
    KeepTheme { file_name: name.to_owned(), bytes: name.into() }
}

fn is_removed(run: &Run, name: &str) -> bool {
    run.0.contains(&Reply::ThemeRemoved(name.to_owned()))
}

#[test]
fn a_browser_deletes_the_one_file() {
    let store = Mock::default();
    let run = run(&store, [keep("a.zip"), keep("b.zip"), RemoveTheme("a.zip".into())]);
    assert!(is_removed(&run, "a.zip"));
    assert_eq!(store.keys(), ["themes/b.zip"]);
}

#[test]
fn the_desktop_keeps_each_removed_theme_whole() {
    let root = tempfile::tempdir().unwrap();
    let path = |name: &str| root.path().join(name);
    for version in ["first", "second"] {
        fs::create_dir_all(path("themes/mine/art")).unwrap();
        fs::write(path("themes/mine/art/flag.png"), version).unwrap();
        let run = run(FileStore::new(root.path().to_owned()), [RemoveTheme("mine".into())]);
        assert!(is_removed(&run, "mine") && !path("themes/mine").exists());
    }
    assert_eq!(fs::read(path("removed/1/mine/art/flag.png")).unwrap(), b"first");
    assert_eq!(fs::read(path("removed/2/mine/art/flag.png")).unwrap(), b"second");
}

#[test]
fn blocked_storage_says_so_each_time_but_lets_go_of_what_it_never_stored() {
    let store = Mock::default();
    store.set("themes/old.zip", "old");
    store.changes_left.set(Some(0));
    let removals = ["old.zip", "old.zip", "new.zip"].map(|name| RemoveTheme(name.into()));
    let run = run(&store, [keep("new.zip")].into_iter().chain(removals));
    assert_eq!(run.notices(), ["storage-unavailable", "theme-not-removed", "theme-not-removed"]);
    assert!(!is_removed(&run, "old.zip") && is_removed(&run, "new.zip"));
}
