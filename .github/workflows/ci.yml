# Every check of `.ci/run`, which installs what it needs.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions: read-all

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      # Ubuntu's `chromium` package is a snap, so the page is played in the runner's own browser.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
        with:
          # `semver` compares with the last release's commit.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # The checks of size and speed hold for this compiler. Miri needs a nightly one.
      - run: |
          rustup toolchain install 1.95.0 --profile default --no-self-update
          rustup default 1.95.0
          rustup toolchain install nightly --profile minimal --component miri,rust-src --no-self-update
      - run: .ci/run
