//! The theme picker. A choice takes effect at once, in the middle of a game too.

use bevy::prelude::*;

use crate::flow::{Panel, Phase};
use crate::host::Host;
use crate::platform::is_wayland;
use crate::preferences::Preferences;
use crate::text::printable;
use crate::theme::Look;
use crate::theme::package::Problem;
use crate::theme::previews::{COLUMNS, Preview, Previews, ROWS};
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_themes.in_set(Phase::Pages).run_if(in_state(Panel::Themes)));
}

fn show_themes(
    (form, look): (Res<Form>, Res<Look>),
    (preferences, previews): (Res<Preferences>, Res<Previews>),
    mut page: ResMut<Page>,
) {
    let follows_system = preferences.chosen_theme().is_none();
    let fixed = follows_system.then(|| look.name.clone());
    let follow = Reaction::edit(move |preferences: &mut Preferences| {
        preferences.choose_theme(fixed.clone())
    });
    let (columns, width) = if form.size.x >= 760.0 { (4, 900.0) } else { (2, 520.0) };
    let inner = (form.size.x - 2.0 * space::M).min(width) / f32::from(columns) - 2.0 * space::XL;
    let tile = (inner / COLUMNS as f32).floor();
    let cards = previews
        .ready
        .iter()
        .map(|(name, preview)| theme_card(name, preview, *name == look.name, tile));
    let open = Reaction::new(|world| world.resource::<Host>().pick_file());
    let advice = if is_wayland() { msg!("theme-advice-no-drop") } else { msg!("theme-advice") };
    let content = column(space::M)
        .with(grid(columns, space::S).with_all(cards))
        .with(card(0.0).pad(space::XS, space::XS).with(switch(
            msg!("theme-follows-system"),
            None,
            follows_system,
            follow,
        )))
        .with(button(Icon::OPEN, msg!("open-theme"), open))
        .with(caption(advice).center_text());
    page.show("themes", sheet(&form, msg!("theme"), width, content));
}

fn theme_card(
    name: &str,
    preview: &Result<Preview<Handle<Image>>, Problem>,
    in_use: bool,
    tile: f32,
) -> Element {
    let (title, sample) = match preview {
        Ok(preview) => {
            let board =
                picture(&preview.board, None).size(tile * COLUMNS as f32, tile * ROWS as f32);
            let backdrop = row(0.0)
                .centered()
                .pad(0.0, space::S)
                .surface(Surface::Rounded(Ink::Fixed(preview.background)));
            (preview.title.clone(), backdrop.with(board))
        }
        Err(problem) => (
            Phrase::verbatim(name),
            row(0.0).with(text(problem.describe(), Type::Small).ink(Ink::Danger)),
        ),
    };
    let chosen = name.to_owned();
    let choose = Reaction::edit(move |preferences: &mut Preferences| {
        preferences.choose_theme(Some(chosen.clone()))
    });
    let label = row(space::XS)
        .centered()
        .with(in_use.then(|| icon(Icon::CHECK)))
        .with(text(title.clone(), Type::Strong));
    pressable(title, choose)
        .id(format!("theme-{}", printable(name)))
        .checked(in_use)
        .pad(space::S, space::S)
        .style(|node| {
            (node.flex_direction, node.align_items) = (FlexDirection::Column, AlignItems::Stretch)
        })
        .with(sample)
        .with(label)
        .when(in_use, |card| card.primary().preferred())
}
