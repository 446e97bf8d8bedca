//! Exports and imports.

use minesweeper_core::replay::Aids;
use proptest::prelude::*;
use proptest::sample::Index;

use super::Request::*;
use super::mock::Mock;
use super::*;
use crate::storage::archive::{MAX_BYTES, Writer};
use crate::storage::is_export;
use crate::storage::themes::safe_name;

/// Holds what [`everything`] stores.
const VERSION_1: &[u8] = include_bytes!("fixtures/v1.zip");

fn everything() -> Vec<Request> {
    let theme = KeepTheme { file_name: "sea.zip".into(), bytes: b"waves".into() };
    vec![set(muted()), finish(won(1)), finish(lost(2)), save(begun(3)), theme]
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = Writer::new(MAX_BYTES);
    files.iter().for_each(|(name, bytes)| zip.add(name, bytes).unwrap());
    zip.finish()
}

fn export_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    zip_of(
        &[&[("minesweeper-export.toml", &b"version = 1"[..]), (keys::JOURNAL, b"")], files]
            .concat(),
    )
}

#[test]
fn an_export_of_today_or_of_version_1_brings_everything() {
    let home = Mock::default();
    let exported = run(&home, everything().into_iter().chain([Export])).exported();
    for bytes in [exported, VERSION_1.to_vec()] {
        assert!(is_export(&bytes));
        let away = Mock::default();
        let import = run(&away, [Import(bytes)]);
        assert!(import.0.contains(&Reply::SettingsOffered(muted())));
        assert_eq!((import.games(), import.notices()), (vec![1, 2], vec!["storage-imported"]));
        let said = "Imported, with 2 new games for Records, one in progress and one theme.";
        assert_eq!(Language::default().say(import.messages().next().unwrap()), said);

        let next = run(&away, [LoadReplay(GameId(1)), LoadReplay(GameId(2))]);
        assert_eq!(next.opened(), (Settings::default(), Some(begun(3))));
        assert!(next.has_replay(won(1)) && next.has_replay(lost(2)));
        assert_eq!(away.get("themes/sea.zip").unwrap(), b"waves");
    }
    assert!(!is_export(&zip_of(&[("theme.toml", b"")])));
}

#[test]
fn an_import_loses_nothing_that_is_here_and_a_second_changes_nothing() {
    let store = Mock::default();
    let further = Record { clock: Millis(9000), ..begun(3) };
    let theme = KeepTheme { file_name: "Sea.zip".into(), bytes: b"mine".into() };
    run(&store, [finish(won(9)), save(further.clone()), theme, Import(VERSION_1.into())]);
    let merged = store.files.clone();

    let again = run(&store, [Import(VERSION_1.into())]);
    assert_eq!((again.opened().1, again.games()), (Some(further), vec![1, 2, 9]));
    assert_eq!(
        (store.get("themes/Sea.zip").unwrap(), store.get("themes/sea.zip")),
        (b"mine".into(), None)
    );
    assert_eq!(store.files, merged);
}

fn language(file_name: &str, text: &str) -> Request {
    KeepLanguage { file_name: file_name.into(), bytes: text.into() }
}

#[test]
fn language_files_go_along_and_replace_none_that_is_here() {
    let (home, away) = (Mock::default(), Mock::default());
    let own = [language("it.ftl", "back = Indietro"), language("pl.ftl", "back = Wstecz"), Export];
    let exported = run(&home, own).exported();
    away.set("PL.ftl", "back = Wróć");

    let import = run(&away, [Import(exported.clone())]);
    assert_eq!(import.notices(), ["language-added", "storage-imported"]);
    let both = [("PL.ftl", "back = Wróć"), ("it.ftl", "back = Indietro")];
    let both = both.map(|(name, text)| (name.to_owned(), text.into()));
    assert!(import.0.contains(&Reply::LanguageFiles(both.into())));
    assert_eq!(run(&away, [Import(exported)]).notices(), ["storage-imported"]);
}

#[test]
fn a_language_file_that_cannot_be_stored_is_used_and_exported_all_the_same() {
    let (blocked, away) = (Mock::default(), Mock::default());
    blocked.changes_left.set(Some(0));
    let home = run(&blocked, [language("it.ftl", "back = Indietro"), Export]);
    let held = vec![("it.ftl".into(), "back = Indietro".into())];
    assert!(home.0.contains(&Reply::LanguageFiles(held)));
    run(&away, [Import(home.exported())]);
    assert_eq!(away.keys(), ["it.ftl"]);
}

#[test]
fn an_import_stores_a_language_only_if_it_is_one_and_only_in_the_data_folder() {
    let (store, sound) = (Mock::default(), &b"back = Indietro"[..]);
    let files =
        [(r"a\..\..\it.ftl", sound), ("../es.ftl", sound), ("notes.ftl", sound), ("pl.ftl", b"{")];
    let import = run(&store, [Import(export_of(&files))]);
    assert_eq!(
        import.notices(),
        ["language-added", "storage-imported", "storage-import-unreadable"]
    );
    assert_eq!(store.keys(), ["it.ftl"]);
}

#[test]
fn a_save_that_was_finished_on_both_machines_is_two_games() {
    let (home, away) = (Mock::default(), Mock::default());
    let exported = run(&home, [finish(won(1)), Export]).exported();
    let imports = [Import(exported.clone()), Import(exported), LoadReplay(GameId(2))];
    let merged = run(&away, [finish(lost(1))].into_iter().chain(imports));
    assert_eq!(merged.games(), [1, 2]);
    let aids = Aids { retried: true, ..Aids::default() };
    assert!(merged.has_replay(Record { id: GameId(2), aids, ..won(1) }));
}

#[test]
fn an_import_keeps_the_further_copy_and_ends_a_save_that_it_has_finished() {
    let (home, away) = (Mock::default(), Mock::default());
    let idle = Record { clock: Millis(99_000), ..begun(1) };
    let exported = run(&home, [save(idle), finish(won(2)), save(begun(3)), Export]).exported();
    let further = opening(begun(1), Position::new(1, 0));
    let merged =
        run(&away, [save(further.clone()), save(begun(2)), save(begun(4)), Import(exported)]);
    assert_eq!((merged.saves(), merged.games()), (vec![4, 3, 1], vec![2]));
    assert_eq!(merged.stored().saves[2].game.record, further);
}

#[test]
fn a_refused_export_says_why_and_changes_nothing() {
    let mut overstated = export_of(&[]);
    let directory = overstated.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    overstated[directory + 24..][..4].copy_from_slice(&(MAX_BYTES as u32).to_le_bytes());
    for (bytes, notice) in [
        (VERSION_1[..VERSION_1.len() / 2].to_vec(), "storage-import-damaged"),
        (zip_of(&[("minesweeper-export.toml", b"version = 3")]), "storage-import-newer"),
        (overstated, "storage-import-too-large"),
    ] {
        let store = Mock::default();
        assert!(is_export(&bytes));
        assert_eq!(run(&store, [Import(bytes)]).notices(), [notice]);
        assert_eq!(store.changes.get(), 0);
    }
}

#[test]
fn names_in_an_export_cannot_leave_their_folders() {
    let store = Mock::default();
    let bytes = export_of(&[
        ("../outside", b"x"),
        ("themes/../../up.zip", b"x"),
        ("saves/../../any", &begun(1).encode()),
        ("replays/newer.game", NEWER_GAME),
    ]);
    assert_eq!(
        run(&store, [Import(bytes)]).notices(),
        ["storage-imported", "storage-import-unreadable"]
    );
    let [save, theme] = store.keys().try_into().unwrap();
    assert!(save.starts_with("saves/0000000000000001-") && theme == "themes/up.zip");
}

#[test]
fn a_theme_gets_a_name_that_is_one_plain_file_everywhere() {
    for (given, safe) in [
        ("海洋 2.zip", "海洋 2.zip"),
        (r"C:\skins\..\old.bmp", "old.bmp"),
        ("a:b\n?.zip", "a_b__.zip"),
        (".hidden.zip. ", "hidden.zip"),
        ("com1.zip", "_com1.zip"),
        ("..", "_"),
    ] {
        assert_eq!(safe_name(given), safe);
    }
    assert_eq!(safe_name(&format!("{}.zip", "雷".repeat(200))), format!("{}.zip", "雷".repeat(65)));
}

#[test]
fn a_zip_stays_within_its_size() {
    let mut zip = Writer::new(2000);
    let added = (0..100).filter(|n| zip.add(&format!("file-{n}"), &[0; 100]).is_ok()).count();
    assert!(added > 5 && zip.finish().len() <= 2000);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_export_brings_only_what_was_in_it(place: Index, flip in 1..=u8::MAX) {
        let (home, away) = (Mock::default(), Mock::default());
        run(&home, everything());
        let mut bytes = VERSION_1.to_vec();
        *place.get_mut(&mut bytes) ^= flip;
        prop_assert!(!run(&away, [Import(bytes)]).notices().is_empty());
        let (genuine, came) = (run(&home, []).stored(), run(&away, []).stored());
        for game in came.past.games() {
            prop_assert!(genuine.past.games().iter().any(|own| own.summary == game.summary));
        }
        prop_assert!(came.saves.iter().all(|save| save.game == genuine.saves[0].game));
        let is_copied = |key: &String| !key.starts_with("saves/") && key != keys::JOURNAL;
        let mut sound = super::super::archive::Reader::new(VERSION_1).ok().unwrap();
        let files = Vec::from_iter(sound.names().into_iter().filter_map(|name| sound.read(&name)));
        for key in away.keys().into_iter().filter(is_copied) {
            prop_assert!(files.contains(&away.get(&key).unwrap()), "{key}");
        }
    }
}
