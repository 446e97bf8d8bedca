//! The interface. Each frame the current screen describes itself as a tree of [`Element`]s,
//! [`reconcile`] changes only the entities that differ, and [`paint`] dresses them in the theme.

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
mod trace;
pub(crate) mod widgets;

use bevy::prelude::*;

pub(crate) use access::Announce;
pub(crate) use reconcile::Page;
pub(crate) use toast::Notify;

use crate::flow::Phase;

/// What a screen needs to describe itself.
pub(crate) mod prelude {
    pub(crate) use super::Page;
    pub(crate) use super::element::{Amount, Element, Reaction, TextSetting, Zone, column, row};
    pub(crate) use super::form::Form;
    pub(crate) use super::style::{Icon, Ink, Surface, Type, space};
    pub(crate) use super::widgets::*;
    pub(crate) use crate::text::{Describe, Phrase, msg};
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Stage::Reconcile, Stage::Dress).chain().after(Phase::Pages));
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
        trace::plugin,
    ));
}

/// What follows [`Phase::Pages`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Reconcile,
    Dress,
}
