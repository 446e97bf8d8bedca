//! The interface. Each frame the current screen describes itself as a tree of [`Element`]s,
//! [`reconcile`] changes only the entities that differ, and [`paint`] gives them their looks.

mod access;
pub(crate) mod element;
pub(crate) mod focus;
pub(crate) mod form;
pub(crate) mod hit;
pub(crate) mod navigation;
mod paint;
pub(crate) mod press;
mod reconcile;
mod scrollbar;
pub(crate) mod stray;
pub(crate) mod style;
mod toast;
pub(crate) mod widgets;

use bevy::prelude::*;

pub(crate) use access::Announce;
pub(crate) use reconcile::{Page, ShownPage};

use crate::flow::Phase;

/// What a screen needs to describe itself.
pub(crate) mod prelude {
    pub(crate) use crate::preferences::EditPreferences;
    pub(crate) use crate::text::{Describe, Phrase, msg};
    pub(crate) use crate::theme::{ColorRole, Icon};
    pub(crate) use crate::ui::Page;
    pub(crate) use crate::ui::element::{
        Amount, Element, Reaction, TextSetting, Zone, column, row,
    };
    pub(crate) use crate::ui::form::Form;
    pub(crate) use crate::ui::style::{Surface, Type, space};
    pub(crate) use crate::ui::widgets::*;
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, (UiStep::Reconcile, UiStep::Paint).chain().after(Phase::Pages));
    app.add_plugins((
        access::plugin,
        focus::plugin,
        form::plugin,
        navigation::plugin,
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
