//! Installing and removing themes, and how the picker lays them out.

use std::fs;
use std::path::PathBuf;

use bevy::a11y::AccessibilityNode;
use bevy_asset_loader::prelude::{DynamicAsset, DynamicAssetType, DynamicAssets};

use super::*;

const OWN_COLOR: [u8; 3] = [1, 2, 3];

fn path(session: &Session, name: &str) -> PathBuf {
    session.data.path().join(name)
}

fn write_theme(session: &Session, folder: &str, lines: &str) {
    fs::create_dir_all(path(session, folder)).unwrap();
    let manifest = format!("version = 1\n{lines}\n[colors]\nbackground = '#010203'");
    fs::write(path(session, folder).join("theme.toml"), manifest).unwrap();
}

/// The picker, with these folders and the first lines of their manifests in `themes`.
fn picker(themes: &[(&str, &str)]) -> Session {
    let session = Session::at_menu();
    themes.iter().for_each(|(name, lines)| write_theme(&session, &format!("themes/{name}"), lines));
    open_picker(session.restarted())
}

fn open_picker(mut session: Session) -> Session {
    choose(&mut session, &["Settings", "Theme"]);
    session.until_shown("High contrast");
    session.settle();
    session
}

fn choose(session: &mut Session, names: &[&str]) {
    names.iter().for_each(|name| session.activate(name));
}

fn drop_file(session: &mut Session, name: &str) {
    let window = Entity::PLACEHOLDER;
    let path_buf = path(session, name);
    session.world_mut().write_message(FileDragAndDrop::DroppedFile { window, path_buf });
}

fn wears_own_theme(session: &mut Session) -> bool {
    session.world().resource::<ClearColor>().to_srgba().to_u8_array_no_alpha() == OWN_COLOR
}

#[test]
fn removing_the_theme_in_use_asks_first_keeps_its_files_and_falls_back() {
    let mut session = picker(&[("mine", "name = 'Sunset'")]);
    assert_eq!(session.texts().iter().filter(|text| *text == "Remove").count(), 1);
    choose(&mut session, &["Sunset"]);
    session.until("the theme", wears_own_theme);

    for dismiss in [KeyCode::Enter, KeyCode::Escape] {
        choose(&mut session, &["Remove Sunset"]);
        assert!(session.shows("Remove “Sunset”?"));
        session.press(&[dismiss]);
        assert_eq!((session.shows("Remove “Sunset”?"), session.page()), (false, "themes"));
    }
    let mut session = open_picker(session.restarted());
    assert!(wears_own_theme(&mut session) && path(&session, "themes/mine").exists());

    choose(&mut session, &["Remove Sunset"]);
    session.press(&[KeyCode::ArrowRight, KeyCode::ArrowRight, KeyCode::Enter]);
    session.until("the fallback", |session| !wears_own_theme(session) && !session.shows("Sunset"));
    assert!(path(&session, "removed/1/mine/theme.toml").exists());
    let mut session = open_picker(session.restarted());
    assert!(!session.shows("Sunset") && !session.shows("no theme called"));
}

#[test]
fn removing_a_dropped_theme_spares_the_folder_of_the_same_name() {
    let mut session = picker(&[("mine", "name = 'Handmade'")]);
    write_theme(&session, "downloads/mine", "name = 'Dropped'");
    drop_file(&mut session, "downloads/mine");
    choose(&mut session, &["Remove Dropped", "Remove"]);
    session.until("the folder's theme", |session| {
        session.shows("Handmade") && !session.shows("Dropped")
    });
    assert!(path(&session, "themes/mine/theme.toml").exists());
    assert!(!path(&session, "themes/mine.zip").exists());
}

#[test]
fn a_theme_that_builds_on_the_removed_one_is_named_and_can_be_removed_in_turn() {
    let mut session = picker(&[("base", ""), ("child", "extends = 'BASE'")]);
    choose(&mut session, &["child"]);
    session.until("the theme", wears_own_theme);
    choose(&mut session, &["Remove base"]);
    assert!(session.shows("“child” builds on it"));
    choose(&mut session, &["Remove"]);
    session.until("the fallback", |session| !wears_own_theme(session));
    session.until_shown("no theme called “BASE”");
    choose(&mut session, &["Remove child", "Remove"]);
    session.until("an empty folder", |session| !path(session, "themes/child").exists());
}

#[test]
fn a_damaged_photograph_is_called_a_picture() {
    let mut session = Session::at_menu();
    fs::write(path(&session, "board.jpg"), b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01").unwrap();
    drop_file(&mut session, "board.jpg");
    session.until_shown("This picture is damaged");
}

#[test]
fn every_text_stays_inside_its_card() {
    let titles =
        ["Classic with a pirate flag and a parrot", &"W".repeat(40), "Short", "Two words more"];
    let manifests = titles.map(|title| format!("name = '{title}'"));
    let mut themes: Vec<_> =
        ["a", "b", "c", "d"].into_iter().zip(manifests.iter().map(String::as_str)).collect();
    themes.push(("e", "extends = 'nowhere'"));
    let mut session = picker(&themes);
    choose(&mut session, &[titles[0]]);
    session.until("the theme", wears_own_theme);
    for (width, height) in [(1280, 800), (360, 640), (760, 400)] {
        session.resize(width, height);

        let mut texts = session.world_mut().query::<(Entity, &Text, &bevy::text::TextLayoutInfo)>();
        let world = session.world();
        let rect = |entity| {
            let center = world.get::<UiGlobalTransform>(entity).unwrap().translation;
            Rect::from_center_size(center, world.get::<ComputedNode>(entity).unwrap().size())
        };
        let is_card = |entity: &Entity| {
            world.get::<AccessibilityNode>(*entity).is_some_and(|node| node.toggled().is_some())
        };
        let mut checked = 0;
        for (entity, text, drawn) in texts.iter(world) {
            let parent = |entity: &Entity| world.get::<ChildOf>(*entity).map(ChildOf::parent);
            let Some(card) = std::iter::successors(Some(entity), parent).find(is_card) else {
                continue;
            };
            let card = rect(card);
            let corner = rect(entity).min;
            let is_inside = card.contains(corner) && card.contains(corner + drawn.size);
            assert!(is_inside && card.max.x <= width as f32, "{:?} at {width}: {card:?}", text.0);
            checked += 1;
        }
        assert!(checked > 9);
    }
}

#[derive(Debug)]
struct PluginsAsset;

impl DynamicAsset for PluginsAsset {
    fn load(&self, _: &AssetServer) -> Vec<UntypedHandle> {
        Vec::new()
    }

    fn build(&self, _: &mut World) -> anyhow::Result<DynamicAssetType> {
        Ok(DynamicAssetType::Collection(Vec::new()))
    }
}

#[test]
fn a_change_of_theme_leaves_a_plugins_dynamic_keys_alone() {
    let mut session = picker(&[("mine", "name = 'Sunset'")]);
    let mut keys = session.world_mut().resource_mut::<DynamicAssets>();
    keys.register_asset("own", Box::new(PluginsAsset));
    choose(&mut session, &["Sunset"]);
    session.until("the theme", wears_own_theme);
    assert!(session.world().resource::<DynamicAssets>().get_asset("own").is_some());
}

#[test]
fn a_long_name_leaves_the_label_of_its_setting_whole() {
    let title = "An unusually long name for a theme that goes on and on";
    let mut session = picker(&[("a", &format!("name = '{title}'"))]);
    choose(&mut session, &["An unusually long name"]);
    session.until("the theme", wears_own_theme);
    session.activate("Back");
    session.resize(360, 640);
    let mut texts =
        session.world_mut().query::<(&Text, &ComputedNode, &bevy::text::TextLayoutInfo)>();
    let (_, room, drawn) =
        texts.iter(session.world()).find(|(text, ..)| text.0 == "Theme").unwrap();
    assert!(drawn.size.x <= room.size().x && drawn.size.x > drawn.size.y, "{:?}", drawn.size);
    assert!(session.shows("An unusually long name for a the…"));
}
