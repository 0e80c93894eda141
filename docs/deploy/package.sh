#!/usr/bin/env bash
# Builds a static Linux binary for each architecture named (amd64, arm64, or by default both), and
# packs it as an archive and as a .deb in target/dist. docs/hosting-reference.md lists what it needs.
set -euo pipefail
cd "$(dirname "$0")/../.."
umask 022

build=${CARGO_TARGET_DIR:-target}
dist=$build/dist
version=$(cargo pkgid | sed 's/.*[#@]//')
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

compile() {
  local cpu=$1 target=$1-unknown-linux-gnu linker=cc
  [ "$cpu" = "$(uname -m)" ] || linker=$cpu-linux-gnu-gcc
  if command -v rustup >/dev/null; then rustup target add "$target"; fi
  # No target-cpu is set, because the engine picks its kernels for the processor that it runs on.
  RUSTFLAGS="-C target-feature=+crt-static -C linker=$linker" \
    cargo build --locked --release --target "$target"
  binary=$build/$target/release/reversi
}

pack_archive() {
  local name=reversi-$version-linux-$1
  install -D "$binary" "$stage/$name/reversi"
  install -m 644 docs/deploy/reversi.service "$stage/$name/"
  install -m 644 docs/self-hosting.md docs/hosting-reference.md "$stage/$name/"
  tar --create --gzip --owner=0 --group=0 --file "$dist/$name.tar.gz" --directory "$stage" "$name"
}

pack_deb() {
  local root=$stage/deb-$1
  install -D "$binary" "$root/usr/bin/reversi"
  install -D -m 644 -t "$root/lib/systemd/system" docs/deploy/reversi.service
  sed -i 's|/usr/local/bin/|/usr/bin/|' "$root/lib/systemd/system/reversi.service"
  install -D -m 644 -t "$root/usr/share/doc/reversi" docs/self-hosting.md docs/hosting-reference.md
  install -D -t "$root/DEBIAN" docs/deploy/debian/{postinst,prerm,postrm}
  sed "s/@VERSION@/$version/; s/@ARCHITECTURE@/$1/; s/@SIZE@/$(du -sk "$root" | cut -f1)/" \
    docs/deploy/debian/control >"$root/DEBIAN/control"
  # Ubuntu would choose zstd, which older releases of Debian cannot unpack.
  dpkg-deb --root-owner-group -Zxz --build "$root" "$dist/reversi_${version}_$1.deb"
}

[ $# -gt 0 ] || set -- amd64 arm64
mkdir -p "$dist"
for architecture; do
  case $architecture in
    amd64) compile x86_64 ;;
    arm64) compile aarch64 ;;
    *) echo "cannot build for $architecture: choose amd64 or arm64" >&2 && exit 2 ;;
  esac
  pack_archive "$architecture"
  pack_deb "$architecture"
done
(cd "$dist" && sha256sum reversi?"$version"[-_]* | tee SHA256SUMS)
