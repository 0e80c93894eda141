#!/usr/bin/env bash
# Redoes all that rests on src/engine/weights.bin. It keeps its work and its reports in the folder
# that it is given, and goes on from there if it was stopped. See docs/engine.md.
set -euo pipefail
mkdir -p "${1:?usage: refresh.sh FOLDER}"
folder=$(realpath "$1")
cd "$(dirname "$0")/../.."

# The weights, the book and the bank are embedded, so this builds again after each has changed.
reversi() {
  cargo run --quiet --release --features tools -- "$@"
}

margins() {
  reversi calibrate src/engine/weights.bin
  sha256sum src/engine/weights.bin >"$folder/weights.sha256"
}

book() {
  reversi book "$folder/book.bin" --boards 1600
  cp "$folder/book.bin" src/engine/book.bin
}

ladder() {
  reversi ladder
}

ideas() {
  reversi coach reach --games 25
}

bank() {
  reversi puzzles grade src/practice/bank/puzzles.txt
}

# A failure names each exercise and example that no longer holds.
course() {
  cargo test --quiet --all-features --bin reversi course::
}

run() {
  echo "== $1"
  "$1" | tee "$folder/$1.unfinished"
  mv "$folder/$1.unfinished" "$folder/$1.txt"
}

if [ -e "$folder/margins.txt" ] && ! sha256sum --check --status "$folder/weights.sha256"; then
  echo "$folder holds the work for other weights. Name a new folder." >&2
  exit 1
fi
for step in margins book ladder ideas; do
  [ -e "$folder/$step.txt" ] || run "$step"
done
# These are quick, and also rest on any level or idea that has been mended since the last run.
run bank
run course
echo "All done. The reports are in $folder."
