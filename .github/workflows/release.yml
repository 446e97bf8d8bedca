name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux-and-site:
    # The oldest runner, so that the program needs the oldest C library.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: package-linux-and-site
          path: packages/*
      - run: unzip -q packages/*-site.zip -d site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  windows-and-macos:
    strategy:
      matrix:
        include:
          - { os: windows-latest, name: windows-x86_64, program: minesweeper.exe }
          - { os: macos-latest, name: macos-arm64, program: minesweeper }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95.0
      - run: cargo build --locked --release --bin minesweeper
      - name: Pack the program with its licences
        run: |
          folder=minesweeper-${GITHUB_REF_NAME#v}-${{ matrix.name }}
          mkdir packages "$folder"
          cp target/release/${{ matrix.program }} README.md LICENSE-* "$folder"
          cp assets/fonts/LICENSE.txt "$folder/LICENSE-FONT"
          python scripts/lib/crate-licences host-tuple >"$folder/LICENSE-CRATES"
          7z a "packages/$folder.zip" "$folder"
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          path: packages/*

  publish:
    needs: [linux-and-site, windows-and-macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
      - uses: actions/deploy-pages@v4
