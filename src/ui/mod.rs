//! The interface. Each frame the current screen describes itself as a tree of [`Element`]s,
//! [`reconcile`] changes only the entities that differ, and [`paint`] gives them their looks.

mod access;
mod element;
mod focus;
mod form;
mod hit;
mod input_method;
mod line_breaks;
mod navigation;
mod pages;
mod paint;
mod press;
mod reconcile;
mod scrollbar;
mod slots;
mod stray;
mod style;
mod toast;
mod widgets;

pub(crate) use access::Announce;
pub(crate) use element::{Control, Zone};
pub use element::{Element, Reaction, column, row};
pub(crate) use focus::{EditText, Focus, MoveFocus};
pub use form::Form;
pub(crate) use hit::Placement;
pub(crate) use line_breaks::unjoined;
pub(crate) use navigation::Navigate;
pub use pages::PageOf;
pub(crate) use press::{DRAG_THRESHOLD, Pointer, Pressed, Target};
pub use reconcile::Page;
pub(crate) use reconcile::ShownPage;
pub use slots::{FillSlot, SlotItem};
pub(crate) use stray::{NotePress, StrayPresses};
pub use style::Type;
pub(crate) use style::space;
pub(crate) use toast::{Offer, ShowProgress};
pub use widgets::{button, card, sheet, text, tile_button};

use crate::basics::*;

/// What a screen needs to describe itself.
pub(crate) mod prelude {
    pub(crate) use crate::basics::*;
    pub(crate) use crate::preferences::{EditPreferences, Preferences};
    pub(crate) use crate::theme::{ActiveTheme, ColorRole, Icon};
    pub(crate) use crate::ui::element::{Amount, Editable, Element, Reaction, Zone, column, row};
    pub(crate) use crate::ui::pages::PageOf;
    pub(crate) use crate::ui::slots::{FillSlot, Slot, add_slot, order_slots};
    pub(crate) use crate::ui::style::{Relief, Surface, Type, space};
    pub(crate) use crate::ui::widgets::*;
    pub(crate) use crate::ui::{Form, Page};
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, (UiStep::Reconcile, UiStep::Paint).chain().after(Phase::Pages));
    app.add_plugins((
        access::plugin,
        focus::plugin,
        form::plugin,
        input_method::plugin,
        navigation::plugin,
        pages::plugin,
        paint::plugin,
        press::plugin,
        reconcile::plugin,
        scrollbar::plugin,
        stray::plugin,
        toast::plugin,
    ));
}

/// What follows [`Phase::Pages`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum UiStep {
    Reconcile,
    Paint,
}
