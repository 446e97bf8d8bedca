name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 75
    env:
      # Ubuntu's own Chromium is a snap, which the runner cannot start.
      CHROMIUM: /usr/bin/google-chrome
      # Ubuntu has no firefox-esr.
      FIREFOX: firefox
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/minesweeper
            ~/.cargo/registry
          key: checks-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: rustup default 1.95.0
      - run: .ci/run
