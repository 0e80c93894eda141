# Pushing a tag such as v0.3.0 makes a draft release with the archives and the .deb files.
# Nobody else sees it until the owner publishes it.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install the tools
        run: |
          sudo apt-get update
          sudo apt-get install --yes gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
          rustup default 1.95
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: docs/deploy/package.sh
      - run: sudo docs/deploy/check.sh
      - name: Check that the .deb starts the service
        run: |
          sudo apt-get install --yes ./target/dist/*_amd64.deb
          curl --fail --retry 10 --retry-connrefused http://127.0.0.1:8080/readyz
      - name: Attach the files to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file docs/CHANGELOG.md target/dist/*
