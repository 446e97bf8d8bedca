//! The board of a finished game as a code, a link or a file.

use minesweeper_core::formats::{share_code, write_mbf, write_text};

use super::daily_message::daily_message;
use crate::game::GameResult;
use crate::host::Host;
use crate::locale::Locale;
use crate::platform::browser;
use crate::screens::parts::figures;
use crate::screens::parts::links::{copy_now, link_to};
use crate::screens::parts::sharing::{Shared, Sharing};
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Panel::Share), make_code);
    app.add_systems(PageOf(Panel::Share), show_share);
}

/// The board's share code, or `None` if it is too large for one.
#[derive(Resource)]
struct Code(Option<String>);

fn make_code(result: Single<&GameResult>, mut commands: Commands) {
    let layout = result.game.layout.as_ref();
    let start = result.game.start;
    commands.insert_resource(Code(layout.and_then(|layout| share_code(layout, start))));
}

pub(super) fn share_daily_result(
    result: Single<&GameResult>,
    form: Res<Form>,
    host: Res<Host>,
    preferences: Res<Preferences>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let Some((ranking, day)) = result.ranking.zip(result.game.origin.day()) else { return };
    let link = link_to(&format!("?daily={}", figures::civil(day)), &preferences);
    let message = daily_message(&result.game, &ranking, day, link, &locale);
    // A desktop's share sheet has no way to copy, which is what its players want.
    if form.touch && browser::can_share() {
        browser::share(&message);
    } else {
        commands.trigger(copy_now(&host, Some(&message), "result-copied"));
    }
}

fn save_board(result: Single<&GameResult>, host: Res<Host>) {
    let Some(layout) = &result.game.layout else { return };
    let (extension, bytes) = match write_mbf(layout) {
        Ok(bytes) => ("mbf", bytes),
        Err(_) => ("txt", write_text(layout).into_bytes()),
    };
    host.save_file(&figures::file_name(&result.game, extension), bytes);
}

fn save_replay(result: Single<&GameResult>, preferences: Res<Preferences>, host: Res<Host>) {
    let game = preferences.signed(&result.game);
    host.save_file(&figures::file_name(&game, "game"), game.encode());
}

fn show_share(form: Res<Form>, code: Res<Code>, mut sharing: Sharing, mut page: Page) {
    let by_code = match &code.0 {
        Some(code) => card(space::M)
            .with(text(msg!("share-detail"), Type::Body))
            .with(sharing.ways(Shared { key: "?code=", code, message: None, leads: true })),
        None => card(0.0).with(text(msg!("share-too-large"), Type::Body)),
    };
    let files = grid(2, space::S)
        .with(button(Icon::DOWNLOAD, msg!("save-board"), Reaction::run(save_board)))
        .with(button(Icon::DOWNLOAD, msg!("save-replay"), Reaction::run(save_replay)));
    let content = column(space::M).with(by_code).with(files);
    page.show("share", sheet(&form, msg!("share-board"), 520.0, content));
}
