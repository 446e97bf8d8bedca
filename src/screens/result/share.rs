//! The board of a finished game as a code, a link or a file.

use minesweeper_core::formats::{share_code, write_mbf, write_text};
use minesweeper_core::replay::Record;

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
    app.add_systems(PageOf(Panel::Share), show_share);
}

/// The game that the page is about.
#[derive(Resource)]
struct Sharable {
    game: Record,
    /// The board's share code, or `None` if it is too large for one.
    code: Option<String>,
}

/// The page has been opened for this game, so others may come to have its board.
#[derive(Event)]
pub(crate) struct GameShared(pub(crate) Record);

/// Opens the page for any game that has its mines.
pub(crate) fn share_game(game: Record, commands: &mut Commands) {
    let code = game.layout.as_ref().and_then(|layout| share_code(layout, game.start));
    commands.trigger(GameShared(game.clone()));
    commands.insert_resource(Sharable { game, code });
    commands.trigger(OpenPanel(Panel::Share));
}

pub(super) fn share_result(result: Single<&GameResult>, mut commands: Commands) {
    share_game(result.game.clone(), &mut commands);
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

fn save_board(shared: Res<Sharable>, host: Res<Host>) {
    let Some(layout) = &shared.game.layout else { return };
    let (extension, bytes) = match write_mbf(layout) {
        Ok(bytes) => ("mbf", bytes),
        Err(_) => ("txt", write_text(layout).into_bytes()),
    };
    host.save_file(&figures::file_name(&shared.game, extension), bytes);
}

fn save_replay(shared: Res<Sharable>, preferences: Res<Preferences>, host: Res<Host>) {
    let game = preferences.signed(&shared.game);
    host.save_file(&figures::file_name(&game, "game"), game.encode());
}

fn show_share(form: Res<Form>, shared: Res<Sharable>, mut sharing: Sharing, mut page: Page) {
    let by_code = match &shared.code {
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
