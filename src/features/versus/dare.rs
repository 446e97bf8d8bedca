//! The page that sends a friend something to beat. The first time, it asks for the player's name.

use std::sync::Arc;

use minesweeper_core::formats::{MAX_NAME_CHARS, plain_name};

use crate::platform::Typing;
use crate::screens::parts::memo::Memo;
use crate::screens::parts::setting_rows::under_card;
use crate::screens::parts::sharing::{Shared, Sharing};
use crate::ui::Focus;
use crate::ui::prelude::*;

const DARE: Panel = Panel::named("dare");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(PageOf(DARE), show_dare);
}

/// Opens the page.
#[derive(Event, Clone)]
pub(in crate::features) struct SendDare {
    /// What stands between the site and the code. It is a fragment, so that no host sees the name.
    pub(in crate::features) key: &'static str,
    /// Gives the code that holds a name.
    pub(in crate::features) code_for: Arc<dyn Fn(&str) -> String + Send + Sync>,
    /// What there is to beat, such as a time.
    pub(in crate::features) feat: Phrase,
    /// Whose feat it is, unless it is the player's own.
    pub(in crate::features) author: Option<String>,
}

#[derive(Resource)]
struct Daring {
    dare: SendDare,
    /// The name as it is typed, while it is asked for.
    draft: Option<String>,
    /// The code, for the name that it was made with.
    code: Memo<String, String>,
}

fn open(event: On<SendDare>, preferences: Res<Preferences>, mut commands: Commands) {
    let is_naming = event.author.is_none() && preferences.player_name.is_none();
    commands.insert_resource(Daring {
        dare: event.clone(),
        draft: is_naming.then(String::new),
        code: default(),
    });
    commands.trigger(OpenPanel(DARE));
}

fn show_dare(
    form: Res<Form>,
    preferences: Res<Preferences>,
    focus: Focus,
    daring: ResMut<Daring>,
    mut sharing: Sharing,
    mut page: Page,
) {
    let Daring { dare, draft, code } = daring.into_inner();
    let own_name = preferences.player_name.as_deref().unwrap_or_default();
    if let Some(draft) = draft {
        let content = name_question(draft, &focus);
        return page.show_afresh("your-name", sheet(&form, msg!("challenge"), 440.0, content));
    }
    let name = plain_name(dare.author.as_deref().unwrap_or(own_name));
    let code = code.get(name.clone(), || (dare.code_for)(&name));
    let feat = match name.is_empty() {
        true => dare.feat.clone(),
        false => msg!("labelled", label = Phrase::verbatim(&name), value = dare.feat.clone()),
    };
    let message = Some(msg!("dare-message", feat = feat.clone()));
    let before = own_name.to_owned();
    let rename = Reaction::edit(move |daring: &mut Daring| daring.draft = Some(before.clone()));
    let rename =
        under_card(pressable(msg!("change-name"), rename), Icon::EDIT, msg!("change-name"));
    let card = card(space::M)
        .with(text(feat, Type::Heading).center_text())
        .with(sharing.ways(Shared { key: dare.key, code, message, leads: true }));
    let content = column(space::XS).with(card).with(dare.author.is_none().then_some(rename));
    page.show_afresh("dare", sheet(&form, msg!("challenge"), 440.0, content));
}

fn name_question(name: &str, focus: &Focus) -> Element {
    let answer = |keeps_name: bool| {
        Reaction::new(move |world| {
            let Some(typed) = world.resource_mut::<Daring>().draft.take() else { return };
            let name = if keeps_name { typed } else { String::new() };
            world.trigger(EditPreferences::new(move |now| now.player_name = Some(name.clone())));
        })
    };
    let draft = Editable {
        typing: Typing::Words,
        read: Arc::new(|world| world.resource::<Daring>().draft.clone().unwrap_or_default()),
        write: Arc::new(|world, typed| {
            world.resource_mut::<Daring>().draft =
                Some(typed.chars().take(MAX_NAME_CHARS).collect())
        }),
    };
    let field = text_field(msg!("your-name"), draft, name, "", focus);
    card(space::M)
        .with(row(0.0).with(labelled(msg!("your-name"), Some(msg!("your-name-detail")))))
        .with(field.preferred())
        .with(
            grid(2, space::S)
                .with(button(None, msg!("leave-name-out"), answer(false)))
                .with(button(None, msg!("next"), answer(true)).primary()),
        )
}
