//! What the ways to play against someone share: their page, what is kept of them, and the dare.

mod dare;
mod ledger;

pub(super) use self::dare::SendDare;
pub(super) use self::ledger::{Keep, Ledger, RereadLedger};
use crate::screens::slots::MenuDoor;
use crate::ui::prelude::*;

pub(super) const VERSUS: Panel = Panel::named("versus");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenTab>().add_plugins((dare::plugin, ledger::plugin));
    add_slot::<VersusTab, _>(app, in_state(VERSUS));
    let door = || Some(MenuDoor { symbol: Icon::VERSUS, label: msg!("versus"), panel: VERSUS });
    app.fill_slot(20, door).add_systems(PageOf(VERSUS), show_versus);
    app.add_observer(|tab: On<TurnTo>, mut open: ResMut<OpenTab>| open.0 = tab.0);
    app.add_systems(OnEnter(VERSUS), |mut commands: Commands| commands.trigger(RereadLedger));
}

/// One way to play against someone, as a tab of the page.
#[derive(Clone)]
pub(super) struct VersusTab {
    /// The id of the tab's name.
    pub(super) name: &'static str,
    pub(super) content: Element,
}

/// Turns the page to the tab of this name.
#[derive(Event, Clone, Copy)]
pub(super) struct TurnTo(pub(super) &'static str);

#[derive(Resource, Default)]
struct OpenTab(&'static str);

/// What somebody is called, who may not have given a name.
pub(super) fn name_of(player: &str) -> Phrase {
    if player.is_empty() { msg!("your-friend") } else { Phrase::verbatim(player) }
}

fn show_versus(form: Res<Form>, open: Res<OpenTab>, tabs: Res<Slot<VersusTab>>, mut page: Page) {
    let shown = tabs.all().find(|tab| tab.name == open.0).or(tabs.first());
    let is_shown = |name| shown.as_ref().is_some_and(|tab| tab.name == name);
    let names = tabs.all().map(|tab| choice(msg!(tab.name), is_shown(tab.name), TurnTo(tab.name)));
    let names = row(space::XS).with_all(names).each(Element::share);
    let content = column(space::M).with(names).with(shown.map(|tab| tab.content));
    page.show("versus", sheet(&form, msg!("versus"), 520.0, content));
}
