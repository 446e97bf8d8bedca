//! What a caller knows of a position, whatever its file says.

use super::MarkedView;
use crate::rules::{Shape, ShapeKind, SpecError, View};

/// Facts that take the place of a position's own. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    /// The total of mines.
    pub mines: Option<u32>,
    /// The tiles, and the reach of each.
    pub kind: Option<ShapeKind>,
    /// Whether the position wraps even if its file does not say so.
    pub wraps: bool,
}

impl Overrides {
    /// The shape of a position whose file gives it the shape `stated`.
    pub(super) fn shape(self, stated: Shape) -> Shape {
        Shape { kind: self.kind.unwrap_or(stated.kind), wraps: self.wraps || stated.wraps }
    }

    pub(super) fn apply(self, position: MarkedView) -> Result<MarkedView, SpecError> {
        let MarkedView { view, marked } = position;
        let size = view.size().with_shape(self.shape(view.size().shape()))?;
        let reshaped = View::new(size, 0, view.clues().to_vec()).with_cut(view.cut());
        Ok(MarkedView { view: reshaped.with_total(self.mines.or(view.total())), marked })
    }
}
