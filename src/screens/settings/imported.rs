//! Asks before an import's settings replace the player's own.

use crate::locale::ChooseLanguage;
use crate::settings::Settings;
use crate::storage::Reply;
use crate::theme::ChooseTheme;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Offer>().add_observer(receive);
    app.add_systems(PageOf(Panel::ImportSettings), show_offer);
}

/// The settings that the question is about.
#[derive(Resource, Clone, Default)]
struct Offer(Settings);

/// The names, as Settings has them, of what differs.
fn differences(own: &Settings, other: &Settings) -> Vec<Phrase> {
    macro_rules! named {
        ($($($field:ident)|+ => $name:literal,)*) => { [$(($(own.$field != other.$field)||+, $name)),*] };
    }
    let all = named! {
        language => "language",
        theme => "theme",
        scale_percent => "interface-scale",
        reduced_motion => "reduced-motion",
        hover => "hover",
        tile_size | largest_tile => "tile-size",
        whole_board => "intent-whole-board",
        volume_percent => "volume",
        muted => "muted",
        music | music_volume_percent => "music",
        first_click => "first-click",
        no_guess | grade => "no-guess",
        fair => "mode-fair",
        strict => "mode-strict",
        question_marks => "question-marks",
        mine_marks => "mine-marks",
        flag_by_number => "flag-by-number",
        dim_numbers => "dim-numbers",
        count_down => "count-down",
        live_measures => "live-measures",
        restart_on_loss => "restart-on-loss",
        hints => "hints-in-play",
        small_beginner => "small-beginner",
        hug_board => "hug-board",
        whole_path => "whole-path",
        wasted_clicks => "wasted-clicks",
        vibration => "vibration",
        left_click_chords => "left-click-chords",
        swap_buttons => "swap-buttons",
        long_press_ms => "long-press",
        keys => "keys",
        custom | recent_boards => "custom-board",
        puzzles => "puzzles",
        site => "site",
        player_name => "your-name",
        shape | wrap => "shape",
        mark_reach => "mark-reach",
    };
    all.into_iter().filter(|&(differs, _)| differs).map(|(_, name)| msg!(name)).collect()
}

fn receive(
    reply: On<Reply>,
    preferences: Res<Preferences>,
    mut offer: ResMut<Offer>,
    mut commands: Commands,
) {
    let Reply::SettingsOffered(settings) = &*reply else { return };
    if !differences(&preferences, settings).is_empty() {
        *offer = Offer(settings.clone());
        commands.trigger(OpenPanel(Panel::ImportSettings));
    }
}

fn show_offer(form: Res<Form>, preferences: Res<Preferences>, offer: Res<Offer>, mut page: Page) {
    let Offer(settings) = (*offer).clone();
    let names = differences(&preferences, &settings).into_iter();
    let names = names.map(|name| {
        row(0.0).surface(Surface::Field).pad(space::S, space::XS).with(text(name, Type::Small))
    });
    let language = ChooseLanguage(settings.language.clone());
    let theme = ChooseTheme(settings.theme.clone());
    let replace = EditPreferences::new(move |own| {
        **own = Settings {
            // The window's settings belong to this machine's screen.
            window: own.window,
            full_screen: own.full_screen,
            // The language and the theme may have to be downloaded first.
            language: own.language.clone(),
            theme: own.theme.clone(),
            ..settings.clone()
        }
    });
    let replace = Reaction::from(replace).and(language).and(theme).and(ClosePanel);
    let content = card(space::M)
        .with(text(msg!("import-settings-detail"), Type::Body))
        .with(wrapping(space::XS).with_all(names))
        .with(
            grid(2, space::S)
                .with(button(None, msg!("keep-my-settings"), ClosePanel).primary().preferred())
                .with(button(None, msg!("replace-my-settings"), replace)),
        );
    page.show_afresh("import-settings", sheet(&form, msg!("import-settings"), 480.0, content));
}
