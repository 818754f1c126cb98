name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: .ci/run
      # The tests that drive a real window are for Linux, and are left out here.
      - if: runner.os != 'Linux'
        run: cargo test --workspace --locked --no-fail-fast
      # Only a release build has LTO, which can lose a symbol that SDL needs on macOS.
      - if: runner.os == 'macOS'
        run: |
          scripts/dist
          cd target/dist/*/
          Tama.app/Contents/MacOS/tama --version
          plutil -lint ./*.app/Contents/Info.plist
