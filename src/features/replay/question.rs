//! Asks what to do with somebody's replay before a tile of it is shown, since that cannot be unseen.

use super::Watch;
use crate::features::slots::BeforeWatching;
use crate::screens::parts::figures;
use crate::ui::prelude::*;

const QUESTION: Panel = Panel::named("replay-question");

pub(super) fn plugin(app: &mut App) {
    add_slot::<BeforeWatching, _>(app, in_state(QUESTION));
    app.add_systems(PageOf(QUESTION), show_question);
}

/// The replay that the question is about.
#[derive(Resource, Deref)]
pub(in crate::features) struct OpenedReplay(Watch);

pub(super) fn ask(watch: Watch, commands: &mut Commands) {
    commands.insert_resource(OpenedReplay(watch));
    commands.trigger(Go(Screen::Menu, QUESTION));
}

fn show_question(
    form: Res<Form>,
    opened: Res<OpenedReplay>,
    others: Res<Slot<BeforeWatching>>,
    mut page: Page,
) {
    let game = &opened.game;
    let time = msg!("seconds", number = figures::time(game.clock));
    let title = match &game.player {
        Some(name) => msg!("labelled", label = Phrase::verbatim(name), value = time),
        None => time,
    };
    let watch = button(Icon::REPLAY, msg!("watch"), opened.0.clone());
    let buttons = others.all().map(|BeforeWatching(button)| button).chain([watch]).enumerate();
    let buttons = buttons.map(|(nth, it)| it.share().when(nth == 0, |it| it.primary().preferred()));
    let content = card(space::M)
        .with(text(title, Type::Heading).center_text())
        .with(caption(figures::board_name(game.spec)).center_text())
        .with(text(msg!("watching-shows-mines"), Type::Body).center_text())
        .with(row(space::S).with_all(buttons));
    page.show_afresh("replay-question", sheet(&form, msg!("a-replay"), 440.0, content));
}
