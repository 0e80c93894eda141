#!/usr/bin/env bash
# Cross-builds the unit tests for a 64-bit ARM board, and runs them under emulation. They include
# the NEON kernel and the search's signature. docs/hosting-reference.md lists what this needs.
set -euo pipefail
cd "$(dirname "$0")/.."

export CARGO_INCREMENTAL=0 CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER=qemu-aarch64
export RUSTFLAGS="-C target-feature=+crt-static -C linker=aarch64-linux-gnu-gcc"
cargo test --locked --target aarch64-unknown-linux-gnu --bin reversi "$@"
