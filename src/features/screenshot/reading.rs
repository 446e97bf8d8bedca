//! Decodes a picture and reads its board, outside the frame.

use image::{ImageBuffer, RgbaImage};
use minesweeper_core::screenshot::{Area, Pixels, Reading, ScreenshotSearch, Unreadable};

use super::checking::{Picture, Sighting, put_up};
use crate::background::Pending;
use crate::basics::*;
use crate::features::analysis::LONGEST_DRAWN_SIDE;
use crate::launch::Destination;
use crate::routes::OpenDocument;
use crate::theme::texture;
use crate::ui::ShowProgress;

/// The longest side that the board's picture is kept at. Any graphics card takes that.
const LONGEST_KEPT_SIDE: u32 = 2048;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_systems(PreUpdate, follow.after(Phase::Input).run_if(resource_exists::<Work>));
}

#[derive(Resource)]
struct Work {
    decoding: Option<Pending<Result<Pixels, Phrase>>>,
    pixels: Option<Pixels>,
    search: Option<Pending<Result<Reading, Unreadable>>>,
}

fn open(opened: On<OpenDocument>, mut commands: Commands) {
    if let Destination::Screenshot(screenshot) = opened.0.clone() {
        let decoding = Some(Pending::with_media(move || screenshot.pixels()));
        commands.insert_resource(Work { decoding, pixels: None, search: None });
        commands.write_message(Redraw::UntilSettled);
    }
}

fn follow(
    mut work: ResMut<Work>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: MessageWriter<Redraw>,
    mut commands: Commands,
) {
    let outcome = match Pending::collect(&mut work.decoding, &mut redraw) {
        Some(Ok(pixels)) => {
            work.pixels = Some(pixels.clone());
            work.search = Some(Pending::later(|| ScreenshotSearch::new(pixels)));
            return;
        }
        Some(Err(cause)) => Some(Err(cause)),
        None => Pending::collect(&mut work.search, &mut redraw).map(|found| checked(found?)),
    };
    let share = work.search.as_ref().and_then(Pending::progress_worth_showing);
    commands.trigger(ShowProgress(share.map(|it| (msg!("reading-picture"), (it * 100.0) as u8))));
    let Some(outcome) = outcome else { return };
    commands.remove_resource::<Work>();
    match (outcome, &work.pixels) {
        (Ok(reading), Some(pixels)) => {
            let (kept, area) = cropped(pixels, &reading);
            let picture =
                Picture { size: kept.dimensions().into(), image: images.add(texture(kept)), area };
            commands.insert_resource(Sighting::new(reading, picture));
            commands.queue(put_up);
        }
        (Err(cause), _) => commands.trigger(Notice::Trouble(cause)),
        (Ok(_), None) => {}
    }
}

/// Refuses a board that the analysis board could not hold.
fn checked(reading: Reading) -> Result<Reading, Phrase> {
    let size = reading.position(None).view.size();
    match size.width().max(size.height()) <= LONGEST_DRAWN_SIDE {
        true => Ok(reading),
        false => Err(msg!("position-unfit", size = size.to_string(), most = LONGEST_DRAWN_SIDE)),
    }
}

/// The board with a tile's width around it, so that its edges show, and the part that this is of
/// the whole picture.
fn cropped(pixels: &Pixels, reading: &Reading) -> (RgbaImage, Rect) {
    let whole = ImageBuffer::from_raw(pixels.width, pixels.height, &pixels.rgba[..]);
    let whole = whole.expect("a picture that was read has all its pixels");
    let margin = reading.tile_area(default()).width;
    let bounds = Rect::new(0.0, 0.0, pixels.width as f32, pixels.height as f32);
    let area = rect_of(reading.area()).inflate(margin).intersect(bounds).as_urect();
    let shrink = area.size().max_element().div_ceil(LONGEST_KEPT_SIDE);
    let size = area.size() / shrink;
    let source = |x, y| area.min + uvec2(x, y) * shrink + shrink / 2;
    let kept = RgbaImage::from_fn(size.x, size.y, |x, y| {
        let from = source(x, y);
        *whole.get_pixel(from.x, from.y)
    });
    (kept, URect::from_corners(area.min, area.min + size * shrink).as_rect())
}

pub(super) fn rect_of(Area { left, top, width, height }: Area) -> Rect {
    Rect::new(left, top, left + width, top + height)
}
