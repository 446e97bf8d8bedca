//! The rules of the game, written once against the [`Board`] trait.

mod action;
mod board;
mod comforts;
mod cut;
mod face;
mod flood;
mod game;
mod geometry;
mod layout;
mod measures;
mod mouse;
mod referee;
mod shape;
mod spec;
mod units;
mod view;
mod zini;

pub use action::{Action, Move, Options};
pub use board::{Board, Grid, Mark, Tile};
pub use comforts::{Comforts, FlagCount};
pub use cut::Cut;
pub use face::Face;
pub use flood::FloodQueue;
pub use game::Game;
pub use geometry::{Point, Position, Size};
pub use layout::Layout;
pub use measures::{Clicks, Measures};
pub use mouse::{MouseEvent, Pressing};
pub use referee::{Referee, Status};
pub use shape::{NotAShape, Place, Shape, ShapeKind};
pub use spec::{BoardSpec, Level, MineAmount, SpecError};
pub(crate) use units::Units;
pub use units::islands;
pub use view::View;
pub use zini::zini;
