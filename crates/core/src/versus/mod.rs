//! Playing against someone: how two runs on one board compare, the rush, and what is kept of both
//! and of duels.

mod kept;
mod pace;
mod run;
mod rush;

pub use kept::{Contest, Kept, KeptId};
pub use pace::Pace;
pub use run::{BoardId, Finish, Rivalry, Run, rivalries};
pub use rush::{Rush, RushScore};

/// A number that stands for some bytes, the same on every machine.
fn fingerprint(bytes: &[u8]) -> u64 {
    let digest = sha1_smol::Sha1::from(bytes).digest().bytes();
    u64::from_le_bytes(*digest.first_chunk().expect("a digest has 20 bytes"))
}
