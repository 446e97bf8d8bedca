//! Choosing a language, the player's own files, and the glyphs that text is drawn with.

use std::fs;

use bevy::text::ComputedTextBlock;

use super::*;

impl Session {
    /// For each character of the text that holds `words`: its glyph, and the font that has it.
    fn glyphs_of(&mut self, words: &str) -> Vec<(u32, Vec<u8>)> {
        self.until_shown(words);
        self.settle();
        let mut texts = self.world_mut().query::<(&Text, &ComputedTextBlock)>();
        let (_, block) = texts
            .iter(self.world())
            .find(|(text, _)| text.replace('\u{2060}', "").contains(words))
            .unwrap();
        let mut glyphs = Vec::new();
        for run in block.buffer().lines().flat_map(|line| Vec::from_iter(line.runs())) {
            let font = run.font().data.data();
            let letters = run.clusters().filter(|it| it.source_char() != '\u{2060}');
            glyphs.extend(letters.flat_map(|it| it.glyphs()).map(|it| (it.id, font.to_vec())));
        }
        glyphs
    }
}

fn asset(path: &str) -> Vec<u8> {
    fs::read(format!("{}/assets/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_cjk_language_is_drawn_with_its_own_glyph_forms_and_is_remembered() {
    let mut session = Session::at_menu();
    ["Settings", "Language"].into_iter().for_each(|name| session.activate(name));
    for (name, tag) in
        [("日本語", "ja"), ("한국어", "ko"), ("繁體中文", "zh-TW"), ("简体中文", "zh-CN")]
    {
        session.activate(name);
        let own = asset(&format!("fonts/{tag}/bold.otf"));
        assert!(session.glyphs_of(name).iter().all(|(id, font)| *id != 0 && *font == own), "{tag}");
    }
    assert!(session.restarted().shows("扫雷"));
}

#[test]
fn users_text_is_drawn_in_any_script_under_a_theme_with_a_latin_font() {
    let session = Session::set_up("theme = 'mine'");
    let folder = session.data.path().join("themes/mine");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("latin.otf"), asset("fonts/bold.otf")).unwrap();
    let manifest = "version = 1\nname = '樱花 王嘉宁 さくら 벚꽃 Łódź'\nfont = 'latin.otf'";
    fs::write(folder.join("theme.toml"), manifest).unwrap();
    let mut session = session.restarted();
    session.activate("Settings");
    let glyphs = session.glyphs_of("樱花");
    assert!(glyphs.iter().all(|&(id, _)| id != 0));
    assert!(glyphs[0].1 == asset("fonts/blocks/6a.otf"), "whatever fonts the system has");
}

#[test]
fn a_dropped_language_file_is_kept_and_used_until_it_is_removed() {
    let mut session = Session::at_menu();
    fs::create_dir(session.data.path().join("downloads")).unwrap();
    let file = "language-name = Italiano\nsettings = Impostazioni\nrecords = {\n";
    session.drop_file("downloads/it.ftl", file);
    session.until_shown("Impostazioni");
    session.until_shown("it.ftl, line 3");

    let mut session = session.restarted();
    assert!(session.shows("Records") && !session.shows("not a value"));
    ["Impostazioni", "Language"].into_iter().for_each(|name| session.activate(name));
    assert!(session.shows("Italiano"));
    session.activate("Remove it.ftl");
    session.until("its removal", |session| !session.shows("Italiano"));
    session.activate("Back");
    assert!(session.shows("Settings"));
    assert_eq!(fs::read_to_string(session.data.path().join("removed/1/it.ftl")).unwrap(), file);
}

#[test]
fn an_unknown_language_is_named_and_the_settings_are_left_to_be_mended() {
    let typed = "language = 'xx'";
    let mut session = Session::set_up(typed);
    session.until_shown("“xx” is not a value for “language”");
    assert_eq!(fs::read_to_string(session.data.path().join("settings.toml")).unwrap(), typed);
}

#[test]
fn the_calendar_starts_its_week_as_the_language_does() {
    let week = |settings, calendar| {
        let mut session = Session::set_up(settings);
        session.activate(calendar);
        let mut texts = session.world_mut().query::<(&Text, &UiGlobalTransform)>();
        let placed =
            texts.iter(session.world()).map(|(text, at)| (text.0.clone(), at.translation.x));
        std::collections::HashMap::<_, _>::from_iter(placed)
    };
    let german = week("language = 'de'", "Frühere Tage");
    let japanese = week("language = 'ja'", "過去の分");
    assert!(german["Mo"] < german["So"] && japanese["日"] < japanese["月"]);
}

#[test]
fn a_language_file_replaces_another_of_its_name_only_if_the_player_says_so() {
    let mut session = Session::at_menu();
    fs::create_dir(session.data.path().join("downloads")).unwrap();
    session.drop_file("downloads/it.ftl", "settings = Impostazioni");
    session.settle();
    for (answer, word) in [("Cancel", "Impostazioni"), ("Replace", "Opzioni")] {
        session.drop_file("downloads/it.ftl", "settings = Opzioni");
        session.activate(answer);
        assert!(session.page() == "menu" && session.shows(word), "{answer}");
        assert!(fs::read_to_string(session.data.path().join("it.ftl")).unwrap().contains(word));
    }
}
