//! What the tests share.

use std::path::PathBuf;

use minesweeper_core::rules::{Cut, Layout, Size};
use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed};

/// Property tests draw the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1989), failure_persistence: None, ..Config::default() }
}

pub(crate) fn cuts() -> impl Strategy<Value = Cut> {
    any::<[bool; 4]>().prop_map(|[top, right, bottom, left]| Cut { top, right, bottom, left })
}

/// A layout from rows of `*` and `.`, each ended by `/`.
pub(crate) fn layout(rows: &str) -> Layout {
    let rows: Vec<_> = rows.split('/').collect();
    let size = Size::new(rows[0].len() as u64, rows.len() as u64).unwrap();
    Layout::new(size, rows.concat().chars().map(|tile| tile == '*').collect()).unwrap()
}

/// The folder of outside cases. Tests that read it are `#[ignore]`d and have `corpus` in their names.
pub(crate) fn cases_folder() -> PathBuf {
    std::env::var_os("MINESWEEPER_CASES")
        .expect("MINESWEEPER_CASES names the folder of cases")
        .into()
}
