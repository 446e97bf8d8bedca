//! The job that leads from pixels to a reading.

use super::candidate::Candidate;
use super::grid::{Beyond, Repeat, TileGrid, repeats};
use super::picture::Picture;
use super::pixels::{MAX_PIXELS, Pixels};
use super::reading::Reading;
use super::tiles::Alphabet;
use crate::solve::{AsyncJob, Meter, forward_job};

/// No board fits a picture with a side of fewer pixels.
const SHORTEST_SIDE: u32 = 40;
/// How many places are tried for a grid.
const MOST_TRIES: usize = 80;
/// After so many steps of trying places, no other is begun.
const MOST_STEPS: u64 = 20_000_000;

/// Why a picture gives no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// The picture has more than [`MAX_PIXELS`].
    #[error("the picture has more than {} million pixels", MAX_PIXELS / 1_000_000)]
    TooLarge,
    /// Nothing in the picture looks like a board of square tiles.
    #[error("no board of square tiles was found in the picture")]
    NoBoard,
    /// The board shows its mines, so its game is over.
    #[error("the game in the picture is over: its mines are showing")]
    Finished,
}

/// The job of finding a board in a picture, and reading its tiles.
pub struct ScreenshotSearch(AsyncJob<Result<Reading, Unreadable>>);

impl ScreenshotSearch {
    /// Starts to read a picture. One whose bytes do not match its size has no board.
    pub fn new(pixels: Pixels) -> Self {
        let expected_steps = 1_000_000 + pixels.rgba.len() as u64 / 8;
        Self(AsyncJob::new(expected_steps, |meter| async move { search(pixels, &meter).await }))
    }
}

forward_job!(ScreenshotSearch, Result<Reading, Unreadable>);

/// Tries the places where the picture repeats, the clearest first, and gives the likeliest board.
async fn search(pixels: Pixels, meter: &Meter) -> Result<Reading, Unreadable> {
    let count = u64::from(pixels.width) * u64::from(pixels.height);
    if count > MAX_PIXELS {
        return Err(Unreadable::TooLarge);
    } else if pixels.width.min(pixels.height) < SHORTEST_SIDE
        || pixels.rgba.len() as u64 != 4 * count
    {
        return Err(Unreadable::NoBoard);
    }
    let picture = Picture::new(pixels, meter).await;
    let mut places = repeats(&picture, meter).await;
    let alphabet = Alphabet::new(meter).await;
    let deadline = meter.spent() + MOST_STEPS;
    let mut best: Option<Candidate> = None;
    for _ in 0..MOST_TRIES {
        let Some(place) = take_strongest(&mut places).filter(|_| meter.spent() < deadline) else {
            break;
        };
        meter.spend(places.len() / 16).await;
        let Some(grid) = TileGrid::around(&place, &picture, meter).await else {
            places.retain(|other| !other.is_beside(&place));
            continue;
        };
        let candidate = Candidate::read(&grid, &picture, &alphabet, meter).await;
        // A grid that is no board may be one at another pitch, and one that is cut may be a part.
        let is_whole =
            grid.beyond.iter().all(|&beyond| matches!(beyond, Beyond::Frame | Beyond::Nothing));
        places.retain(|other| match candidate {
            _ if !grid.accounts_for(other) => true,
            Some(_) if is_whole => false,
            _ => !other.is_in_step_with(&place),
        });
        if let Some(candidate) = candidate
            && best.as_ref().is_none_or(|best| candidate.merit > best.merit)
        {
            best = Some(candidate);
        }
    }
    best.ok_or(Unreadable::NoBoard)?.reading.ok_or(Unreadable::Finished)
}

fn take_strongest(places: &mut Vec<Repeat>) -> Option<Repeat> {
    let strength = |&index: &usize| places[index].strength;
    let strongest = (0..places.len()).max_by(|a, b| strength(a).total_cmp(&strength(b)))?;
    Some(places.swap_remove(strongest))
}
