//! The duel: its turns, its opponents, its certain mines and its stored form.

use minesweeper_core::duel::{
    CertainMines, DecodeError, Duel, Field, Played, Side, Strength, Terms, is_duel,
};
use minesweeper_core::generate::Seed;
use minesweeper_core::rules::{Layout, Position};
use minesweeper_core::solve::Chance;
use minesweeper_core::work::{Budget, Job};

use crate::replay::samples::{framed, payload};
use crate::support::layout;

const VERSION_1: &[u8] = include_bytes!("fixtures/v1.duel");

/// The mines of a small field, with an opening in its top left corner.
const SMALL: &str = "...*...*/......../..*..*../*......./...*..*./.*....../....*..*/*.*..*..";

fn terms(field: Field, seed: u64) -> Terms {
    Terms { field, opponent: None, starter: Side::ALL[seed as usize % 2], seed: Seed::new(seed) }
}

fn small_duel() -> Duel {
    Duel::on(terms(Field::Small, 0), layout(SMALL)).unwrap()
}

fn at(row: u16, col: u16) -> Position {
    Position::new(row, col)
}

fn mines(duel: &Duel) -> Vec<Position> {
    duel.layout().size().positions().filter(|&at| duel.layout().is_mine(at)).collect()
}

/// Plays a duel to its end, with a strength for each side.
fn played_out(terms: Terms, strengths: [Strength; 2]) -> Duel {
    let mut duel = Duel::new(terms);
    while duel.winner().is_none() {
        let reply = duel.reply(strengths[duel.turn().index()]).finish();
        duel.play(reply).expect("a legal move");
    }
    duel
}

/// Every position of a duel in which somebody had to move.
fn positions(duel: &Duel) -> impl Iterator<Item = Duel> {
    (0..duel.moves().len()).map(|moves| duel.after(moves))
}

/// Does a job so many steps at a time, and says how often it paused.
fn in_slices<J: Job>(mut job: J, steps: u64) -> (J::Output, u64) {
    let finished = |pauses| Some((job.advance(&mut Budget::steps(steps))?, pauses));
    (0..).find_map(finished).unwrap()
}

#[test]
fn a_field_has_its_mines_and_is_won_by_most_of_them() {
    for (field, tiles, count, goal) in [(Field::Small, 64, 13, 7), (Field::Standard, 256, 51, 26)] {
        let duel = Duel::new(terms(field, 1));
        assert_eq!(duel.layout().size().tiles(), tiles);
        assert_eq!(mines(&duel).len(), count);
        assert_eq!(field.goal(), goal);
        assert_eq!(duel.turn(), Side::Second);
    }
    assert_eq!(Duel::on(terms(Field::Standard, 0), layout(SMALL)), None);
}

#[test]
fn every_tile_is_as_likely_a_mine() {
    let mut counts = [0; 64];
    for seed in 0..2_000 {
        let duel = Duel::new(terms(Field::Small, seed));
        mines(&duel).into_iter().for_each(|at| counts[duel.layout().size().index(at)] += 1);
    }
    // The mean is 406, and this is four standard deviations each way.
    assert!(counts.iter().all(|count| (334..=478).contains(count)), "{counts:?}");
}

#[test]
fn a_mine_keeps_the_turn_and_a_safe_tile_passes_it() {
    let mut duel = small_duel();
    let found = Played { side: Side::First, at: at(0, 3), found_mine: true, opened: vec![] };
    assert_eq!(duel.play(at(0, 3)), Some(found));
    assert_eq!(duel.turn(), Side::First);
    assert_eq!(duel.owner(at(0, 3)), Some(Side::First));
    assert!(!duel.is_open(at(0, 3)));

    assert_eq!(duel.play(at(0, 4)).unwrap().opened, [at(0, 4)]);
    assert_eq!(duel.turn(), Side::Second);
    duel.play(at(2, 2));
    assert_eq!(Side::ALL.map(|side| duel.score(side)), [1, 1]);
    assert_eq!(Side::ALL.map(|side| duel.last_move(side)), [Some(at(0, 4)), Some(at(2, 2))]);

    let sight = duel.sight();
    assert_eq!(sight.turn(), Side::Second);
    assert_eq!(sight.score(Side::Second), 1);
    assert_eq!(sight.owner(at(2, 2)), Some(Side::Second));
    assert_eq!(sight.view().clue(at(0, 4)), Some(1));
    assert_eq!(sight.free_tiles().count(), 61);
}

#[test]
fn a_zero_opens_its_neighbours() {
    let mut duel = small_duel();
    let opened = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1)];
    assert_eq!(duel.play(at(0, 0)).unwrap().opened, opened.map(|(row, col)| at(row, col)));
    assert_eq!(duel.turn(), Side::Second);
}

#[test]
fn a_tile_that_is_open_claimed_or_off_the_board_costs_no_turn() {
    let mut duel = small_duel();
    duel.play(at(0, 3));
    duel.play(at(0, 0));
    let before = duel.clone();
    for tile in [at(0, 3), at(0, 0), at(1, 1), at(0, 8), at(8, 0), at(u16::MAX, u16::MAX)] {
        assert_eq!(duel.play(tile), None);
    }
    assert_eq!(duel, before);
    assert_eq!(duel.owner(at(0, 11)), None);
    assert!(!duel.is_open(at(0, 8)));
}

#[test]
fn the_goal_ends_the_duel() {
    let mut duel = small_duel();
    let mines = mines(&duel);
    for &mine in &mines[..7] {
        assert_eq!(duel.winner(), None);
        duel.play(mine);
    }
    assert_eq!(duel.winner(), Some(Side::First));
    assert_eq!(duel.play(mines[7]), None);
    assert_eq!(duel.play(at(0, 0)), None);
}

#[test]
fn a_duel_goes_on_when_only_mines_are_left() {
    let mut duel = small_duel();
    let mines = mines(&duel);
    mines[..6].iter().for_each(|&mine| drop(duel.play(mine)));
    let safe = Vec::from_iter(duel.sight().free_tiles().filter(|at| !mines.contains(at)));
    safe.into_iter().for_each(|tile| drop(duel.play(tile)));
    assert_eq!(duel.winner(), None);
    assert_eq!(CertainMines::new(duel.sight()).finish(), mines[6..]);
    let mover = duel.turn();
    mines[6..].iter().for_each(|&mine| drop(duel.play(mine)));
    assert_eq!(duel.winner(), Some(mover));
}

#[test]
fn a_search_in_a_finished_duel_ends() {
    for seed in 0..10 {
        let duel = played_out(terms(Field::Small, seed), [Strength::Medium; 2]);
        for strength in Strength::ALL {
            assert_eq!(duel.clone().play(duel.reply(strength).finish()), None);
        }
    }
}

#[test]
fn a_replay_passes_through_the_positions_that_were_played() {
    let whole = played_out(terms(Field::Small, 3), [Strength::Easy; 2]);
    let mut duel = Duel::new(whole.terms());
    for (moves, &tile) in whole.moves().iter().enumerate() {
        assert_eq!(whole.after(moves), duel);
        duel.play(tile);
    }
    assert_eq!(whole.after(usize::MAX), whole);
}

/// The same duel with the mines that touch no number and are unclaimed moved about.
fn with_other_hidden_mines(duel: &Duel) -> Duel {
    let size = duel.layout().size();
    let is_unseen = |&at: &Position| !size.neighbors(at).any(|near| duel.is_open(near));
    let unseen = Vec::from_iter(duel.sight().free_tiles().filter(is_unseen));
    let mut mines = duel.layout().mines().to_vec();
    for (&to, &from) in unseen.iter().zip(unseen.iter().rev()) {
        mines[size.index(to)] = duel.layout().is_mine(from);
    }
    let mut twin = Duel::on(duel.terms(), Layout::new(size, mines).unwrap()).unwrap();
    duel.moves().iter().for_each(|&tile| drop(twin.play(tile)));
    twin
}

#[test]
fn no_opponent_peeks() {
    let whole = played_out(terms(Field::Standard, 5), [Strength::Medium; 2]);
    for duel in positions(&whole).take(30).step_by(3) {
        let twin = with_other_hidden_mines(&duel);
        assert_ne!(twin.layout(), duel.layout());
        assert_eq!(twin.sight(), duel.sight());
        for strength in Strength::ALL {
            assert_eq!(twin.reply(strength).finish(), duel.reply(strength).finish());
        }
    }
}

#[test]
fn the_seed_that_laid_the_mines_does_not_lead_to_them() {
    let finds_one = |&seed: &u64| {
        let duel = Duel::new(terms(Field::Small, seed));
        duel.layout().is_mine(duel.reply(Strength::Medium).finish())
    };
    let found = (0..2_000).filter(finds_one).count();
    assert!((334..=478).contains(&found), "{found}");
}

#[test]
fn a_search_pauses_and_ends_the_same_however_it_is_divided() {
    let whole = played_out(terms(Field::Standard, 8), [Strength::Medium; 2]);
    for duel in positions(&whole).step_by(11) {
        for steps in [1, 97] {
            for strength in Strength::ALL {
                let (reply, _) = in_slices(duel.reply(strength), steps);
                assert_eq!(reply, duel.reply(strength).finish());
            }
            let (certain, _) = in_slices(CertainMines::new(duel.sight()), steps);
            assert_eq!(certain, CertainMines::new(duel.sight()).finish());
        }
    }
    let (_, pauses) = in_slices(whole.after(0).reply(Strength::Hard), 1_000);
    assert!(pauses > 10, "{pauses}");
}

#[test]
fn a_stronger_opponent_wins_most_duels() {
    for pair in [[Strength::Medium, Strength::Easy], [Strength::Hard, Strength::Medium]] {
        for (field, games) in [(Field::Small, 100), (Field::Standard, 10)] {
            let is_won = |&seed: &u64| played_out(terms(field, seed), pair).turn() == Side::First;
            let wins = (0..games).filter(is_won).count() as u64;
            assert!(wins * 10 >= games * 6, "{pair:?} on {field:?}: {wins} of {games}");
        }
    }
}

#[test]
fn only_easy_passes_over_a_certain_mine_and_it_takes_some() {
    let mut chances = 0;
    let mut taken_by_easy = 0;
    for seed in 0..20 {
        for duel in positions(&played_out(terms(Field::Small, seed), [Strength::Easy; 2])) {
            let certain = CertainMines::new(duel.sight()).finish();
            let takes_one = |strength| certain.contains(&duel.reply(strength).finish());
            if !certain.is_empty() {
                assert!(takes_one(Strength::Medium) && takes_one(Strength::Hard));
                chances += 1;
                taken_by_easy += u32::from(takes_one(Strength::Easy));
            }
        }
    }
    assert!((chances / 4..chances * 3 / 4).contains(&taken_by_easy), "{taken_by_easy}/{chances}");
}

#[test]
fn hard_risks_no_opening_while_it_need_not() {
    for seed in 0..20 {
        let mut duel = Duel::on(terms(Field::Small, seed), layout(SMALL)).unwrap();
        duel.play(at(4, 3));
        let reply = duel.reply(Strength::Hard).finish();
        assert!(duel.layout().size().neighbors(at(4, 3)).any(|near| near == reply), "{reply:?}");
    }
}

/// Tries every layout of a small field, with a bit for each tile.
struct BruteForce {
    /// The neighbours of each open tile, and its number.
    numbers: Vec<(u64, u32)>,
    layouts: u32,
    mined: [u32; 64],
}

impl BruteForce {
    fn of(duel: &Duel) -> Self {
        let size = duel.layout().size();
        let bit = |at| 1u64 << size.index(at);
        let number = |at| (size.neighbors(at).map(bit).sum(), duel.layout().neighbors(at).into());
        let numbers = size.positions().filter(|&at| duel.is_open(at)).map(number).collect();
        let claimed = size.positions().filter(|&at| duel.owner(at).is_some()).map(bit).sum();
        let mut search = Self { numbers, layouts: 0, mined: [0; 64] };
        search.lay(claimed, duel.sight().free_tiles().map(bit).sum());
        search
    }

    fn lay(&mut self, mines: u64, undecided: u64) {
        let can_be_met = |&(tiles, number): &(u64, u32)| {
            ((mines & tiles).count_ones()..=((mines | undecided) & tiles).count_ones())
                .contains(&number)
        };
        if !can_be_met(&(u64::MAX, 13)) || !self.numbers.iter().all(can_be_met) {
            return;
        }
        if undecided == 0 {
            self.layouts += 1;
            (0..64).for_each(|tile| self.mined[tile] += (mines >> tile & 1) as u32);
        } else {
            let next = 1 << undecided.trailing_zeros();
            self.lay(mines, undecided ^ next);
            self.lay(mines | next, undecided ^ next);
        }
    }
}

#[test]
fn certain_mines_and_odds_agree_with_trying_every_layout() {
    let mut with_certain_mines = 0;
    for seed in 0..60 {
        let whole = played_out(terms(Field::Small, seed), [Strength::Easy; 2]);
        for duel in positions(&whole).filter(|duel| duel.sight().free_tiles().count() <= 26) {
            let sight = duel.sight();
            let odds = sight.odds();
            let brute = BruteForce::of(&duel);
            let mined = |at| brute.mined[duel.layout().size().index(at)];
            for tile in sight.free_tiles() {
                let share = f64::from(mined(tile)) / f64::from(brute.layouts);
                assert!((odds.chance(tile).map(Chance::probability).unwrap() - share).abs() < 1e-9);
            }
            let certain =
                Vec::from_iter(sight.free_tiles().filter(|&at| mined(at) == brute.layouts));
            with_certain_mines += u32::from(!certain.is_empty());
            assert_eq!(CertainMines::new(sight).finish(), certain);
        }
    }
    assert!(with_certain_mines > 50, "{with_certain_mines}");
}

fn version_1_duel() -> Duel {
    let terms = Terms {
        field: Field::Small,
        opponent: Some(Strength::Hard),
        starter: Side::Second,
        seed: Seed::new(1989),
    };
    let mut duel = Duel::on(terms, layout(SMALL)).unwrap();
    for tile in [at(0, 3), at(0, 0), at(2, 2), at(3, 0), at(7, 7)] {
        duel.play(tile).unwrap();
    }
    duel
}

#[test]
fn version_1_stays_as_it_is() {
    // Its mines are not those of its seed, so they must have been stored.
    assert_eq!(Duel::decode(VERSION_1), Ok(version_1_duel()));
    assert_eq!(version_1_duel().encode(), VERSION_1);
    assert!(is_duel(VERSION_1));
    assert!(!is_duel(include_bytes!("fixtures/v1.game")) && !is_duel(b""));
}

#[test]
fn a_stored_duel_goes_on_as_it_would_have() {
    for field in Field::ALL {
        let terms = Terms { seed: Seed::new(u64::MAX), ..terms(field, 0) };
        let whole = played_out(terms, [Strength::Easy; 2]);
        assert_eq!(Duel::decode(&whole.encode()).as_ref(), Ok(&whole));
        for (duel, &next) in positions(&whole).zip(whole.moves()) {
            let stored = Duel::decode(&duel.encode()).unwrap();
            assert_eq!(stored, duel);
            assert_eq!(stored.reply(Strength::Easy).finish(), next);
        }
    }
}

#[test]
fn damaged_bytes_are_refused() {
    for place in 0..VERSION_1.len() {
        assert_eq!(Duel::decode(&VERSION_1[..place]), Err(DecodeError::Damaged));
        let mut flipped = VERSION_1.to_vec();
        flipped[place] ^= 0x10;
        assert_eq!(Duel::decode(&flipped), Err(DecodeError::Damaged));
    }
    assert_eq!(Duel::decode(&[VERSION_1, &[0]].concat()), Err(DecodeError::Damaged));
}

#[test]
fn nonsense_under_a_sound_checksum_is_refused_or_is_a_legal_duel() {
    let sound = payload(VERSION_1);
    let decode = |version, payload: &[u8]| Duel::decode(&framed(b"\x89MSD", version, payload));
    assert_eq!(decode(2, sound), Err(DecodeError::Newer { version: 2 }));
    for place in 0..sound.len() {
        assert_eq!(decode(1, &sound[..place]), Err(DecodeError::Damaged));
        for byte in 0..=u8::MAX {
            let mut changed = sound.to_vec();
            changed[place] = byte;
            if let Ok(duel) = decode(1, &changed) {
                assert_eq!(mines(&duel).len(), 13);
                assert_eq!(duel.moves().len(), 5);
            }
        }
    }
    // The last move is made a tile that is claimed, then open, then off the board.
    for tile in [3, 1, 64] {
        let changed = [&sound[..sound.len() - 1], &[tile]].concat();
        assert_eq!(decode(1, &changed), Err(DecodeError::Damaged));
    }
}
