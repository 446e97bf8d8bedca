//! Journal entries from before first clicks were told apart.

use minesweeper_core::history::PastGame;

use super::mock::Mock;
use super::*;

#[test]
fn an_older_entry_takes_its_first_click_from_its_replay_for_good() {
    let store = &Mock::default();
    let older = |nth| PastGame { first_click: None, ..PastGame::of(&won(nth)) }.entry();
    now(store.write(keys::JOURNAL, &[older(1), older(2)].concat())).unwrap();
    now(store.write(&replay_key(1), &won(1).encode())).unwrap();
    let first_clicks = || {
        let past = run(store, []).stored().past;
        Vec::from_iter(past.games().iter().map(|game| game.category().first_click))
    };
    assert_eq!(first_clicks(), [FirstClick::Safe, FirstClick::Opening]);
    let journal = now(store.read(keys::JOURNAL));
    now(store.remove(&replay_key(1))).unwrap();
    assert_eq!(first_clicks(), [FirstClick::Safe, FirstClick::Opening]);
    assert_eq!(now(store.read(keys::JOURNAL)), journal);
    now(store.write(&replay_key(2), &won(2).encode())).unwrap();
    assert_eq!(first_clicks(), [FirstClick::Safe; 2]);
}
