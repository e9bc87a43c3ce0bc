# Attaches the C packages and the library for Arduino and PlatformIO to the release of a tag such as
# v0.1.3, so that their users need no Rust.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: write

jobs:
  packages:
    runs-on: ubuntu-24.04
    env:
      # The compiler that the documented sizes come from. An Uno has little room for another.
      RUSTUP_TOOLCHAIN: 1.95.0
      RSQ_URL: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: capi/release "$GITHUB_REF_NAME" dist
      - name: Try the packages
        run: capi/check && capi/arduino/check
      - name: Attach them
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/* --verify-tag \
              --notes "See $RSQ_URL/blob/$GITHUB_REF_NAME/CHANGELOG.md"
          fi
