//! Draws what Bevy has laid out, as rectangles that the page hands to WebGL2.
//!
//! Not Bevy's renderer, which with wgpu and its shader compiler would be a third of the download.
//! The picture is the same, for what the game uses: `clippy.toml` lists what is not drawn.

mod board;
mod canvas;
mod nodes;
mod quad;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use self::board::BoardQuads;
use self::canvas::{Frame, Textures};
use self::nodes::NodeQuads;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>().add_systems(Last, draw);
}

fn draw(
    window: Single<&Window>,
    background: Res<ClearColor>,
    board: BoardQuads,
    nodes: NodeQuads,
    images: Res<Assets<Image>>,
    mut image_changes: MessageReader<AssetEvent<Image>>,
    mut textures: Local<Textures>,
) {
    for change in image_changes.read() {
        if let AssetEvent::Modified { id } | AssetEvent::Removed { id } = *change {
            textures.forget(id);
        }
    }
    if window.physical_size().min_element() == 0 {
        return;
    }
    let mut frame = Frame::begin(window.physical_size(), background.0, &images, &mut textures);
    board.draw(&mut frame);
    nodes.draw(&mut frame);
    frame.end();
}

/// Stands in for `InheritedVisibility`, which only Bevy's `CameraPlugin` keeps up.
#[derive(SystemParam)]
struct Visibilities<'w, 's>(Query<'w, 's, (&'static Visibility, Option<&'static ChildOf>)>);

impl Visibilities<'_, '_> {
    fn shows(&self, entity: Entity) -> bool {
        match self.0.get(entity) {
            Ok((Visibility::Hidden, _)) => false,
            Ok((Visibility::Inherited, Some(child_of))) => self.shows(child_of.parent()),
            _ => true,
        }
    }
}
