//! What is stored of challenges, rushes and duels.

use minesweeper_core::duel::{Duel, Field, Side, Terms};
use minesweeper_core::replay::Moment;
use minesweeper_core::versus::{Contest, Kept, Run, RushScore};

use super::*;

fn kept(seconds: u64, contest: Contest) -> Kept {
    Kept { at: Moment::from_seconds(seconds), contest }
}

fn rush(score: u16) -> Contest {
    Contest::Rush(RushScore { seed: Seed::new(7), score })
}

fn duel(finds: &[u16]) -> Contest {
    let terms =
        Terms { field: Field::Standard, opponent: None, starter: Side::First, seed: Seed::new(7) };
    let mut duel = Duel::new(terms);
    let mines =
        Vec::from_iter(duel.layout().size().positions().filter(|&at| duel.layout().is_mine(at)));
    finds.iter().for_each(|&nth| _ = duel.play(mines[usize::from(nth)]).unwrap());
    Contest::Duel(duel.into())
}

fn one_of_each() -> [Kept; 4] {
    let run = Run::of(&won("Ada", 1, 500)).unwrap();
    [Contest::OwnRun(run.clone()), Contest::Received(run), rush(21), duel(&[0, 1])]
        .map(|it| kept(99, it))
}

#[test]
fn version_1_opens_whole_and_damage_is_refused() {
    let written = one_of_each().map(|it| it.encode());
    let mut stored = &include_bytes!("../fixtures/v1.versus")[..];
    for (kept, bytes) in one_of_each().into_iter().zip(written) {
        assert_eq!(Kept::decode(stored.split_off(..bytes.len()).unwrap()), Ok(kept));
        assert!((0..bytes.len()).all(|length| Kept::decode(&bytes[..length]).is_err()));
    }
}

#[test]
fn a_first_try_stands_and_a_duel_keeps_its_furthest_copy_whichever_comes_first() {
    let own = |gap| Contest::OwnRun(Run::of(&won("Ada", 1, gap)).unwrap());
    for (stays, goes) in [
        (kept(1, own(900)), kept(2, own(100))),
        (kept(1, rush(3)), kept(2, rush(30))),
        (kept(1, rush(4)), kept(1, rush(3))),
        (kept(1, duel(&[0, 1])), kept(2, duel(&[0]))),
        (kept(2, duel(&[0, 2])), kept(1, duel(&[0, 1, 3]))),
    ] {
        assert_eq!(stays.contest.id(), goes.contest.id());
        assert_eq!(stays.clone().merged(goes.clone()), stays);
        assert_eq!(goes.merged(stays.clone()), stays);
    }
}
