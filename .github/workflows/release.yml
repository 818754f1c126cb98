# A tag such as v0.2.0 publishes the archives and the site. A run that is started by hand on a branch
# only builds them. The repository's settings must let GitHub Actions deploy to Pages from a tag.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.name }}
    strategy:
      matrix:
        include:
          # A program needs a C library at least as new as the one that it was built with.
          - { name: linux, os: ubuntu-22.04, platform: desktop }
          - { name: macos, os: macos-latest, platform: desktop }
          - { name: windows, os: ubuntu-latest, platform: windows }
          - { name: web, os: ubuntu-latest, platform: web }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/dist ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.name }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error
      - if: matrix.platform == 'web'
        uses: actions/upload-pages-artifact@v3
        with:
          path: target/dist/web

  archives:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
